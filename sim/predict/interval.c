#include "predict/interval.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

enum { BISECTIONS = 30 };

/* What a 95% interval leaves out on each side. */
static const double TAIL = 0.025;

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

Distribution distribution_of(Sample best, const Sample *members, size_t count) {
    Distribution distribution = {.best = best, .count = count};
    double *values = distribution.members;
    double noise_variance = 0;
    for (size_t i = 0; i < count; i++) {
        values[i] = members[i].value;
        noise_variance += pow(members[i].noise / DEVIATIONS_95, 2) / (double)count;
    }
    if (count < 2)
        return distribution;
    gsl_sort(values, 1, count);
    const double variance = gsl_stats_variance(values, 1, count);
    const double kept = variance > 0 ? sqrt(fmax(1 - noise_variance / variance, 0)) : 1;
    const double median = gsl_stats_median_from_sorted_data(values, 1, count);
    for (size_t i = 0; i < count; i++)
        values[i] = median + kept * (values[i] - median);
    return distribution;
}

/*
 * The value beyond which that share lies, of at most a half. `sorted` runs inwards from one end, by
 * `step`. The ends of n members hold only (n - 1) / (n + 1) of the distribution, so further out the
 * slope of the tail is continued.
 */
static double tail_end(const double *sorted, ptrdiff_t step, size_t count, double share) {
    if (count == 1)
        return *sorted;
    const double rank = share * (double)(count + 1);
    if (rank >= 1) {
        const double *outer = sorted + ((ptrdiff_t)rank - 1) * step;
        return *outer + (rank - floor(rank)) * (outer[step] - *outer);
    }
    const ptrdiff_t inner = count > 3 ? 3 : (ptrdiff_t)count - 1;
    return *sorted + (*sorted - sorted[inner * step]) * log(1 / rank) / log((double)inner + 1);
}

static double signed_square(double value) {
    return value * fabs(value);
}

/*
 * The members' distance from the best guess and that guess's own noise add as independent errors.
 * The interval must hold the best guess, so in the tails, members on its far side count for
 * nothing.
 */
static double quantile(const Distribution *distribution, double share_below) {
    const Sample best = distribution->best;
    const size_t count = distribution->count;
    const ptrdiff_t inwards = share_below < 0.5 ? 1 : -1;
    const double share = fmin(share_below, 1 - share_below);
    const double end = count == 0 ? best.value
                                  : tail_end(distribution->members + (inwards > 0 ? 0 : count - 1),
                                             inwards, count, share);
    const double outwards = (double)inwards * (best.value - end);
    const bool in_a_tail = share_below <= TAIL || share_below >= 1 - TAIL;
    const double noise = best.noise * gsl_cdf_ugaussian_Qinv(share) / gsl_cdf_ugaussian_Qinv(TAIL);
    const double square = signed_square(in_a_tail ? fmax(outwards, 0) : outwards) + noise * noise;
    return best.value - (double)inwards * copysign(sqrt(fabs(square)), square);
}

Interval distribution_interval(const Distribution *distribution) {
    return (Interval){quantile(distribution, TAIL), quantile(distribution, 1 - TAIL)};
}

double distribution_chance_above(const Distribution *distribution, double value) {
    Interval below = {0, 1};
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = (below.low + below.high) / 2;
        *(quantile(distribution, middle) > value ? &below.high : &below.low) = middle;
    }
    return 1 - (below.low + below.high) / 2;
}

Interval interval_of(Sample best, const Sample *members, size_t count) {
    const Distribution distribution = distribution_of(best, members, count);
    return distribution_interval(&distribution);
}

Verdict verdict_of(Interval gain, double margin) {
    if (gain.low >= -margin && gain.high <= margin)
        return VERDICT_NO_DIFFERENCE;
    return gain.low > 0 ? VERDICT_FASTER : gain.high < 0 ? VERDICT_SLOWER : VERDICT_CANNOT_TELL;
}
