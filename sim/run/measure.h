/* Warm-up, the estimate of TPS, and when a run ends. */
#pragma once

#include "engine/batch_means.h"
#include "engine/histogram.h"
#include "run/simulate.h"

typedef struct Server Server;

typedef struct Measure {
    bool measuring;
    bool converged;
    double thoroughness; /* scales the least length of a run, up to 1 */
    Time ramp_end;
    uint64_t warm_up_left;
    Time began;
    Time last_completion;
    uint64_t timeless_completions;
    BatchMeans gaps;   /* between completions */
    BatchMeans cycles; /* latencies over the number of clients: by Little's law, the same mean */
    bool cycles_apply;
    Estimate gap; /* the estimate that ended the run */
    Histogram latencies;
    Time last_lag;

    /* Rare and long events, which a run must outlast. */
    uint64_t naps;
    uint64_t flushes;

    double cpu_busy_before;
} Measure;

void measure_init(Server *server, Time ramp_end);
void measure_begin(Server *server);
void measure_transaction(Server *server, Time latency);
void measure_finish(Server *server, Result *result);
