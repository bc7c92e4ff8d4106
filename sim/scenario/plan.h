/* A scenario's sweeps, unfolded into points. */
#pragma once

#include "scenario/limits.h"
#include "scenario/point.h"

typedef VEC(Point) Points;

typedef struct Plan {
    Scenario *scenario;
    size_t designs;
    Points points;   /* case by case; within a case, design by design, the baseline first */
    Points measured; /* one for each observed row, under the row's own settings */
} Plan;

bool plan_build(Scenario *scenario, Plan *plan, Error *error);

/*
 * One load on one machine, under each of the plan's designs. Its points are neighbours in the
 * plan, so `baseline + design` is the index of any of them.
 */
typedef struct Case {
    size_t number;
    size_t baseline; /* the index of the point with which the others are compared */
} Case;

static inline size_t plan_cases(const Plan *plan) {
    return plan->points.count / plan->designs;
}

static inline Case plan_case(const Plan *plan, size_t number) {
    return (Case){number, number * plan->designs};
}

/* The case to which the point of that index belongs. */
static inline Case plan_case_of(const Plan *plan, size_t point) {
    return plan_case(plan, point / plan->designs);
}

static inline bool plan_is_baseline(const Plan *plan, size_t point) {
    return plan_case_of(plan, point).baseline == point;
}

/* The same point under another design, which is named as in the scenario. */
bool point_with_design(Scenario *scenario, const Point *point, const Setting *design, Point *other,
                       Error *error);

/* A digest of the measurements: of one design's, or of all if `design` is NULL. */
const char *plan_rows_digest(const Plan *plan, const char *design);

/* The points are the same load on the same machine, whatever their designs. */
bool same_case(const Point *a, const Point *b);

/* "1", or "1, 2" if the seed is swept. */
const char *plan_seeds(const Plan *plan);
