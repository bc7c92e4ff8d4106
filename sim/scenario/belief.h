/* What is believed of several constants together: a normal distribution of their scores. */
#pragma once

#include <gsl/gsl_matrix.h>

#include "scenario/prior.h"

typedef struct Belief {
    Priors priors;
    double *mean;       /* by prior */
    double *covariance; /* by two priors */
} Belief;

/* A matrix of zeros in the arena. Neither size may be 0. */
gsl_matrix *matrix_new(Arena *arena, size_t rows, size_t columns);

/* With more constants, of which nothing is known but their priors. */
Belief belief_extended(Arena *arena, const Belief *belief, const Priors *more);

/* The constants at those scores, in their own units and to four digits. */
double *belief_constants(Arena *arena, const Priors *priors, const double *scores);

/* `count` rows of scores, which cover the distribution evenly and are the same every time. */
double *belief_draws(Arena *arena, const Belief *belief, size_t count);
