#include "fit/members.h"

#include <gsl/gsl_randist.h>
#include <gsl/gsl_sort_double.h>
#include <math.h>

#include "fit/mcmc.h"

enum { MIN_CHAINS = 48, CANDIDATES_PER_CHAIN = 2 };

/* 95% of a posterior in eight dimensions costs at most this much more than its best. */
static const double FITTING_MARGIN = 15.5;

static const size_t *lowest(Arena *arena, const double *keys, size_t total, size_t count) {
    size_t *order = NEW_ARRAY(arena, size_t, count);
    gsl_sort_smallest_index(order, count, keys, 1, total);
    return order;
}

/* A randomised fit that gives this very set on the present emulator. As the emulator improves,
 * refitting it corrects the set without moving it to the peak of the posterior. */
static RandomisedFit randomised_fit_at(const History *history, const ParameterVector *vector) {
    double *perturbation = NEW_ARRAY(history->arena, double, history->posterior.targets->all.count);
    perturbation_to_fit(&history->posterior, vector, perturbation);
    return (RandomisedFit){*vector, perturbation, *vector};
}

Members members_choose(History *history, size_t count) {
    const Posterior *posterior = &history->posterior;
    const size_t chains = count > MIN_CHAINS ? count : MIN_CHAINS;
    const size_t total = CANDIDATES_PER_CHAIN * chains;
    const gsl_rng generator = random_as_gsl(&history->random);
    const RandomisedFit *candidates = history_randomised_fits(history, total);
    double *keys = NEW_ARRAY(history->arena, double, total);
    for (size_t i = 0; i < total; i++) {
        ParameterVector unshifted = candidates[i].vector;
        /* The lowest of such keys are a sample without replacement, weighted by likelihood. */
        keys[i] = least_squares_fit(posterior, &(ParameterVector){0}, NULL, &unshifted) / 2 +
                  log(gsl_ran_exponential(&generator, 1));
    }
    const size_t *chosen = lowest(history->arena, keys, total, chains);
    ParameterVector *vectors = NEW_ARRAY(history->arena, ParameterVector, chains);
    for (size_t i = 0; i < chains; i++)
        vectors[i] = candidates[chosen[i]].vector;
    mcmc_sample(posterior, &history->random, vectors, chains);

    for (size_t i = 0; i < chains; i++)
        for (size_t constant = 0; constant < posterior->priors.count; constant++)
            if (posterior->free[constant])
                history->centre.deviations[constant] +=
                    vectors[i].deviations[constant] / (double)chains;
    Members members = {0};
    for (size_t i = 0; i < count; i++)
        VEC_PUSH(history->arena, members,
                 (Member){.fit = randomised_fit_at(history, &vectors[i]), .kept.cost = INFINITY});
    return members;
}

void members_propose(const History *history, Members *members, ParameterVector *vectors) {
    VEC_EACH (Member, member, *members) {
        RandomisedFit *fit = &member->fit;
        least_squares_fit(&history->posterior, &fit->prior_mean, fit->perturbation, &fit->vector);
        *vectors++ = fit->vector;
    }
}

static double fitting_limit(const History *history) {
    return history_lowest_cost(history) + FITTING_MARGIN * history->posterior.temperature;
}

void members_review(const History *history, Members *members, const Evaluation *runs) {
    const double limit = fitting_limit(history);
    for (size_t i = 0; i < members->count; i++)
        if (runs[i].cost <= fmax(members->items[i].kept.cost, limit))
            members->items[i].kept = runs[i];
}

void members_thin(const History *history, Members *members, size_t count) {
    const double limit = fitting_limit(history);
    double *keys = NEW_ARRAY(history->arena, double, members->count);
    for (size_t i = 0; i < members->count; i++)
        keys[i] = fmax(members->items[i].kept.cost, limit) * (1 + (double)i * 1e-9);
    const size_t *order = lowest(history->arena, keys, members->count, count);
    Members kept = {0};
    for (size_t i = 0; i < count; i++)
        if (members->items[order[i]].kept.cost <= limit || 2 * i < count)
            VEC_PUSH(history->arena, kept, members->items[order[i]]);
    *members = kept;
}
