#include "scenario/point.h"

#include "scenario/keys.h"
#include "scenario/learned.h"
#include "scenario/statement_times.h"
#include "server/config_check.h"

#define DEFAULT_WORKLOAD "tpcb-like"

/* Shown even when they are left at their defaults, after machine and workload. */
static const char *const ALWAYS_SHOWN[] = {"protocol",        "scale", "clients",
                                           "pgbench_threads", "idle",  "synchronous_commit"};

bool point_pins(const Point *point, const char *key) {
    return settings_find(&point->given, key) != NULL ||
           strings_find(&point->machine->pinned, key) < point->machine->pinned.count;
}

Config point_config_with(const Point *point, const ConfigParams *params, const Strings *keys,
                         const double *values) {
    Config config = point->config;
    for (size_t i = 0; i < keys->count; i++) {
        const char *key = keys->items[i];
        if (point_pins(point, key))
            continue;
        if (key_is_statement_time(key))
            statement_time_put(point->workload, key, (Time)values[i], &config);
        else if (config_param_applies(key, design_base(point->design)->name))
            param_put(config_param_find(params, key), &config, values[i]);
    }
    return config;
}

const Ensemble *point_ensemble(Arena *arena, const Point *point, size_t draws) {
    if (point->machine->calibration != NULL)
        return statement_times_ensemble(arena, point->machine->calibration, point->workload, draws);
    Priors times = {0};
    statement_priors_add(arena, point->workload, &times);
    const Belief belief = belief_extended(arena, &point->machine->belief, &times);
    Ensemble *drawn = NEW(arena, Ensemble);
    *drawn = ensemble_from_belief(arena, &belief, belief.priors.count > 0 ? draws : 0);
    return drawn;
}

void point_add_workload_settings(Arena *arena, const Point *point, const Config *config,
                                 Settings *settings) {
    VEC_EACH (const Setting, setting, point->schema->described)
        VEC_PUSH(arena, *settings, *setting);
    if (config->catalog->schema.digest != 0)
        settings_put_text(arena, settings, "schema",
                          digest_hex(arena, config->catalog->schema.digest));
    for (uint32_t i = 0; i < config->statement_time_count; i++) {
        const StatementTime *given = &config->statement_times[i];
        settings_put_text(arena, settings, given->statement->time_key,
                          param_format(arena, &STATEMENT_TIME, (double)given->time));
    }
}

static void apply_calibration(const Scenario *scenario, Point *point) {
    Arena scratch = {0};
    const Ensemble *best = point_ensemble(&scratch, point, 0);
    point->config =
        point_config_with(point, &scenario->params, &best->keys, best->members.items[0]);
    arena_free(&scratch);
}

static bool apply_schema(Scenario *scenario, Point *point, Error *error) {
    point->schema =
        tables_build(scenario->arena, &scenario->catalog, point->workload, point->config.load.scale,
                     &point->given, scenario->last_schema, error);
    scenario->last_schema = point->schema;
    point->config.tables = point->schema != NULL ? point->schema->specs : NULL;
    return point->schema != NULL;
}

static bool apply_params(const Scenario *scenario, Point *point, Error *error) {
    VEC_EACH (const Setting, setting, point->given) {
        if (key_is_of_table(setting->key) || key_is_statement_time(setting->key))
            continue;
        const Param *param = config_param_find(&scenario->params, setting->key);
        double value = 0;
        if (param != NULL && !param_parse(param, setting->text, setting->origin, &value, error))
            return false;
        if (param != NULL && config_param_applies(setting->key, design_base(point->design)->name))
            param_put(param, &point->config, value);
    }
    /* Whoever asks for a precision gets it, however long that takes. */
    if (point_pins(point, "precision") && !point_pins(point, "rough_precision"))
        point->config.control.rough_precision = point->config.control.precision;
    return true;
}

static void show(const Scenario *scenario, Point *point, const char *key) {
    Arena *arena = scenario->arena;
    const Param *param = param_find(&scenario->params.table, key);
    const char *text = settings_text(&point->given, key);
    if (text_equal(key, "clients"))
        text = arena_printf(arena, "%u", config_clients(&point->config));
    else if (param != NULL)
        text = param_format(arena, param, param_get(param, &point->config));
    else if (key_is_of_table(key) && settings_find(&point->schema->described, key) != NULL)
        text = settings_text(&point->schema->described, key);
    settings_put_text(arena, &point->shown, key, text);
}

static void describe(const Scenario *scenario, Point *point) {
    settings_put_text(scenario->arena, &point->shown, "machine", point->machine->name);
    settings_put_text(scenario->arena, &point->shown, "workload", point->workload->name);
    for (size_t i = 0; i < COUNT_OF(ALWAYS_SHOWN); i++)
        show(scenario, point, ALWAYS_SHOWN[i]);
    VEC_EACH (const Setting, setting, point->given)
        if (!text_equal(setting->key, "design") &&
            settings_find(&point->shown, setting->key) == NULL)
            show(scenario, point, setting->key);

    Digest load =
        digest_text(digest_text(DIGEST_START, point->machine->name), point->workload->name);
    const ParamTable *params = &scenario->params.table;
    for (const Param *param = params->items; param < params->items + params->count; param++)
        if (param->role == ROLE_SETTING && !text_equal(param->name, "pgbench_threads"))
            load = digest_number(load, (int64_t)param_get(param, &point->config));
    load = digest_number(load, (int64_t)point->schema->digest);
    point->load = digest_number(load, spec_cpus(&point->config.machine));
    point->curve =
        digest_number(digest_text(point->load, point->stack), (int64_t)point->design->digest);
}

static bool apply_clients(const Scenario *scenario, Point *point, Error *error) {
    const Setting *clients = settings_find(&point->given, "clients");
    Config *config = &point->config;
    if (clients != NULL && !workload_takes_clients(point->workload))
        return BAD_INPUT(error, clients->origin,
                         "leave clients out of the group that it should set",
                         "clients has no effect: every group has its own");
    if (clients != NULL && !clients_parse(clients->text, spec_cpus(&config->machine),
                                          clients->origin, &point->clients, error))
        return false;
    const Origin origin = clients != NULL ? clients->origin : (Origin){scenario->source->path, 1};
    return workload_apply(scenario->arena, point->workload, point->clients, config, error) &&
           config_check(config, origin, error);
}

bool point_build(Scenario *scenario, const Settings *given, Point *point, Error *error) {
    static const Setting UNSAID_WORKLOAD = {.key = "workload", .text = DEFAULT_WORKLOAD};
    const Setting *workload = settings_find(given, "workload");
    const Setting *machine = settings_find(given, "machine");
    const Setting *design = settings_find(given, "design");
    if (machine == NULL || design == NULL)
        return BAD_INPUT(error, ((Origin){scenario->source->path, 1}),
                         "add a line such as 'machine: epyc-9654-2s' or 'designs: [pg14, pg18]'; "
                         "`pgcontend list` names the built-ins",
                         "the scenario names no %s", machine == NULL ? "machine" : "designs");
    *point = (Point){.given = *given};
    if ((point->machine = scenario_machine(scenario, machine, error)) == NULL ||
        (point->design = scenario_design(scenario, design, given, error)) == NULL ||
        (point->workload = scenario_workload(
             scenario, workload != NULL ? workload : &UNSAID_WORKLOAD, error)) == NULL)
        return false;
    point->stack = scenario_stack(scenario, point->design);
    point->config = point->machine->config;
    point->config.program = &point->design->program;
    point->config.factors.release_factor =
        learned_release_factor(learned_built_in(), point->design);
    point->config.catalog = &scenario->catalog;
    if (!statement_times_apply(scenario->arena, &scenario->catalog, point->workload, given,
                               &point->config, error))
        return false;
    if (point->machine->calibration != NULL)
        apply_calibration(scenario, point);
    if (!apply_params(scenario, point, error) || !apply_schema(scenario, point, error) ||
        !spec_check(&point->config.machine, machine->origin, error) ||
        !apply_clients(scenario, point, error))
        return false;
    describe(scenario, point);
    /* They are part of the design, so two releases with other defaults still have one load. */
    VEC_EACH (const Setting, setting, point->design->draft.defaults)
        if (!point_pins(point, setting->key) &&
            !param_set(param_find(&SERVER_PARAMS, setting->key), &point->config.settings,
                       setting->text, setting->origin, error))
            return false;
    return true;
}

bool point_has_design(const Point *point, const char *name) {
    return text_equal(name, point->design->name) || text_equal(name, point->stack);
}

Stream point_stream(const Point *point) {
    return stream_of_point(point->workload->name, &point->config);
}

Settings point_conditions(Arena *arena, const Point *point) {
    const Config *config = &point->config;
    Settings conditions = {0};
    settings_put_text(arena, &conditions, "cpus",
                      arena_printf(arena, "%u", spec_cpus(&config->machine)));
    settings_put_text(arena, &conditions, "base", design_base(point->design)->name);
    static const char *const KEYS[] = {"workload", "protocol", "clients", "idle"};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        settings_put_text(arena, &conditions, KEYS[i], settings_text(&point->shown, KEYS[i]));
    if (config_writes(config))
        settings_put_text(arena, &conditions, "synchronous_commit",
                          settings_text(&point->shown, "synchronous_commit"));
    settings_put_text(arena, &conditions, "client_location",
                      CLIENT_LOCATIONS[config->load.client_location]);
    VEC_EACH (const Setting, setting, point->given) {
        if (key_is_of_table(setting->key)) {
            settings_put_text(arena, &conditions, "indexes",
                              arena_printf(arena, "%u", point->schema->most_indexes));
            settings_put_text(arena, &conditions, "partitions",
                              arena_printf(arena, "%u", point->schema->most_partitions));
        }
    }
    statement_conditions_add(arena, point->workload, &conditions);
    return conditions;
}

static bool is_part_of_load(const Scenario *scenario, const Point *point, const char *key) {
    /* pgbench's threads mostly follow the clients. */
    static const char *const APART[] = {"machine",         "clients",  "idle",
                                        "pgbench_threads", "duration", "window"};
    for (size_t i = 0; i < COUNT_OF(APART); i++)
        if (text_equal(key, APART[i]))
            return false;
    const Param *param = param_find(&scenario->params.table, key);
    if (param == NULL || param->role != ROLE_SETTING)
        return param == NULL || param->role == ROLE_CONSTANT;
    const Config defaults = config_defaults(&scenario->params);
    return param_get(param, &point->config) != param_get(param, &defaults);
}

Site point_site(const Scenario *scenario, const Point *point, const Point *baseline) {
    Site site = {.design = point->stack,
                 .baseline = baseline != NULL ? baseline->stack : NULL,
                 .clients = config_clients(&point->config),
                 .idle = point->config.load.idle};
    VEC_EACH (const Setting, setting, point->shown)
        if (is_part_of_load(scenario, point, setting->key))
            VEC_PUSH(scenario->arena, site.load, *setting);
    return site;
}

Sources point_files(Arena *arena, const Point *point) {
    Sources files = {0};
    VEC_EACH (const Layer, layer, point->design->layers)
        sources_add(arena, &files, layer->source);
    VEC_EACH (const ClientGroup, group, point->config.groups)
        VEC_EACH (const WeightedScript, part, group->mix)
            sources_add(arena, &files, part->script->source);
    if (point->config.catalog->schema.source != NULL)
        sources_add(arena, &files, point->config.catalog->schema.source);
    return files;
}
