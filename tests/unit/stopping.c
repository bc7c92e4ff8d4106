/* When a steady run has warmed up and may stop, and whether its interval then holds. */
#include <gsl/gsl_randist.h>
#include <math.h>

#include "../support/support.h"
#include "engine/replications.h"

#define EIGHT_THREADS                                                                              \
    "machine: {extends: generic, cores_per_socket: 4, threads_per_core: 2}\ndesigns: pg17\n"

static BatchMeans noisy_series(Random *random, double first_level) {
    const gsl_rng generator = random_as_gsl(random);
    BatchMeans series = batch_means_new(1);
    for (int i = 0; i < 30; i++)
        batch_means_add(&series, (i < 6 ? first_level : 100) + gsl_ran_ugaussian(&generator));
    return series;
}

Test(stopping, a_slow_beginning_is_cut_and_mere_noise_is_not) {
    Random random = random_stream(1, 1);
    int found = 0;
    int false_alarms = 0;
    for (int trial = 0; trial < 200; trial++) {
        const BatchMeans slow = noisy_series(&random, 105);
        const BatchMeans steady = noisy_series(&random, 100);
        found += batch_means_drifted(&slow, 0.001);
        false_alarms += batch_means_drifted(&steady, 0.001);
    }
    cr_expect_geq(found, 195);
    cr_expect_leq(false_alarms, 6);
}

/* In how many of 1000 trials six starts hold the mean, if their states have that deviation. */
static int starts_that_hold(double between_states) {
    Random random = random_stream(2, 1);
    const gsl_rng generator = random_as_gsl(&random);
    int held = 0;
    for (int trial = 0; trial < 1000; trial++) {
        Replications starts = {0};
        for (int start = 0; start < 6; start++)
            replications_add(&starts, 100 + gsl_ran_gaussian(&generator, hypot(1, between_states)),
                             2.09, 1);
        const Estimate estimate = replications_estimate(&starts);
        held += fabs(estimate.mean - 100) <= estimate.half_width;
    }
    return held;
}

Test(stopping, starts_hold_their_mean_whether_or_not_they_settle_in_different_states) {
    cr_expect(starts_that_hold(0) >= 940 && starts_that_hold(0) < 995);
    cr_expect(starts_that_hold(10) >= 930 && starts_that_hold(10) < 975);
}

static Result result_of(const char *load, const char *more) {
    return outcome_of(formatted("%s%s", load, more)).result;
}

/* Of that many seeds, at least `wanted` must converge on an interval that holds the long run's. */
static void expect_held(const char *load, const char *precision, int seeds, int wanted,
                        const char *long_events) {
    const Result truth =
        result_of(load, formatted("seed: 99\nprecision: 0.01%%\nmax_events: %s\n", long_events));
    int held = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        const Result result =
            result_of(load, formatted("seed: %d\nprecision: %s\n", seed, precision));
        held += result.status == STATUS_CONVERGED && result.tps_low <= truth.tps &&
                truth.tps <= result.tps_high;
    }
    cr_expect_geq(held, wanted, "%d of %d hold %.0f: %s", held, seeds, truth.tps, load);
}

Test(slow_stopping, a_coarse_run_outlasts_the_first_balancing) {
    expect_held("machine: generic\ndesigns: pg17\nworkload: select-only\nscale: 100\nclients: 33\n",
                "4%", 6, 5, "3000000");
}

Test(long_stopping, a_short_run_of_writes_holds_the_long_run) {
    expect_held("machine: epyc-9654-2s\ndesigns: pg18\nworkload: tpcb-like\nprotocol: prepared\n"
                "scale: 1000\nsynchronous_commit: off\nclients: 64\n",
                "4%", 5, 4, "40000000");
}

Test(long_stopping, logins_come_to_one_value_with_any_seed) {
    expect_held("machine: generic\ndesigns: pg17\nworkload: select-only\nclients: 64\n"
                "reconnect: on\n",
                "1%", 6, 5, "6000000");
}

/* The machine is saturated, so the time for a mix of transactions is the sum of their times. */
static double tps_with_rare_script(double weight, double seconds, const char *more,
                                   Result *result) {
    write_file("heavy.sql", "-- pgcontend: cpu 10ms\nSELECT 1;\n");
    const double light = tps_of(EIGHT_THREADS "clients: 16\nworkload: select-only\n");
    const double heavy =
        tps_of(EIGHT_THREADS "clients: 16\nworkload: heavy.sql\n") * 0.01 / seconds;
    write_file("heavy.sql", formatted("-- pgcontend: cpu %gs\nSELECT 1;\n", seconds));
    *result = result_of(EIGHT_THREADS "clients: 16\n",
                        formatted("mix: {select-only: %g, ./heavy.sql: 1}\n%s", weight, more));
    return (weight + 1) / (weight / light + 1 / heavy);
}

Test(long_stopping, a_rare_heavy_script_is_known_from_its_weight) {
    Result result;
    const double expected = tps_with_rare_script(9999, 1, "precision: 12%\n", &result);
    expect_within(result.tps, expected, 0.08, "TPS");
}

Test(stopping, a_script_too_rare_for_the_budget_still_lowers_the_interval) {
    Result result;
    const double expected = tps_with_rare_script(999999, 100, "max_events: 200000\n", &result);
    cr_expect_eq(result.status, STATUS_CAPPED);
    cr_expect(result.tps_low < expected && expected < result.tps / 2);
}

Test(slow_stopping, latency_obeys_littles_law_with_think_times) {
    const Result result =
        result_of(EIGHT_THREADS "workload: select-only\n", "clients: 2000\nthink_time: 10ms\n");
    expect_within(result.latency_ms, 1000 * 2000 / result.tps - 10, 0.02, "latency");
}

Test(slow_stopping, latency_obeys_littles_law_when_logins_are_refused) {
    const Result result = result_of(EIGHT_THREADS "workload: select-only\nreconnect: on\n",
                                    "clients: 100\nmax_connections: 8\n");
    expect_within(result.latency_ms, 1000 * 100 / result.tps, 0.01, "latency");
}
