/* What a calibration records of its fit. */
#pragma once

#include "fit/experiment.h"

/* `values` are those of the experiment's targets, with the best constants. */
void record_fit(const Experiment *experiment, const double *values, Calibration *calibration);

/* By how much the emulator's centre misses each TPS and each gain. */
void record_misses(const Experiment *experiment, Calibration *calibration);
