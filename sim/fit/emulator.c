#include "fit/emulator.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_linalg.h>
#include <math.h>

#include "scenario/belief.h"

/* Keeps the equations solvable where an input never varied. */
static const double RIDGE = 0.02;

/* A slope of so many standard errors shrinks to 0, and larger ones by ever less. */
static const double NOISE_ERRORS = 1.3;

/* Each row is an example times the root of its weight. The last input is the constant term. */
static void tabulate(const Emulator *emulator, const Examples *examples, gsl_matrix *inputs,
                     gsl_matrix *outputs) {
    for (size_t row = 0; row < examples->count; row++) {
        const Example *example = &examples->items[row];
        const double root = sqrt(example->weight);
        for (size_t i = 0; i < emulator->inputs; i++)
            gsl_matrix_set(inputs, row, i, root * example->scores[i]);
        gsl_matrix_set(inputs, row, emulator->inputs, root);
        for (size_t i = 0; i < emulator->outputs; i++)
            gsl_matrix_set(outputs, row, i, root * example->values[i]);
    }
}

/* The matrix that takes a column of outputs to its coefficients. */
static gsl_matrix *least_squares_solver(Arena *arena, const gsl_matrix *inputs) {
    gsl_matrix *inverse = matrix_new(arena, inputs->size2, inputs->size2);
    gsl_matrix *solver = matrix_new(arena, inputs->size2, inputs->size1);
    gsl_blas_dgemm(CblasTrans, CblasNoTrans, 1, inputs, inputs, 0, inverse);
    gsl_matrix_add_diagonal(inverse, RIDGE);
    gsl_linalg_cholesky_decomp1(inverse);
    gsl_linalg_cholesky_invert(inverse);
    gsl_blas_dgemm(CblasNoTrans, CblasTrans, 1, inverse, inputs, 0, solver);
    return solver;
}

/* The weight of the examples that the regression does not use up. */
static double degrees_of_freedom(const Examples *examples, const gsl_matrix *inputs,
                                 const gsl_matrix *solver) {
    double freedom = 0;
    for (size_t row = 0; row < examples->count; row++) {
        double leverage = 0;
        for (size_t i = 0; i < inputs->size2; i++)
            leverage += gsl_matrix_get(inputs, row, i) * gsl_matrix_get(solver, i, row);
        freedom += examples->items[row].weight * (1 - leverage);
    }
    return fmax(freedom, 1);
}

void emulator_train(Emulator *emulator, Arena *arena, const Examples *examples) {
    Arena scratch = {0};
    gsl_matrix *inputs = matrix_new(&scratch, examples->count, emulator->inputs + 1);
    gsl_matrix *residuals = matrix_new(&scratch, examples->count, emulator->outputs);
    gsl_matrix *coefficients = matrix_new(&scratch, inputs->size2, emulator->outputs);
    tabulate(emulator, examples, inputs, residuals);
    const gsl_matrix *solver = least_squares_solver(&scratch, inputs);
    gsl_blas_dgemm(CblasNoTrans, CblasNoTrans, 1, solver, residuals, 0, coefficients);
    gsl_blas_dgemm(CblasNoTrans, CblasNoTrans, -1, inputs, coefficients, 1, residuals);
    const double freedom = degrees_of_freedom(examples, inputs, solver);
    emulator->slopes = NEW_ARRAY(arena, double, emulator->outputs * emulator->inputs);
    for (size_t input = 0; input < emulator->inputs; input++) {
        double variance = 0; /* of a slope, for noise of variance 1 */
        for (size_t row = 0; row < examples->count; row++)
            variance += examples->items[row].weight * pow(gsl_matrix_get(solver, input, row), 2);
        for (size_t output = 0; output < emulator->outputs; output++) {
            const gsl_vector_const_view column = gsl_matrix_const_column(residuals, output);
            const double noise =
                NOISE_ERRORS * gsl_blas_dnrm2(&column.vector) * sqrt(variance / freedom);
            const double slope = gsl_matrix_get(coefficients, input, output);
            if (fabs(slope) > noise)
                emulator->slopes[output * emulator->inputs + input] = slope - noise * noise / slope;
        }
    }
    arena_free(&scratch);
}

double emulator_predict(const Emulator *emulator, const double *scores, size_t output) {
    double value = emulator->centre.values[output];
    for (size_t i = 0; i < emulator->inputs; i++)
        value += emulator->slopes[output * emulator->inputs + i] *
                 (scores[i] - emulator->centre.scores[i]);
    return value;
}

const double *less_their_mean(Arena *arena, const double *rows, size_t count, size_t width) {
    double *centred = NEW_ARRAY(arena, double, count *width);
    for (size_t column = 0; column < width; column++) {
        double excess = 0;
        for (size_t row = 0; row < count; row++)
            excess += (rows[row * width + column] - rows[column]) / (double)count;
        for (size_t row = 0; row < count; row++)
            centred[row * width + column] = rows[row * width + column] - rows[column] - excess;
    }
    return centred;
}
