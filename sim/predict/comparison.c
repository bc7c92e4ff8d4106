#include "predict/comparison.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "predict/latency.h"
#include "predict/model_error.h"
#include "scenario/keys.h"

enum { FEWEST_TO_CORRELATE = 8 };

/* How often a correlation may be reported that is not there. */
static const double FALSE_ALARMS = 0.05;

static bool keeps_to_a_schedule(const Runs *runs) {
    return runs->repeats > 0 && runs->jobs[0].result.status != STATUS_OVERLOADED;
}

Metric metric_at(const Prediction *prediction, size_t index) {
    const size_t baseline = plan_case_of(prediction->plan, index).baseline;
    return keeps_to_a_schedule(&prediction->runs[index]) &&
                   keeps_to_a_schedule(&prediction->runs[baseline])
               ? METRIC_LATENCY
               : METRIC_TPS;
}

Sample runs_sample(const Runs *runs, size_t member, Metric metric) {
    const Result *result = &runs->jobs[member].result;
    return metric == METRIC_TPS ? log_tps(result)
                                : log_speed_beside(result, runs->jobs + 1 + runs->members);
}

static Doubt largest_doubt(const Distribution *distribution) {
    const Interval interval = interval_of_members(distribution);
    const double constants = (interval.high - interval.low) / 2;
    const double sampling = distribution->best.noise;
    const double model = DEVIATIONS_95 * blur_size(distribution->blur, distribution->best.value);
    /* Short runs of the members can scatter by themselves, so their spread must stand out. */
    if (constants > 2 * sampling && constants > model)
        return DOUBT_CONSTANTS;
    return model > sampling ? DOUBT_MODEL : DOUBT_NOISE;
}

Comparison comparison_at(const Prediction *prediction, size_t index, Metric metric) {
    const Plan *plan = prediction->plan;
    const double margin = plan->scenario->verdict_options.margin;
    const Runs *runs = &prediction->runs[index];
    const Runs *baseline = &prediction->runs[plan_case_of(plan, index).baseline];
    Comparison comparison = {.metric = metric,
                             .point = &plan->points.items[index],
                             .runs = runs,
                             .baseline = baseline,
                             .wins = metric == METRIC_TPS
                                         ? (Interval){log1p(-margin), log1p(margin)}
                                         : (Interval){-log1p(margin), -log1p(-margin)}};
    if (runs->jobs == baseline->jobs)
        return comparison;
    const size_t count = runs->members < baseline->members ? runs->members : baseline->members;
    Sample samples[MAX_MEMBERS + 1];
    for (size_t i = 0; i <= count; i++)
        samples[i] = log_ratio(runs_sample(runs, i, metric), runs_sample(baseline, i, metric));
    for (size_t i = 0; i < count; i++)
        comparison.members[i] = samples[i + 1].value;
    comparison.distribution = distribution_of(samples[0], samples + 1, count);
    comparison.exposure =
        exposure_of(&plan->points.items[plan_case_of(plan, index).baseline], comparison.point);
    if (count > 0)
        comparison.distribution.blur =
            model_error_of_gain(comparison.point->machine->calibration, comparison.exposure);
    comparison.doubt = largest_doubt(&comparison.distribution);
    return comparison;
}

Distribution runs_tps(const Runs *runs, const Point *point) {
    Sample samples[MAX_MEMBERS + 1];
    for (size_t member = 0; member <= runs->members; member++)
        samples[member] = log_tps(&runs->jobs[member].result);
    Distribution distribution = distribution_of(samples[0], samples + 1, runs->members);
    distribution.blur = model_error_of_tps(point->machine->calibration);
    return distribution;
}

bool points_are_identical(const Scenario *scenario, const Point *a, const Point *b) {
    if (a->design->digest != b->design->digest ||
        a->config.factors.release_factor != b->config.factors.release_factor)
        return false;
    /* A design's parameters are in its digest. */
    VEC_EACH (const Setting, setting, a->shown)
        if (!key_is_design_parameter(&scenario->params, setting->key) &&
            !text_equal(setting->text, settings_text(&b->shown, setting->key)))
            return false;
    return true;
}

double comparison_correlation(const Comparison *comparison, const double *values, size_t tries) {
    const size_t count = comparison->distribution.count;
    if (count < FEWEST_TO_CORRELATE)
        return 0;
    double work[2 * MAX_MEMBERS];
    const double correlation = gsl_stats_spearman(values, 1, comparison->members, 1, count, work);
    const double freedom = (double)count - 2;
    const double t = gsl_cdf_tdist_Qinv(FALSE_ALARMS / 2 / (double)tries, freedom);
    return fabs(correlation) > t / sqrt(freedom + t * t) ? correlation : 0;
}
