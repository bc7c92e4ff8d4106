#include "explain/remedies.h"

#include <math.h>
#include <stdlib.h>

#include "explain/budget.h"
#include "explain/recipes.h"
#include "predict/comparison.h"
#include "predict/footprint.h"

/* A milder dose is preferred if it reaches this share of the strongest one's TPS. */
static const double NEARLY_ALL = 0.9;

/*
 * It errs as any gain in `compare` does, with the usual spread in place of an ensemble. But it is
 * a ratio of two TPS, so it errs no more than they do together, and that bounds a large one.
 */
static Interval interval_of(const Scenario *scenario, const Explanation *explanation,
                            const Remedy *remedy, double link_use) {
    const Sample gain = remedy->gain;
    if (scenario->verdict_options.ensemble == 0)
        return (Interval){gain.value - gain.noise, gain.value + gain.noise};
    const ModelError error = model_error_built_in();
    const double shared = share_in_places(&explanation->plain->result.places, NULL);
    Forecast forecast = {
        .subject = SUBJECT_GAIN,
        .best = gain,
        .exposure = {.touched = shared,
                     .shared = shared,
                     .unseen_releases = releases_between(explanation->point, remedy->point),
                     .link = {explanation->plain->result.link_use, link_use}}};
    const Distribution as_gain = distribution_of(&forecast, &error);
    forecast.subject = SUBJECT_TPS;
    forecast.is_calibrated = explanation->point->machine->calibration != NULL;
    const Distribution as_tps = distribution_of(&forecast, &error);
    const Interval own = distribution_interval(&as_gain);
    const Interval of_one = distribution_interval(&as_tps);
    return (Interval){fmax(own.low, gain.value + M_SQRT2 * (of_one.low - gain.value)),
                      fmin(own.high, gain.value + M_SQRT2 * (of_one.high - gain.value))};
}

static Remedies doses_for(Scenario *scenario, const Explanation *explanation,
                          const char *newest_base) {
    static const Recipe *const LISTS[] = {SCRIPT_RECIPES, SERVER_RECIPES, CONNECTION_RECIPES};
    Offers offers = {.scenario = scenario,
                     .arena = scenario->arena,
                     .point = explanation->unpaced,
                     .config = &explanation->unpaced->config,
                     .plain = explanation->plain,
                     .causes = causes_of(explanation),
                     .newest_base = newest_base};
    for (size_t i = 0; i < COUNT_OF(LISTS); i++)
        for (const Recipe *recipe = LISTS[i]; recipe->name != NULL; recipe++) {
            offers.kind =
                (Remedy){.name = recipe->name, .brief = recipe->brief, .price = recipe->price};
            if (is_caused_by(&offers, recipe->causes))
                recipe->offer(&offers);
        }
    return offers.made;
}

static size_t end_of_remedy(const Remedies *doses, size_t first) {
    size_t end = first;
    while (end < doses->count && text_equal(doses->items[end].name, doses->items[first].name))
        end++;
    return end;
}

/* Where runs are long, each remedy is tried only in its middle dose. */
static void keep_affordable(const Explanation *explanation, Remedies *doses) {
    const uint64_t events = explanation->plain->result.events / 2;
    if (remedies_are_affordable(explanation->point, doses->count, events))
        return;
    size_t kept = 0;
    for (size_t first = 0, end = 0; first < doses->count; first = end) {
        end = end_of_remedy(doses, first);
        doses->items[kept++] = doses->items[(first + end) / 2];
    }
    doses->count = kept;
}

static bool simulate_all(const Scenario *scenario, const Explanation *explanation, Remedies *doses,
                         uint32_t threads, Error *error) {
    Arena *arena = scenario->arena;
    Job *jobs = NEW_ARRAY(arena, Job, doses->count);
    for (size_t i = 0; i < doses->count; i++) {
        Config *config = NEW(arena, Config);
        *config = config_for_errand(explanation->point, doses->items[i].config, ERRAND_TRIAL);
        jobs[i] = job_for_point(explanation->unpaced);
        jobs[i].config = config;
        jobs[i].may_fail = true;
    }
    if (!jobs_run(&(Runner){.threads = threads}, NULL, jobs, doses->count, error))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < doses->count; i++) {
        if (jobs[i].failed || jobs[i].result.transactions == 0)
            continue;
        Remedy *dose = &doses->items[kept++];
        *dose = doses->items[i];
        dose->tps = jobs[i].result.tps;
        dose->gain = log_ratio(log_tps(&jobs[i].result), log_tps(&explanation->plain->result));
        dose->interval = interval_of(scenario, explanation, dose, jobs[i].result.link_use);
        dose->helps = gain_reaches(dose->gain, dose->interval.low > 0 ? LEAST_GAIN : LARGE_GAIN);
    }
    doses->count = kept;
    return true;
}

static const Remedy *mildest_that_does(const Remedy *first, const Remedy *end) {
    const Remedy *best = first;
    for (const Remedy *dose = first; dose < end; dose++)
        best = dose->tps > best->tps ? dose : best;
    const Remedy *dose = first;
    while (dose->tps < NEARLY_ALL * best->tps || dose->helps != best->helps)
        dose++;
    return dose;
}

static int compare_remedies(const void *left, const void *right) {
    const Remedy *a = left;
    const Remedy *b = right;
    return a->helps != b->helps ? b->helps - a->helps : (a->tps < b->tps) - (a->tps > b->tps);
}

bool remedies_find(Scenario *scenario, const char *newest_base, uint32_t threads,
                   Explanation *explanation, Error *error) {
    if (explanation->plain->result.transactions == 0)
        return true;
    Remedies doses = doses_for(scenario, explanation, newest_base);
    keep_affordable(explanation, &doses);
    if (!simulate_all(scenario, explanation, &doses, threads, error))
        return false;
    Remedies *remedies = &explanation->remedies;
    for (size_t first = 0, end = 0; first < doses.count; first = end) {
        end = end_of_remedy(&doses, first);
        VEC_PUSH(scenario->arena, *remedies,
                 *mildest_that_does(doses.items + first, doses.items + end));
    }
    if (remedies->count > 1)
        qsort(remedies->items, remedies->count, sizeof(Remedy), compare_remedies);
    return true;
}
