#include "predict/comparison.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "predict/footprint.h"
#include "predict/guesses.h"
#include "scenario/keys.h"

/* How often a correlation may be reported that is not there. */
static const double FALSE_ALARMS = 0.05;

/*
 * Private work matters most under the one lock that all transactions pass, where a second of it
 * costs the server a second. A lock on the brink of a convoy may make this much more of it.
 * Assumed. Range: 1 to 4.
 */
static const double WORK_LEVERAGE = 2;

/* A larger bound is no reason to spare the members, whose TPS may be several times as high. */
static const double LARGEST_BOUND = 0.015;

/* A comparison looks at its trials again and again, so it must rule out this much more noise. */
static const double REPEATED_LOOKS = 1.5;

/* Noise below these shares of the margin, or of the other doubt, is not worth another trial. */
static const double SMALL_BESIDE_MARGIN = 0.25;
static const double SMALL_BESIDE_DOUBT = 0.4;

bool is_paced(const Config *config) {
    VEC_EACH (const ClientGroup, group, config->groups)
        if (group->rate == 0)
            return false;
    return true;
}

bool keeps_to_a_schedule(const Prediction *prediction, size_t index) {
    return is_paced(&prediction->plan->points.items[index].config) &&
           first_result(prediction_runs(prediction, index))->status != STATUS_OVERLOADED;
}

Metric metric_at(const Prediction *prediction, size_t index) {
    return keeps_to_a_schedule(prediction, index) &&
                   keeps_to_a_schedule(prediction, plan_case_of(prediction->plan, index).baseline)
               ? METRIC_LATENCY
               : METRIC_TPS;
}

static Sample sample_of(const Job *job, Metric metric) {
    return metric == METRIC_TPS ? log_tps(&job->result) : log_speed(&job->result);
}

Sample runs_sample(const Runs *runs, Metric metric) {
    Sample trials[MAX_TRIALS];
    for (size_t i = 0; i < runs->trials.count; i++)
        trials[i] = sample_of(runs->trials.items[i], metric);
    return mean_of_trials(trials, runs->trials.count);
}

double runs_mean_tps(const Runs *runs) {
    const double first = first_result(runs)->tps;
    return runs->trials.count == 1 || first == 0 ? first : exp(runs_sample(runs, METRIC_TPS).value);
}

static bool took_one_course(const Job *a, const Job *b) {
    return a->result.events == b->result.events && a->result.tps == b->result.tps &&
           a->result.latency_ms == b->result.latency_ms;
}

/* Returns how many pairs there are. */
static size_t pair_up(const Jobs *own, const Jobs *baseline, Metric metric, Sample *ratios) {
    const size_t count = own->count < baseline->count ? own->count : baseline->count;
    for (size_t i = 0; i < count; i++)
        ratios[i] = took_one_course(own->items[i], baseline->items[i])
                        ? (Sample){0, 0}
                        : log_ratio(sample_of(own->items[i], metric),
                                    sample_of(baseline->items[i], metric));
    return count;
}

/* The most that the literal work of two designs can matter; INFINITY if they differ in more. */
static double bound_by_work(const Scenario *scenario, const Comparison *comparison) {
    const Config *config = &comparison->point->config;
    if (!comparison->runs->differs_only_in_work || config->series.duration > 0 ||
        config->factors.release_factor !=
            comparison->baseline_point->config.factors.release_factor ||
        points_differ_in_settings(scenario, comparison->point, comparison->baseline_point))
        return INFINITY;
    double bound = 0;
    const Result *const both[] = {first_result(comparison->runs),
                                  first_result(comparison->baseline)};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        /* Under a rate, a queue multiplies a change by one over the time that it is idle. */
        const double seconds = seconds_in_place(&both[i]->places, PLACE_LITERAL_WORK);
        bound += comparison->metric == METRIC_TPS
                     ? seconds * both[i]->tps
                     : seconds * fmax(both[i]->tps, 1000 / both[i]->latency_ms) /
                           pow(fmin(both[i]->paused, both[i]->idle_cpu), 2);
    }
    return isnan(bound) ? INFINITY : WORK_LEVERAGE * bound;
}

/* The bound is a second measurement, of zero. It is dropped if the runs contradict it. */
static void apply_bound(const Scenario *scenario, Comparison *comparison) {
    const double bound = bound_by_work(scenario, comparison);
    Sample *best = &comparison->forecast.best;
    if (bound > fmin(0.75 * comparison->margin, LARGEST_BOUND) || best->noise == 0 ||
        fabs(best->value) > bound + 3 * best->noise)
        return;
    const double weight = pow(bound / hypot(bound, best->noise), 2);
    *best = (Sample){weight * best->value, sqrt(weight) * best->noise};
    comparison->is_bounded = true;
}

static int32_t bases_in(const Design *design) {
    int32_t count = 0;
    VEC_EACH (const Layer, layer, design->layers)
        count += layer->kind == LAYER_BASE;
    return count;
}

int32_t releases_between(const Point *baseline, const Point *point) {
    const int32_t apart = bases_in(point->design) - bases_in(baseline->design);
    return apart != 0 ||
                   text_equal(design_base(point->design)->name, design_base(baseline->design)->name)
               ? apart
               : 1;
}

static bool release_is_known(const Scenario *scenario, const Point *point) {
    const char *base = design_base(point->design)->name;
    return point_pins(point, arena_printf(scenario->arena, RELEASE_FACTOR_PREFIX "%s", base));
}

static bool releases_were_seen(const Scenario *scenario, const Point *baseline,
                               const Point *point) {
    const Calibration *calibration = point->machine->calibration;
    return release_is_known(scenario, point) || release_is_known(scenario, baseline) ||
           (calibration_saw(calibration, "base", design_base(point->design)->name) &&
            calibration_saw(calibration, "base", design_base(baseline->design)->name));
}

Neighbours rows_near(const Scenario *scenario, const Point *point, const Runs *runs, Skip skip) {
    if (runs->misses == NULL)
        return (Neighbours){0};
    const Site site = point_site(scenario, point, NULL);
    return neighbours_of(runs->misses, &site, runs_sample(runs, METRIC_TPS).value, skip);
}

static Exposure exposure_of(const Scenario *scenario, const Comparison *comparison,
                            const Neighbours *measured_gains) {
    const Point *point = comparison->point;
    const Point *baseline = comparison->baseline_point;
    const PlaceTimes *own = &first_result(comparison->runs)->places;
    const PlaceTimes *old = &first_result(comparison->baseline)->places;
    /* A setting may act anywhere, and a standby's time is not among the places. */
    const Strings *touched =
        points_differ_in_settings(scenario, point, baseline) || config_has_standby(&point->config)
            ? NULL
            : &comparison->runs->touched;
    const Neighbours rows = rows_near(scenario, baseline, comparison->baseline, SKIP_NOTHING);
    /* A patch that is never reached, or that has a bound, does no more whatever the real limit is.
     */
    const bool is_harmless = comparison->runs_alike || comparison->is_bounded;
    /* A measured gain tells of the link too, even where no TPS was published. */
    const bool link_was_seen = neighbours_are_near(&rows) || neighbours_are_near(measured_gains);
    return (Exposure){
        .touched = comparison->runs_alike
                       ? 0
                       : fmax(share_in_places(own, touched), share_in_places(old, touched)),
        .shared = share_in_places(old, NULL),
        .misfit = is_harmless ? 0 : neighbours_misfit(&rows),
        .link = is_harmless || link_was_seen
                    ? (LinkUse){0, 0}
                    : (LinkUse){first_result(comparison->baseline)->link_use,
                                first_result(comparison->runs)->link_use},
        .unseen_releases =
            releases_were_seen(scenario, baseline, point) ? 0 : releases_between(baseline, point)};
}

static void add_members_and_rows(const Scenario *scenario, Comparison *comparison) {
    const Runs *runs = comparison->runs;
    Forecast *forecast = &comparison->forecast;
    Sample *members = NEW_ARRAY(scenario->arena, Sample, runs->members.count);
    const size_t count =
        pair_up(&runs->members, &comparison->baseline->members, comparison->metric, members);
    comparison->members = members;
    forecast->subject = SUBJECT_GAIN;
    forecast->members = members_around(scenario->arena, forecast->best, members,
                                       comparison->is_bounded ? 0 : count);
    const Swings swings = swings_of(runs, comparison->baseline, comparison->metric);
    forecast->guessed = swings_reach(&swings);
    const Site site = point_site(scenario, comparison->point, comparison->baseline_point);
    if (runs->misses != NULL && comparison->metric == METRIC_TPS &&
        !points_differ_in_settings(scenario, comparison->point, comparison->baseline_point))
        forecast->neighbours =
            neighbours_of(runs->misses, &site, forecast->best.value, SKIP_NOTHING);
    forecast->exposure = exposure_of(scenario, comparison, &forecast->neighbours);
}

/* The verdict must be the same, with no noise, at either end of what the noise allows. */
static bool noise_decides(const Comparison *comparison, const ModelError *error) {
    const Sample best = comparison->forecast.best;
    const Sides others = distribution_deviations(&comparison->distribution);
    const Sides kept = comparison->distribution.kept;
    const double other = fmin(others.below * kept.below, others.above * kept.above);
    if (best.noise <= SMALL_BESIDE_MARGIN * comparison->margin ||
        best.noise <= SMALL_BESIDE_DOUBT * DEVIATIONS_95 * other)
        return false;
    const Verdict verdict = comparison_verdict(comparison, &comparison->distribution);
    for (int side = -1; side <= 1; side += 2) {
        Forecast exact = comparison->forecast;
        const double looks = verdict == VERDICT_NO_DIFFERENCE ? 1 : REPEATED_LOOKS;
        exact.best = (Sample){best.value + side * looks * best.noise, 0};
        const Distribution distribution = distribution_of(&exact, error);
        if (comparison_verdict(comparison, &distribution) != verdict)
            return true;
    }
    return false;
}

Comparison comparison_at(const Prediction *prediction, size_t index, Metric metric) {
    const Plan *plan = prediction->plan;
    const size_t first = plan_case_of(plan, index).baseline;
    const double margin = plan->scenario->verdict_options.margin;
    Comparison comparison = {.metric = metric,
                             .point = &plan->points.items[index],
                             .baseline_point = &plan->points.items[first],
                             .runs = prediction_runs(prediction, index),
                             .baseline = &prediction->runs[first],
                             .margin = margin,
                             .wins = metric == METRIC_TPS
                                         ? (Interval){log1p(-margin), log1p(margin)}
                                         : (Interval){-log1p(margin), -log1p(-margin)}};
    Sample trials[MAX_TRIALS];
    const size_t count =
        pair_up(&comparison.runs->trials, &comparison.baseline->trials, metric, trials);
    comparison.forecast.best = mean_of_trials(trials, count);
    comparison.runs_alike = comparison.forecast.best.noise == 0;
    apply_bound(plan->scenario, &comparison);
    const bool is_a_copy = prediction->runs[index].is_identical &&
                           releases_between(comparison.baseline_point, comparison.point) == 0;
    if (comparison.runs->ensemble != NULL && !is_a_copy)
        add_members_and_rows(plan->scenario, &comparison);
    comparison.distribution = distribution_of(&comparison.forecast, &prediction->error);
    comparison.noise_decides =
        !comparison.is_bounded && noise_decides(&comparison, &prediction->error);
    /* If the budget ends here, a verdict that rests on noise must not come out by luck. */
    if (comparison.noise_decides) {
        comparison.forecast.best.noise *= REPEATED_LOOKS;
        comparison.distribution.best = comparison.forecast.best;
    }
    return comparison;
}

/* A ratio of speeds is one over the ratio of latencies. */
Change comparison_change(const Comparison *comparison, const Distribution *distribution) {
    const Interval interval = distribution_interval(distribution);
    const double best = distribution->best.value;
    if (comparison->metric == METRIC_LATENCY)
        return (Change){100 * expm1(0 - best), 100 * expm1(0 - interval.high),
                        100 * expm1(0 - interval.low)};
    return (Change){100 * expm1(best), 100 * expm1(interval.low), 100 * expm1(interval.high)};
}

Verdict comparison_verdict(const Comparison *comparison, const Distribution *distribution) {
    const Change change = comparison_change(comparison, distribution);
    return verdict_of(comparison->metric == METRIC_TPS
                          ? (Interval){change.low / 100, change.high / 100}
                          : (Interval){-change.high / 100, -change.low / 100},
                      comparison->margin);
}

static double squared_width(const Distribution *distribution) {
    const Interval interval = distribution_interval(distribution);
    return pow(interval.high - interval.low, 2);
}

Doubt comparison_doubts(const Comparison *comparison, double shares[DOUBT_COUNT]) {
    Distribution model = comparison->distribution;
    model.best.noise = 0;
    Distribution constants = model;
    model.constants_factor = constants.model = constants.shift = 0;
    constants.added = model.guessed = model.link = (Sides){0, 0};
    shares[DOUBT_NOISE] = pow(2 * comparison->distribution.best.noise, 2);
    shares[DOUBT_CONSTANTS] = squared_width(&constants);
    shares[DOUBT_MODEL] = squared_width(&model);
    const double sum = shares[DOUBT_NOISE] + shares[DOUBT_CONSTANTS] + shares[DOUBT_MODEL];
    Doubt largest = DOUBT_NOISE;
    for (Doubt doubt = 0; doubt < DOUBT_COUNT; doubt++) {
        shares[doubt] = sum > 0 ? 100 * shares[doubt] / sum : NAN;
        largest = shares[doubt] > shares[largest] ? doubt : largest;
    }
    return largest;
}

bool comparison_hangs_on_link(const Comparison *comparison) {
    const Sides link = comparison->distribution.link;
    return pow(link.below + link.above, 2) > squared_width(&comparison->distribution) / 4;
}

bool points_differ_in_settings(const Scenario *scenario, const Point *a, const Point *b) {
    VEC_EACH (const Setting, setting, a->shown)
        if (!key_is_design_parameter(&scenario->params, setting->key) &&
            !text_equal(setting->text, settings_text(&b->shown, setting->key)))
            return true;
    return false;
}

/* A design's parameters are in its digest. */
bool points_are_identical(const Scenario *scenario, const Point *a, const Point *b) {
    return a->design->digest == b->design->digest &&
           a->config.factors.release_factor == b->config.factors.release_factor &&
           !points_differ_in_settings(scenario, a, b);
}

double comparison_correlation(const Comparison *comparison, const double *values, size_t tries) {
    const size_t count = comparison->forecast.members.count;
    if (count < FEWEST_TO_CORRELATE)
        return 0;
    double outcomes[MAX_MEMBERS];
    double work[2 * MAX_MEMBERS];
    for (size_t i = 0; i < count; i++)
        outcomes[i] = comparison->members[i].value;
    const double correlation = gsl_stats_spearman(values, 1, outcomes, 1, count, work);
    const double freedom = (double)count - 2;
    const double t = gsl_cdf_tdist_Qinv(FALSE_ALARMS / 2 / (double)tries, freedom);
    return fabs(correlation) > t / sqrt(freedom + t * t) ? correlation : 0;
}
