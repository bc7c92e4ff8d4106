#include "fit/record.h"

#include <math.h>

#include "fit/evidence.h"
#include "run/version.h"

void record_fit(const Experiment *experiment, const double *values, Fit *fit) {
    Arena *arena = experiment->arena;
    const Targets *targets = &experiment->targets;
    Calibration *calibration = &fit->calibration;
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
    const Misfit misfit = targets_misfit(targets, TARGET_TPS, values);
    calibration->misfit = isnan(misfit.rms) ? 0 : misfit.rms;
    calibration->gain_misfit = targets_gain_misfit(targets, values);
    fit->mean_error = misfit.mean;
    fit->unexplained = evidence_unexplained(arena, targets, values);
}
