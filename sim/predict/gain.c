#include "predict/gain.h"

#include <math.h>

#include "predict/comparison.h"

/* Twenty members cannot support more digits, or any claim of certainty. */
static double rounded_chance(double chance) {
    return fmin(fmax(round(100 * chance), 1), 99) / 100;
}

/* For a t-test at 95% that finds the change four times in five. */
static double benchmark_runs(double change, const ModelError *error) {
    static const double DEVIATIONS_TO_FIND = 2.8;
    enum { FEWEST_RUNS = 3 };
    return fmax(ceil(2 * pow(DEVIATIONS_TO_FIND * error->benchmark_noise / change, 2)) + 1,
                FEWEST_RUNS);
}

static void part_releases(const Comparison *comparison, Gain *gain) {
    if (releases_between(comparison->baseline_point, comparison->point) == 0 ||
        comparison->forecast.subject == SUBJECT_NOISE_ALONE)
        return;
    Distribution modelled = comparison->distribution;
    modelled.added = (Sides){0, 0};
    const Job *old_work = comparison->runs->old_work;
    if (old_work != NULL) {
        const Result *own = first_result(comparison->runs);
        const Sample private_work = comparison->metric == METRIC_TPS
                                        ? log_ratio(log_tps(own), log_tps(&old_work->result))
                                        : log_ratio(log_speed(own), log_speed(&old_work->result));
        gain->private_percent = 100 * expm1(comparison->metric == METRIC_TPS ? private_work.value
                                                                             : -private_work.value);
        /* The rows measured the two parts together, so they do not narrow one of them. */
        modelled.best =
            log_ratio(modelled.best, (Sample){private_work.value, private_work.noise / M_SQRT2});
        modelled.kept = (Sides){1, 1};
        modelled.shift = 0;
    }
    gain->modelled = comparison_change(comparison, &modelled);
}

static void judge(const Prediction *prediction, const Comparison *comparison, Gain *gain) {
    const Distribution *distribution = &comparison->distribution;
    gain->verdict = comparison_verdict(comparison, distribution);
    gain->p_win = rounded_chance(distribution_chance_above(distribution, comparison->wins.high));
    gain->p_loss = rounded_chance(
        fmin(1 - distribution_chance_above(distribution, comparison->wins.low), 1 - gain->p_win));
    comparison_doubts(comparison, gain->doubts);
    if (gain->verdict != VERDICT_NO_DIFFERENCE &&
        fabs(distribution->best.value) > fmax(distribution->best.noise, comparison->margin / 4))
        gain->benchmark_runs = benchmark_runs(distribution->best.value, &prediction->error);
    part_releases(comparison, gain);
}

static void withhold(Ground ground, Gain *gain) {
    gain->verdict = ground == GROUND_INCORRECT ? VERDICT_INCORRECT : VERDICT_CANNOT_TELL;
    gain->ground = ground;
    gain->p_win = gain->p_loss = gain->benchmark_runs = NAN;
}

/*
 * Behind its schedule, a point's latency grows for as long as it runs, so only its TPS counts. If
 * the two have different rates, the one that falls behind may still do more.
 */
static void judge_overload(const Comparison *comparison, Gain *gain) {
    const bool behind = first_result(comparison->runs)->status == STATUS_OVERLOADED;
    const bool baseline_behind = first_result(comparison->baseline)->status == STATUS_OVERLOADED;
    if (behind && baseline_behind)
        gain->ground = GROUND_BOTH_BEHIND;
    else if (gain->verdict == VERDICT_FASTER || gain->verdict == VERDICT_SLOWER)
        gain->ground = GROUND_ONE_BEHIND;
    else
        withhold(behind ? GROUND_BARELY_BEHIND : GROUND_BASELINE_BARELY_BEHIND, gain);
}

/*
 * A patch's steps are all simulated, so if none was reached there is no difference. A setting, a
 * release or a struct's home may matter in ways that the model lacks.
 */
static void judge_alike(const Scenario *scenario, const Comparison *comparison, Gain *gain) {
    if (points_differ_in_settings(scenario, comparison->point, comparison->baseline_point) ||
        config_ignores_homes(&comparison->point->config) ||
        (releases_between(comparison->baseline_point, comparison->point) != 0 &&
         comparison->runs->is_identical)) {
        withhold(GROUND_NOT_MODELLED, gain);
    } else if (gain->verdict == VERDICT_NO_DIFFERENCE) {
        gain->ground = GROUND_NEVER_REACHED;
        gain->p_win = gain->p_loss = 0;
    }
}

/* If the two have one design, the settings in which they differ tell them apart. */
static const char *baseline_name(Arena *arena, const Point *baseline, const Point *point) {
    Settings differing = {0};
    VEC_EACH (const Setting, setting, baseline->shown)
        if (!text_equal(setting->text, settings_text(&point->shown, setting->key)))
            VEC_PUSH(arena, differing, *setting);
    Text name = text_new(arena);
    text_add(&name, "%s", baseline->design->name);
    VEC_EACH (const Setting, setting, differing)
        text_add(&name, " %s=%s", setting->key, setting->text);
    return name.bytes;
}

Gain gain_at(const Prediction *prediction, size_t index) {
    const Plan *plan = prediction->plan;
    Arena *arena = plan->scenario->arena;
    const size_t first = plan_case_of(plan, index).baseline;
    const Result *result = first_result(prediction_runs(prediction, index));
    const Result *baseline = first_result(&prediction->runs[first]);
    Comparison comparison = comparison_at(prediction, index, METRIC_TPS);
    const Change tps = comparison_change(&comparison, &comparison.distribution);
    Gain gain = {.baseline = baseline_name(arena, &plan->points.items[first], comparison.point),
                 .baseline_tps = runs_mean_tps(comparison.baseline),
                 .percent = tps.percent,
                 .low = tps.low,
                 .high = tps.high,
                 .paced = is_paced(&comparison.point->config) &&
                          is_paced(&comparison.baseline_point->config),
                 .baseline_latency_ms = NAN,
                 .latency = {NAN, NAN, NAN},
                 .doubts = {NAN, NAN, NAN},
                 .benchmark_runs = NAN,
                 .modelled = {NAN, NAN, NAN},
                 .private_percent = NAN};
    const bool finished = result->transactions > 0 && baseline->transactions > 0;
    if (finished && metric_at(prediction, index) == METRIC_LATENCY) {
        comparison = comparison_at(prediction, index, METRIC_LATENCY);
        gain.baseline_latency_ms = exp(-runs_sample(comparison.baseline, METRIC_LATENCY).value);
        gain.latency = comparison_change(&comparison, &comparison.distribution);
    }
    judge(prediction, &comparison, &gain);
    if (prediction_fault(prediction, index) != NULL)
        withhold(GROUND_INCORRECT, &gain);
    else if (prediction_fault(prediction, first) != NULL)
        withhold(GROUND_BASELINE_INCORRECT, &gain);
    else if (!finished)
        withhold(GROUND_NOTHING_FINISHED, &gain);
    else if (comparison.runs_alike)
        judge_alike(plan->scenario, &comparison, &gain);
    else if (gain.paced && comparison.metric == METRIC_TPS)
        judge_overload(&comparison, &gain);
    return gain;
}
