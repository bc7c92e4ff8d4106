/* Runs of one point with some suspects made free. No set of suspects is run twice. */
#pragma once

#include "explain/suspects.h"
#include "predict/interval.h"
#include "scenario/point.h"

typedef struct Trial {
    Suspects freed;
    bool failed; /* without its lock a design may break; then there is no figure */
    Result result;
    Suspects left;       /* in this run */
    double microseconds; /* of a transaction */
    double cpu_use;
    double disk_use;
    Resource busiest;
    double paused; /* the share of the clients' time in think_time, \sleep and pg_sleep */
} Trial;

typedef struct Trials {
    Arena *arena;
    const Point *point;
    VEC(const Trial *) done; /* the first is the point as it stands */
    uint64_t events;         /* of the runs that followed one another */
} Trials;

Trials trials_new(Arena *arena, const Point *point, const Result *result, const Counters *counters);

/* Frees each of them alone, side by side, and at the precision that the user asked for. */
bool trials_run_each(Trials *trials, const Suspects *suspects, uint32_t threads, Error *error);

/* The order does not matter. If the set is new, it is run at half that precision. */
const Trial *trials_run(Trials *trials, const Suspects *freed);

/* The logarithm of one trial's TPS over another's. It is NAN if either failed. */
Sample trial_gain(const Trial *trial, const Trial *over);

/* A server that keeps up with its schedule can do no more, whatever is free. */
bool trial_keeps_to_schedule(const Trial *trial, const Config *config);

/* The gain is beyond its sampling noise, and it is at least that fraction. */
bool gain_reaches(Sample gain, double least);
