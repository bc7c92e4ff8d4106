/* Where a point's time goes, and what limits it. Each suspect is tested by making it free. */
#pragma once

#include "explain/breakdown.h"
#include "scenario/point.h"

typedef struct Suspect {
    const char *name;
    double microseconds; /* of each transaction that went to it */
    Config freed;
    double tps; /* then */
} Suspect;

typedef struct Explanation {
    const Point *point;
    Result result;
    Counters counters;
    Breakdown breakdown;
    VEC(Suspect) suspects; /* the costliest first */
    const Suspect *limit;  /* NULL if only the number of clients limits it */
} Explanation;

bool explain(Arena *arena, const Point *point, uint32_t threads, Explanation *explanation,
             Error *error);
