/* From a best guess and an ensemble's members to a 95% interval, chances and a verdict. */
#pragma once

#include "results/verdict.h"
#include "run/simulate.h"
#include "scenario/ensemble.h"

/* The half-width of a 95% interval, in standard deviations. */
#define DEVIATIONS_95 1.96

/* A logarithm, with the half-width of its sampling interval. */
typedef struct Sample {
    double value;
    double noise;
} Sample;

Sample log_tps(const Result *result);

/* Of two independent runs. */
Sample log_ratio(Sample top, Sample bottom);

typedef struct Interval {
    double low;
    double high;
} Interval;

/* The error of the model, as two standard deviations: of a term, and of a factor's logarithm. */
typedef struct Blur {
    double added;
    double factor; /* it cannot change a sign */
} Blur;

/* About one standard deviation of that error, for a logarithm of that size. */
double blur_size(Blur blur, double value);

/*
 * What is believed of a logarithm: the members, each blurred by the model's error and by the noise
 * of the best guess. It assumes nothing of their shape, which is often skewed or has two humps.
 */
typedef struct Distribution {
    Sample best;
    double members[MAX_MEMBERS]; /* rising, without the spread that is only their sampling noise */
    size_t count;
    Blur blur;
} Distribution;

/* With no blur yet. */
Distribution distribution_of(Sample best, const Sample *members, size_t count);

/* From its 2.5% to its 97.5% quantile. */
Interval distribution_interval(const Distribution *distribution);

/* The same of the members alone. It is empty if there are none. */
Interval interval_of_members(const Distribution *distribution);

/* Read from the same distribution as the interval, so the two cannot contradict each other. */
double distribution_chance_above(const Distribution *distribution, double value);

/* The interval of `distribution_of` with the same arguments. */
Interval interval_of(Sample best, const Sample *members, size_t count);

/* The interval and the margin are gains, as fractions. */
Verdict verdict_of(Interval gain, double margin);
