/*
 * Neighbouring rows of a curve respond alike to the constants. So most sets of constants simulate
 * only a few anchor rows, and the rows between them are moved by as much as their anchors.
 */
#pragma once

#include "scenario/plan.h"

/* How one point's TPS is found. An anchor lies between itself and itself. */
typedef struct Blend {
    size_t below;
    size_t above;
    double share; /* of the way from the one to the other */
    double base;  /* its log TPS when all points were last simulated; before that, as observed */
} Blend;

/* The factors by which the clients of two neighbouring anchors may differ. */
typedef struct Gaps {
    double part_load; /* with fewer clients than CPUs */
    double full_load;
} Gaps;

/*
 * A blend for each point. A curve's anchors are its ends, the row at which the CPUs fill up, and
 * as many more as the gaps ask for. A very short curve has only anchors.
 */
Blend *sketch_new(Arena *arena, const Points *points, Gaps gaps);

/* A copy whose bases are those. */
Blend *sketch_rebased(Arena *arena, const Blend *sketch, size_t points, const double *log_tps);

static inline bool sketch_is_anchor(const Blend *sketch, size_t point) {
    return sketch == NULL || sketch[point].below == point;
}

/* Sets the log TPS of the other points from those of the anchors. */
void sketch_fill_in(const Blend *sketch, size_t points, double *log_tps);
