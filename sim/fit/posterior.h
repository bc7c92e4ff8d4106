/*
 * The posterior says how plausible each set of constants is, once the rows are seen. With a normal
 * prior and linear emulators it is normal too, and one system of linear equations gives it. That is
 * a step of Gauss and Newton's method, and the covariance is Laplace's approximation.
 */
#pragma once

#include "fit/experiment.h"
#include "scenario/learned.h"

#define NO_UNKNOWN SIZE_MAX

/* An experiment in the posterior. Each of its constants' scores is a sum of some unknowns. */
typedef struct Part {
    Experiment *experiment;
    size_t (*unknowns)[SCOPE_COUNT]; /* by constant; NO_UNKNOWN where there is none */
    bool is_left_out;
} Part;

typedef struct Posterior {
    Arena *arena;
    VEC(Part) parts;
    size_t count; /* of unknowns */
    double *prior_mean;
    gsl_matrix *prior_precision; /* the inverse of the prior's covariance */
    double *mean;
    gsl_matrix *covariance;
} Posterior;

/* With no parts yet. The prior's mean is 0, and its precision is for the caller to fill in. */
Posterior posterior_new(Arena *arena, size_t count);

/* Of one experiment, whose belief is the prior. */
Posterior posterior_of_experiment(Experiment *experiment);

/*
 * Finds the mean and the covariance by the emulators. No score moves further than `reach` from
 * where its emulator was centred.
 */
void posterior_solve(Posterior *posterior, double reach);

/* Gives each experiment its part of the posterior as its belief. */
void posterior_share(const Posterior *posterior);

/* Rounds of simulating and solving. */
typedef struct Schedule {
    unsigned rounds;
    Round round;
} Schedule;
