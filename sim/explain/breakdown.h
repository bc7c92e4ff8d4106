/* A run's counters, summed up under PostgreSQL's names. Counts and times are for each transaction.
 */
#pragma once

#include "run/simulate.h"

/* The wait events of delays, which are no locks although a design sleeps on a field for them. */
#define WAIT_FOR_STANDBY "IPC/SyncRep"
#define WAIT_FOR_READ "IO/DataFileRead"
#define WAIT_IN_PG_SLEEP "Timeout/PgSleep"

typedef struct TimePart {
    const char *name;
    const char *kind; /* "CPU", "wait" or "queue" */
    double microseconds;
} TimePart;

typedef struct LockUse {
    const char *name;
    FieldId field;
    double acquisitions;
    double retries;
    double blocks;
    double spins;
    double hold_microseconds; /* for each acquisition */
    double cost_microseconds; /* waiting for it, and CPU in the routines that were given it */
} LockUse;

/* One line of a struct; in an array, that line of all elements together. */
typedef struct LineUse {
    const char *name;
    StructId parent;
    uint32_t line;
    double misses;
    double stall_microseconds;
    double direct_misses; /* those not in scans, */
    double false_misses;  /* and of them, those that another field or element caused */
    Strings fields;
    Strings readers;
    Strings writers;
} LineUse;

/* One of the design's `count` steps, summed over all places. */
typedef struct Count {
    const char *name;
    double amount;
} Count;

/* A routine's own CPU time, as `perf report` would show it for the whole machine. */
typedef struct CpuShare {
    const char *routine;
    double share; /* of all busy time */
} CpuShare;

/* Something that can be no more than fully busy. */
typedef struct Resource {
    const char *name;
    double use; /* a fraction of its capacity */
} Resource;

typedef struct Breakdown {
    VEC(TimePart) parts; /* each list is sorted, the costliest first */
    VEC(LockUse) locks;
    VEC(LineUse) lines;
    VEC(CpuShare) cpu;
    VEC(Count) counts; /* by name */
    double total_microseconds;
    double network_microseconds; /* these two are also among the parts */
    double refused_microseconds;
    double failed;           /* the share of the transactions */
    VEC(Resource) resources; /* those that the point has, in a fixed order */
    double cpu_use;          /* these six are fractions of capacity */
    double pgbench_use;
    double link_use;
    double disk_use;
    double pooler_use;
    double postmaster_use;
} Breakdown;

Breakdown breakdown_of(Arena *arena, const Config *config, const Counters *counters);

/* No counter has the failures, or the pauses after a refused login, which are what is left of the
 * latency. */
void breakdown_add_result(Arena *arena, const Config *config, const Result *result,
                          Breakdown *breakdown);

const Resource *breakdown_busiest(const Breakdown *breakdown);

static inline bool is_falsely_shared(const LineUse *line) {
    return line->false_misses > line->direct_misses / 3;
}

/* Zero if there is none of that name. */
double breakdown_part(const Breakdown *breakdown, const char *name);
double breakdown_stage(const Breakdown *breakdown, Stage stage);
