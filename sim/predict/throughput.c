#include "predict/throughput.h"

#include <math.h>

#include "predict/comparison.h"
#include "predict/footprint.h"
#include "predict/guesses.h"

/* Where the server's clients pause for less than this share, it sets the pace alone. */
static const double NO_PAUSE = 0.01;

static Slack slack_of(bool keeps_its_rate, double paused, double idle_cpu) {
    if (!keeps_its_rate && paused < NO_PAUSE)
        return (Slack){0};
    return (Slack){paused, fmin(paused, idle_cpu), keeps_its_rate};
}

/* A base stacks on all earlier ones. If the calibration saw none of those, it saw a later one. */
static int32_t releases_since_calibration(const Point *point) {
    int32_t since = -1;
    VEC_EACH (const Layer, layer, point->design->layers)
        if (layer->kind == LAYER_BASE)
            since = calibration_saw(point->machine->calibration, "base", layer->name) ? 0
                    : since < 0                                                       ? since
                                                                                      : since + 1;
    return since;
}

static Forecast forecast_by_rows(const Prediction *prediction, size_t index, Skip skip) {
    const Point *point = &prediction->plan->points.items[index];
    const Runs *runs = prediction_runs(prediction, index);
    const Calibration *calibration = point->machine->calibration;
    Forecast forecast = {.subject = runs->ensemble != NULL ? SUBJECT_TPS : SUBJECT_NOISE_ALONE,
                         .best = runs_sample(runs, METRIC_TPS),
                         .neighbours = rows_near(prediction->plan->scenario, point, runs, skip),
                         .is_calibrated = calibration != NULL && calibration->rows > 0};
    if (forecast.is_calibrated)
        forecast.exposure = (Exposure){.shared = share_in_places(&first_result(runs)->places, NULL),
                                       .unseen_releases = releases_since_calibration(point)};
    return forecast;
}

Forecast tps_forecast(const Prediction *prediction, size_t index, Skip skip) {
    Arena *arena = prediction->plan->scenario->arena;
    const Runs *runs = prediction_runs(prediction, index);
    const Result *result = first_result(runs);
    Forecast forecast = forecast_by_rows(prediction, index, skip);
    forecast.slack =
        slack_of(keeps_to_a_schedule(prediction, index), result->paused, result->idle_cpu);
    Sample *members = NEW_ARRAY(arena, Sample, runs->members.count);
    for (size_t i = 0; i < runs->members.count; i++)
        members[i] = log_tps(&runs->members.items[i]->result);
    forecast.members = members_around(arena, forecast.best, members, runs->members.count);
    const Swings swings = swings_of(runs, NULL, METRIC_TPS);
    forecast.guessed = swings_reach(&swings);
    return forecast;
}

/* `group` is NULL for all clients together. A script's own sleeps are not known of a slice. */
static Slack slack_of_slice(const Config *config, const ClientGroup *group, const Result *result,
                            const Slice *slice) {
    if (group == NULL && config->groups.count == 1)
        group = config->groups.items;
    const bool has_rate = group != NULL ? group->rate > 0 : is_paced(config);
    if (!has_rate && (group == NULL || group->think_time == 0))
        return (Slack){0};
    const double busy = slice->gauges[GAUGE_TPS] * slice->gauges[GAUGE_LATENCY] / 1000 /
                        (group != NULL ? group->clients : config_clients(config));
    const double cpu = slice->gauges[GAUGE_CPU];
    return slack_of(has_rate && slice->status != STATUS_OVERLOADED, fmax(1 - busy, 0),
                    isnan(cpu) ? result->idle_cpu : 1 - cpu / 100);
}

static Sample sample_of_slice(const Slice *slice) {
    const double *gauges = slice->gauges;
    /* A window in which nothing finished counts as a stall, but not as an endless one. */
    const double tps = gauges[GAUGE_TPS] > 0 ? gauges[GAUGE_TPS] : gauges[GAUGE_TPS_HIGH];
    return log_tps(&(Result){
        .tps = tps, .tps_low = gauges[GAUGE_TPS_LOW], .tps_high = gauges[GAUGE_TPS_HIGH]});
}

static void widen_slice(const Prediction *prediction, size_t index, Forecast forecast,
                        size_t number, Slice *slice) {
    const Config *config = &prediction->plan->points.items[index].config;
    const Runs *runs = prediction_runs(prediction, index);
    const size_t place = number % (config->groups.count + 1);
    Arena scratch = {0};
    VEC(Sample) members = {0};
    VEC_EACH (Job *const, job, runs->members)
        if (number < (*job)->result.slices.count)
            VEC_PUSH(&scratch, members, sample_of_slice(&(*job)->result.slices.items[number]));
    forecast.best = sample_of_slice(slice);
    forecast.members = members_around(&scratch, forecast.best, members.items, members.count);
    forecast.slack = slack_of_slice(config, place > 0 ? &config->groups.items[place - 1] : NULL,
                                    first_result(runs), slice);
    const Distribution distribution = distribution_of(&forecast, &prediction->error);
    const Interval interval = distribution_interval(&distribution);
    slice->gauges[GAUGE_TPS_LOW] = exp(interval.low);
    slice->gauges[GAUGE_TPS_HIGH] = exp(interval.high);
    arena_free(&scratch);
}

Result result_with_doubt(const Prediction *prediction, size_t index, double tps) {
    const Config *config = &prediction->plan->points.items[index].config;
    Result result = *first_result(prediction_runs(prediction, index));
    Forecast forecast = tps_forecast(prediction, index, SKIP_NOTHING);
    if (result.tps == 0 || (forecast.subject == SUBJECT_NOISE_ALONE && tps == result.tps))
        return result;
    forecast.best.value = log(tps);
    const Distribution distribution = distribution_of(&forecast, &prediction->error);
    const Interval interval = distribution_interval(&distribution);
    result.tps = tps;
    result.tps_low = exp(interval.low);
    result.tps_high = exp(interval.high);
    result.slices = slices_copy(prediction->plan->scenario->arena, &result.slices);
    for (size_t i = 0; forecast.subject == SUBJECT_TPS && i < result.slices.count; i++) {
        Slice *slice = &result.slices.items[i];
        if (config->series.duration == 0 && (i == 0 || config->groups.count == 1)) {
            slice->gauges[GAUGE_TPS] = result.tps;
            slice->gauges[GAUGE_TPS_LOW] = result.tps_low;
            slice->gauges[GAUGE_TPS_HIGH] = result.tps_high;
        } else if (slice->gauges[GAUGE_TPS] > 0) {
            widen_slice(prediction, index, forecast, i, slice);
        }
    }
    return result;
}
