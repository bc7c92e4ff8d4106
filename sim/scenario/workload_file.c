#include "scenario/workload_file.h"

#include <math.h>
#include <string.h>

#include "workload/row_identity.h"

static const Param WEIGHT = PARAM(WeightedScript, weight, PARAM_REAL, 0, 1e12, NULL, NULL);

static const char *short_name(Arena *arena, const char *name) {
    const Source *built_in = source_find_built_in(&WORKLOAD_FILES, name);
    return built_in != NULL ? source_name(arena, built_in) : name;
}

static bool add_script(const WorkloadReader *reader, const char *name, const char *weight,
                       Origin origin, ClientGroup *group) {
    WeightedScript part;
    const Source *source =
        source_open(reader->arena, &WORKLOAD_FILES, name, reader->named_in, origin, reader->error);
    if (source == NULL || !param_set(&WEIGHT, &part, weight, origin, reader->error) ||
        (part.script = script_read(reader->arena, reader->catalog, source, reader->error)) == NULL)
        return false;
    if (part.weight > 0)
        VEC_PUSH(reader->arena, group->mix, part);
    return true;
}

static GroupPlan *new_group(const WorkloadReader *reader, Workload *workload) {
    VEC_PUSH(reader->arena, workload->groups, (GroupPlan){0});
    return VEC_LAST(workload->groups);
}

bool workload_read_script(const WorkloadReader *reader, const Yaml *name, Workload *workload) {
    workload->name = short_name(reader->arena, name->text);
    ClientGroup *group = &new_group(reader, workload)->group;
    group->name = workload->name;
    return yaml_expect(name, YAML_SCALAR, reader->error) &&
           add_script(reader, name->text, "1", name->origin, group);
}

bool workload_read_mix(const WorkloadReader *reader, const Yaml *mix, Workload *workload) {
    if (mix->kind == YAML_SCALAR && (mix = yaml_scalars(reader->arena, mix, reader->error)) == NULL)
        return false;
    if (mix->children.count > MAX_MIX)
        return BAD_INPUT(reader->error, mix->origin, "pgbench has the same limit",
                         "a mix has more than %d scripts", MAX_MIX);
    ClientGroup *group = &new_group(reader, workload)->group;
    Strings parts = {0};
    VEC_EACH (const Yaml, entry, mix->children) {
        if (entry->kind != YAML_SCALAR)
            return BAD_INPUT(reader->error, entry->origin,
                             "write mix: {select-only: 9, simple-update: 1}",
                             "expected a script and its weight");
        const char *at = strrchr(entry->text, '@');
        const char *name = entry->key != NULL ? entry->key
                           : at != NULL
                               ? arena_copy(reader->arena, entry->text, (size_t)(at - entry->text))
                               : entry->text;
        const char *weight = entry->key != NULL ? entry->text : at != NULL ? at + 1 : "1";
        if (!add_script(reader, name, weight, entry->origin, group))
            return false;
        VEC_PUSH(reader->arena, parts,
                 arena_printf(reader->arena, "%s@%s", short_name(reader->arena, name), weight));
    }
    group->name = workload->name = text_join(reader->arena, parts.items, parts.count, "+");
    return group->mix.count > 0 ||
           BAD_INPUT(reader->error, mix->origin, "give at least one script a weight above zero",
                     "all weights are zero");
}

static bool read_group_setting(const Yaml *map, const Param *param, ClientGroup *group, bool *given,
                               Error *error) {
    const Yaml *entry = yaml_get(map, param->name);
    *given = entry != NULL;
    return entry == NULL || (yaml_expect(entry, YAML_SCALAR, error) &&
                             param_set(param, group, entry->text, entry->origin, error));
}

/* Groups that would share a name are told apart by their places. */
static void name_last_group(Arena *arena, Workload *workload) {
    GroupPlan *last = VEC_LAST(workload->groups);
    last->group.name = workload->name;
    for (const GroupPlan *plan = workload->groups.items; plan < last; plan++)
        if (text_equal(plan->group.name, last->group.name))
            last->group.name =
                arena_printf(arena, "%s (%zu)", workload->name, workload->groups.count);
}

static bool read_group_times(const Yaml *map, GroupPlan *plan, Error *error) {
    static const Param FROM = PARAM(ClientGroup, from, PARAM_TIME, 0, DAY, NULL, NULL);
    static const Param UNTIL = PARAM(ClientGroup, until, PARAM_TIME, 0, DAY, NULL, NULL);
    static const Param JITTER = PARAM(ClientGroup, jitter, PARAM_TIME, 0, DAY, NULL, NULL);
    ClientGroup *group = &plan->group;
    bool has_from = false;
    bool has_until = false;
    if (!read_group_setting(map, &FROM, group, &has_from, error) ||
        !read_group_setting(map, &UNTIL, group, &has_until, error) ||
        !read_group_setting(map, &JITTER, group, &plan->has_jitter, error))
        return false;
    if (has_until && group->until <= group->from)
        return BAD_INPUT(error, yaml_get(map, "until")->origin,
                         "both count from the start of the run",
                         "a group's `until` must come after its `from`");
    return group->jitter == 0 || group->from > 0 ||
           BAD_INPUT(error, yaml_get(map, "jitter")->origin, "give the group a `from` above zero",
                     "jitter spreads a group's logins, but this one is connected from the start");
}

static bool read_group(const WorkloadReader *reader, const Yaml *map, Workload *workload) {
    static const char *const KEYS[] = {"name",       "clients", "workload",  "script", "mix",
                                       "think_time", "rate",    "reconnect", "from",   "until",
                                       "jitter",     "server",  NULL};
    static const Param THINK_TIME = PARAM(ClientGroup, think_time, PARAM_TIME, 0, DAY, NULL, NULL);
    static const Param RATE = PARAM(ClientGroup, rate, PARAM_REAL, 0, 1e10, NULL, NULL);
    static const char *const SERVERS[] = {"primary", "standby", NULL};
    static const Param SERVER = CHOICE_PARAM(ClientGroup, server, SERVERS, NULL, NULL);
    static const Param RECONNECT = {
        .name = "reconnect", .offset = offsetof(ClientGroup, reconnects), .type = PARAM_SWITCH};
    if (!yaml_expect_keys(map, KEYS, reader->error))
        return false;
    const Yaml *script =
        yaml_get(map, "workload") != NULL ? yaml_get(map, "workload") : yaml_get(map, "script");
    const Yaml *mix = yaml_get(map, "mix");
    if ((script == NULL) == (mix == NULL))
        return BAD_INPUT(reader->error, map->origin, "write {clients: 8, workload: simple-update}",
                         "a group needs either a workload or a mix");
    if (!(mix != NULL ? workload_read_mix(reader, mix, workload)
                      : workload_read_script(reader, script, workload)))
        return false;
    GroupPlan *plan = VEC_LAST(workload->groups);
    plan->clients = yaml_get(map, "clients");
    workload->name = yaml_text(map, "name", map->key != NULL ? map->key : workload->name);
    name_last_group(reader->arena, workload);
    if (plan->clients != NULL && plan->clients->kind != YAML_SCALAR)
        return BAD_INPUT(reader->error, plan->clients->origin,
                         "to sweep a group, leave its clients out and list them at the top level",
                         "a group's clients must be a single value");
    bool has_server = false;
    return read_group_setting(map, &SERVER, &plan->group, &has_server, reader->error) &&
           read_group_setting(map, &THINK_TIME, &plan->group, &plan->has_think_time,
                              reader->error) &&
           read_group_setting(map, &RATE, &plan->group, &plan->has_rate, reader->error) &&
           read_group_setting(map, &RECONNECT, &plan->group, &plan->has_reconnect, reader->error) &&
           read_group_times(map, plan, reader->error);
}

bool workload_read_groups(const WorkloadReader *reader, const Yaml *groups, Workload *workload) {
    if (groups->children.count == 0 || groups->children.count > MAX_GROUPS)
        return BAD_INPUT(reader->error, groups->origin,
                         "write groups: [{clients: 8, workload: simple-update}, ...]",
                         "groups must be a list of 1 to %d maps", MAX_GROUPS);
    Strings parts = {0};
    VEC_EACH (const Yaml, map, groups->children) {
        if (!read_group(reader, map, workload))
            return false;
        const Yaml *clients = VEC_LAST(workload->groups)->clients;
        VEC_PUSH(reader->arena, parts,
                 clients != NULL
                     ? arena_printf(reader->arena, "%s %s", clients->text, workload->name)
                     : workload->name);
    }
    workload->name = text_join(reader->arena, parts.items, parts.count, " and ");
    return true;
}

static void add_untimed(const WorkloadReader *reader, Workload *workload,
                        const Statement *statement) {
    VEC_EACH (const Statement *const, earlier, workload->untimed)
        if ((*earlier)->time_id == statement->time_id)
            return;
    if (workload->untimed.count < MAX_STATEMENT_TIMES)
        VEC_PUSH(reader->arena, workload->untimed, statement);
    else
        warn(reader->arena, &reader->catalog->warnings, statement->origin,
             arena_printf(reader->arena,
                          "intervals cover the unknown times of only the first %d statements",
                          MAX_STATEMENT_TIMES));
}

void workload_list_statements(const WorkloadReader *reader, Workload *workload) {
    VEC_EACH (const GroupPlan, plan, workload->groups)
        VEC_EACH (const WeightedScript, part, plan->group.mix)
            VEC_EACH (const Statement *const, statement, part->script->statements)
                VEC_PUSH(reader->arena, workload->statements, *statement);
    rows_identify(reader->arena, reader->catalog, workload->statements.items,
                  workload->statements.count);
    VEC_EACH (const Statement *const, statement, workload->statements)
        if (statement_time_is_unknown(*statement))
            add_untimed(reader, workload, *statement);
}

bool clients_parse(const char *text, uint32_t cpus, Origin origin, uint32_t *clients,
                   Error *error) {
    static const Param COUNT = {
        .name = "clients", .type = PARAM_COUNT, .min = 1, .max = MAX_CONNECTIONS};
    static const Param MULTIPLE = {
        .name = "clients", .type = PARAM_REAL, .min = 1e-6, .max = MAX_CONNECTIONS};
    if (!text_ends(text, "x") && !text_ends(text, "X"))
        return param_set(&COUNT, clients, text, origin, error);
    char number[32];
    double multiple = 0;
    snprintf(number, sizeof number, "%.*s", (int)strlen(text) - 1, text);
    if (!param_parse(&MULTIPLE, number, origin, &multiple, error))
        return false;
    *clients = (uint32_t)fmax(round(multiple * cpus), 1);
    return true;
}

bool workload_takes_clients(const Workload *workload) {
    VEC_EACH (const GroupPlan, plan, workload->groups)
        if (plan->clients == NULL)
            return true;
    return false;
}

bool workload_apply(Arena *arena, const Workload *workload, uint32_t clients, Config *config,
                    Error *error) {
    double sharing_rate = 0;
    config->groups.items = NEW_ARRAY(arena, ClientGroup, workload->groups.count);
    config->groups.count = config->groups.capacity = workload->groups.count;
    for (size_t i = 0; i < workload->groups.count; i++) {
        const GroupPlan *plan = &workload->groups.items[i];
        ClientGroup *group = &config->groups.items[i];
        *group = plan->group;
        group->clients = clients;
        if (plan->clients != NULL &&
            !clients_parse(plan->clients->text, spec_cpus(&config->machine), plan->clients->origin,
                           &group->clients, error))
            return false;
        if (!plan->has_think_time)
            group->think_time = config->load.think_time;
        if (!plan->has_reconnect)
            group->reconnects = config->load.reconnect;
        if (!plan->has_jitter && group->from > 0)
            group->jitter = config->series.jitter;
        sharing_rate += plan->has_rate ? 0 : group->clients;
    }
    for (size_t i = 0; i < workload->groups.count; i++)
        if (!workload->groups.items[i].has_rate)
            config->groups.items[i].rate =
                config->load.rate * config->groups.items[i].clients / sharing_rate;
    return true;
}
