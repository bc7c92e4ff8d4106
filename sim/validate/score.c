#include "validate/score.h"

#include <gsl/gsl_multifit.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "predict/comparison.h"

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

static bool was_given(const Plan *plan, size_t index, Given given) {
    return (given == GIVEN_BASELINE && plan_is_baseline(plan, index)) ||
           (given == GIVEN_ONE_CLIENT && config_clients(&plan->points.items[index].config) == 1);
}

static WrongVerdicts wrong_verdicts_of(const Prediction *prediction, Given given) {
    WrongVerdicts wrong = {0};
    for (size_t i = 0; i < prediction->plan->points.count; i++) {
        const StudyRow *row = &prediction->study.rows.items[i];
        const Observation *observed = prediction->plan->points.items[i].observed;
        if (row->gain.baseline == NULL || observed == NULL || was_given(prediction->plan, i, given))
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

static void weigh_alike(Residuals *residuals) {
    VEC_EACH (Residual, residual, *residuals)
        residual->weight = 1 / (double)residuals->count;
}

static void score_gains(const Prediction *prediction, Given given, Accuracy *accuracy) {
    Arena *arena = prediction->plan->scenario->arena;
    Series errors = {0};
    Series large_errors = {0};
    Series covered = {0};
    Series widths = {0};
    for (size_t i = 0; i < prediction->plan->points.count; i++) {
        const StudyRow *row = &prediction->study.rows.items[i];
        const Gain *gain = &row->gain;
        const double observed = study_observed_gain(&prediction->study, row);
        if (isnan(observed) || was_given(prediction->plan, i, given))
            continue;
        VEC_PUSH(arena, errors, fabs(gain->percent - observed));
        VEC_PUSH(arena, covered, gain->low <= observed && observed <= gain->high ? 100 : 0);
        VEC_PUSH(arena, widths, gain->high - gain->low);
        if (observed > LARGE_GAIN)
            VEC_PUSH(arena, large_errors, 100 * fabs(gain->percent / observed - 1));
        accuracy->clear_gains += observed > CLEAR_GAIN;
        accuracy->called_faster += observed > CLEAR_GAIN && gain->verdict == VERDICT_FASTER;
        accuracy->called_slower += observed > CLEAR_GAIN && gain->verdict == VERDICT_SLOWER;
        accuracy->large_gains += observed > LARGE_GAIN;
        accuracy->large_called_faster += observed > LARGE_GAIN && gain->verdict == VERDICT_FASTER;
        const Comparison comparison = comparison_at(prediction, i, METRIC_TPS);
        if (prediction->runs[i].members > 0)
            VEC_PUSH(arena, accuracy->gain_residuals,
                     (Residual){.predicted = comparison.distribution,
                                .published = log1p(observed / 100),
                                .exposure = comparison.exposure});
    }
    weigh_alike(&accuracy->gain_residuals);
    accuracy->gain_error = mean_of(&errors);
    accuracy->large_gain_error = mean_of(&large_errors);
    accuracy->gain_coverage = mean_of(&covered);
    accuracy->gain_width = median_of(&widths);
}

static Accuracy accuracy_of(const Prediction *prediction, Given given) {
    const Plan *plan = prediction->plan;
    Arena *arena = plan->scenario->arena;
    Accuracy accuracy = {
        .worst = NAN, .worst_at_part_load = NAN, .wrong = wrong_verdicts_of(prediction, given)};
    Series errors = {0};
    Series covered = {0};
    Series widths = {0};
    for (size_t i = 0; i < plan->points.count; i++) {
        const StudyRow *row = &prediction->study.rows.items[i];
        const Point *point = &plan->points.items[i];
        if (isnan(row->observed) || was_given(plan, i, given))
            continue;
        const double error = 100 * (row->result.tps / row->observed - 1);
        double *worst =
            is_part_load(&point->config) ? &accuracy.worst_at_part_load : &accuracy.worst;
        if (isnan(*worst) || fabs(error) > fabs(*worst))
            *worst = error;
        VEC_PUSH(arena, errors, fabs(error));
        VEC_PUSH(arena, covered,
                 row->result.tps_low <= row->observed && row->observed <= row->result.tps_high ? 100
                                                                                               : 0);
        VEC_PUSH(arena, widths,
                 100 * (row->result.tps_high - row->result.tps_low) / row->result.tps);
        if (prediction->runs[i].members > 0)
            VEC_PUSH(arena, accuracy.tps_residuals,
                     (Residual){.predicted = runs_tps(&prediction->runs[i], point),
                                .published = log(row->observed)});
    }
    weigh_alike(&accuracy.tps_residuals);
    accuracy.error = mean_of(&errors);
    accuracy.coverage = mean_of(&covered);
    accuracy.width = median_of(&widths);
    score_gains(prediction, given, &accuracy);
    return accuracy;
}

static double linear_error_of(const Plan *plan) {
    Series errors = {0};
    VEC_EACH (const Point, alone, plan->measured) {
        VEC_EACH (const Point, point, plan->measured) {
            const double busy = fmin(point->clients, spec_cpus(&point->config.machine));
            const double error = 100 * fabs(busy * alone->observed->tps / point->observed->tps - 1);
            if (alone->clients == 1 && point != alone && point->curve == alone->curve &&
                !isnan(error))
                VEC_PUSH(plan->scenario->arena, errors, error);
        }
    }
    return mean_of(&errors);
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
    VEC_EACH (const StudyRow, row, score->studies[GIVEN_ALL].rows) {
        const double gain = study_observed_gain(&score->studies[GIVEN_ALL], row);
        if (!isnan(gain)) {
            VEC_PUSH(arena, unchanged, 100 * fabs(100 / (100 + gain) - 1));
            VEC_PUSH(arena, gains, fabs(gain));
        }
    }
    score->linear_error = linear_error_of(plan);
    score->usl_error = mean_of(&usl);
    score->no_change_error = mean_of(&unchanged);
    score->no_change_gain_error = mean_of(&gains);
}

typedef struct Scorer {
    Arena *arena;
    const Source *source;
    const Settings *overrides;
    bool quick;
    Runner *runner;
} Scorer;

/* Leaves the prediction empty if the table has no such calibration. */
static bool predict_given(const Scorer *scorer, Given given, Prediction *prediction, Error *error) {
    Arena *arena = scorer->arena;
    const char *calibration =
        arena_printf(arena, "%s-%s", source_name(arena, scorer->source), GIVEN_NAMES[given]);
    *prediction = (Prediction){0};
    if (source_find_built_in(&SCENARIO_FILES, calibration) == NULL ||
        (scorer->quick && given > GIVEN_BASELINE))
        return true;
    Settings overrides = settings_copy(arena, scorer->overrides);
    settings_put_text(arena, &overrides, "calibration", calibration);
    if (scorer->quick)
        settings_put_text(arena, &overrides, "ensemble", "0");
    Plan *plan = NEW(arena, Plan);
    Scenario *scenario = scenario_from_source(arena, scorer->source, &overrides, error);
    /* The tests check every built-in design. */
    return scenario != NULL && plan_build(scenario, plan, error) &&
           predict(plan, plan->designs > 1 ? QUESTION_GAIN_OF_CHECKED : QUESTION_TPS, WHOLE_STUDY,
                   scorer->runner, prediction, error);
}

bool score_table(Arena *arena, const Source *source, const Settings *overrides, bool quick,
                 Runner *runner, Score *score, Error *error) {
    static const Accuracy UNSCORED = {.error = NAN,
                                      .worst = NAN,
                                      .worst_at_part_load = NAN,
                                      .coverage = NAN,
                                      .width = NAN,
                                      .gain_error = NAN,
                                      .large_gain_error = NAN,
                                      .gain_coverage = NAN,
                                      .gain_width = NAN};
    const Scorer scorer = {arena, source, overrides, quick, runner};
    Prediction predictions[GIVEN_COUNT];
    *score = (Score){.table = source_name(arena, source)};
    for (Given given = 0; given < GIVEN_COUNT; given++) {
        if (!predict_given(&scorer, given, &predictions[given], error))
            return false;
        score->studies[given] = predictions[given].study;
        score->given[given] =
            predictions[given].plan != NULL ? accuracy_of(&predictions[given], given) : UNSCORED;
    }
    const Plan *plan = predictions[GIVEN_ALL].plan;
    if (plan == NULL)
        return FAILED(error, ((Origin){source->path, 0}), "`make validate` fits it",
                      "this table has no calibration");
    const Point *first = plan->points.items;
    score->is_of_hardware = first->config.load.hardware_test != HARDWARE_TEST_NONE;
    score->fitted_constants = first->machine->calibration->fitted;
    score_yardsticks(plan, score);
    return true;
}

ModelError scores_model_error(Arena *arena, const Score *scores, size_t count) {
    Residuals tps = {0};
    Residuals gains = {0};
    for (const Score *score = scores; score < scores + count; score++) {
        for (Given given = GIVEN_BASELINE; !score->is_of_hardware && given < GIVEN_COUNT; given++) {
            VEC_EACH (const Residual, residual, score->given[given].tps_residuals)
                VEC_PUSH(arena, tps, *residual);
            VEC_EACH (const Residual, residual, score->given[given].gain_residuals)
                VEC_PUSH(arena, gains, *residual);
        }
    }
    return residuals_model_error(&tps, &gains);
}
