/* Lists of figures to average. */
#pragma once

#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "base/arena.h"

typedef VEC(double) Numbers;

/* Both are NAN for an empty list. */
static inline double mean_of(const Numbers *numbers) {
    return numbers->count > 0 ? gsl_stats_mean(numbers->items, 1, numbers->count) : NAN;
}

static inline double median_of(Numbers *numbers) {
    return numbers->count > 0 ? gsl_stats_median(numbers->items, 1, numbers->count) : NAN;
}
