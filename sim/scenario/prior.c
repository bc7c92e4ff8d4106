#include "scenario/prior.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <math.h>

#include "engine/random.h"

const char *const SCOPE_NAMES[SCOPE_COUNT] = {"all", "family", "machine", "experiment"};

double prior_at(const Prior *prior, double score) {
    const double tail = gsl_cdf_ugaussian_Q(PRIOR_EDGE);
    const double deviations =
        gsl_cdf_ugaussian_Qinv(tail + gsl_cdf_ugaussian_Q(fabs(score)) * (1 - 2 * tail));
    return prior->value *
           pow((score < 0 ? prior->low : prior->high) / prior->value, deviations / PRIOR_EDGE);
}

void prior_scale(Prior *prior, double factor) {
    prior->value *= factor;
    prior->low *= factor;
    prior->high *= factor;
}

bool score_is_at_edge(double score) {
    static const Prior UNIT = {.value = 1, .low = 1 / M_E, .high = M_E};
    return log(prior_at(&UNIT, fabs(score))) > 0.95;
}

double *prior_draws(Arena *arena, uint64_t seed, size_t count, size_t dimensions) {
    double *draws = NEW_ARRAY(arena, double, count *dimensions);
    double *column = NEW_ARRAY(arena, double, count);
    for (size_t dimension = 0; dimension < dimensions && count > 0; dimension++) {
        Random random = random_stream(seed, dimension);
        const gsl_rng generator = random_as_gsl(&random);
        for (size_t i = 0; i < count; i++)
            column[i] = gsl_cdf_ugaussian_Pinv(((double)i + 0.5) / (double)count);
        gsl_ran_shuffle(&generator, column, count, sizeof *column);
        for (size_t i = 0; i < count; i++)
            draws[i * dimensions + dimension] = column[i];
    }
    return draws;
}
