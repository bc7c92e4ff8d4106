#include "predict/interval.h"

#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "scenario/ensemble.h"

/* From this many members on, their own quantiles reach 2.5% and 97.5%. */
enum { ENOUGH_FOR_QUANTILES = 39 };

static const double DEVIATIONS_95 = 1.96;

/* A run in which nothing finished still needs a logarithm. */
static const double LEAST_TPS = 1e-9;

Sample log_tps(const Result *result) {
    const double tps = fmax(result->tps, LEAST_TPS);
    const double below = result->tps_low > 0 ? tps / result->tps_low : 1;
    return (Sample){log(tps), log(fmax(fmax(result->tps_high / tps, below), 1))};
}

Sample log_ratio(Sample top, Sample bottom) {
    return (Sample){top.value - bottom.value, hypot(top.noise, bottom.noise)};
}

/*
 * `sorted` runs inwards from one end, by `step`. The ends of n members hold only (n - 1) / (n + 1)
 * of the distribution, so with few members the end is pushed out by the slope of the tail.
 */
static double tail_end(const double *sorted, ptrdiff_t step, size_t count) {
    const double rank = (double)(count + 1) / (ENOUGH_FOR_QUANTILES + 1);
    if (count >= ENOUGH_FOR_QUANTILES)
        return sorted[((ptrdiff_t)rank - 1) * step];
    const ptrdiff_t inner = count > 3 ? 3 : (ptrdiff_t)count - 1;
    return inner == 0 ? *sorted
                      : *sorted + (*sorted - sorted[inner * step]) * log(1 / rank) /
                                      log((double)inner + 1);
}

Interval interval_of(Sample best, const Sample *members, size_t count) {
    if (count == 0)
        return (Interval){best.value - best.noise, best.value + best.noise};
    double values[MAX_MEMBERS];
    double noise_variance = 0;
    for (size_t i = 0; i < count; i++) {
        values[i] = members[i].value;
        noise_variance += pow(members[i].noise / DEVIATIONS_95, 2) / (double)count;
    }
    gsl_sort(values, 1, count);
    /* The part of their spread that is only their own sampling noise is taken out. */
    const double variance = count > 1 ? gsl_stats_variance(values, 1, count) : 0;
    const double kept = variance > 0 ? sqrt(fmax(1 - noise_variance / variance, 0)) : 1;
    const double median = gsl_stats_median_from_sorted_data(values, 1, count);
    const double low = median + kept * (tail_end(values, 1, count) - median);
    const double high = median + kept * (tail_end(values + count - 1, -1, count) - median);
    return (Interval){best.value - hypot(fmax(best.value - low, 0), best.noise),
                      best.value + hypot(fmax(high - best.value, 0), best.noise)};
}

Verdict verdict_of(Interval gain, double margin) {
    if (gain.low >= -margin && gain.high <= margin)
        return VERDICT_NO_DIFFERENCE;
    return gain.low > 0 ? VERDICT_FASTER : gain.high < 0 ? VERDICT_SLOWER : VERDICT_CANNOT_TELL;
}
