#include "search/finalists.h"

#include "predict/comparison.h"

/* Each finalist is a case of two points: its baseline, and itself. */
enum { POINTS_IN_A_CASE = 2 };

static size_t place_of(const Finalists *finalists, const Candidate *candidate) {
    size_t place = 0;
    while (place < finalists->list.count && finalists->list.items[place] != candidate)
        place++;
    return place;
}

static size_t point_of(const Finalists *finalists, const Candidate *candidate) {
    return POINTS_IN_A_CASE * place_of(finalists, candidate) + 1;
}

void finalists_add(Race *race, Finalists *finalists, Candidate *candidate) {
    if (candidate != NULL && !finalists_have(finalists, candidate) && race_admits(race, candidate))
        VEC_PUSH(race->arena, finalists->list, candidate);
}

void finalists_promote(Finalists *finalists, Candidate *candidate) {
    for (size_t place = place_of(finalists, candidate); place > 0; place--)
        finalists->list.items[place] = finalists->list.items[place - 1];
    finalists->list.items[0] = candidate;
}

bool finalists_compare(Race *race, Finalists *finalists) {
    if (finalists->list.count == 0) {
        const Candidate *first = race->candidates.items[0];
        return BAD_INPUT(race->error, NOWHERE, "`pgcontend check SCENARIO` tries its designs",
                         "no candidate can be an answer; at %.200s, %.400s",
                         race_describe(race, first), candidate_fault(first));
    }
    Plan *plan = NEW(race->arena, Plan);
    *plan = (Plan){.scenario = race->plan->scenario, .designs = POINTS_IN_A_CASE};
    VEC_EACH (Candidate *const, finalist, finalists->list) {
        VEC_PUSH(race->arena, plan->points, (*finalist)->baseline_point);
        VEC_PUSH(race->arena, plan->points, (*finalist)->point);
    }
    return predict(plan, QUESTION_GAIN_OF_CHECKED, WHOLE_STUDY, race->runner,
                   &finalists->prediction, race->error);
}

const Gain *finalist_gain(const Finalists *finalists, const Candidate *candidate) {
    return &finalists->prediction.study.rows.items[point_of(finalists, candidate)].gain;
}

bool finalists_have(const Finalists *finalists, const Candidate *candidate) {
    return place_of(finalists, candidate) < finalists->list.count;
}

const Result *finalist_run(const Finalists *finalists, const Candidate *candidate) {
    return &finalists->prediction.study.rows.items[point_of(finalists, candidate)].result;
}

static Sample ratio_of(const Prediction *prediction, size_t top, size_t bottom, Metric metric) {
    return log_ratio(runs_sample(prediction_runs(prediction, top), metric),
                     runs_sample(prediction_runs(prediction, bottom), metric));
}

static bool keeps_up(const Finalists *finalists, const Candidate *candidate) {
    return candidate->own->by_latency &&
           finalist_run(finalists, candidate)->status != STATUS_OVERLOADED;
}

Sample finalists_difference(const Finalists *finalists, const Candidate *a, const Candidate *b) {
    const Prediction *prediction = &finalists->prediction;
    const size_t first = point_of(finalists, a);
    const size_t second = point_of(finalists, b);
    if (a->baseline == b->baseline)
        return ratio_of(prediction, first, second,
                        keeps_up(finalists, a) && keeps_up(finalists, b) ? METRIC_LATENCY
                                                                         : METRIC_TPS);
    return log_ratio(ratio_of(prediction, first, first - 1, metric_at(prediction, first)),
                     ratio_of(prediction, second, second - 1, metric_at(prediction, second)));
}

const char *finalist_result(const Finalists *finalists, const Candidate *candidate) {
    Arena *arena = finalists->prediction.plan->scenario->arena;
    const Gain *gain = finalist_gain(finalists, candidate);
    if (text_equal(settings_json(arena, &candidate->point.given),
                   settings_json(arena, &candidate->baseline_point.given)))
        return "the baseline itself";
    return arena_printf(arena, "%s, %s", gain_in_words(arena, gain), VERDICT_NAMES[gain->verdict]);
}
