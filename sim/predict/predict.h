/* `run` and `compare`: from a plan to a study of predictions. */
#pragma once

#include "predict/runner.h"
#include "scenario/plan.h"

/* The cases whose number, counted from 0, leaves `index` when divided by `count`. */
typedef struct Shard {
    uint32_t index;
    uint32_t count;
} Shard;

#define WHOLE_STUDY ((Shard){0, 1})

typedef enum Question {
    QUESTION_TPS,
    QUESTION_GAIN,
    QUESTION_GAIN_OF_CHECKED /* the same, of designs that have passed the design check */
} Question;

/* A point's runs: its own constants first, then the ensemble's members, then any repeats. */
typedef struct Runs {
    const Job *jobs;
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

bool predict(const Plan *plan, Question question, Shard shard, Runner *runner,
             Prediction *prediction, Error *error);
