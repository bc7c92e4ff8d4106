/* A study, with the runs from which its rows were made. */
#pragma once

#include "predict/runner.h"
#include "scenario/plan.h"

/* A point's runs: its own constants first, then the ensemble's members, then any repeats. */
typedef struct Runs {
    Job *jobs;
    size_t members;
    size_t repeats;           /* which show the noise of a latency that is compared */
    const Ensemble *ensemble; /* NULL if there are no members */
} Runs;

typedef struct Prediction {
    const Plan *plan;
    Runs *runs;          /* by point; without jobs if it belongs to another shard */
    const char **faults; /* by point: why its design is incorrect, or NULL */
    Study study;
} Prediction;
