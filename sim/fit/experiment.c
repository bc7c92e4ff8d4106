#include "fit/experiment.h"

#include <math.h>
#include <string.h>

/* A score near the end of a range. */
static const double EXTREME_SCORE = 2;

/*
 * Constants are perturbed by their own uncertainty, within these bounds in scores. Less would drown
 * in the runs' noise, and more would leave the region where a straight line holds.
 */
static const double LEAST_PERTURBATION = 0.2;
static const double MOST_PERTURBATION = 0.55;

/* Earlier rounds were centred elsewhere, so each counts this much of the next. */
static const double EARLIER_ROUND_WEIGHT = 0.7;

bool experiment_screen(Experiment *experiment, Runner *runner, Effort effort, Error *error) {
    Arena *arena = experiment->arena;
    const Priors *priors = &experiment->belief.priors;
    const Targets probes = targets_of_last_rows(arena, &experiment->targets);
    TargetRun *runs = NEW_ARRAY(arena, TargetRun, priors->count + 1);
    for (size_t i = 0; i <= priors->count; i++) {
        double *scores = NEW_ARRAY(arena, double, priors->count);
        if (i < priors->count)
            scores[i] =
                priors->items[i].high > priors->items[i].value ? EXTREME_SCORE : -EXTREME_SCORE;
        runs[i] = (TargetRun){belief_constants(arena, priors, scores), 0,
                              NEW_ARRAY(arena, double, probes.all.count)};
    }
    if (!targets_simulate(runner, &probes, &experiment->keys, effort, runs, priors->count + 1,
                          error))
        return false;
    /* With the same luck, a constant that is never used gives the very same values. */
    experiment->matters = NEW_ARRAY(arena, bool, priors->count);
    for (size_t i = 0; i < priors->count; i++)
        for (size_t target = 0; target < probes.all.count; target++)
            experiment->matters[i] |= runs[i].values[target] != runs[priors->count].values[target];
    return true;
}

size_t experiment_constants_that_matter(const Experiment *experiment) {
    size_t count = 0;
    for (size_t i = 0; i < experiment->keys.count; i++)
        count += experiment->matters[i];
    return count;
}

const double *experiment_simulate(Experiment *experiment, Runner *runner, const double *scores,
                                  size_t count, Effort effort, Error *error) {
    Arena *arena = experiment->arena;
    const Priors *priors = &experiment->belief.priors;
    const size_t targets = experiment->targets.all.count;
    double *values = NEW_ARRAY(arena, double, count *targets);
    TargetRun *runs = NEW_ARRAY(arena, TargetRun, count);
    for (size_t i = 0; i < count; i++)
        runs[i] = (TargetRun){belief_constants(arena, priors, scores + i * priors->count),
                              ++experiment->runs, values + i * targets};
    return targets_simulate(runner, &experiment->targets, &experiment->keys, effort, runs, count,
                            error)
               ? values
               : NULL;
}

/* The mean, and then that many sets around it. */
static const double *scores_around_mean(const Experiment *experiment, size_t perturbed) {
    const Belief *belief = &experiment->belief;
    const size_t count = belief->priors.count;
    const double *draws = prior_draws(experiment->arena, experiment->runs + 1, perturbed, count);
    double *scores = NEW_ARRAY(experiment->arena, double, (perturbed + 1) * count);
    for (size_t i = 0; i < count; i++) {
        const double size = fmin(fmax(sqrt(belief->covariance[i * count + i]), LEAST_PERTURBATION),
                                 MOST_PERTURBATION);
        for (size_t set = 0; experiment->matters[i] && set <= perturbed; set++)
            scores[set * count + i] =
                belief->mean[i] + (set > 0 ? size * draws[(set - 1) * count + i] : 0);
    }
    return scores;
}

bool experiment_linearise(Experiment *experiment, Runner *runner, const Round *round,
                          Error *error) {
    const size_t constants = experiment->keys.count;
    const size_t targets = experiment->targets.all.count;
    /* The first regression has no earlier runs to draw on. */
    const size_t perturbed =
        round->perturbed +
        (experiment->examples.count == 0 ? experiment_constants_that_matter(experiment) : 0);
    const double *scores = scores_around_mean(experiment, perturbed);
    const double *centre =
        experiment_simulate(experiment, runner, scores, 1, round->centre_effort, error);
    const double *around = centre == NULL
                               ? NULL
                               : experiment_simulate(experiment, runner, scores + constants,
                                                     perturbed, round->effort, error);
    if (around == NULL)
        return false;
    VEC_EACH (Example, example, experiment->examples)
        example->weight *= EARLIER_ROUND_WEIGHT;
    for (size_t i = 0; i < perturbed; i++)
        VEC_PUSH(experiment->arena, experiment->examples,
                 (Example){scores + (i + 1) * constants, around + i * targets, 1});
    experiment->emulator = (Emulator){constants, targets, {scores, centre, 1}, NULL};
    emulator_train(&experiment->emulator, experiment->arena, &experiment->examples);
    return true;
}
