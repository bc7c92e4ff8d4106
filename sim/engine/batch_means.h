/*
 * The mean of a correlated series, with a 95% interval, in constant memory. Neighbouring batches
 * merge as the series grows, so they get long enough to be nearly independent.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MIN_BATCHES = 20, MAX_BATCHES = 2 * MIN_BATCHES };

typedef struct BatchMeans {
    double sums[MAX_BATCHES];
    uint32_t batches; /* finished ones */
    uint64_t batch_size;
    uint64_t open_count; /* of the unfinished batch */
    double open_sum;
} BatchMeans;

typedef struct Estimate {
    double mean;
    double half_width; /* infinite with fewer than two batches */
    bool settled;      /* the batches are enough, and show no drift or memory */
} Estimate;

BatchMeans batch_means_new(uint64_t first_batch_size);

/* True when the observation finishes a batch, which is when the estimate changes. */
bool batch_means_add(BatchMeans *series, double observation);
Estimate batch_means_estimate(const BatchMeans *series);

/* Whether the series began at another level than it has kept since, by more than that share. */
bool batch_means_drifted(const BatchMeans *series, double share);

/* The half-width is within that fraction of the mean, or within half of it if not settled. */
bool estimate_reaches(Estimate estimate, double precision);
