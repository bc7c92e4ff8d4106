#include "fit/mcmc.h"

#include <math.h>

enum { STEPS = 600 };

/* Steps are from the whole distance between two other chains down to this share of it. */
static const double SHORTEST_STEP = 0.05;

/* Twice the negative logarithm of the posterior. */
static double posterior_cost(const Posterior *posterior, const ParameterVector *vector) {
    double sum = 0;
    for (size_t i = 0; i < posterior->priors.count; i++) {
        if (fabs(vector->deviations[i]) > PRIOR_EDGE)
            return INFINITY;
        sum += pow(vector->deviations[i], 2);
    }
    return sum + predicted_cost(posterior, vector);
}

/* Ter Braak's differential evolution: the other chains' spread gives the steps their shape. */
static ParameterVector propose(const Posterior *posterior, Random *random,
                               const ParameterVector *vectors, size_t count, size_t chain) {
    const ParameterVector *from = &vectors[(chain + 1 + random_below(random, count - 1)) % count];
    const ParameterVector *to = &vectors[(chain + 1 + random_below(random, count - 1)) % count];
    const double length = pow(SHORTEST_STEP, random_unit(random));
    ParameterVector vector = vectors[chain];
    for (size_t i = 0; i < posterior->priors.count; i++)
        if (posterior->free[i])
            vector.deviations[i] += length * (to->deviations[i] - from->deviations[i]);
    return vector;
}

void mcmc_sample(const Posterior *posterior, Random *random, ParameterVector *vectors,
                 size_t count) {
    Arena arena = {0};
    double *costs = NEW_ARRAY(&arena, double, count);
    for (size_t i = 0; i < count; i++)
        costs[i] = posterior_cost(posterior, &vectors[i]);
    for (size_t step = 0; count > 2 && step < STEPS * count; step++) {
        const size_t chain = step % count;
        const ParameterVector next = propose(posterior, random, vectors, count, chain);
        const double next_cost = posterior_cost(posterior, &next);
        if (random_unit(random) < exp((costs[chain] - next_cost) / 2)) {
            vectors[chain] = next;
            costs[chain] = next_cost;
        }
    }
    arena_free(&arena);
}
