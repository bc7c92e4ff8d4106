/* One start of a steady point: its warm-up, and what it counts until it is long enough. */
#pragma once

#include "run/account.h"
#include "run/horizon.h"

/* A point is measured over about so many starts, unless fewer already reach its precision. */
enum { PLANNED_STARTS = 4 };

/*
 * The first start finds out how long it needs, and the later ones take as long. If each stopped
 * when it looked steady, the mean would lean towards the calm stretches.
 */
typedef struct Lengths {
    Time warm_up;
    Time measured; /* 0 for the first start */
} Lengths;

typedef struct Measure {
    Server *server;
    Clients *clients;
    Lengths least;
    bool measuring;
    bool is_complete; /* it has warmed up, and has measured for as long as it had to */
    Period period;    /* the warm-up, and then the measurement */
    Time last_completion;
    uint64_t timeless_completions;
    uint64_t failures_in_a_row;
    BatchMeans gaps; /* between completions */
    BatchMeans latencies;
    GroupAccount *groups;
    double cpu_busy_before;
    Estimate tps; /* once it is finished */
} Measure;

/* Warm-up is counted from `ramp_end`, when the last client has started. */
void measure_init(Measure *measure, Clients *clients, Time ramp_end, Lengths least);

/* All that came before counts as warm-up. */
void measure_begin(Measure *measure);

/* Takes note of a finished transaction, and stops the server once the start is complete. */
void measure_transaction(void *observer, const Completion *completion);

/* Completes the server's counters and the groups' accounts. */
void measure_finish(Measure *measure);
