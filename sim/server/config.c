#include "server/config.h"

static const char *const PROTOCOLS[] = {"simple", "extended", "prepared", NULL};
static const char *const ISOLATIONS[] = {"read-committed", "repeatable-read", NULL};
static const char *const LOCATIONS[] = {"local", "remote", NULL};
static const char *const PLAN_CACHE_MODES[] = {"auto", "force_generic_plan", "force_custom_plan",
                                               NULL};
static const char *const POOL_MODES[] = {"transaction", "session", NULL};
static const char *const CHECKSUMS[] = {"default", "off", "on", NULL};
static const char *const HUGE_PAGES[] = {"try", "off", "on", NULL};
const char *const HARDWARE_TEST_NAMES[] = {"none", "atomic-add", "swap-loop", "up-down", NULL};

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
    CHOICE_PARAM(Load, huge_pages, HUGE_PAGES, "try",
                 "sets page_size; with try it is unknown, and the intervals cover both"),
    PARAM(Load, xmin_age, PARAM_COUNT, 0, 2e9, "0",
          "XIDs since a long transaction that is still open got its own; 0 if there is none"),
    PARAM(Load, malloc_trims, PARAM_SWITCH, 0, 1, "on",
          "glibc returns a large plan's memory each time; off for jemalloc or MALLOC_TOP_PAD_"),
    PARAM(Load, rate, PARAM_REAL, 0, 1e10, "0",
          "pgbench -R, in transactions a second; 0 for no limit"),
    PARAM(Load, think_time, PARAM_TIME, 0, DAY, "0", "mean pause between a client's transactions"),
    CHOICE_PARAM(Load, client_location, LOCATIONS, "local",
                 "whether pgbench shares the server's CPUs"),
    PARAM(Load, reconnect, PARAM_SWITCH, 0, 1, "off",
          "pgbench -C: a new connection for each transaction"),
    PARAM(Load, max_connections, PARAM_COUNT, 0, 262143, "0",
          "the server refuses any more; 0 for as many as are needed"),
    PARAM(Load, pool_size, PARAM_COUNT, 0, MAX_CONNECTIONS, "0",
          "server connections of each PgBouncer; 0 for no PgBouncer"),
    CHOICE_PARAM(Load, pool_mode, POOL_MODES, "transaction",
                 "for how long a client keeps a server connection"),
    PARAM(Load, poolers, PARAM_COUNT, 1, 256, "1", "PgBouncer processes, which share the clients"),
    CHOICE_PARAM(Load, pooler_location, LOCATIONS, "local",
                 "whether PgBouncer shares the server's CPUs"),
    CHOICE_PARAM(Load, hardware_test, HARDWARE_TEST_NAMES, "none",
                 "in place of PostgreSQL, each client is a thread that does this to one line"),
    PARAM(Load, hold_time, PARAM_TIME, 0, MILLISECOND, "0",
          "between raising and lowering the count, in the test up-down"),
    PARAM(Load, duration, PARAM_TIME, 0, DAY, "0", "length of a time series; 0 for a steady state"),
    PARAM(Load, window, PARAM_TIME, 0, DAY, "0",
          "time that one row of a series covers; 0 for a thirtieth of the duration"),
    PARAM(Load, jitter, PARAM_TIME, 0, DAY, "0",
          "the clients of a group with `from` connect at random within this time"),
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

uint32_t config_backends(const Config *config) {
    const Load *load = &config->load;
    if (load->pool_size > 0)
        return (uint32_t)earlier((int64_t)load->pool_size * load->poolers, config_clients(config));
    /* A client's last backend may still be exiting while its next one starts. */
    uint32_t backends = 0;
    VEC_EACH (const ClientGroup, group, config->groups)
        backends += group->clients * (group->reconnects ? 2 : 1);
    return backends;
}

bool config_forks(const Config *config) {
    VEC_EACH (const ClientGroup, group, config->groups)
        if (group->clients > 0 && group_comes_or_goes(group))
            return config->load.pool_size == 0;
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
    const uint32_t needed = load->idle + (load->pool_size > 0 ? backends : lasting + more_come);
    if (load->max_connections > 0 && needed > load->max_connections)
        return BAD_INPUT(error, origin, "raise max_connections, or set a smaller pool_size",
                         "the load needs at least %u connections, and max_connections is %u",
                         needed, load->max_connections);
    if (load->pool_size > 0 && load->pool_mode == POOL_SESSION && lasting + more_come > backends)
        return BAD_INPUT(error, origin,
                         "raise pool_size, or set pool_mode to transaction or reconnect to on",
                         "in session mode %u clients would keep all %u server connections, and the "
                         "others would wait for ever",
                         backends, backends);
    if (load->pool_size > 0 && load->pooler_location == CLIENT_REMOTE &&
        load->client_location == CLIENT_LOCAL)
        return BAD_INPUT(error, origin, "set client_location to remote too",
                         "a remote pooler cannot have its clients on the server's machine");
    return !forks ||
           (config->program->entries[ENTRY_CONNECT] != NO_ENTRY &&
            config->program->entries[ENTRY_EXIT] != NO_ENTRY) ||
           BAD_INPUT(error, origin, "stack it on a built-in base",
                     "the design has no InitPostgres and proc_exit, so it cannot start a backend");
}

static bool check_times(const Config *config, Origin origin, Error *error) {
    const Load *load = &config->load;
    VEC_EACH (const ClientGroup, group, config->groups) {
        if (load->duration == 0 && (group->from > 0 || group->until > 0))
            return BAD_INPUT(error, origin, "add a line such as 'duration: 10min'",
                             "the group '%.100s' starts or stops, which needs a duration",
                             group->name);
        if (load->duration > 0 && group->from >= load->duration)
            return BAD_INPUT(error, origin, "raise duration, or lower the group's `from`",
                             "the group '%.100s' starts when the duration is over", group->name);
    }
    if (load->duration == 0)
        return load->window == 0 || BAD_INPUT(error, origin, "add a line such as 'duration: 10min'",
                                              "a window needs a duration");
    if (load_window(load) < MILLISECOND)
        return BAD_INPUT(error, origin, "raise window, or duration",
                         "a window must last at least 1ms");
    return load->duration <= MAX_WINDOWS * load_window(load) ||
           BAD_INPUT(error, origin, "raise window", "the duration holds more than %d windows",
                     MAX_WINDOWS);
}

bool config_check(const Config *config, Origin origin, Error *error) {
    const uint32_t clients = config_clients(config);
    if (clients == 0)
        return BAD_INPUT(error, origin, "give at least one", "there are no clients");
    if (config->load.hardware_test != HARDWARE_TEST_NONE && clients > spec_cpus(&config->machine))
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
    return check_times(config, origin, error) && check_connections(config, origin, error) &&
           spec_check(&config->machine, origin, error);
}
