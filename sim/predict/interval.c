#include "predict/interval.h"

#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

/* So many quantiles stand for the members, and so many factors for the blur of each. */
enum { QUANTILES = 20, FACTORS = 9, BISECTIONS = 24 };
static const double LARGEST_FACTOR_SCORE = 2.6;

/* More than both tails together, so that the interval holds the best guess. */
static const double WEIGHT_OF_BEST = 0.1;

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

static double member_quantile(const Distribution *distribution, double share_below) {
    const size_t count = distribution->count;
    return share_below < 0.5
               ? tail_end(distribution->members, 1, count, share_below)
               : tail_end(distribution->members + count - 1, -1, count, 1 - share_below);
}

/* What the factor acts on. It levels off, or a tenfold gain would be in doubt a hundredfold. */
static double levelled(double value) {
    return value / (1 + fabs(value));
}

double blur_size(Blur blur, double value) {
    return hypot(blur.added, blur.factor * levelled(value));
}

/* Normal distributions of one width. */
typedef struct Mixture {
    double centres[(QUANTILES + 1) * FACTORS];
    double weights[(QUANTILES + 1) * FACTORS];
    size_t count;
    double total_weight;
    double deviation;
} Mixture;

static void mixture_add(Mixture *mixture, double value, double weight, double factor) {
    for (int i = 0; i < FACTORS; i++) {
        const double score = LARGEST_FACTOR_SCORE * (2.0 * i / (FACTORS - 1) - 1);
        mixture->centres[mixture->count] = value + levelled(value) * expm1(factor * score);
        mixture->weights[mixture->count] = weight * exp(-score * score / 2);
        mixture->total_weight += mixture->weights[mixture->count++];
    }
}

static Mixture mixture_of(const Distribution *distribution) {
    const Blur blur = distribution->blur;
    Mixture mixture = {.deviation = hypot(blur.added, distribution->best.noise / DEVIATIONS_95)};
    mixture_add(&mixture, distribution->best.value, WEIGHT_OF_BEST, blur.factor);
    for (int i = 0; distribution->count > 0 && i < QUANTILES; i++)
        mixture_add(&mixture, member_quantile(distribution, (i + 0.5) / QUANTILES),
                    (1 - WEIGHT_OF_BEST) / QUANTILES, blur.factor);
    return mixture;
}

static double chance_above(const Mixture *mixture, double value) {
    double sum = 0;
    for (size_t i = 0; i < mixture->count; i++) {
        const double distance = value - mixture->centres[i];
        sum += mixture->weights[i] * (mixture->deviation > 0
                                          ? erfc(distance / mixture->deviation / M_SQRT2) / 2
                                          : distance < 0);
    }
    return sum / mixture->total_weight;
}

static double value_with_chance_above(const Mixture *mixture, double chance) {
    Interval around;
    gsl_stats_minmax(&around.low, &around.high, mixture->centres, 1, mixture->count);
    around.low -= 2 * mixture->deviation;
    around.high += 2 * mixture->deviation;
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = (around.low + around.high) / 2;
        *(chance_above(mixture, middle) > chance ? &around.low : &around.high) = middle;
    }
    return chance > 0.5 ? around.low : around.high;
}

Interval distribution_interval(const Distribution *distribution) {
    const Mixture mixture = mixture_of(distribution);
    return (Interval){value_with_chance_above(&mixture, 1 - TAIL),
                      value_with_chance_above(&mixture, TAIL)};
}

Interval interval_of_members(const Distribution *distribution) {
    return distribution->count == 0 ? (Interval){0, 0}
                                    : (Interval){member_quantile(distribution, TAIL),
                                                 member_quantile(distribution, 1 - TAIL)};
}

double distribution_chance_above(const Distribution *distribution, double value) {
    const Mixture mixture = mixture_of(distribution);
    return chance_above(&mixture, value);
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
