#include "validate/accuracy.h"

#include "predict/comparison.h"
#include "predict/throughput.h"
#include "validate/numbers.h"

/* Gains in percent. The captions in output/score_text.c state them too. */
static const double NULL_GAIN = 3;
static const double CLEAR_GAIN = 5;
static const double FALSE_WIN = 10;
static const double LARGE_GAIN = 15;

/* A row that is fitted within the first share should be known within the second. */
static const double WELL_FITTED = 0.04;
static const double WELL_KNOWN = 0.08;

static void finds_add(Finds *finds, bool is_of_the_kind, bool is_found) {
    finds->published += is_of_the_kind;
    finds->found += is_of_the_kind && is_found;
}

void verdicts_add(Verdicts *verdicts, const Gain *gain, double published) {
    const bool faster = gain->verdict == VERDICT_FASTER;
    const bool slower = gain->verdict == VERDICT_SLOWER;
    const bool same = gain->verdict == VERDICT_NO_DIFFERENCE;
    verdicts->compared++;
    finds_add(&verdicts->large, published > LARGE_GAIN, faster);
    finds_add(&verdicts->small, published > CLEAR_GAIN && published <= LARGE_GAIN, faster);
    finds_add(&verdicts->nulls, fabs(published) < NULL_GAIN, same);
    verdicts->null_results += published < NULL_GAIN;
    verdicts->wrong_signs +=
        (faster && published < -NULL_GAIN) || (slower && published > NULL_GAIN);
    verdicts->called_slower += slower && published > CLEAR_GAIN;
    verdicts->false_changes += (faster || slower) && fabs(published) < NULL_GAIN;
    verdicts->false_nulls += same && fabs(published) > CLEAR_GAIN;
    if (published >= NULL_GAIN || !faster || gain->percent <= FALSE_WIN)
        return;
    verdicts->false_wins++;
    if (gain->percent > verdicts->worst_false_win) {
        verdicts->worst_false_win = gain->percent;
        verdicts->worst_published = published;
    }
}

static bool was_given(const Plan *plan, size_t index, Given given) {
    return (given == GIVEN_BASELINE && plan_is_baseline(plan, index)) ||
           (given == GIVEN_ONE_CLIENT && config_clients(&plan->points.items[index].config) == 1);
}

static bool tps_residual(const Prediction *prediction, size_t index, Skip skip,
                         Residual *residual) {
    const StudyRow *row = &prediction->study.rows.items[index];
    if (isnan(row->observed))
        return false;
    *residual = (Residual){.forecast = tps_forecast(prediction, index, skip),
                           .published = {log(row->observed), log(row->observed)},
                           .spread = prediction->plan->points.items[index].observed->spread / 2};
    residual->forecast.best.value = log_tps(&row->result).value;
    return true;
}

static bool gain_residual(const Prediction *prediction, size_t index, Residual *residual) {
    const Plan *plan = prediction->plan;
    const StudyRow *row = &prediction->study.rows.items[index];
    const Observation *own = plan->points.items[index].observed;
    if (row->gain.baseline == NULL || own == NULL)
        return false;
    const double gain = log1p(study_observed_gain(&prediction->study, row) / 100);
    if (isnan(gain) && isnan(own->gain_high - own->gain_low))
        return false;
    const Comparison comparison = comparison_at(prediction, index, METRIC_TPS);
    const Observation *old = comparison.baseline_point->observed;
    *residual = (Residual){.forecast = comparison.forecast,
                           .published =
                               isnan(gain) ? (Interval){log1p(own->gain_low), log1p(own->gain_high)}
                                           : (Interval){gain, gain},
                           .spread = hypot(own->spread, old != NULL ? old->spread : 0) / 2,
                           .is_alone = config_clients(&comparison.point->config) == 1};
    return true;
}

typedef enum Kind { KIND_TPS, KIND_GAIN, KIND_LEFT_OUT, KIND_COUNT } Kind;

static Residuals residuals_of(const Prediction *prediction, Given given, Kind kind) {
    Residuals residuals = {0};
    for (size_t i = 0; i < prediction->plan->points.count; i++) {
        Residual residual;
        if (!was_given(prediction->plan, i, given) &&
            (kind == KIND_GAIN
                 ? gain_residual(prediction, i, &residual)
                 : tps_residual(prediction, i, kind == KIND_TPS ? SKIP_NOTHING : SKIP_OWN_CASE,
                                &residual)) &&
            residual.forecast.subject != SUBJECT_NOISE_ALONE)
            VEC_PUSH(prediction->plan->scenario->arena, residuals, residual);
    }
    return residuals;
}

void residuals_add(Arena *arena, const Prediction *prediction, Given given, Residuals *residuals) {
    for (Kind kind = 0; prediction->plan != NULL && kind < KIND_COUNT; kind++) {
        if ((kind == KIND_LEFT_OUT) != (given == GIVEN_ALL))
            continue;
        const Residuals own = residuals_of(prediction, given, kind);
        VEC_EACH (Residual, residual, own) {
            residual->weight = 1 / (double)own.count;
            VEC_PUSH(arena, *residuals, *residual);
        }
    }
}

static Cover cover_of(const Prediction *prediction, Residuals residuals) {
    Arena *arena = prediction->plan->scenario->arena;
    Numbers held = {0};
    Numbers widths = {0};
    VEC_EACH (const Residual, residual, residuals) {
        const Interval wide = residual_benchmark_interval(residual, &prediction->error);
        const Interval interval = residual_interval(residual, &prediction->error);
        const double unit =
            residual->forecast.subject == SUBJECT_GAIN ? 1 : exp(residual->forecast.best.value);
        VEC_PUSH(arena, held, residual_miss(residual, wide) == 0 ? 100 : 0);
        VEC_PUSH(arena, widths, 100 * (exp(interval.high) - exp(interval.low)) / unit);
    }
    return (Cover){mean_of(&held), median_of(&widths)};
}

static double tight_share(const Prediction *prediction, Residuals residuals) {
    Numbers tight = {0};
    VEC_EACH (const Residual, residual, residuals) {
        const Neighbours *near = &residual->forecast.neighbours;
        const double best = residual->forecast.best.value;
        if (!neighbours_include_site(near) ||
            fabs(expm1(best - residual->published.low)) > WELL_FITTED)
            continue;
        const Interval interval = residual_interval(residual, &prediction->error);
        VEC_PUSH(prediction->plan->scenario->arena, tight,
                 fmax(expm1(interval.high - best), -expm1(interval.low - best)) <= WELL_KNOWN ? 100
                                                                                              : 0);
    }
    return mean_of(&tight);
}

/* Bounds count as their middle, and are missed by the distance to the nearer one. */
static void score_gains(const Prediction *prediction, Given given, Accuracy *accuracy) {
    Arena *arena = prediction->plan->scenario->arena;
    Numbers errors = {0};
    Numbers large_errors = {0};
    Residuals residuals = {0};
    for (size_t i = 0; i < prediction->plan->points.count; i++) {
        const Gain *gain = &prediction->study.rows.items[i].gain;
        Residual residual;
        if (was_given(prediction->plan, i, given) || !gain_residual(prediction, i, &residual))
            continue;
        if (residual.forecast.subject != SUBJECT_NOISE_ALONE)
            VEC_PUSH(arena, residuals, residual);
        const Interval bounds = {100 * expm1(residual.published.low),
                                 100 * expm1(residual.published.high)};
        const double published = (bounds.low + bounds.high) / 2;
        const double error = fmax(fmax(bounds.low - gain->percent, gain->percent - bounds.high), 0);
        verdicts_add(&accuracy->verdicts, gain, published);
        VEC_PUSH(arena, errors, error);
        if (published > LARGE_GAIN)
            VEC_PUSH(arena, large_errors, 100 * error / published);
    }
    accuracy->gain_error = mean_of(&errors);
    accuracy->large_gain_error = mean_of(&large_errors);
    accuracy->gain = cover_of(prediction, residuals);
}

static void score_tps(const Prediction *prediction, Given given, Accuracy *accuracy) {
    const Plan *plan = prediction->plan;
    Numbers errors = {0};
    for (size_t i = 0; i < plan->points.count; i++) {
        const StudyRow *row = &prediction->study.rows.items[i];
        if (isnan(row->observed) || was_given(plan, i, given))
            continue;
        const double error = 100 * (row->result.tps / row->observed - 1);
        double *worst = is_part_load(&plan->points.items[i].config) ? &accuracy->worst_at_part_load
                                                                    : &accuracy->worst;
        if (isnan(*worst) || fabs(error) > fabs(*worst))
            *worst = error;
        VEC_PUSH(plan->scenario->arena, errors, fabs(error));
    }
    accuracy->error = mean_of(&errors);
}

Accuracy accuracy_of(const Prediction *prediction, Given given) {
    Accuracy accuracy = {NAN, NAN, NAN, NAN, NAN, {NAN, NAN}, {NAN, NAN}, {NAN, NAN}, NAN, {0}};
    if (prediction->plan == NULL)
        return accuracy;
    score_tps(prediction, given, &accuracy);
    score_gains(prediction, given, &accuracy);
    const Residuals tps = residuals_of(prediction, given, KIND_TPS);
    accuracy.tps = cover_of(prediction, tps);
    if (given == GIVEN_ALL) {
        accuracy.left_out = cover_of(prediction, residuals_of(prediction, given, KIND_LEFT_OUT));
        accuracy.tight = tight_share(prediction, tps);
    }
    return accuracy;
}
