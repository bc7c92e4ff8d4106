/*
 * Are the blind intervals honest? Draws machines from the priors, measures the baseline on each
 * with 3% noise, calibrates on that alone, and asks whether the interval of the gain holds the true
 * gain. Run it in a folder that it may write to. It prints a Markdown table.
 */
#include <gsl/gsl_errno.h>
#include <gsl/gsl_randist.h>
#include <gsl/gsl_statistics_double.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/parallel.h"
#include "fit/calibrate.h"
#include "predict/predict.h"

enum { MACHINES = 20 };

static const double NOISE = 0.03;

#define LOAD                                                                                       \
    "machine: {extends: generic, sockets: 2, cores_per_socket: 16}\ndesigns: [pg13, "              \
    "pg13+pgxact-split]\n"                                                                         \
    "workload: select-only\nprotocol: prepared\n"

typedef struct Experiment {
    Plan truth; /* the gain is asked for in its last case */
    Ensemble machines;
    double covered[2][MACHINES]; /* without the share of CPU in GetSnapshotData, and with it */
    double widths[2][MACHINES];
} Experiment;

static bool plan_from(Arena *arena, const char *text, Plan *plan, Error *error) {
    Source *source = NEW(arena, Source);
    *source = (Source){"synthetic.yaml", text, false};
    Scenario *scenario = scenario_from_source(arena, source, &(Settings){0}, error);
    return scenario != NULL && plan_build(scenario, plan, error);
}

static bool measure(const Experiment *experiment, size_t machine, size_t index, Arena *arena,
                    Result *result, Error *error) {
    const Config config = point_config_with(
        &experiment->truth.points.items[index], &experiment->truth.scenario->params,
        &experiment->machines.keys, experiment->machines.members.items[machine + 1]);
    Counters counters;
    return simulate(&config, machine * 1000 + index, arena, result, &counters, error);
}

static bool predict_blind(Arena *arena, const char *name, const char *table, Gain *gain,
                          Error *error) {
    Plan plan;
    Fit fit;
    Prediction prediction;
    if (!file_write(name, table, error) ||
        !plan_from(arena, arena_printf(arena, LOAD "clients: 256\nobserved: %s\n", name), &plan,
                   error) ||
        !calibrate(&plan, &(FitRequest){.on = "pg13", .threads = 1}, &fit, error))
        return false;
    plan.scenario->machines.items[0]->calibration = &fit.calibration;
    if (!plan_build(plan.scenario, &plan, error) ||
        !predict(&plan, QUESTION_GAIN, WHOLE_STUDY, &(Runner){.threads = 1}, &prediction, error))
        return false;
    *gain = prediction.study.rows.items[1].gain;
    return true;
}

static bool try_machine(void *context, size_t machine, Error *error) {
    Experiment *experiment = context;
    const Points *points = &experiment->truth.points;
    Arena arena = {0};
    Random random = random_stream(machine, 7);
    const gsl_rng generator = random_as_gsl(&random);
    Text tables[2] = {text_new(&arena), text_new(&arena)};
    text_add(&tables[0], "clients,tps\n");
    text_add(&tables[1], "clients,tps,getsnapshotdata_pct\n");
    Result baseline = {0};
    Result variant = {0};
    bool ok = measure(experiment, machine, points->count - 1, &arena, &variant, error);
    for (size_t i = 0; ok && i < points->count; i += 2) {
        ok = measure(experiment, machine, i, &arena, &baseline, error);
        const double tps = baseline.tps * (1 + gsl_ran_gaussian(&generator, NOISE));
        text_add(&tables[0], "%u,%.1f\n", points->items[i].clients, tps);
        text_add(&tables[1], "%u,%.1f,%.2f\n", points->items[i].clients, tps,
                 100 * baseline.snapshot_cpu * (1 + gsl_ran_gaussian(&generator, NOISE)));
    }
    const double truth = 100 * (variant.tps / baseline.tps - 1);
    for (size_t with_share = 0; ok && with_share < 2; with_share++) {
        Gain gain = {0};
        ok = predict_blind(&arena, arena_printf(&arena, "machine-%zu.csv", machine),
                           tables[with_share].bytes, &gain, error);
        experiment->covered[with_share][machine] = gain.low <= truth && truth <= gain.high;
        experiment->widths[with_share][machine] = gain.high - gain.low;
        fprintf(stderr, "machine %zu%s: true gain %+.1f%%, interval %+.1f to %+.1f\n", machine + 1,
                with_share ? ", with the share" : "", truth, gain.low, gain.high);
    }
    arena_free(&arena);
    return ok;
}

int main(void) {
    Arena arena = {0};
    Error error;
    Experiment *experiment = NEW(&arena, Experiment);
    gsl_set_error_handler_off();
    bool ok = plan_from(&arena, LOAD "clients: [1, 16, 48, 64, 256]\nprecision: 0.3%\n",
                        &experiment->truth, &error);
    if (ok) {
        /* The first member is the preset itself, and is not used. */
        experiment->machines = ensemble_from_priors(
            &arena, &experiment->truth.points.items[0].machine->priors, MACHINES);
        ok = tasks_run(&(Tasks){MACHINES, experiment, try_machine, NULL, NULL}, available_threads(),
                       &error);
    }
    if (!ok) {
        error_print(&error, stderr);
        return EXIT_FAILURE;
    }
    printf("| Calibrated on | intervals that hold the true gain, of %d | median width (points) "
           "|\n|---|---:|---:|\n",
           MACHINES);
    for (size_t with_share = 0; with_share < 2; with_share++)
        printf("| %s | %.0f | %.1f |\n",
               with_share ? "TPS and the share of CPU in GetSnapshotData" : "TPS",
               MACHINES * gsl_stats_mean(experiment->covered[with_share], 1, MACHINES),
               gsl_stats_median(experiment->widths[with_share], 1, MACHINES));
    arena_free(&arena);
    return EXIT_SUCCESS;
}
