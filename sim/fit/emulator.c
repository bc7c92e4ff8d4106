#include "fit/emulator.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_linalg.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

static const double FIRST_INVERSE_LENGTH_SCALE = 0.6;
static const double FIRST_NOISE = 2e-3;
static const double TREND_VARIANCE = 2;
static const double TUNING_STEP = 0.6;
static const double TUNING_LIMIT = 4;

/* Matern's kernel of order 3/2: rough enough for the kinks where one bottleneck gives way to
 * another. */
static double covariance(const Emulator *emulator, const double *inputs, const double *scaled,
                         size_t other) {
    const double *other_scaled = &emulator->scaled[other * emulator->inputs];
    const double *other_inputs = emulator->examples[other].inputs;
    double squared = 0;
    double trend = 1;
    for (size_t i = 0; i < emulator->inputs; i++) {
        squared += (scaled[i] - other_scaled[i]) * (scaled[i] - other_scaled[i]);
        trend += (inputs[i] - 0.5) * (other_inputs[i] - 0.5);
    }
    const double distance = sqrt(3 * squared);
    return (1 + distance) * exp(-distance) + TREND_VARIANCE * trend;
}

/* Solves for the weights. Returns minus the log likelihood, with each output at its own best scale.
 */
static double solve(Emulator *emulator, gsl_matrix *gram, bool with_weights) {
    const size_t count = emulator->count;
    const size_t inputs = emulator->inputs;
    const size_t outputs = emulator->outputs;
    const double noise = FIRST_NOISE * exp(2 * emulator->log_hyperparameters[inputs]);
    for (size_t i = 0; i < inputs; i++)
        emulator->inverse_length_scale[i] =
            FIRST_INVERSE_LENGTH_SCALE * exp(emulator->log_hyperparameters[i]);
    for (size_t row = 0; row < count; row++) {
        const Example *example = &emulator->examples[row];
        for (size_t i = 0; i < inputs; i++)
            emulator->scaled[row * inputs + i] =
                example->inputs[i] * emulator->inverse_length_scale[i];
        for (size_t column = 0; column <= row; column++)
            gsl_matrix_set(
                gram, row, column,
                covariance(emulator, example->inputs, &emulator->scaled[row * inputs], column) +
                    (row == column ? noise * example->noise_weight : 0));
        for (size_t output = 0; output < outputs; output++)
            emulator->weights[row * outputs + output] =
                example->outputs[output] - emulator->means[output];
    }
    if (gsl_linalg_cholesky_decomp1(gram) != 0)
        return INFINITY;
    gsl_matrix_view weights = gsl_matrix_view_array(emulator->weights, count, outputs);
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

static void tune(Emulator *emulator, gsl_matrix *gram, double *param, double *best) {
    const double start = *param;
    for (int direction = -1; direction <= 1; direction += 2) {
        *param = start + direction * TUNING_STEP;
        const double cost = fabs(*param) <= TUNING_LIMIT ? solve(emulator, gram, false) : INFINITY;
        if (cost < *best) {
            *best = cost;
            return;
        }
    }
    *param = start;
}

void emulator_train(Emulator *emulator, Arena *arena, const Example *examples, size_t count,
                    unsigned sweeps) {
    emulator->examples = examples;
    emulator->count = count;
    emulator->means = NEW_ARRAY(arena, double, emulator->outputs);
    emulator->weights = NEW_ARRAY(arena, double, count * emulator->outputs);
    emulator->scaled = NEW_ARRAY(arena, double, count * emulator->inputs);
    for (size_t row = 0; row < count; row++)
        for (size_t output = 0; output < emulator->outputs; output++)
            emulator->means[output] += examples[row].outputs[output] / (double)count;
    gsl_matrix_view gram =
        gsl_matrix_view_array(NEW_ARRAY(arena, double, count *count), count, count);
    double best = solve(emulator, &gram.matrix, false);
    for (unsigned sweep = 0; sweep < sweeps; sweep++)
        for (size_t i = 0; i <= emulator->inputs; i++)
            tune(emulator, &gram.matrix, &emulator->log_hyperparameters[i], &best);
    solve(emulator, &gram.matrix, true);
}

void emulator_predict(const Emulator *emulator, const double *inputs, double *outputs) {
    double scaled[MAX_INPUTS] = {0};
    for (size_t i = 0; i < emulator->inputs; i++)
        scaled[i] = inputs[i] * emulator->inverse_length_scale[i];
    memcpy(outputs, emulator->means, emulator->outputs * sizeof *outputs);
    for (size_t row = 0; row < emulator->count; row++) {
        const double similarity = covariance(emulator, inputs, scaled, row);
        const double *weights = &emulator->weights[row * emulator->outputs];
        for (size_t output = 0; output < emulator->outputs; output++)
            outputs[output] += similarity * weights[output];
    }
}
