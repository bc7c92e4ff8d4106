/* The model's error, estimated from predictions of machines that were left out of the fit. */
#pragma once

#include "predict/model_error.h"

/* A prediction of a logarithm, beside what was published. */
typedef struct Residual {
    Distribution predicted;
    double published;
    double weight;
    Exposure exposure; /* of a gain */
} Residual;

typedef VEC(Residual) Residuals;

/*
 * The figures that give the best intervals. An interval scores its width, and 40 times the distance
 * by which it misses; true 95% intervals score lowest (Gneiting and Raftery's interval score).
 */
ModelError residuals_model_error(const Residuals *of_tps, const Residuals *of_gains);
