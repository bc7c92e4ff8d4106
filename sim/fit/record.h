/* What a calibration records of its fit. */
#pragma once

#include "fit/experiment.h"

/* The emulator's centre must be the run with the best constants. */
void record_fit(const Experiment *experiment, Calibration *calibration);

/* By how much the emulator's centre misses each TPS and each gain. */
void record_misses(const Experiment *experiment, Calibration *calibration);
