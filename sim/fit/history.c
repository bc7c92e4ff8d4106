#include "fit/history.h"

#include <gsl/gsl_randist.h>
#include <math.h>
#include <stdlib.h>

enum { MAX_EXAMPLES = 180, STARTS = 6 };

/* A local minimum this much above the one near the best fit is no other explanation, just a trap.
 */
static const double TRAP_MARGIN = 6;

double *guess_constants(Arena *arena, const Priors *priors, const Guess *guess) {
    double *constants = NEW_ARRAY(arena, double, priors->count);
    for (size_t i = 0; i < priors->count; i++)
        constants[i] = prior_at(&priors->items[i], guess->deviations[i]);
    return constants;
}

bool search_try(Search *search, const Guess *guesses, size_t count, bool same_stream,
                Error *error) {
    const Targets *targets = search->landscape.targets;
    Trial *trials = NEW_ARRAY(search->arena, Trial, count);
    for (size_t i = 0; i < count; i++)
        trials[i] = (Trial){guess_constants(search->arena, &search->landscape.priors, &guesses[i]),
                            same_stream ? 0 : search->tried.count + i,
                            NEW_ARRAY(search->arena, double, targets->all.count)};
    if (!trials_run(&search->runner, targets, &search->keys, search->effort, trials, count, error))
        return false;
    for (size_t i = 0; i < count; i++)
        VEC_PUSH(search->arena, search->tried,
                 (Tried){guesses[i], trials[i].values, targets_cost(targets, trials[i].values, 1)});
    return true;
}

static int compare_costs(const void *left, const void *right) {
    const Tried *a = *(const Tried *const *)left;
    const Tried *b = *(const Tried *const *)right;
    return a->cost != b->cost ? (a->cost > b->cost) - (a->cost < b->cost) : (a > b) - (a < b);
}

static const Tried **by_cost(const Search *search) {
    const Tried **sorted = NEW_ARRAY(search->arena, const Tried *, search->tried.count);
    for (size_t i = 0; i < search->tried.count; i++)
        sorted[i] = &search->tried.items[i];
    qsort(sorted, search->tried.count, sizeof(const Tried *), compare_costs);
    return sorted;
}

double search_lowest_cost(const Search *search) {
    return by_cost(search)[0]->cost;
}

double search_looseness(const Search *search) {
    return fmax(search_lowest_cost(search) / (double)search->landscape.targets->all.count, 1);
}

/* A row is wild only when it lies far out among the other rows' misses. */
static Landscape landscape_for_best(const Search *search) {
    Landscape landscape = search->landscape;
    landscape.temperature = search_looseness(search);
    return landscape;
}

void search_learn(Search *search, unsigned sweeps) {
    const Tried **sorted = by_cost(search);
    const size_t count = search->tried.count < MAX_EXAMPLES ? search->tried.count : MAX_EXAMPLES;
    const double good = sorted[count / 8]->cost + (double)search->landscape.targets->all.count;
    Example *examples = NEW_ARRAY(search->arena, Example, count);
    for (size_t i = 0; i < count; i++) {
        landscape_inputs(&search->landscape, &sorted[i]->guess, examples[i].inputs);
        examples[i].outputs = sorted[i]->values;
        examples[i].doubt = 1 + pow(sorted[i]->cost / good, 2);
    }
    surrogate_train(&search->landscape.surrogate, search->arena, examples, count, sweeps);
}

Guess *search_draws(Search *search, size_t count) {
    const size_t constants = search->landscape.priors.count;
    const double *deviations =
        prior_draws(search->arena, random_bits(&search->random), count, constants);
    Guess *guesses = NEW_ARRAY(search->arena, Guess, count);
    for (size_t i = 0; i < count * constants; i++)
        guesses[i / constants].deviations[i % constants] = deviations[i];
    return guesses;
}

/* The free constants of `start`, and the others of `rest`. */
static Guess starting_from(const Landscape *landscape, const Guess *start, Guess rest) {
    for (size_t i = 0; i < landscape->priors.count; i++)
        if (landscape->free[i])
            rest.deviations[i] = start->deviations[i];
    return rest;
}

Guess search_best(const Search *search) {
    const Tried **sorted = by_cost(search);
    const Guess presets = {0};
    const Landscape landscape = landscape_for_best(search);
    Guess best = presets;
    double lowest = INFINITY;
    for (size_t i = 0; i < STARTS && i < search->tried.count; i++) {
        Guess guess = starting_from(&landscape, &sorted[i]->guess, presets);
        const double cost = descend(&landscape, &search->centre, NULL, &guess);
        if (cost < lowest) {
            lowest = cost;
            best = guess;
        }
    }
    return best;
}

const Tried *search_best_tried(const Search *search) {
    const Landscape landscape = landscape_for_best(search);
    const Tried *best = search->tried.items;
    double lowest = INFINITY;
    VEC_EACH (const Tried, tried, search->tried) {
        double cost = (targets_cost(landscape.targets, tried->values, landscape.temperature) +
                       predicted_cost(&landscape, &tried->guess)) /
                      2;
        for (size_t i = 0; i < search->keys.count; i++)
            cost += landscape.free[i] || tried->guess.deviations[i] == 0
                        ? pow(tried->guess.deviations[i] - search->centre.deviations[i], 2)
                        : INFINITY;
        if (cost < lowest) {
            lowest = cost;
            best = tried;
        }
    }
    return best;
}

Quest *search_quests(Search *search, size_t count) {
    const Landscape *landscape = &search->landscape;
    const Tried **sorted = by_cost(search);
    const gsl_rng generator = random_as_gsl(&search->random);
    const Guess *anchors = search_draws(search, count);
    Quest *quests = NEW_ARRAY(search->arena, Quest, count);
    for (size_t i = 0; i < count; i++) {
        double *jitter = NEW_ARRAY(search->arena, double, landscape->targets->all.count);
        for (size_t target = 0; target < landscape->targets->all.count; target++)
            jitter[target] = gsl_ran_gaussian_ziggurat(&generator, 1);
        quests[i] = (Quest){anchors[i], jitter, anchors[i]};
        Guess safe = starting_from(
            landscape, &sorted[random_below(&search->random, search->tried.count / 8 + 1)]->guess,
            anchors[i]);
        if (descend(landscape, &anchors[i], jitter, &quests[i].guess) >
            descend(landscape, &anchors[i], jitter, &safe) + TRAP_MARGIN)
            quests[i].guess = safe;
    }
    return quests;
}
