#include "validate/residuals.h"

#include <math.h>

/* Two over the share that an interval may miss. */
static const double COST_OF_A_MISS = 40;

/* The search begins there, and ends when a step changes a figure by less than a twentieth. */
static const ModelError FIRST_GUESS = {0.05, 0.02, 0.04, 0.08, 0.4};
static const double FIRST_STEP = 2;
enum { HALVINGS = 5, MOST_STEPS = 8 };

typedef struct Search {
    const Residuals *residuals;
    bool of_gains;
    ModelError error;
    double score;
} Search;

static double interval_score(const Search *search) {
    double score = 0;
    VEC_EACH (const Residual, residual, *search->residuals) {
        Distribution blurred = residual->predicted;
        blurred.blur = search->of_gains ? model_error_at(search->error, residual->exposure)
                                        : (Blur){search->error.tps, 0};
        const Interval interval = distribution_interval(&blurred);
        const double miss =
            fmax(fmax(interval.low - residual->published, residual->published - interval.high), 0);
        score += residual->weight * (interval.high - interval.low + COST_OF_A_MISS * miss);
    }
    return score;
}

static void go_while_better(Search *search, double *figure, double step) {
    for (int i = 0; i < MOST_STEPS; i++) {
        const double before = *figure;
        *figure *= step;
        const double score = interval_score(search);
        if (score >= search->score) {
            *figure = before;
            return;
        }
        search->score = score;
    }
}

/* The figures point into the search's own. */
static void improve(Search *search, double *const *figures, size_t count) {
    search->score = interval_score(search);
    double step = FIRST_STEP;
    for (int halving = 0; halving < HALVINGS; halving++) {
        for (size_t i = 0; i < count; i++) {
            go_while_better(search, figures[i], step);
            go_while_better(search, figures[i], 1 / step);
        }
        step = sqrt(step);
    }
}

ModelError residuals_model_error(const Residuals *of_tps, const Residuals *of_gains) {
    Search search = {.residuals = of_tps, .error = FIRST_GUESS};
    ModelError *error = &search.error;
    improve(&search, (double *const[]){&error->tps}, 1);
    double *const figures[] = {&error->gain_factor, &error->gain_of_release,
                               &error->gain_under_load, &error->gain};
    search.residuals = of_gains;
    search.of_gains = true;
    improve(&search, figures, COUNT_OF(figures));
    return search.error;
}
