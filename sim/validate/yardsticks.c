#include "validate/yardsticks.h"

#include <gsl/gsl_multifit.h>

#include "validate/numbers.h"

enum { USL_TERMS = 3 };

static double linear_error_of(const Plan *plan) {
    Numbers errors = {0};
    VEC_EACH (const Point, alone, plan->measured) {
        VEC_EACH (const Point, point, plan->measured) {
            const double busy = fmin(point->clients, spec_cpus(&point->config.machine));
            const double error = 100 * fabs(busy * alone->observed->tps / point->observed->tps - 1);
            if (alone->clients == 1 && point != alone && point->curve == alone->curve &&
                !isnan(error))
                VEC_PUSH(plan->scenario->arena, errors, error);
        }
    }
    return mean_of(&errors);
}

/* Gunther's law makes N / TPS a quadratic in N. Each row is scaled so that its relative error
 * counts. */
static void add_usl_errors(Arena *arena, const Points *measured, Digest curve, Numbers *errors) {
    Numbers terms = {0};
    Numbers ones = {0};
    VEC_EACH (const Point, point, *measured) {
        const double clients = point->clients;
        if (point->curve != curve || isnan(point->observed->tps))
            continue;
        const double row[USL_TERMS] = {1, clients - 1, clients * (clients - 1)};
        for (size_t i = 0; i < USL_TERMS; i++)
            VEC_PUSH(arena, terms, row[i] * point->observed->tps / clients);
        VEC_PUSH(arena, ones, 1);
    }
    if (ones.count <= USL_TERMS)
        return;
    double solution[USL_TERMS];
    double covariance[USL_TERMS * USL_TERMS];
    double squares = 0;
    const gsl_matrix_view design = gsl_matrix_view_array(terms.items, ones.count, USL_TERMS);
    const gsl_vector_view wanted = gsl_vector_view_array(ones.items, ones.count);
    gsl_vector_view coefficients = gsl_vector_view_array(solution, USL_TERMS);
    gsl_matrix_view unused = gsl_matrix_view_array(covariance, USL_TERMS, USL_TERMS);
    gsl_multifit_linear_workspace *workspace = gsl_multifit_linear_alloc(ones.count, USL_TERMS);
    gsl_multifit_linear(&design.matrix, &wanted.vector, &coefficients.vector, &unused.matrix,
                        &squares, workspace);
    gsl_multifit_linear_free(workspace);
    for (const double *row = terms.items; row < terms.items + terms.count; row += USL_TERMS)
        VEC_PUSH(
            arena, *errors,
            100 *
                fabs(1 / (row[0] * solution[0] + row[1] * solution[1] + row[2] * solution[2]) - 1));
}

Yardsticks yardsticks_of(const Plan *plan, const Study *study) {
    Arena *arena = plan->scenario->arena;
    Numbers usl = {0};
    Numbers unchanged = {0};
    Numbers gains = {0};
    VEC_EACH (const Point, point, plan->measured) {
        const Point *first = plan->measured.items;
        while (first->curve != point->curve)
            first++;
        if (first == point)
            add_usl_errors(arena, &plan->measured, point->curve, &usl);
    }
    VEC_EACH (const StudyRow, row, study->rows) {
        const double gain = study_observed_gain(study, row);
        if (!isnan(gain)) {
            VEC_PUSH(arena, unchanged, 100 * fabs(100 / (100 + gain) - 1));
            VEC_PUSH(arena, gains, fabs(gain));
        }
    }
    return (Yardsticks){linear_error_of(plan), mean_of(&usl), mean_of(&unchanged), mean_of(&gains)};
}
