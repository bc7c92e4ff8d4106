/* `search`: the one point, of many that could be compared, that answers a question. */
#pragma once

#include "predict/predict.h"

typedef enum Goal { GOAL_BEST, GOAL_WORST, GOAL_BREAK_EVEN, GOAL_SMALLEST_MACHINE } Goal;

/* As --find has them. Ends with NULL. */
extern const char *const GOAL_NAMES[];

/* Adds what the plan of a search must be loaded with: each list, and each range's low end. */
void search_add_overrides(Arena *arena, const Settings *varied, Settings *overrides);

/*
 * Searches the ranges among `varied`, and all that the plan sweeps. The study is a comparison,
 * whose first compared row is the answer; `chosen` is that row's point.
 */
bool search(const Plan *plan, const Settings *varied, Goal goal, Runner *runner, Study *study,
            const Point **chosen, Error *error);
