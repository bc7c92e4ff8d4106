#include "predict/gain.h"

#include <math.h>

#include "predict/comparison.h"
#include "predict/summary.h"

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
    gain->summary = summary_of(prediction->plan->scenario, comparison, gain->verdict);
}

static void withhold(Arena *arena, const char *reason, Gain *gain) {
    gain->verdict = VERDICT_CANNOT_TELL;
    gain->p_win = gain->p_loss = gain->benchmark_runs = NAN;
    gain->basis = arena_printf(arena, "%s; %s", gain->basis, reason);
    gain->summary = arena_printf(arena, "Unknown: %s.", reason);
}

/*
 * Behind its schedule, a point's latency grows for as long as it runs, so only its TPS counts. If
 * the two have different rates, the one that falls behind may still do more.
 */
static void judge_overload(Arena *arena, const Comparison *comparison, Gain *gain) {
    const bool behind = first_result(comparison->runs)->status == STATUS_OVERLOADED;
    const bool baseline_behind = first_result(comparison->baseline)->status == STATUS_OVERLOADED;
    const bool is_decided = gain->verdict == VERDICT_FASTER || gain->verdict == VERDICT_SLOWER;
    if (behind && baseline_behind)
        gain->summary = arena_printf(
            arena, "Neither keeps up with the rate, so TPS is compared. %s", gain->summary);
    else if (gain->verdict == (behind ? VERDICT_SLOWER : VERDICT_FASTER))
        gain->summary = behind ? "It hurts: it cannot keep up with the rate, and the baseline can."
                               : "It pays: it keeps up with the rate, and the baseline cannot.";
    else if (is_decided)
        gain->summary =
            behind ? "It does more than the baseline, but cannot keep up with its own higher rate."
                   : "It does less than the baseline, but keeps up with its own lower rate.";
    else
        withhold(arena,
                 behind ? "it falls behind the rate, but not surely by more than the margin; "
                          "compare them without one"
                        : "the baseline falls behind the rate, but not surely by more than the "
                          "margin; compare them without one",
                 gain);
}

/*
 * A patch's steps are all simulated, so if none was reached there is no difference. A setting or a
 * release may matter in ways that the model lacks.
 */
static void judge_alike(const Scenario *scenario, const Comparison *comparison, Gain *gain) {
    static const char *const REASON = "it changes nothing that is modelled";
    if (points_differ_in_settings(scenario, comparison->point, comparison->baseline_point) ||
        (releases_between(comparison->baseline_point, comparison->point) != 0 &&
         comparison->runs->is_identical)) {
        withhold(scenario->arena, REASON, gain);
    } else if (gain->verdict == VERDICT_NO_DIFFERENCE) {
        gain->basis = arena_printf(scenario->arena, "%s; %s", gain->basis, REASON);
        gain->p_win = gain->p_loss = 0;
    } else {
        return;
    }
    gain->summary = "Nothing there in the model: the two are identical in all that it simulates.";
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

Gain gain_at(const Prediction *prediction, size_t index, const char *basis) {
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
                 .private_percent = NAN,
                 .basis = basis};
    const bool finished = result->transactions > 0 && baseline->transactions > 0;
    if (finished && metric_at(prediction, index) == METRIC_LATENCY) {
        comparison = comparison_at(prediction, index, METRIC_LATENCY);
        gain.baseline_latency_ms = exp(-runs_sample(comparison.baseline, METRIC_LATENCY).value);
        gain.latency = comparison_change(&comparison, &comparison.distribution);
    }
    judge(prediction, &comparison, &gain);
    if (prediction_fault(prediction, index) != NULL) {
        gain.verdict = VERDICT_INCORRECT;
        gain.p_win = gain.p_loss = gain.benchmark_runs = NAN;
        gain.basis = prediction_fault(prediction, index)->message;
        gain.summary = "It is incorrect, so its speed means nothing.";
    } else if (prediction_fault(prediction, first) != NULL) {
        withhold(arena, "the baseline is incorrect", &gain);
    } else if (!finished) {
        withhold(arena, "no transaction finished", &gain);
    } else if (comparison.runs_alike) {
        judge_alike(plan->scenario, &comparison, &gain);
    } else if (result->status != STATUS_CONVERGED || baseline->status != STATUS_CONVERGED) {
        gain.basis = arena_printf(
            arena, "%s; %s", basis,
            STATUS_NAMES[result->status > baseline->status ? result->status : baseline->status]);
        if (gain.paced && comparison.metric == METRIC_TPS)
            judge_overload(arena, &comparison, &gain);
    }
    return gain;
}
