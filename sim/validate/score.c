#include "validate/score.h"

#include <gsl/gsl_multifit.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "predict/model_error.h"
#include "run/version.h"

enum { USL_TERMS = 3 };

/* Gains in percent. The captions in output/score_text.c state them too. */
static const double NULL_GAIN = 3;
static const double CLEAR_GAIN = 5;
static const double FALSE_WIN = 10;
static const double LARGE_GAIN = 15;

typedef VEC(double) Series;

static double mean_of(const Series *series) {
    return series->count > 0 ? gsl_stats_mean(series->items, 1, series->count) : NAN;
}

static double median_of(Series *series) {
    return series->count > 0 ? gsl_stats_median(series->items, 1, series->count) : NAN;
}

void wrong_verdicts_add(WrongVerdicts *wrong, const Gain *gain, double published) {
    wrong->compared++;
    wrong->null_results += published < NULL_GAIN;
    wrong->wrong_signs += (gain->verdict == VERDICT_FASTER && published < -NULL_GAIN) ||
                          (gain->verdict == VERDICT_SLOWER && published > NULL_GAIN);
    if (published >= NULL_GAIN || gain->verdict != VERDICT_FASTER || gain->percent <= FALSE_WIN)
        return;
    wrong->false_wins++;
    if (gain->percent > wrong->worst_false_win) {
        wrong->worst_false_win = gain->percent;
        wrong->worst_published = published;
    }
}

static WrongVerdicts wrong_verdicts_of(const Prediction *prediction) {
    WrongVerdicts wrong = {0};
    for (size_t i = 0; i < prediction->plan->points.count; i++) {
        const StudyRow *row = &prediction->study.rows.items[i];
        const Observation *observed = prediction->plan->points.items[i].observed;
        if (row->gain.baseline == NULL || observed == NULL)
            continue;
        const double published = study_observed_gain(&prediction->study, row);
        if (!isnan(published))
            wrong_verdicts_add(&wrong, &row->gain, published);
        /* A null result is often reported only as a bound, such as "within 1%". */
        else if (100 * observed->gain_high < NULL_GAIN)
            wrong_verdicts_add(&wrong, &row->gain, 100 * observed->gain_high);
    }
    return wrong;
}

static void score_gains(Arena *arena, const Study *study, Accuracy *accuracy) {
    Series errors = {0};
    Series large_errors = {0};
    Series covered = {0};
    Series widths = {0};
    VEC_EACH (const StudyRow, row, study->rows) {
        const Gain *gain = &row->gain;
        const double observed = study_observed_gain(study, row);
        if (isnan(observed))
            continue;
        VEC_PUSH(arena, errors, fabs(gain->percent - observed));
        VEC_PUSH(arena, covered, gain->low <= observed && observed <= gain->high ? 100 : 0);
        VEC_PUSH(arena, widths, gain->high - gain->low);
        if (observed > LARGE_GAIN)
            VEC_PUSH(arena, large_errors, 100 * fabs(gain->percent / observed - 1));
        accuracy->clear_gains += observed > CLEAR_GAIN;
        accuracy->called_faster += observed > CLEAR_GAIN && gain->verdict == VERDICT_FASTER;
        accuracy->called_slower += observed > CLEAR_GAIN && gain->verdict == VERDICT_SLOWER;
    }
    accuracy->gain_error = mean_of(&errors);
    accuracy->large_gain_error = mean_of(&large_errors);
    accuracy->gain_coverage = mean_of(&covered);
    accuracy->gain_width = median_of(&widths);
}

static Accuracy accuracy_of(const Prediction *prediction, bool with_baseline) {
    const Plan *plan = prediction->plan;
    Arena *arena = plan->scenario->arena;
    Accuracy accuracy = {
        .worst = NAN, .worst_at_part_load = NAN, .wrong = wrong_verdicts_of(prediction)};
    Series errors = {0};
    Series covered = {0};
    Series widths = {0};
    for (size_t i = 0; i < plan->points.count; i++) {
        const StudyRow *row = &prediction->study.rows.items[i];
        const Config *config = &plan->points.items[i].config;
        if (isnan(row->observed) || (!with_baseline && plan_is_baseline(plan, i)))
            continue;
        const double error = 100 * (row->result.tps / row->observed - 1);
        double *worst = is_part_load(config) ? &accuracy.worst_at_part_load : &accuracy.worst;
        if (isnan(*worst) || fabs(error) > fabs(*worst))
            *worst = error;
        VEC_PUSH(arena, errors, fabs(error));
        VEC_PUSH(arena, covered,
                 row->result.tps_low <= row->observed && row->observed <= row->result.tps_high ? 100
                                                                                               : 0);
        VEC_PUSH(arena, widths,
                 100 * (row->result.tps_high - row->result.tps_low) / row->result.tps);
    }
    accuracy.error = mean_of(&errors);
    accuracy.coverage = mean_of(&covered);
    accuracy.width = median_of(&widths);
    score_gains(arena, &prediction->study, &accuracy);
    return accuracy;
}

/* Gunther's law makes N / TPS a quadratic in N. Each row is scaled so that its relative error
 * counts. */
static void add_usl_errors(Arena *arena, const Points *measured, Digest curve, Series *errors) {
    Series terms = {0};
    Series ones = {0};
    VEC_EACH (const Point, point, *measured) {
        const double clients = point->clients;
        if (point->curve != curve || isnan(point->observed->tps))
            continue;
        const double row[USL_TERMS] = {1, clients - 1, clients * (clients - 1)};
        for (size_t i = 0; i < USL_TERMS; i++)
            VEC_PUSH(arena, terms, row[i] * point->observed->tps / clients);
        VEC_PUSH(arena, ones, 1);
    }
    if (ones.count <= USL_TERMS)
        return;
    double solution[USL_TERMS];
    double covariance[USL_TERMS * USL_TERMS];
    double squares = 0;
    const gsl_matrix_view design = gsl_matrix_view_array(terms.items, ones.count, USL_TERMS);
    const gsl_vector_view wanted = gsl_vector_view_array(ones.items, ones.count);
    gsl_vector_view coefficients = gsl_vector_view_array(solution, USL_TERMS);
    gsl_matrix_view unused = gsl_matrix_view_array(covariance, USL_TERMS, USL_TERMS);
    gsl_multifit_linear_workspace *workspace = gsl_multifit_linear_alloc(ones.count, USL_TERMS);
    gsl_multifit_linear(&design.matrix, &wanted.vector, &coefficients.vector, &unused.matrix,
                        &squares, workspace);
    gsl_multifit_linear_free(workspace);
    for (const double *row = terms.items; row < terms.items + terms.count; row += USL_TERMS)
        VEC_PUSH(
            arena, *errors,
            100 *
                fabs(1 / (row[0] * solution[0] + row[1] * solution[1] + row[2] * solution[2]) - 1));
}

static void score_yardsticks(const Plan *plan, Score *score) {
    Arena *arena = plan->scenario->arena;
    Series usl = {0};
    Series unchanged = {0};
    Series gains = {0};
    VEC_EACH (const Point, point, plan->measured) {
        const Point *first = plan->measured.items;
        while (first->curve != point->curve)
            first++;
        if (first == point)
            add_usl_errors(arena, &plan->measured, point->curve, &usl);
    }
    VEC_EACH (const StudyRow, row, score->study.rows) {
        const double gain = study_observed_gain(&score->study, row);
        if (!isnan(gain)) {
            VEC_PUSH(arena, unchanged, 100 * fabs(100 / (100 + gain) - 1));
            VEC_PUSH(arena, gains, fabs(gain));
        }
    }
    score->usl_error = mean_of(&usl);
    score->no_change_error = mean_of(&unchanged);
    score->no_change_gain_error = mean_of(&gains);
}

typedef struct Scorer {
    Arena *arena;
    const Source *source;
    const Settings *overrides;
    Runner *runner;
} Scorer;

/* Leaves the plan NULL if the table has no calibration of that variant. */
static bool plan_variant(const Scorer *scorer, const char *variant, bool with_intervals,
                         Plan **plan, Error *error) {
    Arena *arena = scorer->arena;
    const char *calibration =
        arena_printf(arena, "%s-%s", source_name(arena, scorer->source), variant);
    if (source_find_built_in(&SCENARIO_FILES, calibration) == NULL)
        return true;
    Settings overrides = settings_copy(arena, scorer->overrides);
    settings_put_text(arena, &overrides, "calibration", calibration);
    if (!with_intervals)
        settings_put_text(arena, &overrides, "ensemble", "0");
    *plan = NEW(arena, Plan);
    Scenario *scenario = scenario_from_source(arena, scorer->source, &overrides, error);
    return scenario != NULL && plan_build(scenario, *plan, error);
}

static bool predict_table(const Scorer *scorer, Plan *plan, Prediction *prediction, Error *error) {
    return predict(plan, plan->designs > 1 ? QUESTION_GAIN : QUESTION_TPS, WHOLE_STUDY,
                   scorer->runner, prediction, error);
}

/* Leaves the prediction empty if the table has no calibration of that variant. */
static bool predict_variant(const Scorer *scorer, const char *variant, bool with_intervals,
                            Prediction *prediction, Error *error) {
    Plan *plan = NULL;
    *prediction = (Prediction){0};
    return plan_variant(scorer, variant, with_intervals, &plan, error) &&
           (plan == NULL || predict_table(scorer, plan, prediction, error));
}

static const Calibration *calibration_of(const Plan *plan) {
    return plan->points.items[0].machine->calibration;
}

static bool is_for_this_model(const Calibration *calibration) {
    return calibration != NULL && calibration->model != NULL &&
           text_equal(calibration->model, MODEL_VERSION);
}

/* A fit to another model is not scored: its error would show the change of model, not of range. */
static bool score_moved_link(const Scorer *scorer, const char *variant, double *mean_error,
                             Error *error) {
    Plan *plan = NULL;
    Prediction prediction;
    if (!plan_variant(scorer, variant, false, &plan, error))
        return false;
    if (plan == NULL || !is_for_this_model(calibration_of(plan)))
        return true;
    if (!predict_table(scorer, plan, &prediction, error))
        return false;
    *mean_error = accuracy_of(&prediction, false).error;
    return true;
}

bool score_table(Arena *arena, const Source *source, const Settings *overrides, bool quick,
                 Runner *runner, Score *score, Error *error) {
    static const Accuracy UNSCORED = {NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, 0, 0, 0, {0}};
    const Scorer scorer = {arena, source, overrides, runner};
    Prediction fitted;
    Prediction blind;
    if (!predict_variant(&scorer, "fitted", !quick, &fitted, error) ||
        !predict_variant(&scorer, "blind", !quick, &blind, error))
        return false;
    if (fitted.plan == NULL)
        return FAILED(error, ((Origin){source->path, 0}), "`make validate` fits it",
                      "this table has no calibration");
    const Calibration *calibration = calibration_of(fitted.plan);
    *score = (Score){.table = source_name(arena, source),
                     .study = fitted.study,
                     .blind_study = blind.study,
                     .fitted_constants = calibration != NULL ? calibration->fitted : (Strings){0},
                     .fitted = accuracy_of(&fitted, true),
                     .blind = blind.plan != NULL ? accuracy_of(&blind, false) : UNSCORED,
                     .link_tripled_error = NAN,
                     .link_third_error = NAN};
    score_yardsticks(fitted.plan, score);
    return quick ||
           (score_moved_link(&scorer, "blind-link-tripled", &score->link_tripled_error, error) &&
            score_moved_link(&scorer, "blind-link-third", &score->link_third_error, error));
}
