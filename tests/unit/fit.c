/* The fit's parts, against cases that can be worked by hand. */
#include <gsl/gsl_randist.h>
#include <math.h>

#include "../support/support.h"
#include "fit/calibrate.h"
#include "fit/hierarchy.h"

Test(fit, the_emulator_finds_slopes_and_takes_none_from_noise) {
    enum { EXAMPLES = 60, INPUTS = 12 };
    Random random = random_stream(2, 2);
    const gsl_rng generator = random_as_gsl(&random);
    const double *scores = prior_draws(test_arena(), 1, EXAMPLES, INPUTS);
    double values[EXAMPLES];
    Examples examples = {0};
    for (size_t i = 0; i < EXAMPLES; i++) {
        const double *row = scores + i * INPUTS;
        values[i] = 5 + 0.3 * row[0] - 0.2 * row[1] + gsl_ran_gaussian(&generator, 0.03);
        VEC_PUSH(test_arena(), examples, (Example){row, &values[i], 1});
    }
    Emulator emulator = {INPUTS, 1, {(double[INPUTS]){0}, (double[]){5}, 1}, NULL};
    emulator_train(&emulator, test_arena(), &examples);
    cr_expect_float_eq(emulator.slopes[0], 0.3, 0.015);
    cr_expect_float_eq(emulator.slopes[1], -0.2, 0.015);
    size_t flat = 0;
    for (size_t i = 2; i < INPUTS; i++)
        flat += emulator.slopes[i] == 0;
    cr_expect_geq(flat, 6);
}

/* A table of one row, which measures the score of one constant. */
static Experiment measuring(const char *machine, Scope scope, double score, double tolerance) {
    static const double ZERO = 0;
    Arena *arena = test_arena();
    Plan *plan = NEW(arena, Plan);
    *plan = plan_of(formatted("machine: %s\ndesigns: pg18\nclients: 1\n", machine));
    Priors priors = {0};
    VEC_PUSH(
        arena, priors,
        (Prior){.key = "x", .value = 1, .low = 0.1, .high = 10, .scope = scope, .is_preset = true});
    Experiment experiment = {.arena = arena,
                             .plan = plan,
                             .targets.points = plan->points,
                             .belief = belief_extended(arena, &(Belief){.mean = NULL}, &priors),
                             .matters = NEW(arena, bool),
                             .emulator = {1, 1, {&ZERO, &ZERO, 1}, NEW(arena, double)}};
    VEC_PUSH(arena, experiment.keys, "x");
    VEC_PUSH(arena, experiment.targets.all,
             (Target){.low = score, .high = score, .tolerance = tolerance});
    *experiment.matters = true;
    *experiment.emulator.slopes = 1;
    return experiment;
}

/* At a miss of one tolerance, Student's weight is the normal one, so the textbook's sum holds. */
Test(fit, prior_and_row_are_averaged_by_their_precisions) {
    Experiment experiment = measuring("generic", SCOPE_ALL, 2, 1);
    Posterior posterior = posterior_of_experiment(&experiment);
    posterior_solve(&posterior, INFINITY);
    cr_expect_float_eq(posterior.mean[0], 1, 0.01);
    cr_expect_float_eq(gsl_matrix_get(posterior.covariance, 0, 0), 0.5, 0.01);
}

Test(fit, a_row_that_nothing_explains_does_not_decide) {
    Experiment experiment = measuring("generic", SCOPE_ALL, 0.5, 0.05);
    VEC_PUSH(test_arena(), experiment.targets.all, experiment.targets.all.items[0]);
    VEC_PUSH(test_arena(), experiment.targets.all,
             (Target){.low = 9, .high = 9, .tolerance = 0.05});
    experiment.emulator = (Emulator){1, 3, {(double[]){0}, (double[3]){0}, 1}, (double[]){1, 1, 1}};
    Posterior posterior = posterior_of_experiment(&experiment);
    posterior_solve(&posterior, INFINITY);
    cr_expect_float_eq(posterior.mean[0], 0.5, 0.02);
}

static Belief belief_of(const Learned *learned, const Experiment *like, const char *family) {
    return learned_belief(test_arena(), learned, &like->belief.priors, family);
}

Test(fit, a_table_informs_its_family_most_and_nothing_once_it_is_left_out) {
    Experiment table = measuring("epyc-9654-2s", SCOPE_MACHINE, 0.8, 0.02);
    Hierarchy hierarchy = hierarchy_new(test_arena(), &table, 1);
    hierarchy_solve(&hierarchy, INFINITY);
    const Learned learned = hierarchy_learned(&hierarchy);
    const Belief kin = belief_of(&learned, &table, "amd-zen");
    const Belief stranger = belief_of(&learned, &table, "arm");
    cr_expect(0 < *stranger.mean && *stranger.mean < *kin.mean && *kin.mean < 0.8);
    cr_expect(*kin.covariance < *stranger.covariance && *stranger.covariance < 1);
    const Learned without = hierarchy_learned_without(&hierarchy, "epyc-9654-2s");
    const Belief unseen = belief_of(&without, &table, "amd-zen");
    cr_expect_float_eq(*unseen.mean, 0, 1e-6);
    cr_expect_float_eq(*unseen.covariance, 1, 1e-6);
}

Test(fit, what_was_learned_is_read_back) {
    const Learned *shipped = learned_built_in();
    Text text = text_new(test_arena());
    learned_write(&text, shipped);
    Error error;
    const Learned *read =
        learned_read(test_arena(), &(Source){"l.yaml", text.bytes, false}, &error);
    const size_t count = shipped->effects.count;
    cr_assert(read != NULL && count > 0 && read->effects.count == count);
    for (size_t i = 0; i < count * count; i++)
        cr_expect_float_eq(read->covariance[i], shipped->covariance[i], 1e-6);
    cr_expect_arr_eq(read->mean, shipped->mean, count * sizeof(double));
}

#define CURVE_LOAD "machine: {extends: generic, cores_per_socket: 2}\ndesigns: pg17\n"

static const int CURVE_CLIENTS[] = {1, 2, 4, 6, 8, 12, 16};

/* The rows are the simulator's own. Only a second load tells the kernel's work from the user's. */
static Plan synthetic_table(const char *constants) {
    static const char *const WORKLOADS[] = {"select-only", "./empty.sql"};
    write_file("empty.sql", "SELECT 1;\n");
    Text table = text_new(test_arena());
    text_add(&table, "workload,clients,tps\n");
    for (size_t load = 0; load < COUNT_OF(WORKLOADS); load++)
        for (size_t row = 0; row < COUNT_OF(CURVE_CLIENTS); row++)
            text_add(&table, "%s,%d,%.1f\n", WORKLOADS[load], CURVE_CLIENTS[row],
                     tps_of(formatted(CURVE_LOAD "%sworkload: %s\nprecision: 2%%\nclients: %d\n",
                                      constants, WORKLOADS[load], CURVE_CLIENTS[row])));
    write_file("t.csv", table.bytes);
    return plan_of(CURVE_LOAD "observed: t.csv\nensemble: 4\n");
}

static Fit quick_fit(const Plan *plan, unsigned most_rounds) {
    Fit fit;
    Error error;
    const FitRequest request = {
        .quick = true, .most_rounds = most_rounds, .runner = &(Runner){.threads = 1}};
    cr_assert(calibrate(plan, &request, &fit, &error), "%s", error.message);
    return fit;
}

/* The factors lie beyond the preset's ranges. TPS tells their joint effect, and each only roughly.
 */
Test(long_fit, a_synthetic_machine_ten_times_as_slow_is_recovered) {
    const char *truth = "user_factor: 12\nkernel_factor: 10\n";
    const Plan plan = synthetic_table(truth);
    const Fit fit = quick_fit(&plan, 0);
    const Ensemble *ensemble = &fit.calibration.ensemble;
    const double *best = ensemble->members.items[0];
    cr_expect(fit.mean_error < 0.03 && !fit.is_unfinished, "%g", fit.mean_error);
    expect_within(best[strings_find(&ensemble->keys, "user_factor")], 12, 0.25, "user_factor");
    expect_within(best[strings_find(&ensemble->keys, "kernel_factor")], 10, 0.35, "kernel_factor");
    const char *unseen = "workload: select-only\nprotocol: prepared\nclients: 32\n";
    Point point = plan_of(formatted(CURVE_LOAD "%s", unseen)).points.items[0];
    point.config = point_config_with(&point, &plan.scenario->params, &ensemble->keys, best);
    expect_within(run_point(&point).result.tps, tps_of(formatted(CURVE_LOAD "%s%s", truth, unseen)),
                  0.12, "a load that the fit did not see");
}

Test(long_fit, a_fit_that_runs_out_of_rounds_says_so) {
    const Plan plan = synthetic_table("user_factor: 1.7\nkernel_factor: 1.4\n");
    const Fit fit = quick_fit(&plan, 1);
    cr_expect(fit.is_unfinished);
    cr_expect_eq(fit.shifts.count, 0, "so small a difference moves no prior");
}

Test(fit, a_sketch_moves_the_rows_between_its_anchors) {
    write_file("t.csv", "clients,tps\n1,100\n2,200\n4,400\n14,300\n44,250\n");
    const Plan plan = plan_of(CURVE_LOAD "observed: t.csv\n");
    const Blend *sketch = sketch_new(test_arena(), &plan.measured, (Gaps){INFINITY, INFINITY});
    for (size_t row = 0; row < 5; row++)
        cr_expect_eq(sketch_is_anchor(sketch, row), row % 2 == 0, "the ends, and four CPUs full");
    double log_tps[] = {log(100), NAN, log(400) + 0.3, NAN, log(250) + 0.7};
    sketch_fill_in(sketch, 5, log_tps);
    cr_expect_float_eq(log_tps[1], log(200) + 0.1, 1e-9);
    cr_expect_float_eq(log_tps[3], log(300) + 0.4, 1e-9);
}

Test(long_fit, calibration_recovers_a_constant_that_the_rows_determine) {
    const char *load = SMALL_MACHINE "designs: pg14\nworkload: insert-one\n";
    Text table = text_new(test_arena());
    text_add(&table, "clients,synchronous_commit,tps\n");
    for (int row = 0; row < 4; row++) {
        const char *commit = row % 2 == 0 ? "on" : "off";
        const int clients = row < 2 ? 1 : 4;
        text_add(&table, "%d,%s,%.1f\n", clients, commit,
                 tps_of(formatted(
                     "%sflush_time: 3ms\nuser_factor: 2\nclients: %d\nsynchronous_commit: %s\n",
                     load, clients, commit)));
    }
    write_file("t.csv", table.bytes);
    const Plan plan = plan_of(formatted("%sobserved: t.csv\n", load));
    Fit fit;
    Error error;
    cr_assert(calibrate(&plan, &(FitRequest){.quick = true, .runner = &(Runner){.threads = 1}},
                        &fit, &error),
              "%s", error.message);
    const Ensemble *ensemble = &fit.calibration.ensemble;
    cr_expect(fit.mean_error < 0.05);
    expect_within(ensemble->members.items[0][strings_find(&ensemble->keys, "flush_time")],
                  3.0 * MILLISECOND, 0.1, "flush_time");
    cr_expect(!fit.matters[strings_find(&ensemble->keys, "network_latency")]);
    VEC_EACH (const double *const, member, ensemble->members)
        for (size_t i = 0; i < fit.prior.priors.count; i++)
            cr_expect((*member)[i] >= 0.999 * fit.prior.priors.items[i].low &&
                      (*member)[i] <= 1.001 * fit.prior.priors.items[i].high);
    VEC_EACH (const double *const, member, ensemble->members) {
        Point point = plan.measured.items[0];
        point.config = point_config_with(&point, &plan.scenario->params, &ensemble->keys, *member);
        expect_within(run_point(&point).result.tps, point.observed->tps, 0.16,
                      "each member fits the row, within four tolerances");
    }
}
