/* Seeded random streams: Blackman and Vigna's xoshiro256++, with GSL's distributions on top. */
#pragma once

#include <gsl/gsl_rng.h>

#include "base/units.h"

/* Its fraction, times 2 to the 64th. */
#define GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)

typedef struct Random {
    uint64_t state[4];
} Random;

/* Streams that differ in any bit of either number are independent. */
Random random_stream(uint64_t seed, uint64_t stream);

static inline uint64_t rotated_left(uint64_t bits, unsigned by) {
    return bits << by | bits >> (64 - by);
}

static inline uint64_t random_bits(Random *random) {
    uint64_t *const s = random->state;
    const uint64_t drawn = rotated_left(s[0] + s[3], 23) + s[0];
    const uint64_t shifted = s[1] << 17;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rotated_left(s[3], 45);
    return drawn;
}

/* In [0, 1). */
static inline double random_unit(Random *random) {
    return (double)(int64_t)(random_bits(random) >> 11) * 0x1p-53;
}

/* In [0, bound). */
static inline uint64_t random_below(Random *random, uint64_t bound) {
    __extension__ typedef unsigned __int128 Product;
    return (uint64_t)((Product)random_bits(random) * bound >> 64);
}

/* A factor of mean 1, spread evenly over 1 - spread to 1 + spread. */
static inline double random_jitter(Random *random, double spread) {
    return 1 + spread * (2 * random_unit(random) - 1);
}

/* Capped at a day, so that sums of such times cannot overflow. */
Time random_exponential(Random *random, double mean);

/* A GSL generator that draws from, and advances, this stream. */
gsl_rng random_as_gsl(Random *random);

/* A scrambling bijection: the output function of SplitMix64. */
uint64_t scrambled(uint64_t bits);
