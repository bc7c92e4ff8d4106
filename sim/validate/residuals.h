/* The model's error, estimated from predictions of machines that were left out of the fit. */
#pragma once

#include "predict/model_error.h"

/* A prediction of a logarithm, beside what was published. */
typedef struct Residual {
    Distribution predicted;
    double published;
    double weight;
} Residual;

typedef VEC(Residual) Residuals;

/*
 * The blur that gives the best intervals. An interval scores its width, and 40 times the distance
 * by which it misses; true 95% intervals score lowest (Gneiting and Raftery's interval score).
 */
Blur residuals_blur(const Residuals *residuals, bool with_factor);
