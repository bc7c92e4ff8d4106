#include "predict/predict.h"

#include <math.h>

#include "predict/caveats.h"
#include "predict/design_check.h"
#include "predict/interval.h"
#include "predict/model_error.h"

typedef struct Predictor {
    const Plan *plan;
    Question question;
    Arena *arena;
    Prediction *prediction;
    const char **faults; /* by point: why its design is incorrect, or NULL */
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

static bool run_jobs(const Predictor *predictor, Shard shard, Runner *runner, Error *error) {
    const Plan *plan = predictor->plan;
    const Scenario *scenario = plan->scenario;
    Runs *runs = predictor->prediction->runs;
    const Ensemble **ensembles = NEW_ARRAY(predictor->arena, const Ensemble *, plan->points.count);
    size_t total = 0;
    for (size_t i = 0; i < plan->points.count; i++) {
        ensembles[i] = ensemble_for(predictor, &plan->points.items[i],
                                    i > 0 ? &plan->points.items[i - 1] : NULL,
                                    i > 0 ? ensembles[i - 1] : NULL);
        const size_t available = ensembles[i] != NULL ? ensembles[i]->members.count - 1 : 0;
        runs[i].members = available < scenario->verdict_options.ensemble
                              ? available
                              : scenario->verdict_options.ensemble;
        total += 1 + runs[i].members;
    }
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
        runs[i].jobs = mine ? &jobs[count] : NULL;
        for (uint32_t member = 0; member <= runs[i].members; member++) {
            jobs[count] = job_for_prediction(predictor->arena, &scenario->params,
                                             &plan->points.items[i], ensembles[i], member);
            id = digest_text(id, jobs[count].key);
            count += mine;
        }
    }
    predictor->prediction->study.id =
        digest_hex(predictor->arena,
                   digest_text(digest_text(id, scenario->name), plan_rows_digest(plan, NULL)));
    return jobs_run(runner, &scenario->params, jobs, count, error);
}

static bool check_designs(const Predictor *predictor, Error *error) {
    const Points *points = &predictor->plan->points;
    for (size_t i = 0; i < points->count; i++) {
        size_t first = 0;
        while (points->items[first].design->digest != points->items[i].design->digest)
            first++;
        predictor->faults[i] = predictor->faults[first];
        if (first == i && !design_check(points->items[i].design, &predictor->faults[i], error))
            return false;
    }
    return true;
}

/* Of the point's TPS, or of its ratio to the baseline's. */
static Interval log_interval(const Point *point, const Runs *runs, const Runs *baseline) {
    Sample samples[MAX_MEMBERS + 1];
    for (size_t member = 0; member <= runs->members; member++) {
        samples[member] = log_tps(&runs->jobs[member].result);
        if (baseline != NULL)
            samples[member] = log_ratio(samples[member], log_tps(&baseline->jobs[member].result));
    }
    const Calibration *calibration = point->machine->calibration;
    if (calibration != NULL && runs->members > 0) {
        const double unexplained = baseline != NULL
                                       ? model_error_of_gain(calibration, samples[0].value)
                                       : model_error_of_tps(calibration);
        samples[0].noise = hypot(samples[0].noise, 2 * unexplained);
    }
    return interval_of(samples[0], samples + 1, runs->members);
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
    const Interval interval = log_interval(point, runs, NULL);
    result->tps_low = exp(interval.low);
    result->tps_high = exp(interval.high);
}

static const char *fault_of(const Predictor *predictor, size_t index) {
    if (predictor->faults[index] == NULL &&
        predictor->prediction->runs[index].jobs[0].result.incorrect)
        return "a snapshot missed a commit";
    return predictor->faults[index];
}

static Gain gain_of(const Predictor *predictor, size_t index, const char *basis) {
    const size_t first = plan_case_of(predictor->plan, index).baseline;
    const Point *points = predictor->plan->points.items;
    const Runs *runs = predictor->prediction->runs;
    const Result *result = &runs[index].jobs[0].result;
    const Result *baseline = &runs[first].jobs[0].result;
    const Interval ratio = log_interval(&points[index], &runs[index], &runs[first]);
    const Interval interval = {expm1(ratio.low), expm1(ratio.high)};
    Gain gain = {points[first].design->name,
                 baseline->tps,
                 100 * expm1(log_tps(result).value - log_tps(baseline).value),
                 100 * interval.low,
                 100 * interval.high,
                 verdict_of(interval, predictor->plan->scenario->verdict_options.margin),
                 basis};
    const char *reason = NULL;
    if (fault_of(predictor, index) != NULL) {
        gain.verdict = VERDICT_INCORRECT;
        gain.basis = fault_of(predictor, index);
    } else if (fault_of(predictor, first) != NULL) {
        reason = "the baseline is incorrect";
    } else if (points[index].design->digest == points[first].design->digest &&
               points[index].config.factors.release_factor ==
                   points[first].config.factors.release_factor) {
        reason = "it changes nothing that is modelled";
    } else if (result->transactions == 0 || baseline->transactions == 0) {
        reason = "no transaction finished";
    } else if (result->status != STATUS_CONVERGED || baseline->status != STATUS_CONVERGED) {
        gain.basis = arena_printf(
            predictor->arena, "%s; %s", basis,
            STATUS_NAMES[result->status > baseline->status ? result->status : baseline->status]);
    }
    if (reason != NULL) {
        gain.verdict = VERDICT_CANNOT_TELL;
        gain.basis = arena_printf(predictor->arena, "%s; %s", basis, reason);
    }
    return gain;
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
    if (predictor->question == QUESTION_GAIN && !plan_is_baseline(predictor->plan, index))
        row.gain = gain_of(predictor, index, row.basis);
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

bool predict(const Plan *plan, Question question, Shard shard, Runner *runner,
             Prediction *prediction, Error *error) {
    const Scenario *scenario = plan->scenario;
    Arena *arena = scenario->arena;
    *prediction = (Prediction){plan,
                               NEW_ARRAY(arena, Runs, plan->points.count),
                               {.command = question == QUESTION_GAIN ? "compare" : "run",
                                .name = scenario->name,
                                .title = scenario->title,
                                .credit = yaml_text(scenario->root, "credit", ""),
                                .scenario = scenario->source->text,
                                .planned = plan->points.count}};
    const Predictor predictor = {plan, question, arena, prediction,
                                 NEW_ARRAY(arena, const char *, plan->points.count)};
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
