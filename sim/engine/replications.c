#include "engine/replications.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

void replications_add(Replications *all, double mean, double half_width, double weight) {
    const double square = weight * weight;
    all->count++;
    all->weight += weight;
    all->sum += weight * mean;
    all->weight_squares += square;
    all->means += square * mean;
    all->mean_squares += square * mean * mean;
    all->half_width_squares += square * half_width * half_width;
}

Estimate replications_estimate(const Replications *all) {
    if (all->weight == 0)
        return (Estimate){0, INFINITY, false};
    const double mean = all->sum / all->weight;
    const double own_t = gsl_cdf_tdist_Pinv(0.975, MIN_BATCHES - 1);
    const double total = all->weight * all->weight;
    const double within = all->half_width_squares / total / (own_t * own_t);
    const double between =
        all->count < 2
            ? 0
            : (all->mean_squares - 2 * mean * all->means + mean * mean * all->weight_squares) /
                  (total - all->weight_squares);
    if (between <= within)
        return (Estimate){mean, own_t * sqrt(within), true};
    /* Only the excess rests on so few values, so it has Satterthwaite's degrees of freedom. */
    const double freedom =
        fmin((all->count - 1) * pow(between / (between - within), 2), MIN_BATCHES * all->count);
    return (Estimate){mean, fmax(gsl_cdf_tdist_Pinv(0.975, freedom), own_t) * sqrt(between), true};
}
