#include "study/members.h"

#include <gsl/gsl_randist.h>
#include <gsl/gsl_sort_double.h>
#include <math.h>

enum { CANDIDATES_PER_MEMBER = 4 };

/* 95% of a posterior in eight dimensions costs at most this much more than its best. */
static const double FITTING_MARGIN = 15.5;

static Members with_lowest(Arena *arena, const Member *all, const double *keys, size_t total,
                           size_t count) {
    size_t *order = NEW_ARRAY(arena, size_t, count);
    gsl_sort_smallest_index(order, count, keys, 1, total);
    Members chosen = {0};
    for (size_t i = 0; i < count; i++)
        VEC_PUSH(arena, chosen, all[order[i]]);
    return chosen;
}

Members members_choose(Search *search, size_t count) {
    const size_t total = CANDIDATES_PER_MEMBER * count;
    const gsl_rng generator = random_as_gsl(&search->random);
    const Quest *quests = search_quests(search, total);
    Member *candidates = NEW_ARRAY(search->arena, Member, total);
    double *keys = NEW_ARRAY(search->arena, double, total);
    for (size_t i = 0; i < total; i++) {
        candidates[i] = (Member){.quest = quests[i], .kept.cost = INFINITY};
        Guess unshifted = quests[i].guess;
        /* The lowest of such keys are a sample without replacement, weighted by likelihood. */
        keys[i] = descend(&search->landscape, &(Guess){0}, NULL, &unshifted) / 2 +
                  log(gsl_ran_exponential(&generator, 1));
    }
    return with_lowest(search->arena, candidates, keys, total, count);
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
    *members = with_lowest(search->arena, members->items, keys, members->count, count);
}
