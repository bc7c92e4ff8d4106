#include "search/search.h"

#include "predict/values.h"
#include "remarks/advice.h"
#include "remarks/caveats.h"
#include "remarks/summary.h"
#include "scenario/keys.h"
#include "search/break_even.h"
#include "search/highest_rate.h"
#include "search/optimum.h"
#include "search/smallest_machine.h"

const char *const GOAL_NAMES[] = {"best", "worst", "break-even", "smallest-machine", NULL};

void search_add_overrides(Arena *arena, const Settings *varied, Settings *overrides) {
    VEC_EACH (const Setting, setting, *varied) {
        VEC_PUSH(arena, *overrides, *setting);
        if (is_range(setting->text))
            VEC_LAST(*overrides)->text = range_first_text(arena, setting->text);
    }
}

/* Fills the race's ranges, and `listed` with the keys that were given lists. */
static bool read_varied(Race *race, const Settings *varied, Strings *listed) {
    const ConfigParams *params = &race->plan->scenario->params;
    VEC_EACH (const Setting, setting, *varied) {
        for (const Setting *before = varied->items; before < setting; before++)
            if (same_word(before->key, setting->key))
                return BAD_INPUT(race->error, setting->origin, "keep one of them",
                                 "%.100s is varied twice", setting->key);
        if (!is_range(setting->text)) {
            const char *key = key_canonical(race->arena, params, setting->key);
            if (key != NULL)
                VEC_PUSH(race->arena, *listed, key);
            continue;
        }
        if (race->ranges.count == MAX_RANGES)
            return BAD_INPUT(race->error, setting->origin,
                             "give some of the keys one value, with --set",
                             "at most %d ranges can be searched at once", MAX_RANGES);
        VEC_PUSH(race->arena, race->ranges, (Range){0});
        if (!range_read(race->arena, params, setting, VEC_LAST(race->ranges), race->error))
            return false;
    }
    return true;
}

static bool choose_baselines(Race *race, Plan *plan, Strings listed) {
    race->one_design = plan->designs == 1;
    if (race->one_design && listed.count == 0 && race->ranges.count == 0)
        listed = keys_to_compare(plan);
    if (race->one_design && listed.count > 0 && !plan_compare_values(plan, &listed, race->error))
        return false;
    return race->ranges.count > 0 ||
           plan->points.count > (race->one_design ? plan_cases(plan) : 2) ||
           BAD_INPUT(race->error, NOWHERE, "add --vary KEY=LOW..HIGH, or --vary KEY=VALUE,VALUE",
                     "there is nothing to search over");
}

/* Whether a point's baseline has another rate than the point. */
static bool varies_the_load_offered(const Race *race) {
    const Plan *plan = race->plan;
    for (size_t i = 0; race->one_design && i < plan->points.count; i++)
        if (plan->points.items[i].config.load.rate !=
            plan->points.items[plan_case_of(plan, i).baseline].config.load.rate)
            return true;
    return race->one_design && race_range_of(race, "rate") < race->ranges.count;
}

static void note_race(const Race *race, Study *study) {
    const Candidate *example = NULL;
    size_t left_out = 0;
    VEC_EACH (Candidate *const, candidate, race->candidates)
        if (candidate_fault(*candidate) != NULL && left_out++ == 0)
            example = *candidate;
    VEC_PUSH(
        race->arena, study->notes,
        arena_printf(race->arena,
                     "%zu candidates raced, with the best constants alone; other constants may "
                     "favour another. The rows were then simulated on fresh random streams.",
                     race->candidates.count));
    if (example != NULL)
        VEC_PUSH(race->arena, study->notes,
                 arena_printf(race->arena, "%zu of them cannot be an answer. At %s: %s.", left_out,
                              race_describe(race, example), candidate_fault(example)));
}

bool search(const Plan *plan, const Settings *varied, Goal goal, Runner *runner, Study *study,
            const Point **chosen, Error *error) {
    Plan regrouped = *plan;
    Race race = {
        .arena = plan->scenario->arena, .plan = &regrouped, .runner = runner, .error = error};
    Strings listed = {0};
    Finalists finalists = {0};
    if (!read_varied(&race, varied, &listed) || !choose_baselines(&race, &regrouped, listed))
        return false;
    if (goal == GOAL_SMALLEST_MACHINE && race.one_design)
        return BAD_INPUT(error, ((Origin){plan->scenario->source->path, 1}),
                         "list the baseline first: designs: [pg18, pg18+csn]",
                         "an effect needs two designs");
    if (!(varies_the_load_offered(&race) ? highest_rate_find(&race, &finalists)
          : goal == GOAL_BREAK_EVEN      ? break_even_find(&race, &finalists)
          : goal == GOAL_SMALLEST_MACHINE
              ? smallest_machine_find(&race, &finalists)
              : optimum_find(&race, goal == GOAL_BEST ? AIM_BEST : AIM_WORST, &finalists)))
        return false;
    summaries_add(&finalists.prediction);
    caveats_add(finalists.prediction.plan, &finalists.prediction.study);
    note_race(&race, &finalists.prediction.study);
    if (!advice_add_for_point(&finalists.prediction, 1, race.runner, race.error))
        return false;
    *study = finalists.prediction.study;
    *chosen = &finalists.list.items[0]->point;
    study->command = "search";
    study->id =
        digest_hex(race.arena, digest_text(digest_text(DIGEST_START, study->id), study->answer));
    return true;
}
