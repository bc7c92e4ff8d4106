#include "remarks/summary.h"

#include <gsl/gsl_sort_double.h>
#include <math.h>

#include "predict/comparison.h"
#include "predict/guesses.h"

/* The direction in which an outcome lies: a gain beyond the margin, or a loss. */
typedef enum Outcome { OUTCOME_LOSS = -1, OUTCOME_WIN = 1 } Outcome;

/* A member that may lie beyond the margin by luck does not count. */
static bool member_has(const Comparison *comparison, size_t member, Outcome outcome) {
    const Sample sample = comparison->members[member];
    return outcome == OUTCOME_WIN ? sample.value > fmax(comparison->wins.high, sample.noise)
                                  : sample.value < fmin(comparison->wins.low, -sample.noise);
}

static size_t members_with(const Comparison *comparison, Outcome outcome) {
    size_t count = 0;
    for (size_t member = 0; member < comparison->forecast.members.count; member++)
        count += member_has(comparison, member, outcome);
    return count;
}

static void values_of_constant(const Comparison *comparison, size_t constant, double *values) {
    for (size_t member = 0; member < comparison->forecast.members.count; member++)
        values[member] = comparison->runs->ensemble->members.items[member + 1][constant];
}

/* The value that best parts the members with the outcome from the rest. */
static double threshold_of(const Comparison *comparison, const double *values, Outcome outcome,
                           bool above) {
    const size_t count = comparison->forecast.members.count;
    size_t order[MAX_MEMBERS];
    gsl_sort_index(order, values, 1, count);
    size_t best = 0;
    int best_score = 0;
    int score = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        score += member_has(comparison, order[i], outcome) == above ? -1 : 1;
        if (i == 0 || score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return sqrt(values[order[best]] * values[order[best + 1]]);
}

/* "link_time is above about 40ns", for each constant that goes with the outcome beyond chance. */
static Strings conditions_of(const Scenario *scenario, const Comparison *comparison,
                             Outcome outcome) {
    const Strings *keys = &comparison->runs->ensemble->keys;
    Strings conditions = {0};
    for (size_t i = 0; i < keys->count; i++) {
        double values[MAX_MEMBERS];
        values_of_constant(comparison, i, values);
        const double correlation = comparison_correlation(comparison, values, keys->count);
        if (correlation == 0 || point_pins(comparison->point, keys->items[i]))
            continue;
        const bool above = correlation * (double)outcome > 0;
        const Param *param = config_param_find(&scenario->params, keys->items[i]);
        VEC_PUSH(
            scenario->arena, conditions,
            arena_printf(scenario->arena, "%s is %s about %s", keys->items[i],
                         above ? "above" : "below",
                         param_format_rounded(scenario->arena, param,
                                              threshold_of(comparison, values, outcome, above))));
    }
    return conditions;
}

static const char *tally_of_members(const Scenario *scenario, const Comparison *comparison,
                                    Outcome outcome) {
    Arena *arena = scenario->arena;
    const size_t all = comparison->forecast.members.count;
    const size_t count = members_with(comparison, outcome);
    const char *verb = outcome == OUTCOME_WIN ? "wins" : "loses";
    const char *tally = arena_printf(arena, "%zu of %zu sets of constants", count, all);
    if (count == 0 || count == all)
        return arena_printf(arena, "it %s with %s, but they are too few to settle it", verb, tally);
    const Strings conditions = conditions_of(scenario, comparison, outcome);
    if (conditions.count == 0)
        return arena_printf(arena, "it %s with %s, and no single constant decides", verb, tally);
    return arena_printf(arena, "it %s with %s, mostly where %s", verb, tally,
                        text_join(arena, conditions.items, conditions.count, " or "));
}

/* NULL unless the estimate would be a sure gain or loss, but for some members with the opposite. */
static const char *tally_of_dissent(const Scenario *scenario, const Comparison *comparison) {
    Distribution agreed = comparison->distribution;
    agreed.members.count = 0;
    const Verdict verdict = comparison_verdict(comparison, &agreed);
    const Outcome opposite = verdict == VERDICT_FASTER ? OUTCOME_LOSS : OUTCOME_WIN;
    return (verdict == VERDICT_FASTER || verdict == VERDICT_SLOWER) &&
                   members_with(comparison, opposite) > 0
               ? tally_of_members(scenario, comparison, opposite)
               : NULL;
}

static const char *reason_for_doubt(const Scenario *scenario, const Comparison *comparison,
                                    Outcome outcome) {
    double shares[DOUBT_COUNT];
    const Doubt doubt = comparison_doubts(comparison, shares);
    if (doubt == DOUBT_NOISE || comparison->noise_decides)
        return "the simulations are too noisy to say more";
    if (comparison_hangs_on_link(comparison))
        return "it depends on the speed of the link between sockets, which is hardly known";
    if (doubt == DOUBT_MODEL && fabs(comparison->distribution.shift) > comparison->wins.high)
        return "the calibration misses the measured gain near here";
    if (doubt == DOUBT_MODEL)
        return "the model's own error is too large to say more";
    return tally_of_members(scenario, comparison, outcome);
}

/* What the verdict would be if the model had no error. */
static bool model_sees_nothing(const Comparison *comparison) {
    Distribution exact = comparison->distribution;
    exact.model = exact.shift = exact.usual_spread = 0;
    exact.kept = (Sides){1, 1};
    exact.added = (Sides){0, 0};
    return comparison_verdict(comparison, &exact) == VERDICT_NO_DIFFERENCE;
}

/* More load takes longer, so that is no loss. The news is that it keeps up. */
static const char *summary_of_rates(Arena *arena, bool is_higher, Verdict verdict) {
    static const char *const LATENCIES[VERDICT_COUNT] = {[VERDICT_FASTER] = "shorter than",
                                                         [VERDICT_SLOWER] = "longer than",
                                                         [VERDICT_NO_DIFFERENCE] = "the same as",
                                                         [VERDICT_CANNOT_TELL] =
                                                             "not known to differ from"};
    return arena_printf(arena, "It keeps up with its %s rate. Its latency is %s the baseline's.",
                        is_higher ? "higher" : "lower", LATENCIES[verdict]);
}

/* NULL unless the doubt about unmeasured releases is what keeps the verdict open. */
static const char *summary_of_releases(Arena *arena, const Comparison *comparison) {
    static const char *const PHRASES[VERDICT_COUNT] = {[VERDICT_FASTER] = "pay",
                                                       [VERDICT_SLOWER] = "hurt",
                                                       [VERDICT_NO_DIFFERENCE] =
                                                           "change nothing here"};
    if (releases_between(comparison->baseline_point, comparison->point) == 0)
        return NULL;
    Distribution modelled = comparison->distribution;
    modelled.added = (Sides){0, 0};
    const char *phrase = PHRASES[comparison_verdict(comparison, &modelled)];
    return phrase == NULL
               ? NULL
               : arena_printf(arena,
                              "The modelled mechanisms %s, but the releases also differ in ways "
                              "that are not modelled. Calibrate on both to measure that.",
                              phrase);
}

static const char *summary_of_interval(const Scenario *scenario, const Comparison *comparison,
                                       Verdict verdict) {
    Arena *arena = scenario->arena;
    const Interval interval = distribution_interval(&comparison->distribution);
    const Interval wins = comparison->wins;
    const bool of_tps = comparison->metric == METRIC_TPS;
    const char *metric = of_tps ? "TPS" : "latency";
    const double margin = 100 * scenario->verdict_options.margin;
    const double more_load =
        comparison->point->config.load.rate - comparison->baseline_point->config.load.rate;
    if (!of_tps && more_load != 0)
        return summary_of_rates(arena, more_load > 0, verdict);
    if (verdict == VERDICT_NO_DIFFERENCE && comparison->is_bounded)
        return arena_printf(arena,
                            "Nothing there: it changes too little private work to move %s by the "
                            "margin of %g%%, even under a lock.",
                            metric, margin);
    if (verdict == VERDICT_NO_DIFFERENCE)
        return arena_printf(arena, "Nothing there: %s changes by less than the margin of %g%%.",
                            metric, margin);
    if (verdict != VERDICT_CANNOT_TELL) {
        const bool pays = verdict == VERDICT_FASTER;
        const bool clearly = interval.low > wins.high || interval.high < wins.low;
        return arena_printf(arena, "It %s: %s %s%s the margin of %g%%.", pays ? "pays" : "hurts",
                            metric, pays == of_tps ? "rises" : "falls",
                            clearly ? " by more than" : ", though perhaps by less than", margin);
    }
    const char *of_releases = summary_of_releases(arena, comparison);
    if (of_releases != NULL)
        return of_releases;
    if (fabs(comparison->distribution.shift) <= wins.high && model_sees_nothing(comparison))
        return arena_printf(
            arena,
            "Nothing there in the model: %s changes by less than the margin of %g%%, whatever the "
            "constants. But the patch touches busy memory, where the model can miss an effect.",
            metric, margin);
    if (interval.high <= wins.high)
        return arena_printf(arena, "It cannot pay and may hurt: %s.",
                            reason_for_doubt(scenario, comparison, OUTCOME_LOSS));
    if (interval.low >= wins.low)
        return arena_printf(arena, "It cannot hurt and may pay: %s.",
                            reason_for_doubt(scenario, comparison, OUTCOME_WIN));
    const char *dissent = tally_of_dissent(scenario, comparison);
    if (dissent != NULL)
        return arena_printf(arena, "Unknown: %s.", dissent);
    const bool only_losses =
        members_with(comparison, OUTCOME_WIN) == 0 && members_with(comparison, OUTCOME_LOSS) > 0;
    return arena_printf(
        arena, "Unknown: %s.",
        reason_for_doubt(scenario, comparison, only_losses ? OUTCOME_LOSS : OUTCOME_WIN));
}

static const char *const REASONS[GROUND_COUNT] = {
    [GROUND_NEVER_REACHED] = "it changes nothing that is modelled",
    [GROUND_NOT_MODELLED] = "it changes nothing that is modelled",
    [GROUND_BASELINE_INCORRECT] = "the baseline is incorrect",
    [GROUND_NOTHING_FINISHED] = "no transaction finished",
    [GROUND_BARELY_BEHIND] = "it falls behind the rate, but not surely by more than the margin; "
                             "compare them without one",
    [GROUND_BASELINE_BARELY_BEHIND] = "the baseline falls behind the rate, but not surely by more "
                                      "than the margin; compare them without one"};

static const char *summary_of_overload(bool is_behind, Verdict verdict) {
    if (verdict == VERDICT_FASTER)
        return is_behind
                   ? "It does more than the baseline, but cannot keep up with its own higher rate."
                   : "It pays: it keeps up with the rate, and the baseline cannot.";
    return is_behind ? "It hurts: it cannot keep up with the rate, and the baseline can."
                     : "It does less than the baseline, but keeps up with its own lower rate.";
}

static const char *summary_of(const Scenario *scenario, const Comparison *comparison,
                              const Gain *gain) {
    switch (gain->ground) {
    case GROUND_INTERVAL:
        return summary_of_interval(scenario, comparison, gain->verdict);
    case GROUND_INCORRECT:
        return "It is incorrect, so its speed means nothing.";
    case GROUND_NEVER_REACHED:
    case GROUND_NOT_MODELLED:
        return "Nothing there in the model: the two are identical in all that it simulates.";
    case GROUND_BOTH_BEHIND:
        return arena_printf(scenario->arena,
                            "Neither keeps up with the rate, so TPS is compared. %s",
                            summary_of_interval(scenario, comparison, gain->verdict));
    case GROUND_ONE_BEHIND:
        return summary_of_overload(first_result(comparison->runs)->status == STATUS_OVERLOADED,
                                   gain->verdict);
    default:
        return arena_printf(scenario->arena, "Unknown: %s.", REASONS[gain->ground]);
    }
}

/* A sentence for each guess with which the verdict differs at the two ends of its range. */
static Strings deciding_guesses(const Prediction *prediction, const Comparison *comparison) {
    Arena *arena = prediction->plan->scenario->arena;
    const Swings swings = swings_of(comparison->runs, comparison->baseline, comparison->metric);
    Strings sentences = {0};
    for (const Swing *swing = swings.items; swing < swings.items + swings.count; swing++) {
        Verdict verdicts[2];
        double percents[2];
        for (size_t end = 0; end < 2; end++) {
            const Distribution at_end =
                distribution_at_end(comparison->forecast, &prediction->error, swing, end);
            verdicts[end] = comparison_verdict(comparison, &at_end);
            percents[end] = comparison_change(comparison, &at_end).percent;
        }
        if (verdicts[0] != verdicts[1])
            VEC_PUSH(
                arena, sentences,
                arena_printf(arena,
                             "The guess %s decides the verdict: `%s` (%+.1f%%) at %s, and `%s` "
                             "(%+.1f%%) at %s. Measure it.",
                             swing->guess->key, VERDICT_NAMES[verdicts[0]], percents[0],
                             swing->guess->range[0], VERDICT_NAMES[verdicts[1]], percents[1],
                             swing->guess->range[1]));
    }
    return sentences;
}

static void add_deciding_guesses(const Prediction *prediction, const Comparison *comparison,
                                 Gain *gain) {
    Arena *arena = prediction->plan->scenario->arena;
    const Strings sentences = deciding_guesses(prediction, comparison);
    if (gain->ground == GROUND_INTERVAL && sentences.count > 0)
        gain->summary = arena_printf(
            arena, "%s %s", gain->verdict == VERDICT_CANNOT_TELL ? "Unknown." : gain->summary,
            text_join(arena, sentences.items, sentences.count, " "));
}

static const char *basis_of(Arena *arena, const Point *point, const Runs *runs) {
    const Calibration *calibration = point->machine->calibration;
    if (calibration == NULL)
        return runs->ensemble != NULL ? "preset ranges" : "sampling";
    const char *basis = runs->ensemble != NULL ? "calibration" : "sampling, calibrated";
    const Settings conditions = point_conditions(arena, point);
    const Strings outside = domain_exceeded(arena, calibration, &conditions);
    return outside.count == 0
               ? basis
               : arena_printf(arena, "%s, extrapolated in %s", basis,
                              text_join(arena, outside.items, outside.count, " and "));
}

const char *summary_of_unchecked(Arena *arena, const Strings *unchecked) {
    return arena_printf(
        arena,
        "Its safety is unchecked: nothing tests the purpose of what it removes, which is %s.",
        text_join(arena, unchecked->items, unchecked->count, "; "));
}

static void describe_gain(const Prediction *prediction, StudyRow *row) {
    const Scenario *scenario = prediction->plan->scenario;
    Gain *gain = &row->gain;
    const Comparison comparison = comparison_at(
        prediction, row->position, gain_is_of_latency(gain) ? METRIC_LATENCY : METRIC_TPS);
    const Status status = (Status)later(first_result(comparison.runs)->status,
                                        first_result(comparison.baseline)->status);
    const bool is_behind = gain->ground >= GROUND_BARELY_BEHIND;
    Text basis = text_new(scenario->arena);
    text_add(&basis, "%s", row->basis);
    if (status != STATUS_CONVERGED && !comparison.runs_alike &&
        (REASONS[gain->ground] == NULL || is_behind))
        text_add(&basis, "; %s", STATUS_NAMES[status]);
    if (REASONS[gain->ground] != NULL)
        text_add(&basis, "; %s", REASONS[gain->ground]);
    gain->basis = gain->ground == GROUND_INCORRECT
                      ? prediction_fault(prediction, row->position)->message
                      : basis.bytes;
    gain->summary = summary_of(scenario, &comparison, gain);
    add_deciding_guesses(prediction, &comparison, gain);
    const Strings *unchecked = &prediction->unchecked[row->position];
    if (unchecked->count > 0 && gain->ground != GROUND_INCORRECT) {
        gain->basis = arena_printf(scenario->arena, "%s; safety unchecked", gain->basis);
        gain->summary = arena_printf(scenario->arena, "%s %s", gain->summary,
                                     summary_of_unchecked(scenario->arena, unchecked));
    }
}

void summaries_add(Prediction *prediction) {
    Arena *arena = prediction->plan->scenario->arena;
    VEC_EACH (StudyRow, row, prediction->study.rows) {
        if (row->key == NULL)
            continue;
        row->basis = basis_of(arena, &prediction->plan->points.items[row->position],
                              prediction_runs(prediction, row->position));
        if (row->gain.baseline != NULL)
            describe_gain(prediction, row);
        else if (prediction_fault(prediction, row->position) != NULL)
            row->basis = arena_printf(arena, "%s; the design is incorrect", row->basis);
    }
}
