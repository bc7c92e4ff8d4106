#include "scenario/prior.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <math.h>

#include "engine/random.h"

double prior_at(const Prior *prior, double deviations) {
    return prior->value * pow((deviations < 0 ? prior->low : prior->high) / prior->value,
                              fabs(deviations) / PRIOR_EDGE);
}

double prior_deviations(double share) {
    const double tail = gsl_cdf_ugaussian_Q(PRIOR_EDGE);
    return gsl_cdf_ugaussian_Pinv(tail + share * (1 - 2 * tail));
}

double prior_position(const Prior *prior, double value) {
    return log(value / prior->low) / log(prior->high / prior->low);
}

double *prior_draws(Arena *arena, uint64_t seed, size_t count, size_t dimensions) {
    double *draws = NEW_ARRAY(arena, double, count *dimensions);
    double *column = NEW_ARRAY(arena, double, count);
    for (size_t dimension = 0; dimension < dimensions && count > 0; dimension++) {
        Random random = random_stream(seed, dimension);
        const gsl_rng generator = random_as_gsl(&random);
        for (size_t i = 0; i < count; i++)
            column[i] = prior_deviations(((double)i + random_unit(&random)) / (double)count);
        gsl_ran_shuffle(&generator, column, count, sizeof *column);
        for (size_t i = 0; i < count; i++)
            draws[i * dimensions + dimension] = column[i];
    }
    return draws;
}
