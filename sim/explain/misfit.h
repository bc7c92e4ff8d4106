/* Where the model misses a measurement, its explanation is of some other server. */
#pragma once

#include "run/simulate.h"
#include "scenario/plan.h"

/*
 * One sentence for each observed TPS or share that is far from the model's. A point without a row
 * of its own is judged by the nearest row of its design, machine and workload, which is then
 * simulated too. So is its own, if `result` and `counters` are NULL.
 */
bool misfits_of(Arena *arena, const Plan *plan, const Point *point, const Result *result,
                const Counters *counters, Strings *misfits, Error *error);
