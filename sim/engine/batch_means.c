#include "engine/batch_means.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

/* Independent batches exceed this lag-1 correlation about one time in twenty. */
static const double MAX_CORRELATION = 0.3;

/* Cutting independent batches seldom leaves so small a share of their squared error. */
static const double WORTH_CUTTING = 0.6;

BatchMeans batch_means_new(uint64_t first_batch_size) {
    return (BatchMeans){.batch_size = first_batch_size};
}

bool batch_means_add(BatchMeans *series, double observation) {
    series->open_sum += observation;
    if (++series->open_count < series->batch_size)
        return false;
    series->sums[series->batches++] = series->open_sum;
    series->open_sum = 0;
    series->open_count = 0;
    if (series->batches == MAX_BATCHES) {
        for (size_t i = 0; i < MIN_BATCHES; i++)
            series->sums[i] = series->sums[2 * i] + series->sums[2 * i + 1];
        series->batches = MIN_BATCHES;
        series->batch_size *= 2;
    }
    return true;
}

Estimate batch_means_estimate(const BatchMeans *series) {
    const size_t count = series->batches;
    const double size = (double)series->batch_size;
    if (count < 2) {
        const double seen = (double)count * size + (double)series->open_count;
        const double sum = (count > 0 ? series->sums[0] : 0) + series->open_sum;
        return (Estimate){seen > 0 ? sum / seen : 0, INFINITY, false};
    }
    const double mean = gsl_stats_mean(series->sums, 1, count);
    const double deviation = gsl_stats_sd_m(series->sums, 1, count, mean);
    const double correlation =
        deviation > 0 ? gsl_stats_lag1_autocorrelation_m(series->sums, 1, count, mean) : 0;
    /* What correlation remains widens the interval, as it would for an AR(1) series. */
    const double memory = fmin(fmax(correlation, 0), 0.9);
    const double error = deviation * sqrt((1 + memory) / (1 - memory) / (double)count);
    return (Estimate){mean / size, gsl_cdf_tdist_Pinv(0.975, (double)count - 1) * error / size,
                      count >= MIN_BATCHES && correlation <= MAX_CORRELATION};
}

/* White's MSER statistic: the squared error of the mean, if the batches before `first` are cut. */
static double marginal_error(const BatchMeans *series, size_t first) {
    const size_t kept = series->batches - first;
    return gsl_stats_tss(series->sums + first, 1, kept) / (double)(kept * kept);
}

/*
 * MSER cuts where the error is least. It also cuts noise, and any rare spike that happens to come
 * early. So the cut must be well worth it, and the very first batch must be among the odd ones.
 */
bool batch_means_drifted(const BatchMeans *series, double share) {
    size_t cut = 0;
    for (size_t first = 1; first <= series->batches / 2; first++)
        if (marginal_error(series, first) < marginal_error(series, cut))
            cut = first;
    if (cut == 0 || marginal_error(series, cut) > WORTH_CUTTING * marginal_error(series, 0))
        return false;
    const double settled = gsl_stats_mean(series->sums + cut, 1, series->batches - cut);
    const double bias = gsl_stats_mean(series->sums, 1, series->batches) - settled;
    return fabs(bias) > share * settled && (series->sums[0] - settled) / bias > 1;
}

bool estimate_reaches(Estimate estimate, double precision) {
    return estimate.half_width <= (estimate.settled ? precision : precision / 2) * estimate.mean;
}
