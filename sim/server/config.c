#include "server/config.h"

static const char *const PROTOCOLS[] = {"simple", "extended", "prepared", NULL};
static const char *const ISOLATIONS[] = {"read-committed", "repeatable-read", NULL};
static const char *const LOCATIONS[] = {"local", "remote", NULL};
static const char *const PLAN_CACHE_MODES[] = {"auto", "force_generic_plan", "force_custom_plan",
                                               NULL};
static const char *const CHECKSUMS[] = {"default", "off", "on", NULL};

static const Param PARAMS[] = {
    CHOICE_PARAM(Load, protocol, PROTOCOLS, "simple", "pgbench -M"),
    PARAM(Load, scale, PARAM_COUNT, 1, 1e6, "1", "pgbench -s; the scripts' :scale"),
    PARAM(Load, pgbench_threads, PARAM_COUNT, 0, MAX_CONNECTIONS, "0",
          "pgbench -j; 0 for one per client"),
    PARAM(Load, idle, PARAM_COUNT, 0, MAX_CONNECTIONS, "0", "connections that only sit there"),
    PARAM(Load, synchronous_commit, PARAM_SWITCH, 0, 1, "on",
          "whether a commit waits for its WAL flush"),
    CHOICE_PARAM(Load, isolation, ISOLATIONS, "read-committed", "default_transaction_isolation"),
    PARAM(Load, fsync, PARAM_SWITCH, 0, 1, "on", "off makes a WAL flush wait for no disk"),
    PARAM(Load, shared_buffers, PARAM_PAGES, 0, 0x1p44, "0", "0 for enough to hold all data"),
    PARAM(Load, transaction_buffers, PARAM_PAGES, 0, 0x1p25, "0",
          "the CLOG's cache, from 17; 0 to follow shared_buffers"),
    PARAM(Load, subtransaction_buffers, PARAM_PAGES, 0, 0x1p25, "0",
          "pg_subtrans's cache, from 17; 0 to follow shared_buffers"),
    PARAM(Load, max_locks_per_transaction, PARAM_COUNT, 10, 1e9, "64",
          "from 18, it sets the number of fast-path slots"),
    CHOICE_PARAM(Load, plan_cache_mode, PLAN_CACHE_MODES, "auto",
                 "whether a prepared statement is planned each time"),
    CHOICE_PARAM(Load, data_checksums, CHECKSUMS, "default",
                 "as initdb left it: by default, on from 18"),
    PARAM(Load, xmin_age, PARAM_COUNT, 0, 2e9, "0",
          "XIDs since a long transaction that is still open got its own; 0 if there is none"),
    PARAM(Load, malloc_trims, PARAM_SWITCH, 0, 1, "on",
          "glibc returns a large plan's memory each time; off for jemalloc or MALLOC_TOP_PAD_"),
    PARAM(Load, rate, PARAM_REAL, 0, 1e10, "0",
          "pgbench -R, in transactions a second; 0 for no limit"),
    PARAM(Load, think_time, PARAM_TIME, 0, DAY, "0", "mean pause between a client's transactions"),
    CHOICE_PARAM(Load, client_location, LOCATIONS, "local",
                 "whether pgbench shares the server's CPUs"),
    RUN_CONTROL_PARAM(Load, precision, PARAM_PERCENT, 0.0001, 0.5, "1%",
                      "a run stops when its interval on TPS is this narrow"),
    RUN_CONTROL_PARAM(Load, max_events, PARAM_BIG_COUNT, 1e3, 1e13, "100000000",
                      "or when it has taken this many events"),
    RUN_CONTROL_PARAM(Load, shortcuts, PARAM_SWITCH, 0, 1, "on",
                      "off simulates the plain, slow way, as a check"),
    RUN_CONTROL_PARAM(Load, seed, PARAM_BIG_COUNT, 0, 0x1p53, "1", "of all random streams"),
};

const ParamTable LOAD_PARAMS = {PARAMS, COUNT_OF(PARAMS)};

uint32_t config_clients(const Config *config) {
    uint32_t clients = 0;
    VEC_EACH (const ClientGroup, group, config->groups)
        clients += group->clients;
    return clients;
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

static bool check_script(const Script *script, Protocol protocol, Error *error) {
    if (script->pipeline.file != NULL && protocol == PROTOCOL_SIMPLE)
        return BAD_INPUT(error, script->pipeline, "set protocol to extended or prepared",
                         "a pipeline cannot use the simple protocol");
    if (script->compound.file != NULL && protocol != PROTOCOL_SIMPLE)
        return BAD_INPUT(error, script->compound, "set protocol to simple, or use a pipeline",
                         "statements joined by \\; need the simple protocol");
    return true;
}

bool config_check(const Config *config, Origin origin, Error *error) {
    const uint32_t clients = config_clients(config);
    if (clients == 0)
        return BAD_INPUT(error, origin, "give at least one", "there are no clients");
    if (clients + config->load.idle > MAX_CONNECTIONS)
        return BAD_INPUT(error, origin, "lower clients or idle",
                         "%u connections are more than the limit of %d",
                         clients + config->load.idle, MAX_CONNECTIONS);
    VEC_EACH (const ClientGroup, group, config->groups)
        VEC_EACH (const WeightedScript, part, group->mix)
            if (!check_script(part->script, config->load.protocol, error))
                return false;
    return spec_check(&config->machine, origin, error);
}
