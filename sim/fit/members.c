#include "fit/members.h"

#include <math.h>

/* In scores. A longer correction would leave the region where the emulator holds. */
static const double LONGEST_CORRECTION = 0.7;

/* The step is the posterior's covariance times the pull of the targets. */
static void correct(const Experiment *experiment, const double *surprises, double *scores) {
    const Emulator *emulator = &experiment->emulator;
    const size_t count = emulator->inputs;
    double pull[MAX_FIT_CONSTANTS] = {0};
    for (size_t i = 0; i < emulator->outputs; i++) {
        const double weight =
            targets_weight(&experiment->targets, &experiment->targets.all.items[i],
                           emulator_predict(emulator, experiment->belief.mean, i));
        for (size_t constant = 0; constant < count; constant++)
            pull[constant] -= weight * emulator->slopes[i * count + constant] * surprises[i];
    }
    double step[MAX_FIT_CONSTANTS] = {0};
    double longest = LONGEST_CORRECTION;
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < count; b++)
            step[a] += experiment->belief.covariance[a * count + b] * pull[b];
        longest = fmax(longest, fabs(step[a]));
    }
    for (size_t i = 0; i < count; i++)
        scores[i] += step[i] * LONGEST_CORRECTION / longest;
}

/* What all the runs have in common may come from their being brief, so it is no surprise. */
static const double *surprises_of(const Experiment *experiment, const double *draws,
                                  const double *values, size_t count) {
    const Emulator *emulator = &experiment->emulator;
    double *surprises = NEW_ARRAY(experiment->arena, double, count * emulator->outputs);
    for (size_t i = 0; i < count * emulator->outputs; i++)
        surprises[i] =
            values[i] - emulator_predict(emulator, draws + i / emulator->outputs * emulator->inputs,
                                         i % emulator->outputs);
    return less_their_mean(experiment->arena, surprises, count, emulator->outputs);
}

bool members_draw(Experiment *experiment, Runner *runner, size_t count, Effort effort,
                  Ensemble *ensemble, Error *error) {
    Arena *arena = experiment->arena;
    const Belief *belief = &experiment->belief;
    double *draws = belief_draws(arena, belief, count);
    const double *values = experiment_simulate(experiment, runner, draws, count, effort, error);
    if (values == NULL)
        return false;
    const double *surprises = surprises_of(experiment, draws, values, count);
    *ensemble = (Ensemble){.keys = experiment->keys};
    VEC_PUSH(arena, ensemble->members, belief_constants(arena, &belief->priors, belief->mean));
    for (size_t i = 0; i < count; i++) {
        double *scores = draws + i * belief->priors.count;
        correct(experiment, surprises + i * experiment->targets.all.count, scores);
        VEC_PUSH(arena, ensemble->members, belief_constants(arena, &belief->priors, scores));
    }
    return true;
}
