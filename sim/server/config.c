#include "server/config.h"

const ConfigPart CONFIG_PARTS[] = {
    {&LOAD_PARAMS, offsetof(Config, load)},     {&SERVER_PARAMS, offsetof(Config, settings)},
    {&POOL_PARAMS, offsetof(Config, pool)},     {&TEST_PARAMS, offsetof(Config, test)},
    {&SERIES_PARAMS, offsetof(Config, series)}, {&CONTROL_PARAMS, offsetof(Config, control)},
};

uint32_t config_clients(const Config *config) {
    uint32_t clients = 0;
    VEC_EACH (const ClientGroup, group, config->groups)
        clients += group->clients;
    return clients;
}

uint32_t config_backends(const Config *config) {
    if (config->pool.pool_size > 0)
        return (uint32_t)earlier((int64_t)config->pool.pool_size * config->pool.poolers,
                                 config_clients(config));
    /* A client's last backend may still be exiting while its next one starts. */
    uint32_t backends = 0;
    VEC_EACH (const ClientGroup, group, config->groups)
        backends += group->clients * (group->reconnects ? 2 : 1);
    return backends;
}

bool is_part_load(const Config *config) {
    const uint32_t clients = config_clients(config);
    const uint32_t cpus = spec_cpus(&config->machine);
    return clients > cpus / 4 && clients < cpus;
}

bool config_ignores_homes(const Config *config) {
    VEC_EACH (const Struct, layout, config->program->structs)
        if (layout->home != HOME_INTERLEAVED)
            return config->machine.sockets < (config->machine.home_detour > 0 ? 2U : 3U);
    return false;
}

bool config_has_standby(const Config *config) {
    VEC_EACH (const ClientGroup, group, config->groups)
        if (group->server == SERVER_STANDBY)
            return true;
    return false;
}

Config *config_of_server(Arena *arena, const Config *config, ServerRole role) {
    Config *own = NEW(arena, Config);
    *own = *config;
    own->role = role;
    own->groups.items = NEW_ARRAY(arena, ClientGroup, config->groups.count);
    for (size_t i = 0; i < config->groups.count; i++) {
        own->groups.items[i] = config->groups.items[i];
        own->groups.items[i].clients *= config->groups.items[i].server == role;
    }
    return own;
}

bool group_writes(const ClientGroup *group) {
    VEC_EACH (const WeightedScript, part, group->mix)
        if (part->script->writes)
            return true;
    return false;
}

bool config_writes(const Config *config) {
    VEC_EACH (const ClientGroup, group, config->groups)
        if (group_writes(group))
            return true;
    return false;
}

bool config_forks(const Config *config) {
    VEC_EACH (const ClientGroup, group, config->groups)
        if (group->clients > 0 && group_comes_or_goes(group))
            return config->pool.pool_size == 0;
    return false;
}

bool config_set_statement_time(Config *config, const Statement *statement, Time time) {
    uint32_t i = 0;
    while (i < config->statement_time_count &&
           config->statement_times[i].statement->time_id != statement->time_id)
        i++;
    if (i == MAX_STATEMENT_TIMES)
        return false;
    config->statement_times[i] = (StatementTime){statement, time};
    config->statement_time_count += i == config->statement_time_count;
    return true;
}
