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
    PARAM(Load, max_wal_size, PARAM_SIZE, 0, 0x1p44, "0",
          "brings full-page images and the disk's bandwidth; 0 for no checkpoints"),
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
    RUN_CONTROL_PARAM(Load, rough_precision, PARAM_PERCENT, 0.0001, 0.5, "3%",
                      "or this narrow, after 10 million events; `precision` sets both"),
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

bool is_part_load(const Config *config) {
    const uint32_t clients = config_clients(config);
    const uint32_t cpus = spec_cpus(&config->machine);
    return clients > cpus / 4 && clients < cpus;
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
