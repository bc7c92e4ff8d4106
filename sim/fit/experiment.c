#include "fit/experiment.h"

#include <math.h>
#include <string.h>

enum {
    SPARE_SETS = 4, /* beyond one for each constant; they show the noise in the slopes */

    /* Screening measures nothing. It only has to reach every kind of step. */
    SCREENING_EVENTS = 60000,
    SCREENING_EVENTS_PER_CLIENT = 200
};

static const double SCREENING_PRECISION = 0.04;

/* A score near the end of a range. */
static const double EXTREME_SCORE = 2;

/*
 * Constants are perturbed by their own uncertainty, within these bounds in scores. Less would drown
 * in the runs' noise, and more would leave the region where a straight line holds.
 */
static const double LEAST_PERTURBATION = 0.2;
static const double MOST_PERTURBATION = 0.55;

/* Earlier slopes were measured elsewhere, so they count this much of the next. */
static const double EARLIER_WEIGHT = 0.4;

/* A step is between two runs of full length, and lies in the direction that matters next. */
static const double STEP_WEIGHT = 10;

static TargetRun run_at(Arena *arena, const Targets *targets, const double *constants,
                        uint32_t stream, double *values) {
    return (TargetRun){constants, stream, values, NEW_ARRAY(arena, double, targets->points.count)};
}

bool experiment_screen(Experiment *experiment, Runner *runner, Error *error) {
    Arena *arena = experiment->arena;
    const Priors *priors = &experiment->belief.priors;
    const Targets probes = targets_of_busy_rows(arena, &experiment->targets);
    VEC_EACH (Point, point, probes.points)
        point->config.control.max_events =
            SCREENING_EVENTS +
            SCREENING_EVENTS_PER_CLIENT * (uint64_t)config_clients(&point->config);
    TargetRun *runs = NEW_ARRAY(arena, TargetRun, priors->count + 1);
    for (size_t i = 0; i <= priors->count; i++) {
        double *scores = NEW_ARRAY(arena, double, priors->count);
        if (i < priors->count)
            scores[i] =
                priors->items[i].high > priors->items[i].value ? EXTREME_SCORE : -EXTREME_SCORE;
        runs[i] = run_at(arena, &probes, belief_constants(arena, priors, scores), 0,
                         NEW_ARRAY(arena, double, probes.all.count));
    }
    if (!targets_simulate(runner, &probes, NULL, &experiment->keys,
                          (Effort){SCREENING_PRECISION, SCREENING_EVENTS, true}, runs,
                          priors->count + 1, error))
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

const double *experiment_simulate(const Experiment *experiment, Runner *runner,
                                  const double *scores, size_t count, Effort effort, Error *error) {
    Arena *arena = experiment->arena;
    const Priors *priors = &experiment->belief.priors;
    const Targets *targets = &experiment->targets;
    double *values = NEW_ARRAY(arena, double, count * targets->all.count);
    TargetRun *runs = NEW_ARRAY(arena, TargetRun, count);
    for (size_t i = 0; i < count; i++)
        runs[i] =
            run_at(arena, targets, belief_constants(arena, priors, scores + i * priors->count),
                   experiment->stream, values + i * targets->all.count);
    return targets_simulate(runner, targets, experiment->sketch, &experiment->keys, effort, runs,
                            count, error)
               ? values
               : NULL;
}

static bool sketch_is_complete(const Experiment *experiment) {
    for (size_t i = 0; i < experiment->targets.points.count; i++)
        if (!sketch_is_anchor(experiment->centre_sketch, i))
            return false;
    return true;
}

bool experiment_centre(Experiment *experiment, Runner *runner, Extent extent, Effort effort,
                       Error *error) {
    Arena *arena = experiment->arena;
    const Belief *belief = &experiment->belief;
    const Targets *targets = &experiment->targets;
    Emulator *emulator = &experiment->emulator;
    const size_t size = belief->priors.count * sizeof(double);
    if (emulator->centre.scores != NULL && experiment->extent >= extent &&
        memcmp(emulator->centre.scores, belief->mean, size) == 0)
        return true;
    double *scores = memcpy(NEW_ARRAY(arena, double, belief->priors.count), belief->mean, size);
    TargetRun run = run_at(arena, targets, belief_constants(arena, &belief->priors, scores),
                           ++experiment->stream, NEW_ARRAY(arena, double, targets->all.count));
    experiment->extent = sketch_is_complete(experiment) ? EXTENT_ALL : extent;
    if (!targets_simulate(runner, targets, extent == EXTENT_ALL ? NULL : experiment->centre_sketch,
                          &experiment->keys, effort, &run, 1, error))
        return false;
    const size_t points = targets->points.count;
    experiment->sketch = sketch_rebased(arena, experiment->sketch, points, run.log_tps);
    if (extent == EXTENT_ALL)
        experiment->centre_sketch =
            sketch_rebased(arena, experiment->centre_sketch, points, run.log_tps);
    *emulator = (Emulator){
        belief->priors.count, targets->all.count, {scores, run.values, 1}, emulator->slopes};
    return true;
}

/*
 * Each constant follows a wave of its own frequency through the sets (Hartley's basis). The waves
 * are orthogonal, so hardly more sets than constants tell all the slopes apart.
 */
static double *scores_around_centre(const Experiment *experiment, size_t sets) {
    const Belief *belief = &experiment->belief;
    const size_t count = belief->priors.count;
    double *scores = NEW_ARRAY(experiment->arena, double, sets *count);
    Random random = random_stream(experiment->stream, 0);
    size_t wave = random_below(&random, sets - 1);
    for (size_t i = 0; i < count; i++) {
        const double size = fmin(fmax(sqrt(belief->covariance[i * count + i]), LEAST_PERTURBATION),
                                 MOST_PERTURBATION);
        const double phase = (double)random_below(&random, 2) * M_PI + M_PI / 4;
        wave += experiment->matters[i];
        const double frequency = 2 * M_PI * (double)(1 + wave % (sets - 1)) / (double)sets;
        for (size_t set = 0; set < sets; set++)
            scores[set * count + i] =
                experiment->emulator.centre.scores[i] +
                (experiment->matters[i] ? size * M_SQRT2 * sin(frequency * (double)set + phase)
                                        : 0);
    }
    return scores;
}

bool experiment_measure_slopes(Experiment *experiment, Runner *runner, Effort effort,
                               Error *error) {
    Arena *arena = experiment->arena;
    Emulator *emulator = &experiment->emulator;
    const size_t sets = experiment_constants_that_matter(experiment) + SPARE_SETS;
    const double *scores = scores_around_centre(experiment, sets);
    const double *values = experiment_simulate(experiment, runner, scores, sets, effort, error);
    if (values == NULL)
        return false;
    scores = less_their_mean(arena, scores, sets, emulator->inputs);
    values = less_their_mean(arena, values, sets, emulator->outputs);
    VEC_EACH (Example, example, experiment->examples)
        example->weight *= EARLIER_WEIGHT;
    for (size_t i = 0; i < sets; i++)
        VEC_PUSH(arena, experiment->examples,
                 (Example){scores + i * emulator->inputs, values + i * emulator->outputs, 1});
    emulator_train(emulator, arena, &experiment->examples);
    return true;
}

/* Both ends become examples, less their mean like all others. */
void experiment_learn_from_step(Experiment *experiment, const Example *from) {
    Arena *arena = experiment->arena;
    Emulator *emulator = &experiment->emulator;
    const Example *to = &emulator->centre;
    for (int side = -1; side <= 1; side += 2) {
        double *scores = NEW_ARRAY(arena, double, emulator->inputs);
        double *values = NEW_ARRAY(arena, double, emulator->outputs);
        for (size_t i = 0; i < emulator->inputs; i++)
            scores[i] = experiment->matters[i] ? side * (to->scores[i] - from->scores[i]) / 2 : 0;
        for (size_t i = 0; i < emulator->outputs; i++)
            values[i] = side * (to->values[i] - from->values[i]) / 2;
        VEC_PUSH(arena, experiment->examples, (Example){scores, values, STEP_WEIGHT});
    }
    emulator_train(emulator, arena, &experiment->examples);
}
