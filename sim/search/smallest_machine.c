#include "search/smallest_machine.h"

#include <math.h>

enum { MOST_CONFIRMED = 12 };

static const uint32_t GRID[MAX_RANGES + 1] = {0, 13, 5, 3, 3};

/* The chance of a gain, or of a loss, beyond the margin at which a benchmark is worth its time. */
static const double LIKELY = 0.9;

static uint32_t cpus_of(const Candidate *candidate) {
    return spec_cpus(&candidate->point.config.machine);
}

static double effect_of(const Candidate *candidate) {
    return fabs(candidate_gain(candidate).value);
}

/* On the smallest machine with more CPUs than that, the candidate with the largest effect. */
static Candidate *next_machine(Race *race, uint32_t cpus) {
    for (;;) {
        Candidate *next = NULL;
        VEC_EACH (Candidate *const, at, race->candidates) {
            if (candidate_fault(*at) != NULL || cpus_of(*at) <= cpus)
                continue;
            if (next == NULL || cpus_of(*at) < cpus_of(next) ||
                (cpus_of(*at) == cpus_of(next) && effect_of(*at) > effect_of(next)))
                next = *at;
        }
        if (next == NULL || race_admits(race, next))
            return next;
    }
}

static double chance_to_show(const Finalists *finalists, const Candidate *candidate) {
    const Gain *gain = finalist_gain(finalists, candidate);
    return isnan(gain->p_win) ? 0 : fmax(gain->p_win, gain->p_loss);
}

static const char *answer_of(const Race *race, const Finalists *finalists, bool tried_all) {
    const Candidate *named = finalists->list.items[0];
    const double margin = 100 * race->plan->scenario->verdict_options.margin;
    const char *opening =
        chance_to_show(finalists, named) >= LIKELY
            ? arena_printf(
                  race->arena,
                  "The smallest machine on which a benchmark that resolves %g%% would show "
                  "the effect",
                  margin)
            : arena_printf(
                  race->arena,
                  "On none of %s is an effect beyond %g%% likely enough to show. The best chance",
                  tried_all ? "these machines" : "the smaller machines that were tried", margin);
    return arena_printf(race->arena, "%s is at %s, with %u hardware threads: %s.", opening,
                        race_describe(race, named), cpus_of(named),
                        finalist_result(finalists, named));
}

bool smallest_machine_find(Race *race, Finalists *finalists) {
    const uint32_t count = GRID[race->ranges.count];
    const double margin = log1p(race->plan->scenario->verdict_options.margin);
    if (!race_start(race, (uint32_t[MAX_RANGES]){count, count, count, count}))
        return false;
    Candidate *likeliest = NULL;
    Candidate *next = next_machine(race, 0);
    while (next != NULL && finalists->list.count < MOST_CONFIRMED) {
        Candidate *candidate = next;
        next = next_machine(race, cpus_of(candidate));
        /* The largest is compared in any case, so that there is a row to show. */
        if (next != NULL && effect_of(candidate) + candidate_gain(candidate).noise / 2 < margin)
            continue;
        finalists_add(race, finalists, candidate);
        if (!finalists_compare(race, finalists))
            return false;
        if (likeliest == NULL ||
            chance_to_show(finalists, candidate) > chance_to_show(finalists, likeliest))
            likeliest = candidate;
        if (chance_to_show(finalists, candidate) >= LIKELY)
            break;
    }
    if (likeliest != NULL)
        finalists_promote(finalists, likeliest);
    if (!finalists_compare(race, finalists))
        return false;
    finalists->prediction.study.answer = answer_of(race, finalists, next == NULL);
    return true;
}
