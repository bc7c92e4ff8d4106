#include "predict/gain.h"

#include <math.h>

#include "predict/comparison.h"
#include "predict/summary.h"

/* Twenty members cannot support more digits, or any claim of certainty. */
static double rounded_chance(double chance) {
    return fmin(fmax(round(100 * chance), 1), 99) / 100;
}

/* A ratio of speeds is one over the ratio of latencies. */
static Change change_of(const Comparison *comparison) {
    const Interval interval = distribution_interval(&comparison->distribution);
    const double best = comparison->distribution.best.value;
    if (comparison->metric == METRIC_LATENCY)
        return (Change){100 * expm1(0 - best), 100 * expm1(0 - interval.high),
                        100 * expm1(0 - interval.low)};
    return (Change){100 * expm1(best), 100 * expm1(interval.low), 100 * expm1(interval.high)};
}

static void judge(const Scenario *scenario, const Comparison *comparison, Gain *gain) {
    const Distribution *distribution = &comparison->distribution;
    const Change change = change_of(comparison);
    const Interval better = comparison->metric == METRIC_TPS
                                ? (Interval){change.low / 100, change.high / 100}
                                : (Interval){-change.high / 100, -change.low / 100};
    gain->verdict = verdict_of(better, scenario->verdict_options.margin);
    gain->p_win = rounded_chance(distribution_chance_above(distribution, comparison->wins.high));
    gain->p_loss = rounded_chance(
        fmin(1 - distribution_chance_above(distribution, comparison->wins.low), 1 - gain->p_win));
    gain->summary = summary_of(scenario, comparison, gain->verdict);
}

static const char *fault_of(const Prediction *prediction, size_t index) {
    if (prediction->faults[index] == NULL && prediction->runs[index].jobs[0].result.incorrect)
        return "it broke a rule under this load, and `explain` says which";
    return prediction->faults[index];
}

static void withhold(Arena *arena, const char *reason, Gain *gain) {
    gain->verdict = VERDICT_CANNOT_TELL;
    gain->p_win = gain->p_loss = NAN;
    gain->basis = arena_printf(arena, "%s; %s", gain->basis, reason);
    gain->summary = arena_printf(arena, "Unknown: %s.", reason);
}

/* Behind its schedule, a point's latency grows for as long as it runs, so only its TPS counts. */
static void judge_overload(Arena *arena, const Result *result, const Result *baseline, Gain *gain) {
    const bool behind = result->status == STATUS_OVERLOADED;
    if (behind && baseline->status == STATUS_OVERLOADED) {
        gain->summary = arena_printf(
            arena, "Neither keeps up with the rate, so TPS is compared. %s", gain->summary);
    } else if (gain->verdict == (behind ? VERDICT_SLOWER : VERDICT_FASTER)) {
        gain->summary = behind ? "It hurts: it cannot keep up with the rate, and the baseline can."
                               : "It pays: it keeps up with the rate, and the baseline cannot.";
    } else {
        withhold(arena,
                 behind ? "it only just falls behind the rate; compare them without one"
                        : "the baseline only just falls behind the rate; compare them without one",
                 gain);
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

Gain gain_at(const Prediction *prediction, size_t index, const char *basis) {
    const Plan *plan = prediction->plan;
    Arena *arena = plan->scenario->arena;
    const size_t first = plan_case_of(plan, index).baseline;
    const Result *result = &prediction->runs[index].jobs[0].result;
    const Result *baseline = &prediction->runs[first].jobs[0].result;
    Comparison comparison = comparison_at(prediction, index, METRIC_TPS);
    const Change tps = change_of(&comparison);
    Gain gain = {.baseline = baseline_name(arena, &plan->points.items[first], comparison.point),
                 .baseline_tps = baseline->tps,
                 .percent = tps.percent,
                 .low = tps.low,
                 .high = tps.high,
                 .paced = comparison.runs->repeats > 0 && comparison.baseline->repeats > 0,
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
        gain.baseline_latency_ms = baseline->latency_ms;
        gain.latency = change_of(&comparison);
    }
    judge(plan->scenario, &comparison, &gain);
    if (fault_of(prediction, index) != NULL) {
        gain.verdict = VERDICT_INCORRECT;
        gain.p_win = gain.p_loss = NAN;
        gain.basis = fault_of(prediction, index);
        gain.summary = "It is incorrect, so its speed means nothing.";
    } else if (fault_of(prediction, first) != NULL) {
        withhold(arena, "the baseline is incorrect", &gain);
    } else if (result == baseline) {
        withhold(arena, "it changes nothing that is modelled", &gain);
        gain.p_win = gain.p_loss = 0;
        gain.summary =
            "Nothing there in the model: the two are identical in all that it simulates.";
    } else if (!finished) {
        withhold(arena, "no transaction finished", &gain);
    } else if (result->status != STATUS_CONVERGED || baseline->status != STATUS_CONVERGED) {
        gain.basis = arena_printf(
            arena, "%s; %s", basis,
            STATUS_NAMES[result->status > baseline->status ? result->status : baseline->status]);
        if (gain.paced && comparison.metric == METRIC_TPS)
            judge_overload(arena, result, baseline, &gain);
    }
    return gain;
}
