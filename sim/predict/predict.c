#include "predict/predict.h"

#include <math.h>

#include "predict/comparison.h"
#include "predict/design_check.h"
#include "predict/gain.h"
#include "predict/stages.h"
#include "predict/throughput.h"
#include "predict/unchecked.h"
#include "scenario/inputs.h"

static bool has_users_file(const Design *design) {
    VEC_EACH (const Layer, layer, design->layers)
        if (!layer->source->built_in)
            return true;
    return false;
}

static bool check_design(const Prediction *prediction, size_t index, Removals *tried,
                         Error *error) {
    const Plan *plan = prediction->plan;
    Arena *arena = plan->scenario->arena;
    const Design *design = plan->points.items[index].design;
    const Error **fault = &prediction->faults[index];
    const bool compares = prediction->question == QUESTION_GAIN;
    if (compares && !design_check(arena, design, fault, error))
        return false;
    if (*fault == NULL && (compares || has_users_file(design)) &&
        !design_check_in_plan(plan, design, fault, error))
        return false;
    return *fault != NULL || !compares ||
           find_unchecked(arena, design, &plan->scenario->params.costs.names, tried,
                          &prediction->unchecked[index], error);
}

static bool check_designs(const Prediction *prediction, Error *error) {
    const Points *points = &prediction->plan->points;
    Removals tried = {0};
    for (size_t i = 0; i < points->count; i++) {
        size_t first = 0;
        while (points->items[first].design != points->items[i].design)
            first++;
        prediction->faults[i] = prediction->faults[first];
        prediction->unchecked[i] = prediction->unchecked[first];
        if (first == i && !check_design(prediction, i, &tried, error))
            return false;
    }
    return true;
}

static void add_row(Prediction *prediction, size_t index) {
    const Point *point = &prediction->plan->points.items[index];
    const Runs *runs = prediction_runs(prediction, index);
    Arena *arena = prediction->plan->scenario->arena;
    StudyRow row = {.position = (uint32_t)index,
                    .design = point->design->name,
                    .settings = point->shown,
                    .key = runs->trials.items[0]->key,
                    .observed = point->observed != NULL ? point->observed->tps : NAN};
    const bool is_compared =
        prediction->question != QUESTION_TPS && !plan_is_baseline(prediction->plan, index);
    if (is_compared)
        row.gain = gain_at(prediction, index);
    /* A compared row's figures follow from its gain, which all the trials have gone into. */
    row.result = result_with_doubt(prediction, index,
                                   is_compared && row.gain.baseline_tps > 0
                                       ? row.gain.baseline_tps * (1 + row.gain.percent / 100)
                                       : runs_mean_tps(runs));
    if (gain_is_of_latency(&row.gain))
        row.result.latency_ms = row.gain.baseline_latency_ms * (1 + row.gain.latency.percent / 100);
    VEC_PUSH(arena, prediction->study.rows, row);
}

/* Measurements at other client counts still belong in the curves' figures. */
static void add_unsimulated_rows(Prediction *prediction) {
    Arena *arena = prediction->plan->scenario->arena;
    const Plan *plan = prediction->plan;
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
            .settings = settings_copy(arena, &neighbour->shown),
            .observed = measured->observed->tps};
        settings_put(arena, &row.settings, *settings_find(&measured->shown, "clients"));
        VEC_PUSH(arena, prediction->study.rows, row);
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

FittedTo fitted_to(const Plan *plan, const Calibration *calibration) {
    if (calibration == NULL)
        return (FittedTo){FIT_NONE, 0, NULL};
    const bool saw_others =
        plan->measured.count > 0 && calibration->rows > 0 &&
        !text_equal(calibration->rows_digest, plan_rows_digest(plan, calibration->on));
    return (FittedTo){calibration->rows == 0 ? FIT_OTHER_MACHINES
                      : saw_others           ? FIT_OTHER_TABLE
                                             : FIT_THIS_TABLE,
                      calibration->rows, calibration->on};
}

static FittedTo fit_of_all_machines(const Plan *plan) {
    FittedTo all = {0};
    VEC_EACH (const Point, point, plan->points) {
        const bool is_first = point == plan->points.items;
        if (!is_first && point->machine == point[-1].machine)
            continue;
        const FittedTo own = fitted_to(plan, point->machine->calibration);
        if (!is_first && (own.kind == FIT_NONE) != (all.kind == FIT_NONE))
            return (FittedTo){FIT_MIXED, 0, NULL};
        all = own.kind > all.kind ? own : all;
    }
    return all;
}

bool predict(const Plan *plan, Question question, Shard shard, Runner *runner,
             Prediction *prediction, Error *error) {
    const Scenario *scenario = plan->scenario;
    Arena *arena = scenario->arena;
    *prediction = (Prediction){plan,
                               question,
                               model_error_built_in(),
                               NEW_ARRAY(arena, Runs, plan->points.count),
                               NEW_ARRAY(arena, const Error *, plan->points.count),
                               NEW_ARRAY(arena, Strings, plan->points.count),
                               {.command = question == QUESTION_TPS ? "run" : "compare",
                                .name = scenario->name,
                                .title = scenario->title,
                                .credit = yaml_text(scenario->root, "credit", ""),
                                .scenario = scenario->source->text,
                                .fitted = fit_of_all_machines(plan),
                                .warnings = scenario->catalog.warnings,
                                .seeds = plan_seeds(plan),
                                .files = files_of(scenario),
                                .planned = plan->points.count}};
    if ((question != QUESTION_GAIN_OF_CHECKED && !check_designs(prediction, error)) ||
        !stages_run(prediction, shard, runner, error))
        return false;
    for (size_t i = 0; i < plan->points.count; i++)
        if (prediction_runs(prediction, i)->trials.count > 0)
            add_row(prediction, i);
    if (shard.index == 0)
        add_unsimulated_rows(prediction);
    return true;
}

void prediction_judge(Prediction *prediction, ModelError error) {
    prediction->error = error;
    prediction->study.rows.count = 0;
    for (size_t i = 0; i < prediction->plan->points.count; i++)
        add_row(prediction, i);
    add_unsimulated_rows(prediction);
}

bool designs_are_correct(const Prediction *prediction, Error *error) {
    VEC_EACH (const StudyRow, row, prediction->study.rows) {
        const Error *fault = row->key != NULL ? prediction_fault(prediction, row->position) : NULL;
        if (fault != NULL)
            return design_is_incorrect(prediction->plan->points.items[row->position].design, fault,
                                       error);
    }
    return true;
}
