#include "fit/releases.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

enum { FEWEST_PAIRS = 3 };

/* A step is kept if it exceeds so many standard errors of its pairs' mean. */
static const double TELLING_STEP = 3;

/* In scores. */
static const double NUDGE = 0.1;

typedef struct Pairs {
    const char *base;
    VEC(double) steps; /* logarithms */
} Pairs;

typedef VEC(Pairs) PairLists;

static bool is_alone(const Experiment *experiment, const Target *target) {
    return target->kind == TARGET_TPS &&
           config_clients(&experiment->targets.points.items[target->point].config) == 1;
}

static bool comes_just_before(const Design *earlier, const Design *design) {
    const char *before = NULL;
    for (const Layer *layer = design->layers.items; layer < design_base(design); layer++)
        before = layer->kind == LAYER_BASE ? layer->name : before;
    return before != NULL && text_equal(before, design_base(earlier)->name);
}

/* The logarithm of a row's release_factor, and how its log TPS changes with that. */
typedef struct Work {
    double now;
    double slope;
    double miss;
} Work;

static Work work_of(const Experiment *experiment, const Target *target) {
    const Emulator *emulator = &experiment->emulator;
    const size_t row = (size_t)(target - experiment->targets.all.items);
    const char *key =
        arena_printf(experiment->arena, RELEASE_FACTOR_PREFIX "%s",
                     design_base(experiment->targets.points.items[target->point].design)->name);
    Work work = {.miss = target_miss(target, emulator->centre.values[row])};
    for (size_t i = 0; i < emulator->inputs; i++) {
        const Prior *prior = &experiment->belief.priors.items[i];
        const double score = emulator->centre.scores[i];
        if (text_equal(prior->key, key)) {
            work.now = log(prior_at(prior, score));
            work.slope = emulator->slopes[row * emulator->inputs + i] * 2 * NUDGE /
                         log(prior_at(prior, score + NUDGE) / prior_at(prior, score - NUDGE));
        }
    }
    return work;
}

static void add_step(Arena *arena, PairLists *lists, const char *base, double step) {
    size_t i = 0;
    while (i < lists->count && !text_equal(lists->items[i].base, base))
        i++;
    if (i == lists->count)
        VEC_PUSH(arena, *lists, (Pairs){.base = base});
    VEC_PUSH(arena, lists->items[i].steps, step);
}

static void add_pairs(const Experiment *experiment, PairLists *lists) {
    const Point *points = experiment->targets.points.items;
    VEC_EACH (const Target, own, experiment->targets.all) {
        VEC_EACH (const Target, before, experiment->targets.all) {
            const Point *point = &points[own->point];
            if (!is_alone(experiment, own) || !is_alone(experiment, before) ||
                !same_case(&points[before->point], point) ||
                !comes_just_before(points[before->point].design, point->design))
                continue;
            /* The step with which both rows would be missed alike. */
            const Work new = work_of(experiment, own);
            const Work old = work_of(experiment, before);
            if (new.slope < 0 && old.slope < 0)
                add_step(experiment->arena, lists, design_base(point->design)->name,
                         new.now - old.now - 2 * (new.miss - old.miss) / (new.slope + old.slope));
        }
    }
}

void learn_release_steps(const Posterior *posterior, Learned *learned) {
    PairLists lists = {0};
    VEC_EACH (const Part, part, posterior->parts)
        if (!part->is_left_out)
            add_pairs(part->experiment, &lists);
    VEC_EACH (const Pairs, pairs, lists) {
        const size_t count = pairs->steps.count;
        const double mean = gsl_stats_mean(pairs->steps.items, 1, count);
        if (count >= FEWEST_PAIRS && fabs(mean) > TELLING_STEP *
                                                      gsl_stats_sd(pairs->steps.items, 1, count) /
                                                      sqrt((double)count))
            VEC_PUSH(posterior->arena, learned->releases, (ReleaseStep){pairs->base, exp(mean)});
    }
}
