#include "fit/least_squares.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_multifit_nlinear.h>
#include <math.h>

enum { MAX_ITERATIONS = 25 };

/* Of Student's t. */
static const double DEGREES_OF_FREEDOM = 8;

void landscape_inputs(const Landscape *landscape, const Guess *guess, double *inputs) {
    for (size_t i = 0; i < landscape->surrogate.inputs; i++) {
        const Prior *prior = &landscape->priors.items[landscape->varied[i]];
        inputs[i] = prior_position(prior, prior_at(prior, guess->deviations[landscape->varied[i]]));
    }
}

static double softened(double residual) {
    return copysign(sqrt(DEGREES_OF_FREEDOM * log1p(residual * residual / DEGREES_OF_FREEDOM)),
                    residual);
}

static double tolerance_at(const Target *target, double temperature) {
    return target->tolerance * sqrt(temperature);
}

double targets_cost(const Targets *targets, const double *values, double temperature) {
    double cost = 0;
    for (size_t i = 0; i < targets->all.count; i++)
        cost += pow(softened(target_miss(&targets->all.items[i], values[i]) /
                             tolerance_at(&targets->all.items[i], temperature)),
                    2);
    return cost;
}

static void predict_values(const Landscape *landscape, const Guess *guess, double *values) {
    double inputs[MAX_INPUTS];
    landscape_inputs(landscape, guess, inputs);
    surrogate_predict(&landscape->surrogate, inputs, values);
}

double predicted_cost(const Landscape *landscape, const Guess *guess) {
    Arena arena = {0};
    double *values = NEW_ARRAY(&arena, double, landscape->targets->all.count);
    predict_values(landscape, guess, values);
    const double cost = targets_cost(landscape->targets, values, landscape->temperature);
    arena_free(&arena);
    return cost;
}

void jitter_to_fit(const Landscape *landscape, const Guess *guess, double *jitter) {
    predict_values(landscape, guess, jitter);
    for (size_t i = 0; i < landscape->targets->all.count; i++) {
        const Target *target = &landscape->targets->all.items[i];
        jitter[i] = -target_miss(target, jitter[i]) / tolerance_at(target, landscape->temperature);
    }
}

typedef struct Problem {
    const Landscape *landscape;
    const Guess *anchor;
    const double *jitter;
    Guess *guess;
    double *values;
    size_t moved[MAX_INPUTS];
    size_t moved_count;
} Problem;

/* GSL knows no bounds, so it moves angles whose sines are the constants' places in their ranges. */
static void take_angles(const Problem *problem, const gsl_vector *angles) {
    for (size_t i = 0; i < problem->moved_count; i++)
        problem->guess->deviations[problem->moved[i]] = PRIOR_EDGE * sin(gsl_vector_get(angles, i));
}

static int residuals(const gsl_vector *angles, void *context, gsl_vector *out) {
    const Problem *problem = context;
    const Targets *targets = problem->landscape->targets;
    take_angles(problem, angles);
    double *values = problem->values;
    predict_values(problem->landscape, problem->guess, values);
    for (size_t i = 0; i < targets->all.count; i++) {
        const Target *target = &targets->all.items[i];
        const double tolerance = tolerance_at(target, problem->landscape->temperature);
        const double shift = problem->jitter != NULL ? problem->jitter[i] * tolerance : 0;
        gsl_vector_set(out, i, softened(target_miss(target, values[i] + shift) / tolerance));
    }
    for (size_t i = 0; i < problem->moved_count; i++)
        gsl_vector_set(out, targets->all.count + i,
                       problem->guess->deviations[problem->moved[i]] -
                           problem->anchor->deviations[problem->moved[i]]);
    return GSL_SUCCESS;
}

double descend(const Landscape *landscape, const Guess *anchor, const double *jitter,
               Guess *guess) {
    Problem problem = {.landscape = landscape, .anchor = anchor, .jitter = jitter, .guess = guess};
    double start[MAX_INPUTS];
    for (size_t i = 0; i < landscape->priors.count; i++) {
        if (!landscape->free[i])
            continue;
        /* Off the bounds, where the sine is flat; and a turn away from zero, since GSL's steps are
         * relative. */
        start[problem.moved_count] = asin(0.97 * guess->deviations[i] / PRIOR_EDGE) + 2 * M_PI;
        problem.moved[problem.moved_count++] = i;
    }
    if (problem.moved_count == 0)
        return predicted_cost(landscape, guess);
    Arena arena = {0};
    problem.values = NEW_ARRAY(&arena, double, landscape->targets->all.count);
    gsl_multifit_nlinear_fdf function = {.f = residuals,
                                         .n = landscape->targets->all.count + problem.moved_count,
                                         .p = problem.moved_count,
                                         .params = &problem};
    gsl_multifit_nlinear_parameters method = gsl_multifit_nlinear_default_parameters();
    method.scale = gsl_multifit_nlinear_scale_levenberg;
    method.h_df = 1e-5;
    gsl_multifit_nlinear_workspace *solver =
        gsl_multifit_nlinear_alloc(gsl_multifit_nlinear_trust, &method, function.n, function.p);
    const gsl_vector_view angles = gsl_vector_view_array(start, problem.moved_count);
    int reason = 0;
    gsl_multifit_nlinear_init(&angles.vector, &function, solver);
    gsl_multifit_nlinear_driver(MAX_ITERATIONS, 1e-4, 1e-4, 0, NULL, NULL, &reason, solver);
    take_angles(&problem, gsl_multifit_nlinear_position(solver));
    const double norm = gsl_blas_dnrm2(gsl_multifit_nlinear_residual(solver));
    gsl_multifit_nlinear_free(solver);
    arena_free(&arena);
    return norm * norm;
}
