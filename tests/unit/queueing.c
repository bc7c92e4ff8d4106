/* The whole simulator against queueing theory and against itself. */
#include <math.h>

#include "../support/support.h"

/* One CPU, on which nothing takes time but a statement's stated work. */
#define BARE_CPU                                                                                   \
    "machine: {extends: generic, cores_per_socket: 1, threads_per_core: 1, turbo_clock: 3GHz, "    \
    "all_core_clock: 3GHz, idle_slowdown: 1, user_factor: 0, kernel_factor: 0, wake_latency: 0, "  \
    "deep_wake_latency: 0, working_set: 0, network_latency: 0}\n"                                  \
    "designs: pg18\nclient_location: remote\nworkload: work.sql\n"

/* Short time slices share the processor, and then mean-value analysis is exact for any service
 * time. */
Test(queueing, matches_exact_mean_value_analysis) {
    write_file("work.sql", "-- pgcontend: cpu 5ms\nSELECT 1;\n");
    double queue = 0;
    for (int clients = 1; clients <= 12; clients++) {
        const double response = 0.005 * (1 + queue);
        const double throughput = clients / (response + 0.04);
        queue = throughput * response;
        if (clients % 4 != 0)
            continue;
        const Result result =
            outcome_of(
                formatted(BARE_CPU "time_slice: 1us\nthink_time: 40ms\nclients: %d\n", clients))
                .result;
        expect_within(result.tps, throughput, 0.02, "TPS");
        expect_within(result.latency_ms, 1000 * response, 0.04, "latency");
    }
}

Test(queueing, a_throttled_client_matches_pollaczek_and_khinchine) {
    write_file("work.sql", "-- pgcontend: cpu 200us\nSELECT 1;\n");
    const Result result = outcome_of(BARE_CPU "clients: 1\nrate: 3000\nprecision: 0.5%\n").result;
    const double squared_variation = 0.3 * 0.3 / 3;
    cr_expect_eq(result.status, STATUS_CONVERGED);
    expect_within(result.tps, 3000, 0.01, "TPS");
    expect_within(result.latency_ms, 0.2 * (1 + 0.6 * (1 + squared_variation) / (2 * (1 - 0.6))),
                  0.03, "latency");
}

static void expect_coverage(const char *scenario, int seeds) {
    Point point = plan_of(scenario).points.items[0];
    Point long_run = point;
    long_run.config.control.precision = 0.001;
    long_run.config.control.seed = 1000000;
    const double truth = run_point(&long_run).result.tps;
    int covered = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        point.config.control.seed = (uint64_t)seed;
        const Result result = run_point(&point).result;
        covered += result.tps_low <= truth && truth <= result.tps_high;
    }
    cr_expect(covered >= 0.89 * seeds, "%d of %d", covered, seeds);
}

Test(long_queueing, intervals_cover_a_long_run_when_saturated) {
    expect_coverage(SMALL_MACHINE "designs: pg13\nworkload: select-only\nclients: 64\n", 150);
}

Test(long_queueing, intervals_cover_a_long_run_at_part_load) {
    expect_coverage("machine: 2020-rowley\ndesigns: pg13\nworkload: select-only\nprotocol: "
                    "prepared\nclients: 100\n",
                    40);
}

Test(long_queueing, intervals_cover_a_long_run_when_throttled) {
    expect_coverage(SMALL_MACHINE "designs: pg13\nworkload: select-only\nclients: 8\nrate: "
                                  "50000\nprecision: 3%\nmax_events: 20000000\n",
                    100);
}

Test(slow_queueing, a_saturated_line_serves_as_many_however_long_its_queue) {
    const char *load = "machine: epyc-9654-2s\ndesigns: pg18\nworkload: select-only\nprotocol: "
                       "prepared\nline_occupancy: 0.9\nline_batching: 0\nline_crowding: "
                       "0\nload_slowdown: 1\nmax_events: 1000000\n";
    expect_within(tps_of(formatted("%sclients: 768\n", load)),
                  tps_of(formatted("%sclients: 96\n", load)), 0.25, "TPS with 384 in the queue");
}
