#include "predict/latency.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

/* A run in which nothing finished has no latency, and still needs a logarithm. */
static const double LEAST_LATENCY_MS = 1e-9;

bool is_paced(const Config *config) {
    VEC_EACH (const ClientGroup, group, config->groups)
        if (group->rate == 0)
            return false;
    return true;
}

Effort effort_of_repeat(const Config *config) {
    return (Effort){2 * config->load.precision, config->load.max_events / 4};
}

double log_speed(const Result *result) {
    return -log(fmax(result->latency_ms, LEAST_LATENCY_MS));
}

Sample mean_log_speed(const Job *repeats) {
    double values[LATENCY_REPEATS];
    for (size_t i = 0; i < LATENCY_REPEATS; i++)
        values[i] = log_speed(&repeats[i].result);
    return (Sample){gsl_stats_mean(values, 1, LATENCY_REPEATS),
                    gsl_cdf_tdist_Qinv(0.025, LATENCY_REPEATS - 1) *
                        gsl_stats_sd(values, 1, LATENCY_REPEATS) / sqrt(LATENCY_REPEATS)};
}

Sample log_speed_beside(const Result *result, const Job *repeats) {
    double transactions = 0;
    for (size_t i = 0; i < LATENCY_REPEATS; i++)
        transactions += (double)repeats[i].result.transactions;
    return (Sample){log_speed(result),
                    mean_log_speed(repeats).noise *
                        sqrt(transactions / fmax((double)result->transactions, 1))};
}
