#include "engine/random.h"

#include <gsl/gsl_randist.h>
#include <math.h>

uint64_t scrambled(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

Random random_stream(uint64_t seed, uint64_t stream) {
    Random random;
    uint64_t counter = scrambled(seed + GOLDEN_RATIO) ^ stream;
    for (size_t i = 0; i < COUNT_OF(random.state); i++) {
        counter += GOLDEN_RATIO;
        random.state[i] = scrambled(scrambled(counter) + seed);
    }
    return random;
}

static unsigned long next_integer(void *state) {
    return random_bits(state) >> 32;
}

static double next_unit(void *state) {
    return random_unit(state);
}

gsl_rng random_as_gsl(Random *random) {
    static const gsl_rng_type XOSHIRO = {"xoshiro256++", UINT32_MAX,   0,        sizeof(Random),
                                         NULL,           next_integer, next_unit};
    return (gsl_rng){&XOSHIRO, random};
}

Time random_exponential(Random *random, double mean) {
    const gsl_rng generator = random_as_gsl(random);
    return (Time)fmin(gsl_ran_exponential(&generator, mean), (double)DAY);
}
