/* What is believed of an uncertain constant before any fit. */
#pragma once

#include "base/param.h"

/* Who shares one value of a constant. */
typedef enum Scope { SCOPE_ALL, SCOPE_FAMILY, SCOPE_MACHINE, SCOPE_EXPERIMENT, SCOPE_COUNT } Scope;

extern const char *const SCOPE_NAMES[SCOPE_COUNT];

/*
 * A normal distribution of the logarithm, centred on `value` and cut off at `low` and `high`, each
 * of which lies PRIOR_EDGE deviations away.
 */
typedef struct Prior {
    const char *key;
    const Param *param;
    double value;
    double low;
    double high;
    Scope scope;
    bool is_preset; /* so what was learned applies; a user's own range stands as it is */
} Prior;

typedef VEC(Prior) Priors;

#define PRIOR_EDGE 2.0

/*
 * A fit moves a constant by its score, which has the standard normal distribution under the prior.
 * Every score gives a value inside the range, so a fit needs no bounds.
 */
double prior_at(const Prior *prior, double score);

/* Moves the value and the whole range. */
void prior_scale(Prior *prior, double factor);

/* The value at that score lies in the last twentieth of the way to an end of the range. */
bool score_is_at_edge(double score);

/* `count` rows of `dimensions` scores: a Latin hypercube, so that few draws cover each range.
 */
double *prior_draws(Arena *arena, uint64_t seed, size_t count, size_t dimensions);
