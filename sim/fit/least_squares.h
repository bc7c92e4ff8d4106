/*
 * The posterior, and a search for its peak. A prior says what a constant may be before any row is
 * seen; the posterior says how plausible a set of constants is once the rows are seen too. A cost
 * here is minus twice the logarithm of such a plausibility, so lower is better, and for normal
 * errors it is the usual sum of squares.
 */
#pragma once

#include "fit/emulator.h"
#include "fit/targets.h"

/* A set of constants. Each is in standard deviations of its prior, so 0 is the preset's value. */
typedef struct ParameterVector {
    double deviations[MAX_INPUTS];
} ParameterVector;

/* It asks the emulator, not the simulator, what a set of constants gives. */
typedef struct Posterior {
    const Targets *targets;
    Priors priors;             /* all that are uncertain */
    size_t varied[MAX_INPUTS]; /* the emulator's inputs: those that the rows depend on */
    bool free[MAX_INPUTS];     /* by prior: a fit may move it */
    Emulator emulator;
    double temperature; /* multiplies the variance that the targets are allowed */
} Posterior;

/* The vector as the emulator takes it. */
void posterior_inputs(const Posterior *posterior, const ParameterVector *vector, double *inputs);

/*
 * Like a sum of squared misses over their tolerances, but with the heavy tails of Student's t, so
 * that a few outliers do not decide it.
 */
double targets_cost(const Targets *targets, const double *values, double temperature);

/* The cost of the values that the emulator predicts, without the priors' part. */
double predicted_cost(const Posterior *posterior, const ParameterVector *vector);

/* Writes the perturbation under which that vector misses no target. */
void perturbation_to_fit(const Posterior *posterior, const ParameterVector *vector,
                         double *perturbation);

/*
 * Moves the free constants of `vector` to the nearest minimum within their ranges, and returns the
 * cost there. The priors pull towards `prior_mean`. `perturbation`, if not NULL, shifts each target
 * by so many tolerances.
 */
double least_squares_fit(const Posterior *posterior, const ParameterVector *prior_mean,
                         const double *perturbation, ParameterVector *vector);
