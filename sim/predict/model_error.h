/*
 * How wrong the model is even with the right constants, as `validate` measures it on machines that
 * were left out of the fit. Each figure is one standard deviation of a logarithm.
 */
#pragma once

#include "predict/interval.h"

#define MODEL_ERROR_FILE "models/model-error.yaml"

typedef struct ModelError {
    double tps;
    double gain;        /* added to any gain */
    double gain_factor; /* by which the size of a gain is off */
} ModelError;

/* It is read once, so the first call must not be made by two threads at a time. */
ModelError model_error_built_in(void);
void model_error_write(Text *text, ModelError error);

/* The calibration may be NULL. If it missed its own rows by more, that counts instead. */
Blur model_error_of_tps(const Calibration *calibration);
Blur model_error_of_gain(const Calibration *calibration);

/*
 * Part load is more clients than a quarter of the CPUs, but fewer than all of them. Some CPUs then
 * idle while others are shared, so TPS rests on details of the kernel's scheduler.
 */
bool is_part_load(const Config *config);
