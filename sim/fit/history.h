/* The state of a calibration: the sets of constants simulated so far, and ways to pick more. */
#pragma once

#include "fit/least_squares.h"

/* One set of constants that has been simulated at every observed point. */
typedef struct Evaluation {
    ParameterVector vector;
    const double *values; /* by target */
    double cost;
} Evaluation;

typedef struct History {
    Arena *arena;
    Posterior posterior;
    Strings keys;
    Runner runner;
    Effort effort;
    Random random;
    VEC(Evaluation) evaluations;
    ParameterVector centre; /* what the best set is pulled towards: at first the presets */
} History;

/* The constants in their own units. */
double *vector_constants(Arena *arena, const Priors *priors, const ParameterVector *vector);

/* Simulates each and records it. With `same_stream`, equal constants give equal values. */
bool history_evaluate(History *history, const ParameterVector *vectors, size_t count,
                      bool same_stream, Error *error);

/* Trains it on the evaluations that fit best, since only there does it have to be accurate. */
void history_train_emulator(History *history, unsigned sweeps);

/* Spread evenly over the priors. */
ParameterVector *history_prior_draws(History *history, size_t count);

double history_lowest_cost(const History *history);

/*
 * The lowest cost for each target, but at least 1. Above 1, even the best set misses the rows by
 * more than their tolerances.
 */
double history_reduced_chi_square(const History *history);

/* The most plausible set by the emulator, with the unfitted constants at their presets. */
ParameterVector history_posterior_mode(const History *history);

/*
 * The best of the simulated sets whose unfitted constants are at their presets. Its own run and the
 * emulator count half each, because a single run may fit by luck.
 */
const Evaluation *history_best_evaluation(const History *history);

/*
 * Randomised maximum likelihood. The targets and the priors are shifted at random by their own
 * uncertainty, and the constants are fitted to that. Many such fits spread roughly as the posterior
 * does. The constants that are not free stay as they were drawn.
 */
typedef struct RandomisedFit {
    ParameterVector prior_mean;
    const double *perturbation; /* by target, in tolerances */
    ParameterVector vector;     /* the result */
} RandomisedFit;

RandomisedFit *history_randomised_fits(History *history, size_t count);
