#include "server/load.h"

static const char *const PROTOCOLS[] = {"simple", "extended", "prepared", NULL};
const char *const CLIENT_LOCATIONS[] = {"local", "remote", "loopback", NULL};
static const char *const POOLER_LOCATIONS[] = {"local", "remote", NULL};
static const char *const POOL_MODES[] = {"transaction", "session", NULL};
const char *const HARDWARE_TEST_NAMES[] = {"none",    "atomic-add", "swap-loop",
                                           "up-down", "scan",       NULL};

static const Param LOAD[] = {
    CHOICE_PARAM(Load, protocol, PROTOCOLS, "simple", "pgbench -M"),
    PARAM(Load, scale, PARAM_COUNT, 1, 1e6, "1", "pgbench -s; the scripts' :scale"),
    PARAM(Load, pgbench_threads, PARAM_COUNT, 0, MAX_CONNECTIONS, "0",
          "pgbench -j; 0 for one per client"),
    PARAM(Load, idle, PARAM_COUNT, 0, MAX_CONNECTIONS, "0", "connections that only sit there"),
    PARAM(Load, xmin_age, PARAM_COUNT, 0, 2e9, "0",
          "XIDs since a long transaction that is still open got its own; 0 if there is none"),
    PARAM(Load, rate, PARAM_REAL, 0, 1e10, "0",
          "pgbench -R, in transactions a second; 0 for no limit"),
    PARAM(Load, think_time, PARAM_TIME, 0, DAY, "0", "mean pause between a client's transactions"),
    CHOICE_PARAM(Load, client_location, CLIENT_LOCATIONS, "local",
                 "local and loopback share the server's CPUs, by a Unix socket and by TCP"),
    PARAM(Load, reconnect, PARAM_SWITCH, 0, 1, "off",
          "pgbench -C: a new connection for each transaction"),
    PARAM(Load, max_tries, PARAM_COUNT, 0, 1e9, "1",
          "pgbench --max-tries, after a deadlock or a serialization failure; 0 for no limit"),
};
const ParamTable LOAD_PARAMS = {LOAD, COUNT_OF(LOAD)};

static const Param POOL[] = {
    {PARAM_FIELDS(PoolSettings, pool_size, PARAM_COUNT, 0, MAX_CONNECTIONS, "0",
                  "server connections of each PgBouncer; 0 for no PgBouncer"),
     .server_preset = "20"},
    {CHOICE_FIELDS(PoolSettings, pool_mode, POOL_MODES, "transaction",
                   "for how long a client keeps a server connection"),
     .server_preset = "session"},
    PARAM(PoolSettings, poolers, PARAM_COUNT, 1, 256, "1",
          "PgBouncer processes, which share the clients"),
    CHOICE_PARAM(PoolSettings, pooler_location, POOLER_LOCATIONS, "local",
                 "whether PgBouncer shares the server's CPUs"),
};
const ParamTable POOL_PARAMS = {POOL, COUNT_OF(POOL)};

static const Param TEST[] = {
    CHOICE_PARAM(HardwareTestSpec, hardware_test, HARDWARE_TEST_NAMES, "none",
                 "in place of PostgreSQL, each client is a thread that does this to cache lines"),
    PARAM(HardwareTestSpec, test_lines, PARAM_COUNT, 1, MAX_TEST_LINES, "1",
          "lines of that test; each operation but a scan picks one at random"),
    PARAM(HardwareTestSpec, hold_time, PARAM_TIME, 0, MILLISECOND, "0",
          "between raising and lowering the count in up-down; a scan's time with no miss"),
};
const ParamTable TEST_PARAMS = {TEST, COUNT_OF(TEST)};

static const Param SERIES[] = {
    PARAM(SeriesSpec, duration, PARAM_TIME, 0, DAY, "0",
          "length of a time series; 0 for a steady state"),
    PARAM(SeriesSpec, window, PARAM_TIME, 0, DAY, "0",
          "time that one row of a series covers; 0 for a thirtieth of the duration"),
    PARAM(SeriesSpec, jitter, PARAM_TIME, 0, DAY, "0",
          "the clients of a group with `from` connect at random within this time"),
};
const ParamTable SERIES_PARAMS = {SERIES, COUNT_OF(SERIES)};

static const Param CONTROL[] = {
    RUN_CONTROL_PARAM(RunControl, precision, PARAM_PERCENT, 0.0001, 0.5, "1%",
                      "a run stops when its interval on TPS is this narrow"),
    RUN_CONTROL_PARAM(RunControl, rough_precision, PARAM_PERCENT, 0.0001, 0.5, "3%",
                      "or this narrow, after 10 million events; `precision` sets both"),
    RUN_CONTROL_PARAM(RunControl, max_events, PARAM_BIG_COUNT, 1e3, 1e13, "100000000",
                      "or when it has taken this many events"),
    RUN_CONTROL_PARAM(RunControl, shortcuts, PARAM_SWITCH, 0, 1, "on",
                      "off simulates the plain, slow way, as a check"),
    RUN_CONTROL_PARAM(RunControl, seed, PARAM_BIG_COUNT, 0, 0x1p53, "1", "of all random streams"),
};
const ParamTable CONTROL_PARAMS = {CONTROL, COUNT_OF(CONTROL)};
