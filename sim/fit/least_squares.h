/* Bounded, robust least squares on the surrogate, with the priors as further residuals. */
#pragma once

#include "fit/emulator.h"
#include "fit/targets.h"

/* Each constant, in deviations of its prior. */
typedef struct Guess {
    double deviations[MAX_INPUTS];
} Guess;

typedef struct Landscape {
    const Targets *targets;
    Priors priors;             /* all that are uncertain */
    size_t varied[MAX_INPUTS]; /* the surrogate's inputs: those that the rows depend on */
    bool free[MAX_INPUTS];     /* by prior: a descent may move it */
    Surrogate surrogate;
    double temperature; /* multiplies the variance that the targets are allowed */
} Landscape;

void landscape_inputs(const Landscape *landscape, const Guess *guess, double *inputs);

/* Like a sum of squared misses over their tolerances, but a few wild rows do not decide it. */
double targets_cost(const Targets *targets, const double *values, double temperature);

/* That of the targets by the surrogate, without the priors. */
double predicted_cost(const Landscape *landscape, const Guess *guess);

/* The shifts, as `descend` takes them, with which the guess misses no target. */
void jitter_to_fit(const Landscape *landscape, const Guess *guess, double *jitter);

/*
 * Moves the free constants from `guess` to the nearest minimum, and returns the cost there. The
 * priors pull towards `anchor`. `jitter`, if not NULL, shifts each target by so many tolerances.
 */
double descend(const Landscape *landscape, const Guess *anchor, const double *jitter, Guess *guess);
