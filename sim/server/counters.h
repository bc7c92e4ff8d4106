/* What is counted while a run is measured. `explain` and the profile are made from it. */
#pragma once

#include "server/config.h"

/* The parts of a transaction's latency that belong to no step of the design. */
typedef enum Stage {
    STAGE_SCHEDULE_LAG,
    STAGE_SCRIPT_SLEEP,
    STAGE_PGBENCH_QUEUE,
    STAGE_PGBENCH_CPU,
    STAGE_BACKEND_QUEUE,
    STAGE_SOCKET_CPU,
    STAGE_PREEMPTED,
    STAGE_POSTMASTER,
    STAGE_POOLER,
    STAGE_POOL_QUEUE,
    STAGE_COUNT
} Stage;

/* Times are sums of picoseconds, as doubles: thousands of long waits would overflow a Time. */
typedef struct StepCounts {
    uint64_t runs;
    Time cpu;
    Time stall; /* for its line, whether or not the CPU waited here */
    uint64_t misses;
    uint64_t false_misses; /* another core had written another field or element of the line */
    uint64_t failures;     /* atomics that had to be tried again */
    uint64_t waits;        /* the runs that gave up the CPU */
    double waited;
    double waited_for_rows; /* the part of `waited` that is also in `row_waits` */
    double held;            /* of the lock that this step released */
} StepCounts;

typedef struct Span {
    const char *label;
    Time start;
    Time end;
    uint32_t connection;
    int32_t cpu; /* or NOBODY while it waits */
} Span;

/* The time that was waited for the rows that one statement locks, under one wait event. */
typedef struct RowWait {
    TableId table;
    const Statement *taker;
    const char *wait_event;
    double time;
} RowWait;

/* All that was counted while the run was measured. */
typedef struct Counters {
    Time elapsed;
    uint64_t transactions;
    double stages[STAGE_COUNT];
    StepCounts *steps;
    double *amounts; /* of the design's counters */
    VEC(RowWait) row_waits;
    double delays;         /* by pg_sleep and `waits` */
    double lock_waits;     /* for heavyweight locks */
    double held_in_pauses; /* these two are of such locks that others waited for */
    double held_at_work;
    double cpu_busy; /* summed over the CPUs */
    double switches;
    double busiest_link;
    double disk_busy;
    double postmaster_cpu;
    double pooler_cpu; /* summed over the poolers */
    uint32_t poolers;
    uint32_t pgbench_threads;
    VEC(Span) timeline;
    const Error *incorrect; /* what was wrong with the design, if anything */
} Counters;

/* All zero, with room for the program's steps. */
Counters counters_new(Arena *arena, const Config *config);

/* Forgets what was counted for the steps, the stages and the tables, as warm-up ends. */
void counters_reset(Counters *counters, const Config *config);

void counters_add_row_wait(Counters *counters, Arena *arena, RowWait wait);
