/* What is done to the server: by pgbench, through PgBouncer, and for how long. */
#pragma once

#include "base/param.h"
#include "workload/script.h"

enum { MAX_CONNECTIONS = 200000 };
enum { DEFAULT_WINDOWS = 30, MAX_WINDOWS = 2000 };

/* A local client uses a Unix socket. One on the loopback shares the CPUs too, but speaks TCP. */
typedef enum ClientLocation { CLIENT_LOCAL, CLIENT_REMOTE, CLIENT_LOOPBACK } ClientLocation;

extern const char *const CLIENT_LOCATIONS[];

/* pgbench's options, and the connections that are open beside it. */
typedef struct Load {
    Protocol protocol;
    uint32_t scale;
    uint32_t pgbench_threads;
    uint32_t idle;
    uint32_t xmin_age;
    double rate;
    Time think_time;
    ClientLocation client_location;
    bool reconnect;
    uint32_t max_tries;
} Load;

typedef enum PoolMode { POOL_TRANSACTION, POOL_SESSION } PoolMode;

typedef struct PoolSettings {
    uint32_t pool_size; /* 0 for no PgBouncer */
    PoolMode pool_mode;
    uint32_t poolers;
    ClientLocation pooler_location;
} PoolSettings;

/* What all threads do to cache lines, in a test of the hardware alone. */
typedef enum HardwareTest {
    HARDWARE_TEST_NONE,
    HARDWARE_TEST_ADD,
    HARDWARE_TEST_SWAP_LOOP,
    HARDWARE_TEST_UP_DOWN,
    HARDWARE_TEST_SCAN /* it writes its share of the lines, and then reads them all */
} HardwareTest;

extern const char *const HARDWARE_TEST_NAMES[];

typedef struct HardwareTestSpec {
    HardwareTest hardware_test;
    uint32_t test_lines;
    Time hold_time;
} HardwareTestSpec;

enum { MAX_TEST_LINES = 1 << 20 };

/* The test scans entries like PGXACT's. */
enum { SCANNED_ENTRIES_PER_LINE = 5 };

typedef struct SeriesSpec {
    Time duration; /* 0 for a steady state */
    Time window;
    Time jitter;
} SeriesSpec;

/* How a point is simulated, as opposed to what it is. */
typedef struct RunControl {
    double precision;
    double rough_precision;
    uint64_t max_events;
    uint64_t patience; /* events after which a lesser run gives up its precision; see effort.h */
    bool is_brief;     /* see effort.h */
    bool shortcuts;
    uint64_t seed;
} RunControl;

extern const ParamTable LOAD_PARAMS, POOL_PARAMS, TEST_PARAMS, SERIES_PARAMS, CONTROL_PARAMS;

/* The threads of a pgbench with that many clients. */
static inline uint32_t load_threads(const Load *load, uint32_t clients) {
    return load->pgbench_threads == 0 || load->pgbench_threads > clients ? clients
                                                                         : load->pgbench_threads;
}

static inline Time series_window(const SeriesSpec *series) {
    return series->window > 0 ? earlier(series->window, series->duration)
                              : (series->duration + DEFAULT_WINDOWS - 1) / DEFAULT_WINDOWS;
}
