/* Where a point's time goes, and what limits it. Each suspect is tested by making it free. */
#pragma once

#include "explain/chain.h"
#include "explain/remedy.h"
#include "scenario/plan.h"

typedef struct Explanation {
    const Point *point;
    Result result;
    Counters counters;
    Breakdown breakdown;
    Strings misfits;

    /* A rate hides the limit. So the rest is about the point without it, if it has one. */
    const Point *unpaced;
    const Trial *plain;       /* with nothing free */
    VEC(const Trial *) alone; /* with one suspect free: the costliest first, and the CPUs last */
    Chain chain;
    Remedies remedies; /* see remedies.h */
} Explanation;

/* It allocates only in `arena`, so several points can be explained side by side. */
bool explain(Arena *arena, const Plan *plan, const Point *point, uint32_t threads,
             Explanation *explanation, Error *error);

/* Adds a timeline to its counters: the same run again, cut short. */
bool explanation_record_timeline(Arena *arena, Explanation *explanation, Error *error);
