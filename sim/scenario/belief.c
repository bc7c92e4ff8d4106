#include "scenario/belief.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_linalg.h>
#include <math.h>
#include <string.h>

enum { DIGITS = 4 };

gsl_matrix *matrix_new(Arena *arena, size_t rows, size_t columns) {
    gsl_matrix *matrix = NEW(arena, gsl_matrix);
    *matrix = gsl_matrix_view_array(NEW_ARRAY(arena, double, rows *columns), rows, columns).matrix;
    return matrix;
}

Belief belief_extended(Arena *arena, const Belief *belief, const Priors *more) {
    const size_t known = belief->priors.count;
    const size_t count = known + more->count;
    Belief extended = {.mean = NEW_ARRAY(arena, double, count),
                       .covariance = NEW_ARRAY(arena, double, count *count)};
    for (size_t i = 0; i < count; i++) {
        VEC_PUSH(arena, extended.priors,
                 i < known ? belief->priors.items[i] : more->items[i - known]);
        extended.covariance[i * count + i] = 1;
        if (i >= known)
            continue;
        extended.mean[i] = belief->mean[i];
        memcpy(&extended.covariance[i * count], &belief->covariance[i * known],
               known * sizeof(double));
    }
    return extended;
}

/* The last bits of a logarithm differ between hosts, and a stored run must be found on each. */
static double rounded(double value) {
    const double unit = pow(10, floor(log10(value)) - (DIGITS - 1));
    return unit < 1 ? round(value * round(1 / unit)) / round(1 / unit) : round(value / unit) * unit;
}

double *belief_constants(Arena *arena, const Priors *priors, const double *scores) {
    double *values = NEW_ARRAY(arena, double, priors->count);
    for (size_t i = 0; i < priors->count; i++) {
        const Prior *prior = &priors->items[i];
        values[i] = fmin(fmax(rounded(prior_at(prior, scores[i])), prior->low), prior->high);
    }
    return values;
}

double *belief_draws(Arena *arena, const Belief *belief, size_t count) {
    const size_t size = belief->priors.count;
    double *draws = prior_draws(arena, 0, count, size);
    if (size == 0 || count == 0)
        return draws;
    gsl_matrix *factor = matrix_new(arena, size, size);
    memcpy(factor->data, belief->covariance, size * size * sizeof(double));
    gsl_linalg_cholesky_decomp1(factor);
    const gsl_vector_const_view mean = gsl_vector_const_view_array(belief->mean, size);
    for (size_t i = 0; i < count; i++) {
        gsl_vector_view draw = gsl_vector_view_array(draws + i * size, size);
        gsl_blas_dtrmv(CblasLower, CblasNoTrans, CblasNonUnit, factor, &draw.vector);
        gsl_vector_add(&draw.vector, &mean.vector);
    }
    return draws;
}
