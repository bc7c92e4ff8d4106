#include "server/config_check.h"

static bool check_script(const Script *script, Protocol protocol, Error *error) {
    if (script->pipeline.file != NULL && protocol == PROTOCOL_SIMPLE)
        return BAD_INPUT(error, script->pipeline, "set protocol to extended or prepared",
                         "a pipeline cannot use the simple protocol");
    if (script->compound.file != NULL && protocol != PROTOCOL_SIMPLE)
        return BAD_INPUT(error, script->compound, "set protocol to simple, or use a pipeline",
                         "statements joined by \\; need the simple protocol");
    return true;
}

static bool check_connections(const Config *config, Origin origin, Error *error) {
    const Load *load = &config->load;
    uint32_t lasting = 0;
    VEC_EACH (const ClientGroup, group, config->groups)
        lasting += group_starts_connected(group) ? group->clients : 0;
    const bool more_come = lasting < config_clients(config);
    const uint32_t backends = config_backends(config);
    const bool forks = config_forks(config);
    const uint32_t needed =
        load->idle + (config->pool.pool_size > 0 ? backends : lasting + more_come);
    if (config->settings.max_connections > 0 && needed > config->settings.max_connections)
        return BAD_INPUT(error, origin, "raise max_connections, or set a smaller pool_size",
                         "the load needs at least %u connections, and max_connections is %u",
                         needed, config->settings.max_connections);
    if (config->pool.pool_size > 0 && config->pool.pool_mode == POOL_SESSION &&
        lasting + more_come > backends)
        return BAD_INPUT(error, origin,
                         "raise pool_size, or set pool_mode to transaction or reconnect to on",
                         "in session mode %u clients would keep all %u server connections, and the "
                         "others would wait for ever",
                         backends, backends);
    if (config->pool.pool_size > 0 && config->pool.pooler_location == CLIENT_REMOTE &&
        load->client_location != CLIENT_REMOTE)
        return BAD_INPUT(error, origin, "set client_location to remote too",
                         "a remote pooler cannot have its clients on the server's machine");
    return !forks ||
           (config->program->entries[ENTRY_CONNECT] != NO_ENTRY &&
            config->program->entries[ENTRY_EXIT] != NO_ENTRY) ||
           BAD_INPUT(error, origin, "stack it on a built-in base",
                     "the design has no InitPostgres and proc_exit, so it cannot start a backend");
}

static bool check_times(const Config *config, Origin origin, Error *error) {
    VEC_EACH (const ClientGroup, group, config->groups) {
        if (config->series.duration == 0 && (group->from > 0 || group->until > 0))
            return BAD_INPUT(error, origin, "add a line such as 'duration: 10min'",
                             "the group '%.100s' starts or stops, which needs a duration",
                             group->name);
        if (config->series.duration > 0 && group->from >= config->series.duration)
            return BAD_INPUT(error, origin, "raise duration, or lower the group's `from`",
                             "the group '%.100s' starts when the duration is over", group->name);
    }
    if (config->series.duration == 0)
        return config->series.window == 0 ||
               BAD_INPUT(error, origin, "add a line such as 'duration: 10min'",
                         "a window needs a duration");
    if (series_window(&config->series) < MILLISECOND)
        return BAD_INPUT(error, origin, "raise window, or duration",
                         "a window must last at least 1ms");
    return config->series.duration <= MAX_WINDOWS * series_window(&config->series) ||
           BAD_INPUT(error, origin, "raise window", "the duration holds more than %d windows",
                     MAX_WINDOWS);
}

static bool check_each_server(const Config *config, Origin origin, Error *error) {
    Arena arena = {0};
    const bool ok =
        check_connections(config_of_server(&arena, config, SERVER_PRIMARY), origin, error) &&
        check_connections(config_of_server(&arena, config, SERVER_STANDBY), origin, error);
    arena_free(&arena);
    return ok;
}

static bool check_standby(const Config *config, Origin origin, Error *error) {
    bool has_primary = false;
    VEC_EACH (const ClientGroup, group, config->groups) {
        has_primary |= group->server == SERVER_PRIMARY;
        VEC_EACH (const WeightedScript, part, group->mix)
            if (group->server == SERVER_STANDBY && part->script->writes)
                return BAD_INPUT(error, origin, "run that group on the primary",
                                 "a standby is read-only, and %.200s in the group '%.100s' writes",
                                 part->script->source->path, group->name);
    }
    if (!has_primary)
        return BAD_INPUT(error, origin, "add a group without `server`, which writes",
                         "every group is on the standby, so it has nothing to replay");
    if (config->series.duration == 0)
        return BAD_INPUT(error, origin, "add a line such as 'duration: 1min'",
                         "a standby needs a duration");
    if (config->load.xmin_age > 0)
        return BAD_INPUT(error, origin, "let a group on the primary keep a transaction open",
                         "xmin_age does not reach a standby");
    VEC_EACH (const Step, step, config->program->steps)
        if (step->op == OP_RECEIVE_WAL)
            return check_each_server(config, origin, error);
    return BAD_INPUT(error, origin, "stack it on a built-in base",
                     "the design has no process that replays WAL, so it cannot be a standby");
}

bool config_check(const Config *config, Origin origin, Error *error) {
    const uint32_t clients = config_clients(config);
    if (clients == 0)
        return BAD_INPUT(error, origin, "give at least one", "there are no clients");
    if (config->test.hardware_test != HARDWARE_TEST_NONE && clients > spec_cpus(&config->machine))
        return BAD_INPUT(
            error, origin, "lower clients, or check the machine's topology",
            "a hardware test has one thread on each CPU, and there are %u CPUs for %u threads",
            spec_cpus(&config->machine), clients);
    if (clients + config->load.idle > MAX_CONNECTIONS)
        return BAD_INPUT(error, origin, "lower clients or idle",
                         "%u connections are more than the limit of %d",
                         clients + config->load.idle, MAX_CONNECTIONS);
    VEC_EACH (const ClientGroup, group, config->groups)
        VEC_EACH (const WeightedScript, part, group->mix)
            if (!check_script(part->script, config->load.protocol, error))
                return false;
    return check_times(config, origin, error) &&
           (config_has_standby(config) ? check_standby : check_connections)(config, origin,
                                                                            error) &&
           spec_check(&config->machine, origin, error);
}
