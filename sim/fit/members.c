#include "fit/members.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <string.h>

/* In scores. A longer correction would leave the region where the emulator holds. */
static const double LONGEST_CORRECTION = 0.7;

/*
 * A member may miss its aim by so many tolerances. Where runs are noisy all do, so it may also miss
 * by this many times what half of them do.
 */
static const double BEARABLE_MISS = 1.5;
static const double BEARABLE_MEDIANS = 1.5;

typedef struct Member {
    double *scores;
    double *aim; /* the values that a straight simulator would have given for its draw */
    double miss; /* of that aim, when it was last simulated */
} Member;

static const double *weights_of(const Experiment *experiment) {
    const Emulator *emulator = &experiment->emulator;
    double *weights = NEW_ARRAY(experiment->arena, double, emulator->outputs);
    for (size_t i = 0; i < emulator->outputs; i++)
        weights[i] = targets_weight(&experiment->targets, &experiment->targets.all.items[i],
                                    emulator_predict(emulator, experiment->belief.mean, i));
    return weights;
}

/* The step is the posterior's covariance times the pull of the targets. */
static void correct(const Experiment *experiment, const double *weights, const double *surprises,
                    double *scores) {
    const Emulator *emulator = &experiment->emulator;
    const size_t count = emulator->inputs;
    double pull[MAX_FIT_CONSTANTS] = {0};
    for (size_t i = 0; i < emulator->outputs; i++)
        for (size_t constant = 0; constant < count; constant++)
            pull[constant] -= weights[i] * emulator->slopes[i * count + constant] * surprises[i];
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

/* A root mean square, in which a row counts as little as it did in the fit. */
static double in_tolerances(const Experiment *experiment, const double *weights,
                            const double *surprises) {
    double squares = 0;
    double rows = 0;
    for (size_t i = 0; i < experiment->emulator.outputs; i++) {
        squares += weights[i] * pow(surprises[i], 2);
        rows += weights[i] * pow(experiment->targets.all.items[i].tolerance, 2);
    }
    return rows > 0 ? sqrt(squares / rows) : 0;
}

/* Simulates and corrects those that have missed by more than is bearable. */
static bool try_members(const Experiment *experiment, Runner *runner, Effort effort,
                        Member *members, size_t count, Error *error) {
    const size_t inputs = experiment->emulator.inputs;
    const size_t outputs = experiment->emulator.outputs;
    double *scores = NEW_ARRAY(experiment->arena, double, count *inputs);
    size_t due = 0;
    for (const Member *member = members; member < members + count; member++)
        if (member->miss > BEARABLE_MISS)
            memcpy(scores + due++ * inputs, member->scores, inputs * sizeof(double));
    const double *values = experiment_simulate(experiment, runner, scores, due, effort, error);
    const double *weights = weights_of(experiment);
    double *surprises = NEW_ARRAY(experiment->arena, double, outputs);
    for (Member *member = members; values != NULL && member < members + count; member++) {
        if (member->miss <= BEARABLE_MISS)
            continue;
        for (size_t i = 0; i < outputs; i++)
            surprises[i] = *values++ - member->aim[i];
        member->miss = in_tolerances(experiment, weights, surprises);
        correct(experiment, weights, surprises, member->scores);
    }
    return values != NULL;
}

static double bearable_miss(Arena *arena, const Member *members, size_t count) {
    double *misses = NEW_ARRAY(arena, double, count);
    for (size_t i = 0; i < count; i++)
        misses[i] = members[i].miss;
    return fmax(BEARABLE_MISS, BEARABLE_MEDIANS * gsl_stats_median(misses, 1, count));
}

/* The aims start from a run as brief as the members' own, so that its bias is no surprise. */
static Member *draw_members(const Experiment *experiment, size_t count, const double *at_mean) {
    Arena *arena = experiment->arena;
    const Emulator *emulator = &experiment->emulator;
    double *draws = belief_draws(arena, &experiment->belief, count);
    Member *members = NEW_ARRAY(arena, Member, count);
    for (size_t i = 0; i < count; i++) {
        members[i] = (Member){draws + i * emulator->inputs,
                              NEW_ARRAY(arena, double, emulator->outputs), INFINITY};
        for (size_t output = 0; output < emulator->outputs; output++)
            members[i].aim[output] = at_mean[output] +
                                     emulator_predict(emulator, members[i].scores, output) -
                                     emulator_predict(emulator, experiment->belief.mean, output);
    }
    return members;
}

bool members_draw(Experiment *experiment, Runner *runner, size_t count, Effort effort,
                  Ensemble *ensemble, Error *error) {
    Arena *arena = experiment->arena;
    const Belief *belief = &experiment->belief;
    const double *at_mean = experiment_simulate(experiment, runner, belief->mean, 1, effort, error);
    if (at_mean == NULL)
        return false;
    Member *members = draw_members(experiment, count, at_mean);
    if (!try_members(experiment, runner, effort, members, count, error) ||
        (runner->left_to_others == 0 &&
         !try_members(experiment, runner, effort, members, count, error)))
        return false;
    const double bearable = bearable_miss(arena, members, count);
    *ensemble = (Ensemble){.keys = experiment->keys};
    VEC_PUSH(arena, ensemble->members, belief_constants(arena, &belief->priors, belief->mean));
    for (size_t i = 0; i < count; i++)
        if (members[i].miss <= bearable)
            VEC_PUSH(arena, ensemble->members,
                     belief_constants(arena, &belief->priors, members[i].scores));
    return true;
}
