/* What is believed of an uncertain constant before any fit. */
#pragma once

#include "base/param.h"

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
} Prior;

typedef VEC(Prior) Priors;

#define PRIOR_EDGE 2.0

/* The value at that many deviations. */
double prior_at(const Prior *prior, double deviations);

/* The deviations below which that share of the distribution lies. */
double prior_deviations(double share);

/* Where a value lies in the range, from 0 to 1 on a logarithmic scale. */
double prior_position(const Prior *prior, double value);

/* `count` rows of `dimensions` deviations: a Latin hypercube, so that few draws cover each range.
 */
double *prior_draws(Arena *arena, uint64_t seed, size_t count, size_t dimensions);
