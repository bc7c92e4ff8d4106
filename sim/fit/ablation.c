#include "fit/ablation.h"

#include <string.h>

/* In scores. The other constants must have room to make up for what is missing. */
static const double REACHES[] = {0.7, 0.35};

static const Param *read_constant(const Learning *learning, const Setting *fixed, double *value,
                                  Error *error) {
    const Param *param = param_find(&learning->plans->scenario->params.table, fixed->key);
    if (param == NULL || param->role != ROLE_CONSTANT) {
        (void)BAD_INPUT(error, fixed->origin, "`pgcontend show generic` names the constants",
                        "'%.100s' is not a constant", fixed->key);
        return NULL;
    }
    return param_parse(param, fixed->text, fixed->origin, value, error) ? param : NULL;
}

bool ablation_check(const Learning *learning, const Setting *fixed, Error *error) {
    double value = 0;
    return read_constant(learning, fixed, &value, error) != NULL;
}

/* The slopes of the other constants are kept, since measuring them again costs most of a fit. */
static void fix_constant(Experiment *experiment, const Param *param, double value) {
    Arena *arena = experiment->arena;
    const Points rows = experiment->targets.points;
    experiment->targets.points = (Points){0};
    VEC_EACH (const Point, row, rows) {
        VEC_PUSH(arena, experiment->targets.points, *row);
        param_put(param, &VEC_LAST(experiment->targets.points)->config, value);
    }
    Emulator *emulator = &experiment->emulator;
    const size_t which = strings_find(&experiment->keys, param->name);
    if (which == emulator->inputs)
        return;
    Prior *prior = &experiment->belief.priors.items[which];
    prior->value = prior->low = prior->high = value;
    const size_t count = emulator->inputs * emulator->outputs;
    emulator->slopes =
        memcpy(NEW_ARRAY(arena, double, count), emulator->slopes, count * sizeof(double));
    for (size_t i = which; i < count; i += emulator->inputs)
        emulator->slopes[i] = 0;
}

static bool simulate_error(Experiment *experiment, Runner *runner, double *mean, Error *error) {
    experiment->emulator.centre.scores = NULL;
    if (!experiment_centre(experiment, runner, EXTENT_ALL, calibration_round(true).effort, error))
        return false;
    *mean =
        targets_misfit(&experiment->targets, TARGET_TPS, experiment->emulator.centre.values).mean;
    return true;
}

static bool score_unseen(const Learning *copy, double *errors, Error *error) {
    for (size_t i = 0; i < copy->count; i++) {
        Experiment unseen = copy->experiments[i];
        unseen.belief =
            learned_belief(copy->arena, learned_without_machine(copy, i), &unseen.belief.priors,
                           copy->plans[i].points.items[0].machine->family);
        if (!simulate_error(&unseen, copy->runner, &errors[i], error))
            return false;
    }
    return true;
}

bool ablate(const Learning *learning, const Setting *fixed, Ablation *ablation, Error *error) {
    Arena *arena = learning->arena;
    const size_t count = learning->count;
    double value = 0;
    const Param *param = fixed != NULL ? read_constant(learning, fixed, &value, error) : NULL;
    Learning copy = *learning;
    copy.experiments = NEW_ARRAY(arena, Experiment, count);
    copy.without = NEW_ARRAY(arena, const Learned *, count);
    for (size_t i = 0; i < count; i++) {
        Experiment *experiment = &copy.experiments[i];
        *experiment = learning->experiments[i];
        experiment->belief = belief_extended(arena, &experiment->belief, &(Priors){0});
        if (param != NULL)
            fix_constant(experiment, param, value);
    }
    copy.hierarchy = hierarchy_new(arena, copy.experiments, count);
    memcpy(copy.hierarchy.posterior.mean, learning->hierarchy.posterior.mean,
           copy.hierarchy.posterior.count * sizeof(double));
    *ablation = (Ablation){fixed, NEW_ARRAY(arena, double, count), NEW_ARRAY(arena, double, count)};
    for (size_t round = 0;; round++) {
        for (size_t i = 0; i < count; i++)
            if (!simulate_error(&copy.experiments[i], copy.runner, &ablation->fitted[i], error))
                return false;
        if (round == COUNT_OF(REACHES))
            return score_unseen(&copy, ablation->unseen, error);
        hierarchy_solve(&copy.hierarchy, REACHES[round]);
        posterior_share(&copy.hierarchy.posterior);
    }
}
