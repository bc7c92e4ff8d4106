#include "predict/guesses.h"

#include <math.h>

const Point *point_at_end(Scenario *scenario, const Point *point, const Constant *guess, size_t end,
                          Error *error) {
    Settings given = settings_copy(scenario->arena, &point->given);
    settings_put(scenario->arena, &given,
                 (Setting){.key = guess->key, .text = guess->range[end], .origin = guess->origin});
    Point *at_end = NEW(scenario->arena, Point);
    return point_build(scenario, &given, at_end, error) ? at_end : NULL;
}

static Swing *swing_for(Swings *swings, const Constant *guess) {
    for (Swing *swing = swings->items; swing < swings->items + swings->count; swing++)
        if (text_equal(swing->guess->key, guess->key))
            return swing;
    swings->items[swings->count] = (Swing){.guess = guess};
    return &swings->items[swings->count++];
}

static void add_swings(const Runs *runs, Metric metric, double sign, Swings *swings) {
    VEC_EACH (const GuessRuns, tried, runs->guesses) {
        Swing *swing = swing_for(swings, tried->guess);
        for (size_t end = 0; end < 2; end++) {
            Sample (*const speed)(const Result *) = metric == METRIC_TPS ? log_tps : log_speed;
            const Sample apart =
                log_ratio(speed(&tried->ends[end]->result), speed(first_result(runs)));
            /* Noise is not blamed on a guess. */
            swing->ends[end] += fabs(apart.value) > apart.noise ? sign * apart.value : 0;
        }
    }
}

Swings swings_of(const Runs *runs, const Runs *baseline, Metric metric) {
    Swings swings = {0};
    add_swings(runs, metric, 1, &swings);
    if (baseline != NULL)
        add_swings(baseline, metric, -1, &swings);
    return swings;
}

Sides swings_reach(const Swings *swings) {
    Sides reach = {0, 0};
    for (const Swing *swing = swings->items; swing < swings->items + swings->count; swing++) {
        reach.below = hypot(reach.below, fmin(fmin(swing->ends[0], swing->ends[1]), 0));
        reach.above = hypot(reach.above, fmax(fmax(swing->ends[0], swing->ends[1]), 0));
    }
    return reach;
}

Distribution distribution_at_end(Forecast forecast, const ModelError *error, const Swing *swing,
                                 size_t end) {
    forecast.best.value += swing->ends[end];
    forecast.guessed = (Sides){0, 0};
    /* The members' distances belong to the estimate, and may be far too large for this end. */
    forecast.members.count = 0;
    return distribution_of(&forecast, error);
}
