/* Time series: against brute force, and against what arithmetic says must happen. */
#include <math.h>

#include "../support/windows.h"

#define TWO_CPUS                                                                                   \
    "machine: {extends: generic, cores_per_socket: 2, threads_per_core: 1}\n"                      \
    "designs: pg16\nprotocol: prepared\nfsync: off\n"

static void write_scripts(void) {
    write_file("work.sql", "SELECT 1; -- pgcontend: cpu 1ms\n");
    write_file("long.sql", LONG_TRANSACTION);
}

/* In each window the gauge is within that fraction of brute force's, or of a tenth of its peak. */
static void expect_same_curve(const Result *skipped, const Result *full, const char *group,
                              Gauge gauge, double fraction) {
    double peak = 0;
    VEC_EACH (const Slice, slice, full->slices)
        peak = fmax(peak, gauge_at(full, slice->time_s, group, gauge));
    VEC_EACH (const Slice, slice, full->slices) {
        const double expected = gauge_at(full, slice->time_s, group, gauge);
        const double found = gauge_at(skipped, slice->time_s, group, gauge);
        if (slice->group == NULL)
            cr_expect_leq(fabs(found - expected), fraction * fmax(expected, peak / 10),
                          "%s of %s at second %g: %g, not %g", GAUGE_NAMES[gauge], group,
                          slice->time_s, found, expected);
    }
}

Test(slow_series, a_backlog_grows_and_drains_as_in_brute_force) {
    write_scripts();
    const char *load = TWO_CPUS "duration: 160s\nwindow: 20s\nclient_location: remote\ngroups:\n"
                                "- {name: paced, workload: work.sql, clients: 4, rate: 1200}\n"
                                "- {name: batch, workload: work.sql, clients: 12, from: 25s, "
                                "until: 65s}\n";
    const Result full = outcome_of(formatted("%s%s", load, BRUTE_FORCE)).result;
    const Result skipped = outcome_of(formatted("%sprecision: 2%%\n", load)).result;
    cr_expect_lt(skipped.events, full.events / 5);
    cr_expect_eq(slice_at(&skipped, 60, "paced")->status, STATUS_OVERLOADED);
    cr_expect_eq(slice_at(&skipped, 160, "paced")->status, STATUS_CONVERGED);
    expect_same_curve(&skipped, &full, "paced", GAUGE_TPS, 0.15);
    expect_same_curve(&skipped, &full, "batch", GAUGE_TPS, 0.15);
    expect_same_curve(&skipped, &full, NULL, GAUGE_CPU, 0.15);
    for (int second = 40; second <= 80; second += 20) {
        expect_within(gauge_at(&skipped, second, "paced", GAUGE_BACKLOG),
                      gauge_at(&full, second, "paced", GAUGE_BACKLOG), 0.2, "backlog");
        expect_within(gauge_at(&skipped, second, "paced", GAUGE_LATENCY),
                      gauge_at(&full, second, "paced", GAUGE_LATENCY), 0.25, "latency");
    }
    expect_within(gauge_at(&skipped, 160, "paced", GAUGE_TPS), 1200, 0.1, "its rate");
}

Test(slow_series, an_old_transaction_ages_and_slows_readers_as_in_brute_force) {
    write_scripts();
    write_file("write.sql", "\\set k random(1, 100000)\nBEGIN;\n"
                            "-- pgcontend: runs 70 times in a savepoint UPDATE t SET v = 1 WHERE "
                            "id = :k\nSELECT f();\n\\sleep 15 ms\nCOMMIT;\n");
    write_file("xid.sql", "SELECT txid_current();\n");
    write_file("read.sql", "\\set k random(1, 100000)\n-- pgcontend: rows 50\n"
                           "-- pgcontend: cpu 200us\n"
                           "SELECT v FROM t WHERE id BETWEEN :k AND :k + 49;\n");
    const char *load = TWO_CPUS "duration: 20s\nwindow: 4s\ntables: {t: {rows: 100000}}\ngroups:\n"
                                "- {name: read, workload: read.sql, clients: 1, think_time: 2ms}\n"
                                "- {workload: write.sql, clients: 2}\n"
                                "- {workload: xid.sql, clients: 1, rate: 300}\n"
                                "- {workload: long.sql, clients: 1, from: 1s, until: 17s}\n";
    const Result full = outcome_of(formatted("%s%s", load, BRUTE_FORCE)).result;
    const Result skipped = outcome_of(formatted("%sprecision: 4%%\n", load)).result;
    cr_expect_lt(skipped.events, full.events / 3);
    cr_expect_gt(gauge_at(&full, 16, "read", GAUGE_LATENCY),
                 1.3 * gauge_at(&full, 4, "read", GAUGE_LATENCY));
    expect_same_curve(&skipped, &full, NULL, GAUGE_XID_AGE, 0.1);
    expect_same_curve(&skipped, &full, "read", GAUGE_LATENCY, 0.2);
}

#define FOUR_WORKERS TWO_CPUS "client_location: remote\nworkload: work.sql\nclients: 4\n"

static double capacity(void) {
    write_scripts();
    return tps_of(FOUR_WORKERS);
}

/* In a fluid queue, what ends at second t has waited for t times the share that is not served. */
Test(series, an_overload_grows_as_a_fluid_queue_does) {
    const double served = capacity();
    const Plan plan = plan_of(formatted(FOUR_WORKERS "duration: 20min\nwindow: 10min\n"
                                                     "rate: [%.0f, %.0f]\nprecision: [2%%, 20%%]\n",
                                        1.04 * served, 3 * served));
    VEC_EACH (const Point, point, plan.points) {
        const Result result = run_point(point).result;
        const double rate = point->config.groups.items[0].rate;
        const double lag_ms = 1000 * (1 - served / rate);
        const double error = 0.015 + 0.008 * served / (rate - served);
        for (int end = 600; end <= 1200; end += 600) {
            cr_expect_eq(slice_at(&result, end, NULL)->status, STATUS_OVERLOADED);
            expect_within(gauge_at(&result, end, NULL, GAUGE_TPS), served, 0.01, "TPS");
            expect_within(gauge_at(&result, end, NULL, GAUGE_BACKLOG), (rate - served) * end, error,
                          "backlog");
            expect_within(gauge_at(&result, end, NULL, GAUGE_LATENCY), lag_ms * (end - 300), error,
                          "mean");
            expect_within(gauge_at(&result, end, NULL, GAUGE_P99), lag_ms * (end - 6), error,
                          "p99");
        }
    }
}

Test(series, a_rate_just_below_capacity_leaves_no_backlog) {
    const double rate = round(0.96 * capacity());
    const Plan plan = plan_of(formatted(FOUR_WORKERS "duration: 20min\nwindow: 10min\nrate: %.0f\n"
                                                     "precision: 20%%\nseed: [1, 2, 3]\n",
                                        rate));
    VEC_EACH (const Point, point, plan.points) {
        const Result result = run_point(point).result;
        cr_expect_eq(result.status, STATUS_CONVERGED);
        expect_within(result.tps, rate, 0.002, "its rate");
        cr_expect_lt(result.p99_ms, 300);
    }
}

/* The batch takes three quarters of the CPUs for 100 s. Then the spare capacity works that off. */
Test(series, a_backlog_drains_as_a_fluid_queue_does) {
    const double served = capacity();
    const double rate = round(0.75 * served);
    const Result result =
        outcome_of(formatted(TWO_CPUS
                             "duration: 500s\nwindow: 100s\nclient_location: remote\n"
                             "precision: 3%%\ngroups:\n"
                             "- {name: paced, workload: work.sql, clients: 4, rate: %.0f}\n"
                             "- {workload: work.sql, clients: 12, until: 100s}\n",
                             rate))
            .result;
    const double peak = gauge_at(&result, 100, "paced", GAUGE_BACKLOG);
    const double left = peak - 100 * (served - rate);
    expect_within(peak, 100 * (rate - served / 4), 0.15, "the peak");
    expect_within(gauge_at(&result, 200, "paced", GAUGE_BACKLOG), left, 0.05, "what is left");
    expect_within(gauge_at(&result, 200, "paced", GAUGE_LATENCY), 1000 * (peak + left) / 2 / rate,
                  0.05, "the mean lag");
    expect_within(gauge_at(&result, 200, "paced", GAUGE_P99), 1000 * peak / rate, 0.05,
                  "the first");
    cr_expect_lt(gauge_at(&result, 500, "paced", GAUGE_BACKLOG), 50);
    cr_expect_eq(slice_at(&result, 500, "paced")->status, STATUS_CONVERGED);
}

/* One transaction in a thousand takes as long as all the others together. */
Test(slow_series, a_rare_heavy_script_is_neither_missed_nor_overcounted) {
    const double expected = capacity() / 2;
    write_file("heavy.sql", "SELECT 1; -- pgcontend: cpu 1s\n");
    const Plan plan =
        plan_of(TWO_CPUS "client_location: remote\nmix: {./work.sql: 999, ./heavy.sql: 1}\n"
                         "clients: 4\nduration: 1h\nwindow: 6min\nprecision: 20%\n"
                         "max_events: 5000000\nseed: [1, 2]\n");
    VEC_EACH (const Point, point, plan.points) {
        const Result result = run_point(point).result;
        cr_expect(result.tps_low < expected && expected < result.tps_high, "%g to %g, not %g",
                  result.tps_low, result.tps_high, expected);
        for (int end = 360; end <= 3600; end += 360)
            expect_within(gauge_at(&result, end, NULL, GAUGE_TPS), expected, 0.2, "TPS");
    }
}

Test(series, groups_start_and_stop_and_a_long_sleep_is_not_cut) {
    write_scripts();
    write_file("nap.sql", "BEGIN;\nSELECT 1;\n\\sleep 25 s\nCOMMIT;\n");
    const Result result =
        outcome_of(TWO_CPUS
                   "duration: 1min\nwindow: 10s\nprecision: 5%\nidle: 3\ngroups:\n"
                   "- {name: work, workload: work.sql, clients: 2, from: 15s, until: 40s}\n"
                   "- {name: nap, workload: nap.sql, clients: 1}\n")
            .result;
    const double busy = gauge_at(&result, 30, "work", GAUGE_TPS);
    cr_expect_eq(gauge_at(&result, 10, "work", GAUGE_TPS), 0);
    expect_within(gauge_at(&result, 20, "work", GAUGE_TPS), busy / 2, 0.1, "half a window");
    cr_expect_lt(gauge_at(&result, 50, "work", GAUGE_TPS), 1);
    cr_expect_eq(gauge_at(&result, 30, NULL, GAUGE_CONNECTIONS), 6);
    cr_expect_eq(gauge_at(&result, 50, NULL, GAUGE_CONNECTIONS), 4);
    expect_within(gauge_at(&result, 30, "nap", GAUGE_TPS), 0.1, 0.001, "one transaction");
    expect_within(gauge_at(&result, 30, "nap", GAUGE_LATENCY), 25000, 0.001, "its sleep");
    expect_within(clients_in(slice_at(&result, 20, "nap"), "idle in transaction"), 1, 0.01, "nap");
    expect_within(clients_in(slice_at(&result, 30, "work"), NULL), 2, 0.01, "always at work");
    expect_within(result.tps, busy * 25 / 60, 0.1, "the mean of the series");
}

Test(series, those_who_wait_for_a_long_transactions_row_wait_through_skipped_time) {
    write_scripts();
    write_file("touch.sql", "UPDATE t SET v = 1 WHERE id = 1;\n\\sleep 1 ms\n");
    write_file("hold.sql", "BEGIN;\nUPDATE t SET v = 1 WHERE id = 1;\n\\sleep 3600 s\nCOMMIT;\n");
    const Result result =
        outcome_of(TWO_CPUS "duration: 40s\nwindow: 10s\nprecision: 5%\ngroups:\n"
                            "- {workload: work.sql, clients: 1}\n"
                            "- {name: touch, workload: touch.sql, clients: 1, until: 20s}\n"
                            "- {workload: hold.sql, clients: 1, from: 10s, until: 35s}\n")
            .result;
    cr_expect_lt(result.transactions, 10000);
    cr_expect_eq(gauge_at(&result, 30, "touch", GAUGE_TPS), 0);
    expect_within(clients_in(slice_at(&result, 30, "touch"), "Lock/transactionid"), 1, 0.01, "");
    expect_within(gauge_at(&result, 40, "touch", GAUGE_LATENCY), 25000, 0.01, "from 10 to 35 s");
}

Test(series, a_seldom_rate_is_kept_by_the_scenarios_clock) {
    write_scripts();
    const Result result =
        outcome_of(TWO_CPUS "duration: 200s\nwindow: 20s\nprecision: 20%\ngroups:\n"
                            "- {workload: work.sql, clients: 1}\n"
                            "- {name: rare, workload: work.sql, clients: 2, rate: 0.5}\n")
            .result;
    double count = 0;
    for (int second = 20; second <= 200; second += 20) {
        count += 20 * gauge_at(&result, second, "rare", GAUGE_TPS);
        cr_expect_lt(gauge_at(&result, second, "rare", GAUGE_LATENCY), 10);
    }
    expect_within(count, 100, 0.3, "three deviations of a Poisson count");
}

Test(series, a_seldom_burst_of_subxids_is_counted_once) {
    write_scripts();
    write_file("xid.sql", "SELECT txid_current();\n");
    write_file("many.sql",
               "-- pgcontend: runs 500 times in a savepoint UPDATE t SET v = 1 WHERE id = 1\n"
               "SELECT f();\n\\sleep 10 s\n");
    const Result result =
        outcome_of(TWO_CPUS "duration: 100s\nwindow: 50s\nmax_events: 1000\ngroups:\n"
                            "- {workload: long.sql, clients: 1}\n"
                            "- {workload: work.sql, clients: 2}\n"
                            "- {workload: xid.sql, clients: 1, rate: 50}\n"
                            "- {workload: many.sql, clients: 1, from: 1s}\n")
            .result;
    expect_within(gauge_at(&result, 100, NULL, GAUGE_XID_AGE), 100 * 50 + 10 * 501, 0.03, "XIDs");
}

Test(series, a_burst_of_logins_queues_and_jitter_spreads_it) {
    write_file("once.sql", "SELECT 1;\n");
    const Plan plan =
        plan_of(TWO_CPUS "duration: 3s\nwindow: 1s\njitter: [0, 900ms]\n"
                         "max_connections: [0, 30]\nclient_location: remote\ngroups:\n"
                         "- {workload: once.sql, clients: 100, think_time: 1h, from: 1s}\n");
    double latency[2] = {0};
    VEC_EACH (const Point, point, plan.points) {
        const Result result = run_point(point).result;
        cr_expect_eq(gauge_at(&result, 3, NULL, GAUGE_CONNECTIONS),
                     point->config.settings.max_connections > 0 ? 30 : 100);
        if (point->config.settings.max_connections > 0)
            expect_within(gauge_at(&result, 3, NULL, GAUGE_REFUSED), 70, 0.4, "once a second each");
        else
            latency[point->config.series.jitter > 0] = gauge_at(&result, 2, NULL, GAUGE_LATENCY);
    }
    cr_expect_gt(latency[0], 10 * latency[1]);
}

Test(series, its_cost_depends_on_the_windows_and_not_on_the_duration) {
    write_scripts();
    const Plan plan = plan_of(TWO_CPUS "workload: work.sql\nclients: 4\nprecision: 10%\n"
                                       "duration: [1min, 24h]\n");
    const Result minute = run_point(&plan.points.items[0]).result;
    const Result day = run_point(&plan.points.items[1]).result;
    cr_expect_lt(day.events, 3 * minute.events);
    expect_within(day.tps, tps_of(TWO_CPUS "workload: work.sql\nclients: 4\nprecision: 4%\n"), 0.05,
                  "the steady state");
}

Test(series, times_that_make_no_sense_are_refused) {
    static const char *const CASES[][2] = {
        {"groups: [{workload: select-only, from: 1s}]\n", "needs a duration"},
        {"window: 1s\n", "a window needs a duration"},
        {"duration: 10\n", "write a time with its unit"},
        {"duration: 1h\nwindow: 1s\n", "more than 2000 windows"},
        {"duration: 1ms\n", "at least 1ms"},
        {"duration: 1s\ngroups: [{workload: select-only, from: 1s}]\n",
         "when the duration is over"},
        {"duration: 9s\ngroups: [{workload: select-only, from: 2s, until: 2s}]\n",
         "scenario.yaml:7: a group's `until` must come after"},
        {"duration: 9s\ngroups: [{workload: select-only, jitter: 2s}]\n",
         "connected from the start"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_text(refusal_of(formatted(TWO_CPUS "clients: 1\n%s", CASES[i][0])), CASES[i][1]);
}
