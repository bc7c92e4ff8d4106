/*
 * How wrong the model is taken to be, even with the best constants. Each figure is one standard
 * deviation, of a logarithm. A fit weighs its rows by them, and a prediction widens its interval.
 */
#pragma once

#include "scenario/ensemble.h"

/* Of a design's effect on TPS, as a share of that effect. It is assumed, not estimated. */
#define EFFECT_TOLERANCE 0.1

/*
 * Part load is more clients than a quarter of the CPUs, but fewer than all of them. Some CPUs then
 * idle while others are shared, so TPS rests on details of the kernel's scheduler.
 */
bool is_part_load(const Config *config);

/* What a fit could not explain in its rows, it will not get right elsewhere either. */
double model_error_of_tps(const Calibration *calibration);
double model_error_of_gain(const Calibration *calibration, double log_ratio);
