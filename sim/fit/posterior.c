#include "fit/posterior.h"

#include <gsl/gsl_linalg.h>
#include <math.h>
#include <string.h>

/* A target's weight depends on its miss, so the equations are solved again as the misses change. */
enum { REWEIGHTINGS = 4, MOST_SOLUTIONS = 30 };

Posterior posterior_new(Arena *arena, size_t count) {
    return (Posterior){.arena = arena,
                       .count = count,
                       .prior_mean = NEW_ARRAY(arena, double, count),
                       .prior_precision = matrix_new(arena, count, count),
                       .mean = NEW_ARRAY(arena, double, count),
                       .covariance = matrix_new(arena, count, count)};
}

Posterior posterior_of_experiment(Experiment *experiment) {
    Arena *arena = experiment->arena;
    const size_t count = experiment->keys.count;
    Posterior posterior = posterior_new(arena, count);
    Part part = {experiment, arena_alloc(arena, count, sizeof *part.unknowns), false};
    for (size_t i = 0; i < count; i++) {
        for (Scope scope = 0; scope < SCOPE_COUNT; scope++)
            part.unknowns[i][scope] = scope == SCOPE_ALL ? i : NO_UNKNOWN;
        posterior.mean[i] = posterior.prior_mean[i] = experiment->belief.mean[i];
    }
    VEC_PUSH(arena, posterior.parts, part);
    memcpy(posterior.prior_precision->data, experiment->belief.covariance,
           count * count * sizeof(double));
    gsl_linalg_cholesky_decomp1(posterior.prior_precision);
    gsl_linalg_cholesky_invert(posterior.prior_precision);
    return posterior;
}

static void scores_of(const Part *part, const double *unknowns, double *scores) {
    for (size_t i = 0; i < part->experiment->keys.count; i++) {
        scores[i] = 0;
        for (Scope scope = 0; scope < SCOPE_COUNT; scope++)
            if (part->unknowns[i][scope] != NO_UNKNOWN)
                scores[i] += unknowns[part->unknowns[i][scope]];
    }
}

/* The equations `precision` times the step equals `pull`. */
typedef struct Equations {
    gsl_matrix *precision;
    double *pull;
} Equations;

/* Adds the knowledge that this sum of the part's scores should change by `change`. */
static void add_equation(Equations *equations, const Part *part, const double *slopes,
                         double change, double weight) {
    size_t unknowns[MAX_FIT_CONSTANTS * SCOPE_COUNT];
    double factors[MAX_FIT_CONSTANTS * SCOPE_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < part->experiment->keys.count; i++) {
        for (Scope scope = 0; slopes[i] != 0 && scope < SCOPE_COUNT; scope++) {
            unknowns[count] = part->unknowns[i][scope];
            factors[count] = slopes[i];
            count += unknowns[count] != NO_UNKNOWN;
        }
    }
    for (size_t a = 0; a < count; a++) {
        equations->pull[unknowns[a]] += weight * factors[a] * change;
        for (size_t b = 0; b < count; b++)
            *gsl_matrix_ptr(equations->precision, unknowns[a], unknowns[b]) +=
                weight * factors[a] * factors[b];
    }
}

/* `damping` ties each of the part's scores to its emulator's centre. */
static void add_part(Equations *equations, const Part *part, const double *mean, double damping) {
    const Experiment *experiment = part->experiment;
    const Emulator *emulator = &experiment->emulator;
    double scores[MAX_FIT_CONSTANTS];
    scores_of(part, mean, scores);
    for (size_t i = 0; i < emulator->outputs; i++) {
        const Target *target = &experiment->targets.all.items[i];
        const double value = emulator_predict(emulator, scores, i);
        add_equation(equations, part, emulator->slopes + i * emulator->inputs,
                     -target_miss(target, value),
                     targets_weight(&experiment->targets, target, value));
    }
    for (size_t i = 0; damping > 0 && i < emulator->inputs; i++) {
        double alone[MAX_FIT_CONSTANTS] = {0};
        alone[i] = experiment->matters[i];
        add_equation(equations, part, alone, emulator->centre.scores[i] - scores[i], damping);
    }
}

/* Leaves the Cholesky factor of the precision in `covariance`, and returns the step to the peak. */
static double *factorise(Posterior *posterior, Arena *scratch, const double *dampings) {
    const size_t count = posterior->count;
    Equations equations = {posterior->covariance, NEW_ARRAY(scratch, double, count)};
    gsl_matrix_memcpy(equations.precision, posterior->prior_precision);
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b < count; b++)
            equations.pull[a] += gsl_matrix_get(equations.precision, a, b) *
                                 (posterior->prior_mean[b] - posterior->mean[b]);
    for (size_t i = 0; i < posterior->parts.count; i++)
        if (!posterior->parts.items[i].is_left_out)
            add_part(&equations, &posterior->parts.items[i], posterior->mean,
                     dampings != NULL ? dampings[i] : 0);
    gsl_vector_view step = gsl_vector_view_array(equations.pull, count);
    gsl_linalg_cholesky_decomp1(equations.precision);
    gsl_linalg_cholesky_svx(equations.precision, &step.vector);
    return equations.pull;
}

static double farthest_move(const Part *part, const double *mean) {
    const Experiment *experiment = part->experiment;
    double scores[MAX_FIT_CONSTANTS];
    double farthest = 0;
    scores_of(part, mean, scores);
    for (size_t i = 0; !part->is_left_out && i < experiment->keys.count; i++)
        if (experiment->matters[i])
            farthest = fmax(farthest, fabs(scores[i] - experiment->emulator.centre.scores[i]));
    return farthest;
}

void posterior_solve(Posterior *posterior, double reach) {
    Arena scratch = {0};
    double *dampings = NEW_ARRAY(&scratch, double, posterior->parts.count);
    bool too_far = false;
    for (int solution = 0; solution < (too_far ? MOST_SOLUTIONS : REWEIGHTINGS); solution++) {
        const double *step = factorise(posterior, &scratch, dampings);
        for (size_t i = 0; i < posterior->count; i++)
            posterior->mean[i] += step[i];
        too_far = false;
        for (size_t i = 0; i < posterior->parts.count; i++) {
            if (farthest_move(&posterior->parts.items[i], posterior->mean) > reach) {
                dampings[i] = 1.6 * dampings[i] + 0.5;
                too_far = true;
            }
        }
    }
    factorise(posterior, &scratch, NULL);
    gsl_linalg_cholesky_invert(posterior->covariance);
    arena_free(&scratch);
}

static double covariance_of_sums(const Posterior *posterior, const size_t *left,
                                 const size_t *right) {
    double sum = 0;
    for (Scope a = 0; a < SCOPE_COUNT; a++)
        for (Scope b = 0; b < SCOPE_COUNT; b++)
            if (left[a] != NO_UNKNOWN && right[b] != NO_UNKNOWN)
                sum += gsl_matrix_get(posterior->covariance, left[a], right[b]);
    return sum;
}

void posterior_share(const Posterior *posterior) {
    VEC_EACH (const Part, part, posterior->parts) {
        Belief *belief = &part->experiment->belief;
        const size_t count = belief->priors.count;
        scores_of(part, posterior->mean, belief->mean);
        for (size_t a = 0; a < count; a++)
            for (size_t b = 0; b < count; b++)
                belief->covariance[a * count + b] =
                    covariance_of_sums(posterior, part->unknowns[a], part->unknowns[b]);
    }
}
