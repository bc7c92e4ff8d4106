/*
 * The mean of independent replications, each of which knows its own noise. If they differ by more
 * than that noise explains, the interval rests on their spread instead.
 */
#pragma once

#include "engine/batch_means.h"

/* Zero-initialise it. */
typedef struct Replications {
    uint32_t count;
    double weight;
    double sum; /* of the weighted means */

    /* Each term of these has its weight squared. */
    double weight_squares;
    double means;
    double mean_squares;
    double half_width_squares;
} Replications;

void replications_add(Replications *all, double mean, double half_width, double weight);

/* With a 95% interval. Its mean is 0 if there is no replication. */
Estimate replications_estimate(const Replications *all);
