/*
 * A host may be several times slower or faster than its preset. The fit proper would take its rows
 * for wild ones, or bend every constant a little to reach them. So first all the CPU's work, the
 * disk's, the network's and the statements' are each scaled by one factor, and their priors moved.
 */
#pragma once

#include "fit/experiment.h"

/* A prior that was moved, with its whole range. */
typedef struct Shift {
    const char *key;
    double factor;
} Shift;

typedef VEC(Shift) Shifts;

/*
 * It moves nothing unless the row with the fewest clients of some curve is far off, nor a range
 * that the user gave. It leaves the experiment's centre at the mean of its belief.
 */
bool pace_priors(Experiment *experiment, Runner *runner, Effort effort, Shifts *shifts,
                 Error *error);
