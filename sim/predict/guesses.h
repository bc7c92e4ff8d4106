/* A patch's parameters that have a range. Each is run at both ends, with the others at their
 * values. */
#pragma once

#include "predict/prediction.h"

/* What a guess does at the ends of its range: distances from the estimate, as logarithms. */
typedef struct Swing {
    const Constant *guess;
    double ends[2];
} Swing;

typedef struct Swings {
    Swing items[2 * MAX_GUESSES];
    size_t count;
} Swings;

/* The point with one of its design's guesses at its low end (0) or its high end (1). */
const Point *point_at_end(Scenario *scenario, const Point *point, const Constant *guess, size_t end,
                          Error *error);

/* Of a gain, or with no baseline of a TPS. A guess that both designs have moves in both at once. */
Swings swings_of(const Runs *runs, const Runs *baseline, Metric metric);

/* How far they reach together. Each range counts as a 95% interval. */
Sides swings_reach(const Swings *swings);

/* The figure as it would be if the guess were known to lie at that end. */
Distribution distribution_at_end(Forecast forecast, const ModelError *error, const Swing *swing,
                                 size_t end);
