#include "scenario/plan.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "scenario/keys.h"
#include "scenario/labels.h"
#include "scenario/observed_scripts.h"

/* What each case is given, before a design is added. */
typedef VEC(Settings) CaseSettings;

/* Tests of bare hardware only inform a calibration, unless the scenario is about nothing else. */
static Observed rows_to_simulate(const Scenario *scenario) {
    Observed server = {0};
    VEC_EACH (const Observation, row, scenario->observed.rows) {
        const Setting *test = settings_find(&row->settings, "hardware_test");
        if (test == NULL || same_word(test->text, HARDWARE_TEST_NAMES[HARDWARE_TEST_NONE]))
            VEC_PUSH(scenario->arena, server.rows, *row);
    }
    return server.rows.count > 0 || scenario_axis(scenario, "workload") != NULL
               ? server
               : scenario->observed;
}

/* The scenario's own axes, and then the table's columns that hold one value throughout. */
static Axes axes_with_columns(const Scenario *scenario, const Observed *observed) {
    Arena *arena = scenario->arena;
    Axes axes = {0};
    VEC_EACH (const Axis, axis, scenario->axes)
        if (!text_equal(axis->items[0].key, "design"))
            VEC_PUSH(arena, axes, *axis);
    for (size_t i = 0; observed->rows.count > 0 && i < observed->rows.items[0].settings.count;
         i++) {
        Setting *column = &observed->rows.items[0].settings.items[i];
        bool constant =
            !text_equal(column->key, "design") && scenario_axis(scenario, column->key) == NULL;
        VEC_EACH (const Observation, row, observed->rows)
            constant &= same_word(settings_text(&row->settings, column->key), column->text);
        if (constant)
            VEC_PUSH(arena, axes, (Axis){column, 1, 1});
    }
    return axes;
}

static Axis listed_designs(const Scenario *scenario) {
    if (scenario_axis(scenario, "design") != NULL)
        return *scenario_axis(scenario, "design");
    Axis designs = {0};
    Strings names = {0};
    VEC_EACH (const Observation, row, scenario->observed.rows) {
        const Setting *design = settings_find(&row->settings, "design");
        if (design != NULL &&
            strings_intern(scenario->arena, &names, design->text) == designs.count)
            VEC_PUSH(scenario->arena, designs, *design);
    }
    return designs;
}

static bool too_many(const Scenario *scenario, double points, Error *error) {
    return BAD_INPUT(error, ((Origin){scenario->source->path, 1}),
                     "shorten some list, or split the scenario",
                     "the sweeps make %.0f points; the limit is %d", points, MAX_POINTS);
}

static bool cross(const Scenario *scenario, const Axis *axis, CaseSettings *cases, Error *error) {
    CaseSettings crossed = {0};
    VEC_EACH (const Settings, old, *cases) {
        VEC_EACH (const Setting, value, *axis) {
            if (crossed.count == MAX_POINTS)
                return too_many(scenario, (double)cases->count * (double)axis->count, error);
            VEC_PUSH(scenario->arena, crossed,
                     axis->count > 1 ? settings_copy(scenario->arena, old) : *old);
            settings_put(scenario->arena, VEC_LAST(crossed), *value);
        }
    }
    *cases = crossed;
    return true;
}

static bool takes_clients(Scenario *scenario) {
    const Axis *workloads = scenario_axis(scenario, "workload");
    Error found_later;
    const Workload *workload =
        workloads != NULL ? scenario_workload(scenario, workloads->items, &found_later) : NULL;
    return workload == NULL || workload_takes_clients(workload);
}

static bool build_cases(Scenario *scenario, size_t designs, CaseSettings *cases, Error *error) {
    static Setting default_clients[] = {
        {.key = "clients", .text = "1"},    {.key = "clients", .text = "0.25x"},
        {.key = "clients", .text = "0.5x"}, {.key = "clients", .text = "1x"},
        {.key = "clients", .text = "2x"},   {.key = "clients", .text = "4x"}};
    const Axis *clients = scenario_axis(scenario, "clients");
    const Axis unsaid = {default_clients, COUNT_OF(default_clients), 0};
    const Observed observed = rows_to_simulate(scenario);
    for (size_t i = 0; clients == NULL && i < observed.rows.count; i++)
        VEC_PUSH(scenario->arena, *cases,
                 settings_copy(scenario->arena, &observed.rows.items[i].settings));
    if (cases->count == 0) {
        VEC_PUSH(scenario->arena, *cases, (Settings){0});
        clients = clients == NULL && takes_clients(scenario) ? &unsaid : clients;
    }
    const Axes axes = axes_with_columns(scenario, &observed);
    double points = (double)designs * (clients != NULL ? (double)clients->count : 1);
    VEC_EACH (const Axis, axis, axes)
        points *= text_equal(axis->items[0].key, "clients") ? 1 : (double)axis->count;
    if (points > MAX_POINTS)
        return too_many(scenario, points, error);
    /* Clients go last, so that each curve's points stay together. */
    VEC_EACH (const Axis, axis, axes)
        if (!text_equal(axis->items[0].key, "clients") && !cross(scenario, axis, cases, error))
            return false;
    return clients == NULL || cross(scenario, clients, cases, error);
}

bool point_with_design(Scenario *scenario, const Point *point, const Setting *design, Point *other,
                       Error *error) {
    Settings given = settings_copy(scenario->arena, &point->given);
    settings_put(scenario->arena, &given, *design);
    return point_build(scenario, &given, other, error);
}

static bool is_repeat(const Digest *seen, size_t count, Digest digest) {
    for (size_t i = 0; i < count; i++)
        if (seen[i] == digest)
            return true;
    return false;
}

static bool add_cases(Plan *plan, const CaseSettings *cases, const Axis *designs, Error *error) {
    Scenario *scenario = plan->scenario;
    Digest *seen = NEW_ARRAY(scenario->arena, Digest, cases->count);
    VEC_EACH (Settings, given, *cases) {
        Point baseline;
        if (designs->count > 0)
            settings_put(scenario->arena, given, designs->items[0]);
        if (!point_build(scenario, given, &baseline, error))
            return false;
        const Digest digest =
            digest_text(DIGEST_START, settings_json(scenario->arena, &baseline.shown));
        if (is_repeat(seen, plan_cases(plan), digest))
            continue;
        if (plan->points.count + designs->count > MAX_POINTS)
            return too_many(scenario, (double)cases->count * (double)designs->count, error);
        seen[plan_cases(plan)] = digest;
        VEC_PUSH(scenario->arena, plan->points, baseline);
        for (size_t i = 1; i < designs->count; i++) {
            VEC_PUSH(scenario->arena, plan->points, (Point){0});
            if (!point_with_design(scenario, &baseline, &designs->items[i], VEC_LAST(plan->points),
                                   error))
                return false;
        }
    }
    return true;
}

/* A measurement is what its row says; the scenario's first values fill in the rest. */
static bool add_measured(Plan *plan, const Observation *row, const Axis *designs, Error *error) {
    Scenario *scenario = plan->scenario;
    Settings given = {0};
    VEC_EACH (const Axis, axis, scenario->axes)
        settings_put(scenario->arena, &given, axis->items[0]);
    settings_put(scenario->arena, &given, designs->items[0]);
    const Axis *clients = scenario_axis(scenario, "clients");
    if (settings_find(&row->settings, "clients") == NULL &&
        (clients == NULL || clients->count > 1) && takes_clients(scenario))
        return BAD_INPUT(error, row->origin, "add a clients column",
                         "nothing says with how many clients this was measured");
    VEC_EACH (const Setting, setting, row->settings) {
        Setting value = *setting;
        /* A design that the scenario lists too has its paths from there. */
        VEC_EACH (const Setting, design, *designs)
            if (text_equal(value.key, "design") && text_equal(value.text, design->text))
                value = *design;
        settings_put(scenario->arena, &given, value);
    }
    VEC_PUSH(scenario->arena, plan->measured, (Point){0});
    if (!point_build(scenario, &given, VEC_LAST(plan->measured), error))
        return false;
    VEC_LAST(plan->measured)->observed = row;
    return true;
}

static uint32_t threads_used(const Point *point) {
    return load_threads(&point->config.load, config_clients(&point->config));
}

bool same_case(const Point *a, const Point *b) {
    return a->load == b->load && a->clients == b->clients && threads_used(a) == threads_used(b);
}

static void match_measurements(Plan *plan) {
    VEC_EACH (Point, point, plan->points)
        VEC_EACH (const Point, measured, plan->measured)
            if (point->curve == measured->curve && same_case(point, measured) &&
                (point->observed == NULL || isnan(point->observed->tps)))
                point->observed = measured->observed;
}

static void add_dotted_keys(Arena *arena, const Design *design, Strings *known) {
    strings_intern(arena, known,
                   arena_printf(arena, RELEASE_FACTOR_PREFIX "%s", design_base(design)->name));
    VEC_EACH (const Constant, constant, design->draft.constants)
        if (constant->key != NULL)
            strings_intern(arena, known, constant->key);
}

/* --set may have left some of the file's designs out, and the file still sets their parameters. */
static void add_keys_of_file(const Scenario *scenario, Strings *known) {
    const Yaml *designs = yaml_get(scenario->root, "designs");
    if (designs == NULL && (designs = yaml_get(scenario->root, "design")) == NULL)
        return;
    const bool is_one = designs->kind == YAML_SCALAR;
    for (size_t i = 0; i < (is_one ? 1 : designs->children.count); i++) {
        const Yaml *name = is_one ? designs : &designs->children.items[i];
        const DesignRequest request = {.name = design_name_tidied(scenario->arena, name->text),
                                       .named_in = scenario->anchor,
                                       .demands = {true, true},
                                       .costs = &scenario->params.costs.names};
        Error ignored;
        const Design *design = design_load(scenario->arena, &request, &ignored);
        if (design != NULL)
            add_dotted_keys(scenario->arena, design, known);
    }
}

static bool has_word(const Strings *words, const char *wanted) {
    VEC_EACH (const char *const, word, *words)
        if (same_word(*word, wanted))
            return true;
    return false;
}

static bool check_dotted_key(const Plan *plan, const Setting *setting, Error *error) {
    const Scenario *scenario = plan->scenario;
    Strings known = {0};
    VEC_EACH (const LoadedDesign, loaded, scenario->designs)
        add_dotted_keys(scenario->arena, loaded->design, &known);
    if (!has_word(&known, setting->key) && setting->named_in != NULL)
        add_keys_of_file(scenario, &known);
    return has_word(&known, setting->key) ||
           UNKNOWN(error, setting->origin, "design parameter", setting->key, known);
}

static bool check_dotted_keys(const Plan *plan, const Settings *given, Error *error) {
    const ConfigParams *params = &plan->scenario->params;
    VEC_EACH (const Setting, setting, *given)
        if ((key_is_design_parameter(params, setting->key) ||
             text_starts(setting->key, RELEASE_FACTOR_PREFIX)) &&
            !check_dotted_key(plan, setting, error))
            return false;
    return true;
}

/* A point needs every script's tables and statements, so all are read before the first is built. */
static bool read_workloads(Scenario *scenario, Error *error) {
    const Axis *listed = scenario_axis(scenario, "workload");
    VEC_EACH (const Observation, row, scenario->observed.rows) {
        const Setting *name = settings_find(&row->settings, "workload");
        if (name != NULL && scenario_workload(scenario, name, error) == NULL)
            return false;
    }
    for (size_t i = 0; listed != NULL && i < listed->count; i++)
        if (scenario_workload(scenario, &listed->items[i], error) == NULL)
            return false;
    return true;
}

bool plan_build(Scenario *scenario, Plan *plan, Error *error) {
    observed_scripts_resolve(scenario);
    const Axis designs = listed_designs(scenario);
    CaseSettings cases = {0};
    *plan = (Plan){.scenario = scenario, .designs = designs.count > 0 ? designs.count : 1};
    if (!limits_check_designs(scenario, plan->designs, error) || !read_workloads(scenario, error))
        return false;
    VEC_EACH (const Observation, row, scenario->observed.rows)
        if (designs.count > 0 && !add_measured(plan, row, &designs, error))
            return false;
    if (!build_cases(scenario, plan->designs, &cases, error) ||
        !add_cases(plan, &cases, &designs, error))
        return false;
    match_measurements(plan);
    return check_dotted_keys(plan, &plan->points.items[0].given, error) &&
           (plan->measured.count == 0 ||
            check_dotted_keys(plan, &plan->measured.items[0].given, error));
}

const char *plan_rows_digest(const Plan *plan, const char *design) {
    Arena *arena = plan->scenario->arena;
    Digest sum = 0;
    VEC_EACH (const Point, point, plan->measured) {
        const Observation *row = point->observed;
        if (design != NULL && !point_has_design(point, design))
            continue;
        sum +=
            digest_text(DIGEST_START, arena_printf(arena, "%s %u %.6g %.6g %.6g %zu", point->stack,
                                                   point->clients, row->tps, row->gain_low,
                                                   row->gain_high, row->evidence.count));
    }
    return digest_hex(arena, sum);
}

const char *plan_seeds(const Plan *plan) {
    Arena *arena = plan->scenario->arena;
    Strings seeds = {0};
    VEC_EACH (const Point, point, plan->points)
        strings_intern(arena, &seeds, arena_printf(arena, "%" PRIu64, point->config.control.seed));
    return text_join(arena, seeds.items, seeds.count, ", ");
}
