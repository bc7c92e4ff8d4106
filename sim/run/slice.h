/* A part of a result: one group of clients or all, in one window of time or in the steady state. */
#pragma once

#include "base/arena.h"

typedef enum Status {
    STATUS_CONVERGED,
    STATUS_CAPPED,
    STATUS_OVERLOADED,
    STATUS_STARVED,
    STATUS_COUNT
} Status;

extern const char *const STATUS_NAMES[STATUS_COUNT];

typedef enum Gauge {
    GAUGE_TPS,
    GAUGE_TPS_LOW, /* 95%, of sampling alone */
    GAUGE_TPS_HIGH,
    GAUGE_LATENCY,
    GAUGE_MEDIAN,
    GAUGE_P99,
    GAUGE_TRANSACTIONS, /* that were simulated */

    /* These are NAN where the scenario lacks what they measure. */
    GAUGE_CPU,
    GAUGE_CONNECTIONS,
    GAUGE_XID_AGE,
    GAUGE_BACKLOG,
    GAUGE_REFUSED,
    GAUGE_POOL_WAIT,
    GAUGE_POOLER_CPU,
    GAUGE_POSTMASTER_CPU,
    GAUGE_REPLAY_LAG,
    GAUGE_FAILED,
    GAUGE_COUNT
} Gauge;

/* The columns of the output and of the database. Each name ends with its unit. */
extern const char *const GAUGE_NAMES[GAUGE_COUNT];

/* How many clients were in one state on average, as samples of pg_stat_activity would show. */
typedef struct Activity {
    const char *state;
    double clients;
} Activity;

typedef VEC(Activity) Activities;

typedef struct Slice {
    double time_s;     /* the window's end; NAN in a steady state */
    const char *group; /* NULL for all groups together */
    Status status;
    double gauges[GAUGE_COUNT];
    Activities activities; /* only of a window */
} Slice;

/* Window by window. Each begins with the slice of all groups. */
typedef VEC(Slice) Slices;

/* With no gauge set. */
Slice slice_new(double time_s, const char *group);

Slices slices_copy(Arena *arena, const Slices *slices);

/* Adds to the state's clients, or lists it if it is new. */
void activities_add(Arena *arena, Activities *activities, const char *state, double clients);
