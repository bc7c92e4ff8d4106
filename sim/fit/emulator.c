#include "fit/emulator.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_linalg.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

static const double FIRST_ROUGHNESS = 0.6;
static const double FIRST_NOISE = 2e-3;
static const double TREND_VARIANCE = 2;
static const double TUNING_STEP = 0.6;
static const double TUNING_LIMIT = 4;

/* Matern's kernel of order 3/2: rough enough for the kinks where one bottleneck gives way to
 * another. */
static double covariance(const Surrogate *surrogate, const double *inputs, const double *scaled,
                         size_t other) {
    const double *other_scaled = &surrogate->scaled[other * surrogate->inputs];
    const double *other_inputs = surrogate->examples[other].inputs;
    double squared = 0;
    double trend = 1;
    for (size_t i = 0; i < surrogate->inputs; i++) {
        squared += (scaled[i] - other_scaled[i]) * (scaled[i] - other_scaled[i]);
        trend += (inputs[i] - 0.5) * (other_inputs[i] - 0.5);
    }
    const double distance = sqrt(3 * squared);
    return (1 + distance) * exp(-distance) + TREND_VARIANCE * trend;
}

/* Solves for the weights. Returns minus the log likelihood, with each output at its own best scale.
 */
static double solve(Surrogate *surrogate, gsl_matrix *gram, bool with_weights) {
    const size_t count = surrogate->count;
    const size_t inputs = surrogate->inputs;
    const size_t outputs = surrogate->outputs;
    const double noise = FIRST_NOISE * exp(2 * surrogate->log_tuning[inputs]);
    for (size_t i = 0; i < inputs; i++)
        surrogate->roughness[i] = FIRST_ROUGHNESS * exp(surrogate->log_tuning[i]);
    for (size_t row = 0; row < count; row++) {
        const Example *example = &surrogate->examples[row];
        for (size_t i = 0; i < inputs; i++)
            surrogate->scaled[row * inputs + i] = example->inputs[i] * surrogate->roughness[i];
        for (size_t column = 0; column <= row; column++)
            gsl_matrix_set(
                gram, row, column,
                covariance(surrogate, example->inputs, &surrogate->scaled[row * inputs], column) +
                    (row == column ? noise * example->doubt : 0));
        for (size_t output = 0; output < outputs; output++)
            surrogate->weights[row * outputs + output] =
                example->outputs[output] - surrogate->means[output];
    }
    if (gsl_linalg_cholesky_decomp1(gram) != 0)
        return INFINITY;
    gsl_matrix_view weights = gsl_matrix_view_array(surrogate->weights, count, outputs);
    gsl_blas_dtrsm(CblasLeft, CblasLower, CblasNoTrans, CblasNonUnit, 1, gram, &weights.matrix);
    double cost = 0;
    for (size_t row = 0; row < count; row++)
        cost += (double)outputs * log(gsl_matrix_get(gram, row, row));
    for (size_t output = 0; output < outputs; output++) {
        const gsl_vector_view column = gsl_matrix_column(&weights.matrix, output);
        cost += (double)count * log(gsl_blas_dnrm2(&column.vector) + 1e-9);
    }
    if (with_weights)
        gsl_blas_dtrsm(CblasLeft, CblasLower, CblasTrans, CblasNonUnit, 1, gram, &weights.matrix);
    return cost;
}

static void tune(Surrogate *surrogate, gsl_matrix *gram, double *param, double *best) {
    const double start = *param;
    for (int direction = -1; direction <= 1; direction += 2) {
        *param = start + direction * TUNING_STEP;
        const double cost = fabs(*param) <= TUNING_LIMIT ? solve(surrogate, gram, false) : INFINITY;
        if (cost < *best) {
            *best = cost;
            return;
        }
    }
    *param = start;
}

void surrogate_train(Surrogate *surrogate, Arena *arena, const Example *examples, size_t count,
                     unsigned sweeps) {
    surrogate->examples = examples;
    surrogate->count = count;
    surrogate->means = NEW_ARRAY(arena, double, surrogate->outputs);
    surrogate->weights = NEW_ARRAY(arena, double, count * surrogate->outputs);
    surrogate->scaled = NEW_ARRAY(arena, double, count * surrogate->inputs);
    for (size_t row = 0; row < count; row++)
        for (size_t output = 0; output < surrogate->outputs; output++)
            surrogate->means[output] += examples[row].outputs[output] / (double)count;
    gsl_matrix_view gram =
        gsl_matrix_view_array(NEW_ARRAY(arena, double, count *count), count, count);
    double best = solve(surrogate, &gram.matrix, false);
    for (unsigned sweep = 0; sweep < sweeps; sweep++)
        for (size_t i = 0; i <= surrogate->inputs; i++)
            tune(surrogate, &gram.matrix, &surrogate->log_tuning[i], &best);
    solve(surrogate, &gram.matrix, true);
}

void surrogate_predict(const Surrogate *surrogate, const double *inputs, double *outputs) {
    double scaled[MAX_INPUTS] = {0};
    for (size_t i = 0; i < surrogate->inputs; i++)
        scaled[i] = inputs[i] * surrogate->roughness[i];
    memcpy(outputs, surrogate->means, surrogate->outputs * sizeof *outputs);
    for (size_t row = 0; row < surrogate->count; row++) {
        const double similarity = covariance(surrogate, inputs, scaled, row);
        const double *weights = &surrogate->weights[row * surrogate->outputs];
        for (size_t output = 0; output < surrogate->outputs; output++)
            outputs[output] += similarity * weights[output];
    }
}
