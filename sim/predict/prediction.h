/* A study, with the runs from which its rows were made. */
#pragma once

#include "predict/model_error.h"
#include "predict/runner.h"
#include "scenario/plan.h"

typedef VEC(Job *) Jobs;

typedef enum Metric { METRIC_TPS, METRIC_LATENCY } Metric;

typedef struct GuessRuns {
    const Constant *guess;
    Job *ends[2];
} GuessRuns;

/* A point's runs. Those of one number have the same luck under every design. */
typedef struct Runs {
    Jobs trials;              /* with its own constants; none if it belongs to another shard */
    Jobs members;             /* with those of the ensemble's first members */
    const Ensemble *ensemble; /* NULL if the interval is to cover noise alone */
    const Misses *misses;     /* of its calibration; NULL if there are none that still hold */
    Job *old_work;            /* with its baseline's release_factor, if that is another */
    VEC(GuessRuns) guesses;   /* see guesses.h */

    /* Of a compared point. */
    bool is_identical; /* to its baseline, whose runs stand for it */
    bool differs_only_in_work;
    Strings touched; /* see footprint.h */
} Runs;

typedef enum Question {
    QUESTION_TPS,
    QUESTION_GAIN,
    QUESTION_GAIN_OF_CHECKED /* the same, of designs that have passed the design check */
} Question;

typedef struct Prediction {
    const Plan *plan;
    Question question;
    ModelError error;
    Runs *runs;           /* by point */
    const Error **faults; /* by point: why its design is incorrect, or NULL */
    Strings *unchecked;   /* by point; see unchecked.h */
    Study study;
} Prediction;

/* The runs that stand for a point. */
static inline const Runs *prediction_runs(const Prediction *prediction, size_t index) {
    return &prediction->runs[prediction->runs[index].is_identical
                                 ? plan_case_of(prediction->plan, index).baseline
                                 : index];
}

static inline const Result *first_result(const Runs *runs) {
    return &runs->trials.items[0]->result;
}

/* Why the point's design is incorrect, or NULL. */
static inline const Error *prediction_fault(const Prediction *prediction, size_t index) {
    static const Error UNDER_LOAD = {
        .message = "it broke a rule under this load, and `explain` says which",
        .hint = "`pgcontend show BASE+PATCH` lists what a design has"};
    if (prediction->faults[index] == NULL &&
        first_result(prediction_runs(prediction, index))->incorrect)
        return &UNDER_LOAD;
    return prediction->faults[index];
}
