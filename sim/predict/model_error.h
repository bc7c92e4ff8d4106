/*
 * How wrong the model is even with the right constants, as `validate` measures it on machines that
 * were left out of the fit. Each figure is one standard deviation of a logarithm.
 */
#pragma once

#include "predict/interval.h"
#include "scenario/point.h"

#define MODEL_ERROR_FILE "models/model-error.yaml"

typedef struct ModelError {
    double tps;
    double gain;            /* added to any gain */
    double gain_under_load; /* added too, in full once every CPU has a client */
    double gain_of_release; /* added too between releases, whose private work differs */
    double gain_factor;     /* by which the size of a gain is off */
} ModelError;

/* What decides how much of that error a gain has. */
typedef struct Exposure {
    double load; /* clients for each CPU, up to 1 */
    bool across_releases;
} Exposure;

Exposure exposure_of(const Point *baseline, const Point *point);
Blur model_error_at(ModelError error, Exposure exposure);

/* It is read once, so the first call must not be made by two threads at a time. */
ModelError model_error_built_in(void);
void model_error_write(Text *text, ModelError error);

/* The calibration may be NULL. If it missed its own rows by more, that counts instead. */
Blur model_error_of_tps(const Calibration *calibration);
Blur model_error_of_gain(const Calibration *calibration, Exposure exposure);

