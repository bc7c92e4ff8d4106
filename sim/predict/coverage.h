/* The built-in scenarios of published results, and what they cover. */
#pragma once

#include "scenario/plan.h"

#define PUBLISHED_FOLDER "scenarios/published/"

/* A table that has no calibration is scored, but is in no fit. */
typedef enum Use { USE_TO_FIT, USE_TO_SCORE } Use;

/* Those that have a table, and are no illustrations. */
Sources published_scenarios(Arena *arena, Use use);

/* Those of these names, or all if none is named. */
bool published_choose(Arena *arena, Use use, const Strings *wanted, Sources *chosen, Error *error);

typedef struct Coverage {
    Strings features; /* such as "the patch csn" */
    uint32_t cpus;
    uint32_t connections;
} Coverage;

void coverage_add(Arena *arena, const Point *point, Coverage *coverage);

/* That of all their measured points. */
Coverage coverage_validated(Arena *arena);

/* The plan's patches, machines, workloads and sizes that none of them has. */
Strings outside_validation(const Plan *plan);
