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

typedef enum Question { QUESTION_TPS, QUESTION_GAIN } Question;

/* A point's runs: its own constants first, and then the ensemble's members. */
typedef struct Runs {
    const Job *jobs;
    size_t members;
} Runs;

typedef struct Prediction {
    const Plan *plan;
    Runs *runs; /* by point; without jobs if it belongs to another shard */
    Study study;
} Prediction;

bool predict(const Plan *plan, Question question, Shard shard, Runner *runner,
             Prediction *prediction, Error *error);
