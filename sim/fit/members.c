#include "fit/members.h"

#include <gsl/gsl_randist.h>
#include <gsl/gsl_sort_double.h>
#include <math.h>

#include "fit/mcmc.h"

enum { MIN_WALKERS = 48, CANDIDATES_PER_WALKER = 2 };

/* 95% of a posterior in eight dimensions costs at most this much more than its best. */
static const double FITTING_MARGIN = 15.5;

static const size_t *lowest(Arena *arena, const double *keys, size_t total, size_t count) {
    size_t *order = NEW_ARRAY(arena, size_t, count);
    gsl_sort_smallest_index(order, count, keys, 1, total);
    return order;
}

/* The quest whose answer, on the present surrogate, is that very set. */
static Quest quest_for(const Search *search, const Guess *guess) {
    double *jitter = NEW_ARRAY(search->arena, double, search->landscape.targets->all.count);
    jitter_to_fit(&search->landscape, guess, jitter);
    return (Quest){*guess, jitter, *guess};
}

Members members_choose(Search *search, size_t count) {
    const Landscape *landscape = &search->landscape;
    const size_t walkers = count > MIN_WALKERS ? count : MIN_WALKERS;
    const size_t total = CANDIDATES_PER_WALKER * walkers;
    const gsl_rng generator = random_as_gsl(&search->random);
    const Quest *candidates = search_quests(search, total);
    double *keys = NEW_ARRAY(search->arena, double, total);
    for (size_t i = 0; i < total; i++) {
        Guess unshifted = candidates[i].guess;
        /* The lowest of such keys are a sample without replacement, weighted by likelihood. */
        keys[i] = descend(landscape, &(Guess){0}, NULL, &unshifted) / 2 +
                  log(gsl_ran_exponential(&generator, 1));
    }
    const size_t *chosen = lowest(search->arena, keys, total, walkers);
    Guess *guesses = NEW_ARRAY(search->arena, Guess, walkers);
    for (size_t i = 0; i < walkers; i++)
        guesses[i] = candidates[chosen[i]].guess;
    walk_together(landscape, &search->random, guesses, walkers);

    for (size_t i = 0; i < walkers; i++)
        for (size_t constant = 0; constant < landscape->priors.count; constant++)
            if (landscape->free[constant])
                search->centre.deviations[constant] +=
                    guesses[i].deviations[constant] / (double)walkers;
    Members members = {0};
    for (size_t i = 0; i < count; i++)
        VEC_PUSH(search->arena, members,
                 (Member){.quest = quest_for(search, &guesses[i]), .kept.cost = INFINITY});
    return members;
}

void members_propose(const Search *search, Members *members, Guess *guesses) {
    VEC_EACH (Member, member, *members) {
        Quest *quest = &member->quest;
        descend(&search->landscape, &quest->anchor, quest->jitter, &quest->guess);
        *guesses++ = quest->guess;
    }
}

static double fitting_limit(const Search *search) {
    return search_lowest_cost(search) + FITTING_MARGIN * search->landscape.temperature;
}

void members_review(const Search *search, Members *members, const Tried *runs) {
    const double limit = fitting_limit(search);
    for (size_t i = 0; i < members->count; i++)
        if (runs[i].cost <= fmax(members->items[i].kept.cost, limit))
            members->items[i].kept = runs[i];
}

void members_thin(const Search *search, Members *members, size_t count) {
    const double limit = fitting_limit(search);
    double *keys = NEW_ARRAY(search->arena, double, members->count);
    for (size_t i = 0; i < members->count; i++)
        keys[i] = fmax(members->items[i].kept.cost, limit) * (1 + (double)i * 1e-9);
    const size_t *order = lowest(search->arena, keys, members->count, count);
    Members kept = {0};
    for (size_t i = 0; i < count; i++)
        if (members->items[order[i]].kept.cost <= limit || 2 * i < count)
            VEC_PUSH(search->arena, kept, members->items[order[i]]);
    *members = kept;
}
