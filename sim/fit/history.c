#include "fit/history.h"

#include <gsl/gsl_randist.h>
#include <math.h>
#include <stdlib.h>

enum { MAX_EXAMPLES = 180, STARTS = 6 };

/* A minimum this much above the one near the best fit is merely local, and no rival explanation.
 */
static const double LOCAL_MINIMUM_MARGIN = 6;

double *vector_constants(Arena *arena, const Priors *priors, const ParameterVector *vector) {
    double *constants = NEW_ARRAY(arena, double, priors->count);
    for (size_t i = 0; i < priors->count; i++)
        constants[i] = prior_at(&priors->items[i], vector->deviations[i]);
    return constants;
}

bool history_evaluate(History *history, const ParameterVector *vectors, size_t count,
                      bool same_stream, Error *error) {
    const Targets *targets = history->posterior.targets;
    TargetRun *runs = NEW_ARRAY(history->arena, TargetRun, count);
    for (size_t i = 0; i < count; i++)
        runs[i] =
            (TargetRun){vector_constants(history->arena, &history->posterior.priors, &vectors[i]),
                        same_stream ? 0 : history->evaluations.count + i,
                        NEW_ARRAY(history->arena, double, targets->all.count)};
    if (!targets_simulate(&history->runner, targets, &history->keys, history->effort, runs, count,
                          error))
        return false;
    for (size_t i = 0; i < count; i++)
        VEC_PUSH(
            history->arena, history->evaluations,
            (Evaluation){vectors[i], runs[i].values, targets_cost(targets, runs[i].values, 1)});
    return true;
}

static int compare_costs(const void *left, const void *right) {
    const Evaluation *a = *(const Evaluation *const *)left;
    const Evaluation *b = *(const Evaluation *const *)right;
    return a->cost != b->cost ? (a->cost > b->cost) - (a->cost < b->cost) : (a > b) - (a < b);
}

static const Evaluation **by_cost(const History *history) {
    const Evaluation **sorted =
        NEW_ARRAY(history->arena, const Evaluation *, history->evaluations.count);
    for (size_t i = 0; i < history->evaluations.count; i++)
        sorted[i] = &history->evaluations.items[i];
    qsort(sorted, history->evaluations.count, sizeof(const Evaluation *), compare_costs);
    return sorted;
}

double history_lowest_cost(const History *history) {
    return by_cost(history)[0]->cost;
}

double history_reduced_chi_square(const History *history) {
    return fmax(history_lowest_cost(history) / (double)history->posterior.targets->all.count, 1);
}

/* A row counts as an outlier only when it lies far out among the other rows' misses. */
static Posterior posterior_for_best(const History *history) {
    Posterior posterior = history->posterior;
    posterior.temperature = history_reduced_chi_square(history);
    return posterior;
}

void history_train_emulator(History *history, unsigned sweeps) {
    const Evaluation **sorted = by_cost(history);
    const size_t count =
        history->evaluations.count < MAX_EXAMPLES ? history->evaluations.count : MAX_EXAMPLES;
    const double good = sorted[count / 8]->cost + (double)history->posterior.targets->all.count;
    Example *examples = NEW_ARRAY(history->arena, Example, count);
    for (size_t i = 0; i < count; i++) {
        posterior_inputs(&history->posterior, &sorted[i]->vector, examples[i].inputs);
        examples[i].outputs = sorted[i]->values;
        examples[i].noise_weight = 1 + pow(sorted[i]->cost / good, 2);
    }
    emulator_train(&history->posterior.emulator, history->arena, examples, count, sweeps);
}

ParameterVector *history_prior_draws(History *history, size_t count) {
    const size_t constants = history->posterior.priors.count;
    const double *deviations =
        prior_draws(history->arena, random_bits(&history->random), count, constants);
    ParameterVector *vectors = NEW_ARRAY(history->arena, ParameterVector, count);
    for (size_t i = 0; i < count * constants; i++)
        vectors[i / constants].deviations[i % constants] = deviations[i];
    return vectors;
}

/* The free constants of `start`, and the others of `rest`. */
static ParameterVector starting_from(const Posterior *posterior, const ParameterVector *start,
                                     ParameterVector rest) {
    for (size_t i = 0; i < posterior->priors.count; i++)
        if (posterior->free[i])
            rest.deviations[i] = start->deviations[i];
    return rest;
}

ParameterVector history_posterior_mode(const History *history) {
    const Evaluation **sorted = by_cost(history);
    const ParameterVector presets = {0};
    const Posterior posterior = posterior_for_best(history);
    ParameterVector best = presets;
    double lowest = INFINITY;
    for (size_t i = 0; i < STARTS && i < history->evaluations.count; i++) {
        ParameterVector vector = starting_from(&posterior, &sorted[i]->vector, presets);
        const double cost = least_squares_fit(&posterior, &history->centre, NULL, &vector);
        if (cost < lowest) {
            lowest = cost;
            best = vector;
        }
    }
    return best;
}

const Evaluation *history_best_evaluation(const History *history) {
    const Posterior posterior = posterior_for_best(history);
    const Evaluation *best = history->evaluations.items;
    double lowest = INFINITY;
    VEC_EACH (const Evaluation, evaluated, history->evaluations) {
        double cost = (targets_cost(posterior.targets, evaluated->values, posterior.temperature) +
                       predicted_cost(&posterior, &evaluated->vector)) /
                      2;
        for (size_t i = 0; i < history->keys.count; i++)
            cost += posterior.free[i] || evaluated->vector.deviations[i] == 0
                        ? pow(evaluated->vector.deviations[i] - history->centre.deviations[i], 2)
                        : INFINITY;
        if (cost < lowest) {
            lowest = cost;
            best = evaluated;
        }
    }
    return best;
}

RandomisedFit *history_randomised_fits(History *history, size_t count) {
    const Posterior *posterior = &history->posterior;
    const Evaluation **sorted = by_cost(history);
    const gsl_rng generator = random_as_gsl(&history->random);
    const ParameterVector *prior_means = history_prior_draws(history, count);
    RandomisedFit *fits = NEW_ARRAY(history->arena, RandomisedFit, count);
    for (size_t i = 0; i < count; i++) {
        double *perturbation = NEW_ARRAY(history->arena, double, posterior->targets->all.count);
        for (size_t target = 0; target < posterior->targets->all.count; target++)
            perturbation[target] = gsl_ran_gaussian_ziggurat(&generator, 1);
        fits[i] = (RandomisedFit){prior_means[i], perturbation, prior_means[i]};
        ParameterVector from_good_start = starting_from(
            posterior,
            &sorted[random_below(&history->random, history->evaluations.count / 8 + 1)]->vector,
            prior_means[i]);
        if (least_squares_fit(posterior, &prior_means[i], perturbation, &fits[i].vector) >
            least_squares_fit(posterior, &prior_means[i], perturbation, &from_good_start) +
                LOCAL_MINIMUM_MARGIN)
            fits[i].vector = from_good_start;
    }
    return fits;
}
