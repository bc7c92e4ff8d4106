#include "fit/least_squares.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_multifit_nlinear.h>
#include <math.h>

enum { MAX_ITERATIONS = 25 };

/* Of Student's t. */
static const double DEGREES_OF_FREEDOM = 8;

void posterior_inputs(const Posterior *posterior, const ParameterVector *vector, double *inputs) {
    for (size_t i = 0; i < posterior->emulator.inputs; i++) {
        const Prior *prior = &posterior->priors.items[posterior->varied[i]];
        inputs[i] =
            prior_position(prior, prior_at(prior, vector->deviations[posterior->varied[i]]));
    }
}

static double robust_residual(double residual) {
    return copysign(sqrt(DEGREES_OF_FREEDOM * log1p(residual * residual / DEGREES_OF_FREEDOM)),
                    residual);
}

static double tolerance_at(const Target *target, double temperature) {
    return target->tolerance * sqrt(temperature);
}

double targets_cost(const Targets *targets, const double *values, double temperature) {
    double cost = 0;
    for (size_t i = 0; i < targets->all.count; i++)
        cost += pow(robust_residual(target_miss(&targets->all.items[i], values[i]) /
                                    tolerance_at(&targets->all.items[i], temperature)),
                    2);
    return cost;
}

static void predict_values(const Posterior *posterior, const ParameterVector *vector,
                           double *values) {
    double inputs[MAX_INPUTS];
    posterior_inputs(posterior, vector, inputs);
    emulator_predict(&posterior->emulator, inputs, values);
}

double predicted_cost(const Posterior *posterior, const ParameterVector *vector) {
    Arena arena = {0};
    double *values = NEW_ARRAY(&arena, double, posterior->targets->all.count);
    predict_values(posterior, vector, values);
    const double cost = targets_cost(posterior->targets, values, posterior->temperature);
    arena_free(&arena);
    return cost;
}

void perturbation_to_fit(const Posterior *posterior, const ParameterVector *vector,
                         double *perturbation) {
    predict_values(posterior, vector, perturbation);
    for (size_t i = 0; i < posterior->targets->all.count; i++) {
        const Target *target = &posterior->targets->all.items[i];
        perturbation[i] =
            -target_miss(target, perturbation[i]) / tolerance_at(target, posterior->temperature);
    }
}

typedef struct Problem {
    const Posterior *posterior;
    const ParameterVector *prior_mean;
    const double *perturbation;
    ParameterVector *vector;
    double *values;
    size_t moved[MAX_INPUTS];
    size_t moved_count;
} Problem;

/* GSL knows no bounds, so it moves angles whose sines are the constants' places in their ranges. */
static void take_angles(const Problem *problem, const gsl_vector *angles) {
    for (size_t i = 0; i < problem->moved_count; i++)
        problem->vector->deviations[problem->moved[i]] =
            PRIOR_EDGE * sin(gsl_vector_get(angles, i));
}

static int residuals(const gsl_vector *angles, void *context, gsl_vector *out) {
    const Problem *problem = context;
    const Targets *targets = problem->posterior->targets;
    take_angles(problem, angles);
    double *values = problem->values;
    predict_values(problem->posterior, problem->vector, values);
    for (size_t i = 0; i < targets->all.count; i++) {
        const Target *target = &targets->all.items[i];
        const double tolerance = tolerance_at(target, problem->posterior->temperature);
        const double shift =
            problem->perturbation != NULL ? problem->perturbation[i] * tolerance : 0;
        gsl_vector_set(out, i, robust_residual(target_miss(target, values[i] + shift) / tolerance));
    }
    for (size_t i = 0; i < problem->moved_count; i++)
        gsl_vector_set(out, targets->all.count + i,
                       problem->vector->deviations[problem->moved[i]] -
                           problem->prior_mean->deviations[problem->moved[i]]);
    return GSL_SUCCESS;
}

double least_squares_fit(const Posterior *posterior, const ParameterVector *prior_mean,
                         const double *perturbation, ParameterVector *vector) {
    Problem problem = {.posterior = posterior,
                       .prior_mean = prior_mean,
                       .perturbation = perturbation,
                       .vector = vector};
    double start[MAX_INPUTS];
    for (size_t i = 0; i < posterior->priors.count; i++) {
        if (!posterior->free[i])
            continue;
        /* Off the bounds, where the sine is flat; and a turn away from zero, since GSL's steps are
         * relative. */
        start[problem.moved_count] = asin(0.97 * vector->deviations[i] / PRIOR_EDGE) + 2 * M_PI;
        problem.moved[problem.moved_count++] = i;
    }
    if (problem.moved_count == 0)
        return predicted_cost(posterior, vector);
    Arena arena = {0};
    problem.values = NEW_ARRAY(&arena, double, posterior->targets->all.count);
    gsl_multifit_nlinear_fdf function = {.f = residuals,
                                         .n = posterior->targets->all.count + problem.moved_count,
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
