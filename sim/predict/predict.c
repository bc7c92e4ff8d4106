#include "predict/predict.h"

#include <math.h>

#include "predict/caveats.h"
#include "predict/comparison.h"
#include "predict/design_check.h"
#include "predict/gain.h"
#include "predict/latency.h"
#include "scenario/inputs.h"

/* The first stage runs this share of the members, but no fewer than so many. */
static const double FIRST_STAGE_SHARE = 0.4;
enum { FEWEST_IN_FIRST_STAGE = 8 };

typedef struct Predictor {
    const Plan *plan;
    Question question;
    Arena *arena;
    Prediction *prediction;
} Predictor;

/* NULL if the interval is to cover sampling alone. */
static const Ensemble *ensemble_for(const Predictor *predictor, const Point *point,
                                    const Point *previous, const Ensemble *previous_ensemble) {
    const uint32_t wanted = predictor->plan->scenario->verdict_options.ensemble;
    if (wanted == 0 || (point->machine->calibration == NULL && predictor->question == QUESTION_TPS))
        return NULL;
    if (previous != NULL && previous->machine == point->machine &&
        previous->workload == point->workload)
        return previous_ensemble;
    return point_ensemble(predictor->arena, point, wanted);
}

/* Returns how many simulations they make. */
static size_t size_runs(const Predictor *predictor) {
    const Plan *plan = predictor->plan;
    const size_t wanted = plan->scenario->verdict_options.ensemble;
    Runs *runs = predictor->prediction->runs;
    size_t total = 0;
    for (size_t i = 0; i < plan->points.count; i++) {
        const Point *point = &plan->points.items[i];
        runs[i].ensemble = ensemble_for(predictor, point, i > 0 ? point - 1 : NULL,
                                        i > 0 ? runs[i - 1].ensemble : NULL);
        const size_t available = runs[i].ensemble != NULL ? runs[i].ensemble->members.count - 1 : 0;
        runs[i].members = available < wanted ? available : wanted;
        runs[i].repeats =
            predictor->question != QUESTION_TPS && is_paced(&point->config) ? LATENCY_REPEATS : 0;
        total += 1 + runs[i].members + runs[i].repeats;
    }
    return total;
}

static Job job_of_run(const Predictor *predictor, const Point *point, const Runs *runs,
                      size_t run) {
    const ConfigParams *params = &predictor->plan->scenario->params;
    return run <= runs->members
               ? job_for_prediction(predictor->arena, params, point, runs->ensemble, (uint32_t)run)
               : job_for_repeat(predictor->arena, params, point, effort_of_repeat(&point->config),
                                (uint32_t)(run - runs->members - 1));
}

static size_t first_stage_of(const Runs *runs) {
    const size_t share =
        (size_t)fmax(FIRST_STAGE_SHARE * (double)runs->members, FEWEST_IN_FIRST_STAGE);
    /* Repeats are found behind the last member. */
    return runs->repeats > 0 || runs->members < share ? runs->members : share;
}

/* Runs what each point has beyond the jobs that are `done`. */
static bool run_stage(const Predictor *predictor, size_t *done, Runner *runner, Error *error) {
    const Plan *plan = predictor->plan;
    const Runs *runs = predictor->prediction->runs;
    VEC(Job *) due = {0};
    for (size_t i = 0; i < plan->points.count; i++)
        for (; runs[i].jobs != NULL && done[i] <= runs[i].members + runs[i].repeats; done[i]++)
            if (plan_is_baseline(plan, i) ||
                runs[i].jobs != runs[plan_case_of(plan, i).baseline].jobs)
                VEC_PUSH(predictor->arena, due, &runs[i].jobs[done[i]]);
    return jobs_run_each(runner, &plan->scenario->params, due.items, due.count, error);
}

/* More members matter only where the constants keep a verdict open, or nearly do. */
static bool is_open(const Predictor *predictor, size_t index) {
    const Comparison comparison =
        comparison_at(predictor->prediction, index, metric_at(predictor->prediction, index));
    const Interval members = interval_of_members(&comparison.distribution);
    return members.low < comparison.wins.high && members.high > comparison.wins.low &&
           (members.low < comparison.wins.low || members.high > comparison.wins.high);
}

static bool run_stages(const Predictor *predictor, Runner *runner, Error *error) {
    const Plan *plan = predictor->plan;
    Runs *runs = predictor->prediction->runs;
    size_t *done = NEW_ARRAY(predictor->arena, size_t, plan->points.count);
    size_t *all = NEW_ARRAY(predictor->arena, size_t, plan->points.count);
    for (size_t i = 0; i < plan->points.count; i++) {
        all[i] = runs[i].members;
        runs[i].members = first_stage_of(&runs[i]);
    }
    if (!run_stage(predictor, done, runner, error))
        return false;
    for (size_t i = 0; predictor->question != QUESTION_TPS && i < plan->points.count; i++) {
        const size_t baseline = plan_case_of(plan, i).baseline;
        if (runs[i].jobs != NULL && i != baseline && is_open(predictor, i)) {
            runs[i].members = all[i];
            runs[baseline].members = all[baseline];
        }
    }
    return run_stage(predictor, done, runner, error);
}

static bool run_jobs(const Predictor *predictor, Shard shard, Runner *runner, Error *error) {
    const Plan *plan = predictor->plan;
    const Scenario *scenario = plan->scenario;
    Runs *runs = predictor->prediction->runs;
    const size_t total = size_runs(predictor);
    if (total > MAX_SIMULATIONS)
        return BAD_INPUT(
            error, ((Origin){scenario->source->path, 1}), "shorten some list, or lower `ensemble`",
            "points times ensemble make %zu simulations; the limit is %d", total, MAX_SIMULATIONS);
    Job *jobs = NEW_ARRAY(predictor->arena, Job, total);
    size_t count = 0;
    Digest id = digest_text(digest_text(DIGEST_START, scenario->source->text), scenario->title);
    id = digest_number(digest_number(id, predictor->question),
                       llround(scenario->verdict_options.margin * 1e9));
    for (size_t i = 0; i < plan->points.count; i++) {
        const bool mine = plan_case_of(plan, i).number % shard.count == shard.index;
        const Point *point = &plan->points.items[i];
        const size_t baseline = plan_case_of(plan, i).baseline;
        id = digest_text(id, point->design->name);
        /* Simulating the same thing twice would only compare one luck with another. */
        if (predictor->question != QUESTION_TPS && i != baseline &&
            points_are_identical(scenario, point, &plan->points.items[baseline])) {
            runs[i] = runs[baseline];
            continue;
        }
        runs[i].jobs = mine ? &jobs[count] : NULL;
        for (size_t run = 0; run <= runs[i].members + runs[i].repeats; run++) {
            jobs[count] = job_of_run(predictor, point, &runs[i], run);
            id = digest_text(id, jobs[count].key);
            count += mine;
        }
    }
    predictor->prediction->study.id =
        digest_hex(predictor->arena,
                   digest_text(digest_text(id, scenario->name), plan_rows_digest(plan, NULL)));
    return run_stages(predictor, runner, error);
}

static bool check_designs(const Predictor *predictor, Error *error) {
    const Points *points = &predictor->plan->points;
    const char **faults = predictor->prediction->faults;
    for (size_t i = 0; i < points->count; i++) {
        size_t first = 0;
        while (points->items[first].design->digest != points->items[i].design->digest)
            first++;
        faults[i] = faults[first];
        if (first == i &&
            !design_check(predictor->arena, points->items[i].design, &faults[i], error))
            return false;
    }
    return true;
}

static const char *basis_of(const Predictor *predictor, const Point *point, const Runs *runs) {
    const Calibration *calibration = point->machine->calibration;
    if (calibration == NULL)
        return runs->members > 0 ? "preset ranges" : "sampling";
    const char *basis = runs->members > 0 ? "calibration" : "sampling, calibrated";
    const Settings conditions = point_conditions(predictor->arena, point);
    const Strings outside = domain_exceeded(predictor->arena, calibration, &conditions);
    return outside.count == 0
               ? basis
               : arena_printf(predictor->arena, "%s, extrapolated in %s", basis,
                              text_join(predictor->arena, outside.items, outside.count, " and "));
}

static void widen_tps(const Point *point, const Runs *runs, Result *result) {
    if (runs->members == 0 || result->tps == 0)
        return;
    const Distribution distribution = runs_tps(runs, point);
    const Interval interval = distribution_interval(&distribution);
    result->tps_low = exp(interval.low);
    result->tps_high = exp(interval.high);
}

static void add_row(const Predictor *predictor, size_t index) {
    const Point *point = &predictor->plan->points.items[index];
    const Runs *runs = &predictor->prediction->runs[index];
    StudyRow row = {.position = (uint32_t)index,
                    .design = point->design->name,
                    .settings = point->shown,
                    .key = runs->jobs[0].key,
                    .result = runs->jobs[0].result,
                    .basis = basis_of(predictor, point, runs),
                    .observed = point->observed != NULL ? point->observed->tps : NAN};
    widen_tps(point, runs, &row.result);
    if (predictor->question != QUESTION_TPS && !plan_is_baseline(predictor->plan, index))
        row.gain = gain_at(predictor->prediction, index, row.basis);
    else if (row.result.incorrect)
        row.basis = arena_printf(predictor->arena, "%s; incorrect snapshots", row.basis);
    VEC_PUSH(predictor->arena, predictor->prediction->study.rows, row);
}

/* Measurements at other client counts still belong in the curves' figures. */
static void add_unsimulated_rows(const Predictor *predictor) {
    const Plan *plan = predictor->plan;
    VEC_EACH (const Point, measured, plan->measured) {
        const Point *neighbour = NULL;
        bool used = isnan(measured->observed->tps);
        VEC_EACH (const Point, point, plan->points) {
            used |= point->observed == measured->observed;
            if (point->curve == measured->curve && neighbour == NULL)
                neighbour = point;
        }
        if (used || neighbour == NULL)
            continue;
        StudyRow row = {
            .position = (uint32_t)(plan->points.count + (size_t)(measured - plan->measured.items)),
            .design = measured->design->name,
            .settings = settings_copy(predictor->arena, &neighbour->shown),
            .observed = measured->observed->tps};
        settings_put(predictor->arena, &row.settings, *settings_find(&measured->shown, "clients"));
        VEC_PUSH(predictor->arena, predictor->prediction->study.rows, row);
    }
}

/* What a reader needs to repeat the study, and the built-in patches and scripts that it is about.
 */
static Sources files_of(const Scenario *scenario) {
    Sources files = {0};
    sources_add(scenario->arena, &files, scenario->source);
    VEC_EACH (const LoadedDesign, loaded, scenario->designs)
        VEC_EACH (const Layer, layer, loaded->design->layers)
            if (layer->named && layer->kind == LAYER_PATCH)
                sources_add(scenario->arena, &files, layer->source);
    const Sources read = scenario_files(scenario);
    VEC_EACH (const Source *const, file, read)
        if (!(*file)->built_in || text_ends((*file)->path, WORKLOAD_FILES.extension))
            sources_add(scenario->arena, &files, *file);
    return files;
}

bool predict(const Plan *plan, Question question, Shard shard, Runner *runner,
             Prediction *prediction, Error *error) {
    const Scenario *scenario = plan->scenario;
    Arena *arena = scenario->arena;
    *prediction = (Prediction){plan,
                               NEW_ARRAY(arena, Runs, plan->points.count),
                               NEW_ARRAY(arena, const char *, plan->points.count),
                               {.command = question == QUESTION_TPS ? "run" : "compare",
                                .name = scenario->name,
                                .title = scenario->title,
                                .credit = yaml_text(scenario->root, "credit", ""),
                                .scenario = scenario->source->text,
                                .warnings = scenario->catalog.warnings,
                                .seeds = plan_seeds(plan),
                                .files = files_of(scenario),
                                .planned = plan->points.count}};
    const Predictor predictor = {plan, question, arena, prediction};
    if ((question == QUESTION_GAIN && !check_designs(&predictor, error)) ||
        !run_jobs(&predictor, shard, runner, error))
        return false;
    for (size_t i = 0; i < plan->points.count; i++)
        if (prediction->runs[i].jobs != NULL)
            add_row(&predictor, i);
    if (shard.index == 0)
        add_unsimulated_rows(&predictor);
    caveats_of_plan(plan, &prediction->study.notes);
    return true;
}
