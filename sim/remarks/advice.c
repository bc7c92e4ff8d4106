#include "remarks/advice.h"

#include <math.h>
#include <string.h>

#include "predict/coverage.h"
#include "predict/footprint.h"
#include "predict/stages.h"
#include "remarks/measurement.h"
#include "remarks/pgbench_command.h"

/* An interval on a gain counts as wide from this ratio between its ends. */
static const double WIDE = 1.10;

enum { MEMBERS_TO_ADVISE = 12 };

typedef struct Adviser {
    Prediction *prediction;
    const Plan *plan;
    Arena *arena;
    Strings varying;
    Runner *runner;
    Error *error;
} Adviser;

static void note(const Adviser *adviser, const char *text) {
    strings_intern(adviser->arena, &adviser->prediction->study.notes, text);
}

static const StudyRow *row_at(const Adviser *adviser, size_t index) {
    return &adviser->prediction->study.rows.items[index];
}

static const char *where(const Adviser *adviser, size_t index) {
    const char *settings =
        row_describe(adviser->arena, &row_at(adviser, index)->settings, &adviser->varying);
    return *settings != '\0' ? arena_printf(adviser->arena, " at %s", settings) : "";
}

static double size_of_gain(const Gain *gain) {
    return fabs(gain_merit(gain));
}

/* A point without a verdict comes before any that has one. */
static double doubt_of_gain(const Gain *gain) {
    const Change change = gain_judged(gain);
    if (isnan(gain->p_win))
        return 0;
    return (100 + change.high) / (100 + change.low) *
           (gain->verdict == VERDICT_CANNOT_TELL && change.high > change.low ? WIDE : 1);
}

static double loss(const Gain *gain) {
    return -gain_merit(gain);
}

static double certain_gain(const Gain *gain) {
    return gain->verdict == VERDICT_FASTER ? gain_merit(gain) : 0;
}

static size_t row_with_most(const Adviser *adviser, size_t design,
                            double (*measure)(const Gain *gain)) {
    size_t best = design;
    for (size_t number = 0; number < plan_cases(adviser->plan); number++) {
        const size_t i = plan_case(adviser->plan, number).baseline + design;
        if (measure(&row_at(adviser, i)->gain) > measure(&row_at(adviser, best)->gain))
            best = i;
    }
    return best;
}

static const char *change_in_words(Arena *arena, const Gain *gain) {
    return arena_printf(arena, "%+.1f%%%s", gain_judged(gain).percent,
                        gain_is_of_latency(gain) ? " in latency" : "");
}

static void note_extremes(const Adviser *adviser, size_t design, size_t most) {
    const StudyRow *row = row_at(adviser, most);
    if (plan_cases(adviser->plan) == 1 || row->gain.verdict == VERDICT_NO_DIFFERENCE)
        return;
    const size_t worst = row_with_most(adviser, design, loss);
    Text text = text_new(adviser->arena);
    text_add(&text, "%s differs most%s: %s (%s).", row->design, where(adviser, most),
             change_in_words(adviser->arena, &row->gain), VERDICT_NAMES[row->gain.verdict]);
    if (worst != most && row_at(adviser, worst)->gain.verdict == VERDICT_SLOWER)
        text_add(&text, " It loses most%s: %s.", where(adviser, worst),
                 change_in_words(adviser->arena, &row_at(adviser, worst)->gain));
    note(adviser, text.bytes);
}

static const Point *baseline_of(const Adviser *adviser, size_t index) {
    return &adviser->plan->points.items[plan_case_of(adviser->plan, index).baseline];
}

static void note_helpful_work(const Adviser *adviser, size_t index) {
    const Design *design = adviser->plan->points.items[index].design;
    if (row_at(adviser, index)->gain.verdict != VERDICT_FASTER ||
        !only_adds_work(&design->program, &baseline_of(adviser, index)->design->program))
        return;
    note(adviser,
         arena_printf(
             adviser->arena,
             "%s only adds work, and is still rated faster. Less pressure can help: a "
             "saturated cache line or lock serves fewer requests when more CPUs fight for "
             "it, since their atomics fail and are tried again. Private work keeps backends "
             "away from it, as a back-off does. `pgcontend explain` shows whether the "
             "baseline has such a line; if it has none, the gain is luck, and another --seed "
             "removes it.",
             design->name));
}

/* The patches that the design has on top of the baseline. One that only stacks others gives its
 * steps. */
static Strings patches_beyond(Arena *arena, const Point *baseline, const Point *point) {
    const char *prefix = arena_printf(arena, "%s+", baseline->stack);
    Strings patches = {0};
    if (!text_starts(point->stack, prefix))
        return patches;
    patches = text_split(arena, point->stack + strlen(prefix), '+');
    const Layer *last = VEC_LAST(point->design->layers);
    const Yaml *steps = yaml_get(last->root, "stack");
    if (patches.count > 1 || steps == NULL || !last->source->built_in)
        return patches;
    patches.count = 0;
    VEC_EACH (const Yaml, step, steps->children)
        VEC_PUSH(arena, patches, step->text);
    return patches;
}

static bool note_shares(const Adviser *adviser, size_t index) {
    Scenario *scenario = adviser->plan->scenario;
    const Point *point = &adviser->plan->points.items[index];
    const Point *baseline = baseline_of(adviser, index);
    const Strings patches = patches_beyond(adviser->arena, baseline, point);
    if (patches.count < 2 || gain_is_of_latency(&row_at(adviser, index)->gain))
        return true;
    const size_t between = patches.count - 1;
    Point *steps = NEW_ARRAY(adviser->arena, Point, between);
    Job *jobs = NEW_ARRAY(adviser->arena, Job, between);
    Setting design = *settings_find(&point->given, "design");
    for (size_t i = 0; i < between; i++) {
        Error unfit;
        design.text = arena_printf(adviser->arena, "%s+%s", baseline->stack,
                                   text_join(adviser->arena, patches.items, i + 1, "+"));
        if (!point_with_design(scenario, point, &design, &steps[i], &unfit)) {
            note(adviser,
                 arena_printf(adviser->arena,
                              "The patches' shares are not known, since %s does not stand alone.",
                              design.text));
            return true;
        }
        jobs[i] = job_for_trial(adviser->arena, &scenario->params, &steps[i], 0);
    }
    if (!jobs_run(adviser->runner, &scenario->params, jobs, between, adviser->error))
        return false;
    const StudyRow *row = row_at(adviser, index);
    Text text = text_new(adviser->arena);
    text_add(&text, "Each patch's share of %s, applied in order:",
             plan_cases(adviser->plan) > 1 ? "that" : "the gain");
    for (size_t i = 0; i < patches.count; i++) {
        const double before = i == 0 ? row->gain.baseline_tps : jobs[i - 1].result.tps;
        const double after = i < between ? jobs[i].result.tps : row->result.tps;
        text_add(&text, " %s %+.1f points%s", patches.items[i],
                 100 * (after - before) / row->gain.baseline_tps, i < between ? "," : ".");
    }
    VEC_PUSH(adviser->arena, adviser->prediction->study.notes, text.bytes);
    return true;
}

/* To tell what would narrow the constants takes more members than the verdict did. */
static bool note_measurement(const Adviser *adviser, size_t index) {
    const Gain *gain = &row_at(adviser, index)->gain;
    if (doubt_of_gain(gain) < WIDE)
        return true;
    Prediction *prediction = adviser->prediction;
    const Metric metric = metric_at(prediction, index);
    const Comparison judged = comparison_at(prediction, index, metric);
    double shares[DOUBT_COUNT];
    const Doubt doubt = comparison_doubts(&judged, shares);
    if (doubt == DOUBT_CONSTANTS && !comparison_hangs_on_link(&judged) &&
        !stages_add_members(prediction, index, MEMBERS_TO_ADVISE, adviser->runner, adviser->error))
        return false;
    const Comparison fuller = comparison_at(prediction, index, metric);
    note(adviser, measurement_advice(adviser->arena, &fuller, doubt, where(adviser, index)));
    return true;
}

static void note_how_to_check(const Adviser *adviser, size_t index) {
    Arena *arena = adviser->arena;
    const Strings outside = outside_validation(adviser->plan);
    if (outside.count > 0)
        note(adviser,
             arena_printf(arena, "Outside what was validated against published results: %s.",
                          text_join(arena, outside.items, outside.count, "; ")));
    note(adviser,
         arena_printf(arena, "To check it%s, run on each build:\n%s", where(adviser, index),
                      pgbench_command(arena, &adviser->plan->points.items[index])));
}

static Adviser adviser_of(Prediction *prediction, Runner *runner, Error *error) {
    Arena *arena = prediction->plan->scenario->arena;
    return (Adviser){prediction, prediction->plan,
                     arena,      study_keys(arena, &prediction->study, KEYS_VARYING),
                     runner,     error};
}

bool advice_add_for_point(Prediction *prediction, size_t index, Runner *runner, Error *error) {
    const Adviser adviser = adviser_of(prediction, runner, error);
    note_helpful_work(&adviser, index);
    if (!note_measurement(&adviser, index))
        return false;
    note_how_to_check(&adviser, index);
    return true;
}

/* Values of one design count as one design: each of them is a point, and needs no note of its own.
 */
static bool advise_on_values(const Adviser *adviser) {
    size_t most = 1;
    size_t widest = 1;
    for (size_t design = 1; design < adviser->plan->designs; design++) {
        const size_t large = row_with_most(adviser, design, size_of_gain);
        const size_t wide = row_with_most(adviser, design, doubt_of_gain);
        if (size_of_gain(&row_at(adviser, large)->gain) >
            size_of_gain(&row_at(adviser, most)->gain))
            most = large;
        if (doubt_of_gain(&row_at(adviser, wide)->gain) >
            doubt_of_gain(&row_at(adviser, widest)->gain))
            widest = wide;
        note_helpful_work(adviser, row_with_most(adviser, design, certain_gain));
    }
    if (!note_measurement(adviser, widest))
        return false;
    note_how_to_check(adviser, most);
    return true;
}

bool advice_add(Prediction *prediction, Runner *runner, Error *error) {
    const Adviser adviser = adviser_of(prediction, runner, error);
    const Plan *plan = prediction->plan;
    if (study_compares_values(&prediction->study))
        return advise_on_values(&adviser);
    size_t most_of_all = 0;
    for (size_t design = 1; design < plan->designs; design++) {
        const size_t most = row_with_most(&adviser, design, size_of_gain);
        const Gain *gain = &row_at(&adviser, most)->gain;
        if (gain->verdict == VERDICT_INCORRECT) {
            note(&adviser, arena_printf(adviser.arena,
                                        "%s is incorrect, so its gain means nothing: %s. Hint: %s",
                                        row_at(&adviser, most)->design, gain->basis,
                                        prediction_fault(prediction, most)->hint));
            continue;
        }
        if (plan->points.items[most].design->digest ==
                baseline_of(&adviser, most)->design->digest ||
            gain->baseline_tps == 0)
            continue;
        note_extremes(&adviser, design, most);
        if (!note_shares(&adviser, most))
            return false;
        note_helpful_work(&adviser, row_with_most(&adviser, design, certain_gain));
        if (!note_measurement(&adviser, row_with_most(&adviser, design, doubt_of_gain)))
            return false;
        if (most_of_all == 0 ||
            size_of_gain(gain) > size_of_gain(&row_at(&adviser, most_of_all)->gain))
            most_of_all = most;
    }
    note_how_to_check(&adviser, most_of_all);
    return true;
}
