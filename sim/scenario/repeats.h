/* Several measurements under the same settings, taken as one. */
#pragma once

#include "scenario/observation.h"

/* Measurements that spread more than this are hardly of the same thing. */
#define WIDEST_REPEATS 0.3

typedef struct Pooled {
    double median;
    double spread; /* from the lowest to the highest, over the median */
} Pooled;

/* Reorders the values, of which there is at least one. */
Pooled repeats_pool(double *values, size_t count);

/* Leaves one TPS for each set of settings, so that every command sees the same; a warning says so.
 */
void repeats_merge(Arena *arena, Observed *observed, Strings *warnings);
