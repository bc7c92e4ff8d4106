/* One point beside its baseline: the numbers from which a verdict and its reasons are read. */
#pragma once

#include "predict/prediction.h"

/* Its logarithms are of ratios, and are above zero where the point is better than its baseline. */
typedef struct Comparison {
    Metric metric;
    const Point *point;
    const Point *baseline_point;
    const Runs *runs;
    const Runs *baseline;
    const Sample *members; /* in the ensemble's order; the forecast has their count */
    Forecast forecast;
    Distribution distribution;
    double margin;
    Interval wins; /* below its low end lies a loss beyond the margin, above its high end a gain */
    bool runs_alike;    /* the two took the very same course, so the change was never reached */
    bool is_bounded;    /* it changes too little private work for any constants to matter */
    bool noise_decides; /* more trials could change the verdict */
} Comparison;

/* Every client follows a schedule. */
bool is_paced(const Config *config);

/* It is paced, and does not fall behind. */
bool keeps_to_a_schedule(const Prediction *prediction, size_t index);

/* Latency if both points keep to a schedule, and otherwise TPS. */
Metric metric_at(const Prediction *prediction, size_t index);

/* The mean of a point's trials. More is better. */
Sample runs_sample(const Runs *runs, Metric metric);

double runs_mean_tps(const Runs *runs);

/* The calibration's rows of TPS that lie nearest to the point. */
Neighbours rows_near(const Scenario *scenario, const Point *point, const Runs *runs, Skip skip);

Comparison comparison_at(const Prediction *prediction, size_t index, Metric metric);

/* In percent of the metric itself, so a shorter latency is negative. */
Change comparison_change(const Comparison *comparison, const Distribution *distribution);
Verdict comparison_verdict(const Comparison *comparison, const Distribution *distribution);

/* The shares of the interval's squared width, in percent. Returns the largest. */
Doubt comparison_doubts(const Comparison *comparison, double shares[DOUBT_COUNT]);

/* The doubt about the link between sockets alone would span over half of the interval. */
bool comparison_hangs_on_link(const Comparison *comparison);

/* Whether the two would be simulated alike. */
bool points_are_identical(const Scenario *scenario, const Point *a, const Point *b);

/* Whether they differ in some setting, other than a design's parameter. */
bool points_differ_in_settings(const Scenario *scenario, const Point *a, const Point *b);

/* By how many releases the point's base is later than the baseline's. */
int32_t releases_between(const Point *baseline, const Point *point);

/*
 * The rank correlation of the members' outcomes with one value for each member. It is 0 unless it
 * is too strong to be the luckiest of that many tries.
 */
double comparison_correlation(const Comparison *comparison, const double *values, size_t tries);

enum { FEWEST_TO_CORRELATE = 8 };
