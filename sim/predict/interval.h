/* From a best guess and an ensemble's members to a 95% interval, and from that to a verdict. */
#pragma once

#include "results/verdict.h"
#include "run/simulate.h"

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

/* Makes no assumption about the members' distribution, which is often skewed or has two humps. */
Interval interval_of(Sample best, const Sample *members, size_t count);

/* The interval and the margin are gains, as fractions. */
Verdict verdict_of(Interval gain, double margin);
