/* What a calibration records of its fit. */
#pragma once

#include "fit/experiment.h"

/* `values` are those of the experiment's targets, with the best constants. */
void record_fit(const Experiment *experiment, const double *values, Calibration *calibration);
