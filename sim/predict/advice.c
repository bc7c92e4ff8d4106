#include "predict/advice.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stddef.h>
#include <string.h>

#include "predict/coverage.h"
#include "predict/pgbench_command.h"

enum { FEWEST_TO_CORRELATE = 8 };

/* An interval on a gain counts as wide from this ratio between its ends. */
static const double WIDE = 1.10;

typedef struct Adviser {
    Prediction *prediction;
    const Plan *plan;
    Arena *arena;
    Strings varying;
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
    return fabs(log1p(gain->percent / 100));
}

static double width_of_gain(const Gain *gain) {
    return (100 + gain->high) / (100 + gain->low);
}

static double loss(const Gain *gain) {
    return -gain->percent;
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

static void note_extremes(const Adviser *adviser, size_t design, size_t most) {
    const StudyRow *row = row_at(adviser, most);
    const size_t worst = row_with_most(adviser, design, loss);
    Text text = text_new(adviser->arena);
    text_add(&text, "%s differs most%s: %+.1f%% (%s).", row->design, where(adviser, most),
             row->gain.percent, VERDICT_NAMES[row->gain.verdict]);
    if (worst != most && row_at(adviser, worst)->gain.verdict == VERDICT_SLOWER)
        text_add(&text, " It loses most%s: %+.1f%%.", where(adviser, worst),
                 row_at(adviser, worst)->gain.percent);
    note(adviser, text.bytes);
}

/* The patches that the design has on top of the baseline. One that only stacks others gives its
 * steps. */
static Strings patches_beyond(Arena *arena, const Design *baseline, const Design *design) {
    const char *prefix = arena_printf(arena, "%s+", baseline->name);
    Strings patches = {0};
    if (!text_starts(design->name, prefix))
        return patches;
    patches = text_split(arena, design->name + strlen(prefix), '+');
    const Layer *last = VEC_LAST(design->layers);
    const Yaml *steps = yaml_get(last->root, "stack");
    if (patches.count > 1 || steps == NULL || !last->source->built_in)
        return patches;
    patches.count = 0;
    VEC_EACH (const Yaml, step, steps->children)
        VEC_PUSH(arena, patches, step->text);
    return patches;
}

static bool note_shares(const Adviser *adviser, size_t index, Runner *runner, Error *error) {
    Scenario *scenario = adviser->plan->scenario;
    const Point *point = &adviser->plan->points.items[index];
    const Point *baseline =
        &adviser->plan->points.items[plan_case_of(adviser->plan, index).baseline];
    const Strings patches = patches_beyond(adviser->arena, baseline->design, point->design);
    if (patches.count < 2)
        return true;
    const size_t between = patches.count - 1;
    Point *steps = NEW_ARRAY(adviser->arena, Point, between);
    Job *jobs = NEW_ARRAY(adviser->arena, Job, between);
    Setting design = *settings_find(&point->given, "design");
    for (size_t i = 0; i < between; i++) {
        Error unfit;
        design.text = arena_printf(adviser->arena, "%s+%s", baseline->design->name,
                                   text_join(adviser->arena, patches.items, i + 1, "+"));
        if (!point_with_design(scenario, point, &design, &steps[i], &unfit)) {
            note(adviser,
                 arena_printf(adviser->arena,
                              "The patches' shares are not known, since %s does not stand alone.",
                              design.text));
            return true;
        }
        jobs[i] = job_for_prediction(adviser->arena, &scenario->params, &steps[i], NULL, 0);
    }
    if (!jobs_run(runner, &scenario->params, jobs, between, error))
        return false;
    const StudyRow *row = row_at(adviser, index);
    Text text = text_new(adviser->arena);
    text_add(&text, "Each patch's share of that, applied in order:");
    for (size_t i = 0; i < patches.count; i++) {
        const double before = i == 0 ? row->gain.baseline_tps : jobs[i - 1].result.tps;
        const double after = i < between ? jobs[i].result.tps : row->result.tps;
        text_add(&text, " %s %+.1f points%s", patches.items[i],
                 100 * (after - before) / row->gain.baseline_tps, i < between ? "," : ".");
    }
    VEC_PUSH(adviser->arena, adviser->prediction->study.notes, text.bytes);
    return true;
}

static double member_value(const Runs *runs, size_t member, size_t offset) {
    return *(const double *)(const void *)((const char *)&runs->jobs[member + 1].result + offset);
}

/* Of the things that can be measured on the baseline alone, the one that goes most with the gain.
 */
static void note_best_measurement(const Adviser *adviser, size_t index) {
    static const struct {
        size_t offset;
        double resolution; /* how well one can measure it */
        const char *name;
    } CANDIDATES[] = {
        {offsetof(Result, snapshot_cpu), 0.02,
         "share of CPU in GetSnapshotData (perf; the column getsnapshotdata_pct)"},
        {offsetof(Result, idle_cpu), 0.02, "idle CPU (vmstat; the column idle_cpu_pct)"},
        {offsetof(Result, waiting), 0.02,
         "wait events (pg_stat_activity; the columns wait_pct.EVENT)"},
        {offsetof(Result, tps), 0, "TPS (pgbench; the column tps)"}};
    const Runs *runs = &adviser->prediction->runs[index];
    const Runs *baseline = &adviser->prediction->runs[plan_case_of(adviser->plan, index).baseline];
    if (runs->members < FEWEST_TO_CORRELATE || width_of_gain(&row_at(adviser, index)->gain) < WIDE)
        return;
    double gains[MAX_MEMBERS];
    double values[MAX_MEMBERS];
    size_t best = 0;
    double best_share = 0;
    for (size_t i = 0; i < COUNT_OF(CANDIDATES); i++) {
        for (size_t member = 0; member < runs->members; member++) {
            gains[member] =
                runs->jobs[member + 1].result.tps / baseline->jobs[member + 1].result.tps;
            values[member] = member_value(baseline, member, CANDIDATES[i].offset);
        }
        const double resolution = CANDIDATES[i].resolution > 0
                                      ? CANDIDATES[i].resolution
                                      : 0.03 * gsl_stats_mean(values, 1, runs->members);
        const double variance = gsl_stats_variance(values, 1, runs->members);
        const double share = pow(gsl_stats_correlation(values, 1, gains, 1, runs->members), 2) *
                             variance / (variance + resolution * resolution);
        if (share > best_share) {
            best = i;
            best_share = share;
        }
    }
    if (best_share > 0)
        note(adviser, arena_printf(adviser->arena,
                                   "The interval is wide%s. To narrow it most, measure the "
                                   "baseline's %s there, and calibrate: "
                                   "that accounts for %.0f%% of the variance.",
                                   where(adviser, index), CANDIDATES[best].name, 100 * best_share));
}

bool advice_add(Prediction *prediction, Runner *runner, Error *error) {
    const Plan *plan = prediction->plan;
    Arena *arena = plan->scenario->arena;
    const Adviser adviser = {prediction, plan, arena,
                             study_keys(arena, &prediction->study, KEYS_VARYING)};
    size_t most_of_all = 0;
    for (size_t design = 1; design < plan->designs; design++) {
        const size_t most = row_with_most(&adviser, design, size_of_gain);
        const Gain *gain = &row_at(&adviser, most)->gain;
        if (gain->verdict == VERDICT_INCORRECT) {
            note(&adviser, arena_printf(arena, "%s is incorrect, so its gain means nothing: %s.",
                                        row_at(&adviser, most)->design, gain->basis));
            continue;
        }
        if (plan->points.items[most].design->digest ==
                plan->points.items[plan_case_of(plan, most).baseline].design->digest ||
            gain->baseline_tps == 0)
            continue;
        note_extremes(&adviser, design, most);
        if (!note_shares(&adviser, most, runner, error))
            return false;
        note_best_measurement(&adviser, row_with_most(&adviser, design, width_of_gain));
        if (most_of_all == 0 ||
            size_of_gain(gain) > size_of_gain(&row_at(&adviser, most_of_all)->gain))
            most_of_all = most;
    }
    const Strings outside = outside_validation(plan);
    if (outside.count > 0)
        note(&adviser,
             arena_printf(arena, "Outside what was validated against published results: %s.",
                          text_join(arena, outside.items, outside.count, "; ")));
    note(&adviser,
         arena_printf(arena, "To check it%s, run on each build:\n%s", where(&adviser, most_of_all),
                      pgbench_command(arena, &plan->points.items[most_of_all])));
    return true;
}
