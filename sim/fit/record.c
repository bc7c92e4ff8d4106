#include "fit/record.h"

#include <math.h>

#include "run/version.h"

/* One standard deviation. Two bounds count as a value that may lie anywhere between them. */
static double spread_of_row(const Observation *row, const Observation *baseline) {
    if (isnan(row->tps))
        return isnan(row->gain_high - row->gain_low)
                   ? 0
                   : (log1p(row->gain_high) - log1p(row->gain_low)) / sqrt(12);
    return hypot(row->spread, baseline != NULL ? baseline->spread : 0) / 2;
}

static void record_miss(const Experiment *experiment, const Target *target, double value,
                        Calibration *calibration) {
    const Point *points = experiment->targets.points.items;
    const Point *point = &points[target->point];
    const Point *baseline = target->kind == TARGET_RATIO ? &points[target->baseline] : NULL;
    const double miss = target_miss(target, value);
    /* A value on the right side of a single bound says nothing of the error. */
    if (miss == 0 && target->low < target->high)
        return;
    VEC_PUSH(experiment->arena, calibration->misses,
             (Miss){point_site(experiment->plan->scenario, point, baseline), exp(value),
                    exp(value - miss),
                    spread_of_row(point->observed, baseline != NULL ? baseline->observed : NULL)});
}

void record_fit(const Experiment *experiment, Calibration *calibration) {
    Arena *arena = experiment->arena;
    const Targets *targets = &experiment->targets;
    calibration->machine = targets->points.items[0].machine->name;
    calibration->model = MODEL_REVISION;
    calibration->rows_digest = plan_rows_digest(experiment->plan, calibration->on);
    calibration->rows = targets->rows;
    VEC_EACH (const Point, point, targets->points) {
        const Settings conditions = point_conditions(arena, point);
        domain_add(arena, calibration, &conditions);
    }
    for (size_t i = 0; i < experiment->keys.count; i++)
        if (experiment->matters[i])
            VEC_PUSH(arena, calibration->fitted, experiment->keys.items[i]);
    const Misfit misfit = targets_misfit(targets, TARGET_TPS, experiment->emulator.centre.values);
    calibration->misfit = isnan(misfit.rms) ? 0 : misfit.rms;
}

void record_misses(const Experiment *experiment, Calibration *calibration) {
    const Targets *targets = &experiment->targets;
    const double *values = experiment->emulator.centre.values;
    VEC_EACH (const Target, target, targets->all)
        if (target->kind != TARGET_EVIDENCE)
            record_miss(experiment, target, values[target - targets->all.items], calibration);
}
