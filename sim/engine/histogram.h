/* Durations in logarithmic buckets: quantiles within 1%, in constant memory. */
#pragma once

#include "base/units.h"

enum { HISTOGRAM_STEP_BITS = 6, HISTOGRAM_BUCKETS = 64 << HISTOGRAM_STEP_BITS };

typedef struct Histogram {
    uint64_t buckets[HISTOGRAM_BUCKETS];
    uint64_t count;
    double sum;
} Histogram;

void histogram_add(Histogram *histogram, Time duration);

/* Adds each of the other's durations that many times. */
void histogram_merge(Histogram *histogram, const Histogram *other, uint64_t times);

/* The same, with each made longer by `shift`, which may be negative. */
void histogram_merge_shifted(Histogram *histogram, const Histogram *other, uint64_t times,
                             Time shift);

/* Both are zero if the histogram is empty. */
Time histogram_mean(const Histogram *histogram);
Time histogram_quantile(const Histogram *histogram, double fraction);
