/*
 * Markov chain Monte Carlo on the emulator: a chain takes random steps, and so visits each set of
 * constants as often as it is plausible. Where the rows only bound a constant, as "this lock is not
 * the limit" does, least-squares fits pile up at the bound. Chains spread over all that it allows.
 */
#pragma once

#include "engine/random.h"
#include "fit/least_squares.h"

/* Runs one chain from each vector, moving its free constants, and leaves the chain's end there. */
void mcmc_sample(const Posterior *posterior, Random *random, ParameterVector *vectors,
                 size_t count);
