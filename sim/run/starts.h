/*
 * A steady point is measured over independent starts. A convoy can settle behind one lock or behind
 * another, and a lone process beside a busy sibling or an idle one, for longer than any run. One
 * start's own interval cannot show that.
 */
#pragma once

#include "engine/replications.h"
#include "run/measure.h"
#include "run/result.h"

/* What some clients did in all starts. */
typedef struct Yield {
    Account account;
    Replications tps;
    double refusals;
} Yield;

typedef struct Starts {
    const Config *config;
    Counters *counters; /* of all starts together */
    Arena *arena;       /* of the counters and the slices */
    uint32_t count;
    uint64_t events;
    Lengths lengths; /* of the first */
    Yield all;
    Yield *groups;
    Replications latency;
    double unseen_deadlocks;
    double lag;  /* behind the schedule, summed over the starts' ends */
    double time; /* with the warm-ups */
    bool is_starved;
    bool is_cut_short; /* the budget ended the only start */
} Starts;

/* It lies in `scratch`. The first start must count in `counters` themselves. */
Starts *starts_new(Arena *scratch, const Config *config, Counters *counters, Arena *arena);

/* The start has been finished. A later one that the budget cut short is left out. */
void starts_add(Starts *starts, const Measure *measure);

bool starts_want_another(const Starts *starts);
void starts_sum_up(const Starts *starts, Result *result);
