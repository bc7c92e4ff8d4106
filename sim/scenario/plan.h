/* A scenario's sweeps, unfolded into points. */
#pragma once

#include "scenario/point.h"

enum { MAX_POINTS = 20000, MAX_SIMULATIONS = 100000 };

typedef VEC(Point) Points;

typedef struct Plan {
    Scenario *scenario;
    size_t designs;
    Points points;   /* case by case; within a case, design by design, the baseline first */
    Points measured; /* one for each observed row, under the row's own settings */
} Plan;

bool plan_build(Scenario *scenario, Plan *plan, Error *error);

static inline size_t plan_cases(const Plan *plan) {
    return plan->points.count / plan->designs;
}

/* The same point under another design, which is named as in the scenario. */
bool point_with_design(Scenario *scenario, const Point *point, const Setting *design, Point *other,
                       Error *error);

/* A digest of the measurements: of one design's, or of all if `design` is NULL. */
const char *plan_evidence(const Plan *plan, const char *design);

/* The points are the same load on the same machine, whatever their designs. */
bool same_case(const Point *a, const Point *b);
