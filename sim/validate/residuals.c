#include "validate/residuals.h"

#include <math.h>

/* Two over the share that an interval may miss. */
static const double COST_OF_A_MISS = 40;

/* The search begins there, and ends when a step changes a figure by less than a twentieth. */
static const Blur FIRST_GUESS = {0.05, 0.4};
static const double FIRST_STEP = 2;
enum { HALVINGS = 5, MOST_STEPS = 8 };

static double interval_score(const Residuals *residuals, Blur blur) {
    double score = 0;
    VEC_EACH (const Residual, residual, *residuals) {
        Distribution blurred = residual->predicted;
        blurred.blur = blur;
        const Interval interval = distribution_interval(&blurred);
        const double miss =
            fmax(fmax(interval.low - residual->published, residual->published - interval.high), 0);
        score += residual->weight * (interval.high - interval.low + COST_OF_A_MISS * miss);
    }
    return score;
}

typedef struct Trial {
    Blur blur;
    double score;
} Trial;

static void go_while_better(const Residuals *residuals, Blur step, Trial *best) {
    for (int i = 0; i < MOST_STEPS; i++) {
        const Blur blur = {best->blur.added * step.added, best->blur.factor * step.factor};
        const double score = interval_score(residuals, blur);
        if (score >= best->score)
            return;
        *best = (Trial){blur, score};
    }
}

Blur residuals_blur(const Residuals *residuals, bool with_factor) {
    const Blur first = {FIRST_GUESS.added, with_factor ? FIRST_GUESS.factor : 0};
    Trial best = {first, interval_score(residuals, first)};
    double step = FIRST_STEP;
    for (int i = 0; i < HALVINGS; i++) {
        const Blur steps[] = {{step, 1}, {1 / step, 1}, {1, step}, {1, 1 / step}};
        for (size_t way = 0; way < (with_factor ? COUNT_OF(steps) : 2); way++)
            go_while_better(residuals, steps[way], &best);
        step = sqrt(step);
    }
    return best.blur;
}
