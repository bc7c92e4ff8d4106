/* The model's error, estimated from predictions of machines that were left out of the fit. */
#pragma once

#include "predict/model_error.h"

/* A prediction of a logarithm, beside what was published. */
typedef struct Residual {
    Forecast forecast;
    Interval published; /* its ends are equal, unless only bounds were given */
    double spread;      /* a standard deviation that was published with it, or 0 */
    bool is_alone;      /* one client, so nothing contends */
    double weight;
} Residual;

typedef VEC(Residual) Residuals;

/* The interval for the true figure, and the wider one in which a benchmark of it should fall. */
Interval residual_interval(const Residual *residual, const ModelError *error);
Interval residual_benchmark_interval(const Residual *residual, const ModelError *error);

/* How far the published figure lies outside that interval. */
double residual_miss(const Residual *residual, Interval interval);

/*
 * The figures that give the best intervals. An interval scores its width, and 40 times the distance
 * by which it misses; true 95% intervals score lowest (Gneiting and Raftery's interval score).
 */
ModelError residuals_model_error(const Residuals *residuals);
