#include "search/highest_rate.h"

enum { BISECTIONS = 7, CONFIRMATIONS = 6 };

static const uint32_t GRID[MAX_RANGES + 1] = {0, 5, 3, 3, 3};

static double rate_of(const Candidate *candidate) {
    return candidate->point.config.load.rate;
}

static bool is_paced_and_valid(const Candidate *candidate) {
    return candidate_fault(candidate) == NULL && rate_of(candidate) > 0;
}

/* The first of those with the highest rate that is kept; NULL if none is. */
static Candidate *highest_kept(const Race *race) {
    Candidate *best = NULL;
    VEC_EACH (Candidate *const, at, race->candidates)
        if (is_paced_and_valid(*at) && !(*at)->own->falls_behind &&
            (best == NULL || rate_of(*at) > rate_of(best)))
            best = *at;
    return best;
}

/* The one with the next higher rate, if possible with the same other values; or NULL. */
static Candidate *next_above(const Race *race, const Candidate *from, size_t range) {
    const Candidates others = from != NULL && range < race->ranges.count
                                  ? race_line(race, from, range)
                                  : race->candidates;
    Candidate *next = NULL;
    VEC_EACH (Candidate *const, at, others)
        if (is_paced_and_valid(*at) && (from == NULL || rate_of(*at) > rate_of(from)) &&
            (next == NULL || rate_of(*at) < rate_of(next)))
            next = *at;
    return next;
}

/* Every line that is still level with the best gets a value between. */
static bool bisect(Race *race, size_t range) {
    const Candidate *best = highest_kept(race);
    const size_t count = race->candidates.count;
    for (size_t i = 0; best != NULL && i < count; i++) {
        const Candidate *kept = race->candidates.items[i];
        if (!is_paced_and_valid(kept) || kept->own->falls_behind || rate_of(kept) < rate_of(best))
            continue;
        const Candidate *next = next_above(race, kept, range);
        const double margin = race->plan->scenario->verdict_options.margin;
        if (next != NULL && rate_of(next) > (1 + margin) * rate_of(kept))
            race_between(race, kept, next, range);
    }
    return race_run(race);
}

/* The rows have the last word. Returns whether they overrule the race. */
static bool is_overruled(const Finalists *finalists) {
    bool overruled = false;
    VEC_EACH (Candidate *const, at, finalists->list) {
        const bool behind = finalist_run(finalists, *at)->status == STATUS_OVERLOADED;
        overruled |= behind != (*at)->own->falls_behind;
        (*at)->own->falls_behind = behind;
    }
    return overruled;
}

static const char *answer_of(const Race *race, const Finalists *finalists) {
    Text answer = text_new(race->arena);
    VEC_EACH (Candidate *const, at, finalists->list) {
        const Result *result = finalist_run(finalists, *at);
        const bool is_first = at == finalists->list.items;
        const char *where = race_describe(race, *at);
        if (!(*at)->own->falls_behind)
            text_add(&answer, "%s %s, with a latency of %.3f ms.",
                     is_first ? "It keeps up as far as" : " It also keeps up at", where,
                     result->latency_ms);
        else if (result->tps < rate_of(*at))
            text_add(&answer, "%s %s, where it reaches %.0f TPS.",
                     is_first ? "It falls behind even at" : " It falls behind at", where,
                     result->tps);
        else
            text_add(&answer, "%sIt is on the edge at %s.", is_first ? "" : " ", where);
    }
    if (finalists->list.count == 1 && !finalists->list.items[0]->own->falls_behind)
        text_add(&answer, " No higher rate was given, so it may do more.");
    return answer.bytes;
}

bool highest_rate_find(Race *race, Finalists *finalists) {
    const uint32_t count = GRID[race->ranges.count];
    const size_t range = race_range_of(race, "rate");
    if (!race_start(race, (uint32_t[MAX_RANGES]){count, count, count, count}))
        return false;
    int confirmations = 0;
    do {
        for (int step = 0; step < BISECTIONS && range < race->ranges.count; step++)
            if (!bisect(race, range))
                return false;
        Candidate *kept = highest_kept(race);
        *finalists = (Finalists){0};
        finalists_add(race, finalists, kept);
        finalists_add(race, finalists, next_above(race, kept, range));
        if (finalists->list.count == 0 && candidate_fault(race->candidates.items[0]) == NULL)
            return BAD_INPUT(race->error, ((Origin){"--vary", 0}), "give a rate above 0",
                             "there is no rate to keep up with");
        if (!finalists_compare(race, finalists))
            return false;
    } while (is_overruled(finalists) && ++confirmations < CONFIRMATIONS);
    finalists->prediction.study.answer = answer_of(race, finalists);
    return true;
}
