/* One point beside its baseline: the numbers from which a verdict and its reasons are read. */
#pragma once

#include "predict/model_error.h"
#include "predict/prediction.h"

typedef enum Metric { METRIC_TPS, METRIC_LATENCY } Metric;

/* Its logarithms are of ratios, and are above zero where the point is better than its baseline. */
typedef struct Comparison {
    Metric metric;
    const Point *point;
    const Runs *runs;
    const Runs *baseline;
    double members[MAX_MEMBERS]; /* in the ensemble's order; `distribution` has their count */
    Distribution distribution;
    Interval wins; /* below its low end lies a loss beyond the margin, above its high end a gain */
    Exposure exposure;
    Doubt doubt;
} Comparison;

/* Latency if both points keep to a schedule, and otherwise TPS. */
Metric metric_at(const Prediction *prediction, size_t index);

/* One member's result, or with member 0 that of the best constants. More is better. */
Sample runs_sample(const Runs *runs, size_t member, Metric metric);

/* Of the logarithm of one point's TPS. */
Distribution runs_tps(const Runs *runs, const Point *point);

Comparison comparison_at(const Prediction *prediction, size_t index, Metric metric);

/* Whether the two would be simulated alike, but for their luck. */
bool points_are_identical(const Scenario *scenario, const Point *a, const Point *b);

/*
 * The rank correlation of the members' outcomes with one value for each member. It is 0 unless it
 * is too strong to be the luckiest of that many tries.
 */
double comparison_correlation(const Comparison *comparison, const double *values, size_t tries);
