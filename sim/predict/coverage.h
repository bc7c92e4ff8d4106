/* The built-in scenarios of published results, and what they cover. */
#pragma once

#include "scenario/plan.h"

#define PUBLISHED_FOLDER "scenarios/published/"

/* Those that can be scored: they have a table, and are no illustrations. */
Sources published_scenarios(Arena *arena);

/* Those of these names, or all if none is named. */
bool published_choose(Arena *arena, const Strings *wanted, Sources *chosen, Error *error);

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
