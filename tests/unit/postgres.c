/* Counts from real servers (tests/README.md), and the ways in which a run ends. */
#include "../support/support.h"
#include "explain/breakdown.h"

static Result counted(const char *design, const char *workload, const char *protocol, int clients) {
    return outcome_of(formatted(SMALL_MACHINE "designs: %s\nworkload: %s\nprotocol: %s\nclients: "
                                              "%d\nsynchronous_commit: off\nprecision: 4%%\n",
                                design, workload, protocol, clients))
        .result;
}

Test(slow_postgres, snapshots_per_transaction_are_those_of_real_servers) {
    const char *const protocols[] = {"simple", "extended", "prepared"};
    const struct {
        const char *design;
        const char *workload;
        double snapshots[3];
    } cases[] = {{"pg13", "select-only", {2, 3, 2}},
                 {"pg18", "select-only", {2, 3, 2}},
                 {"pg2011+one-snapshot", "select-only", {1, 2, 1}},
                 {"pg13", "simple-update", {6, 9, 6}},
                 {"pg14", "tpcb-like", {10, 15, 10}},
                 {"pg2011+one-snapshot", "tpcb-like", {9, 14, 9}},
                 {"pg18", "savepoint", {0, 0, 0}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (size_t j = 0; j < COUNT_OF(protocols); j++)
            expect_within(
                counted(cases[i].design, cases[i].workload, protocols[j], 1).snapshots_per_txn,
                cases[i].snapshots[j], 1e-9, cases[i].workload);
}

Test(slow_postgres, a_pipeline_takes_two_snapshots_for_each_insert_and_loses_to_one_insert) {
    const Result pipeline = counted("pg14", "insert-16-pipelined.sql", "prepared", 1);
    const Result multi = counted("pg14", "insert-16-rows.sql", "prepared", 1);
    expect_within(pipeline.snapshots_per_txn, 32, 1e-9, "the pipeline's snapshots");
    expect_within(pipeline.scans_per_txn, 1, 1e-9, "its rebuilds");
    expect_within(multi.snapshots_per_txn, 2, 1e-9, "the insert's snapshots");
    /* The real times were measured on the reference machine, with the client on the backend's CPU.
     */
    const char *pinned = "machine: {extends: generic, cores_per_socket: 1, threads_per_core: 1, "
                         "user_factor: 1, kernel_factor: 1, write_factor: 1}\ndesigns: "
                         "pg18\nprotocol: prepared\nclients: 1\nsynchronous_commit: off\n";
    expect_within(tps_of(formatted("%sworkload: insert-16-rows.sql\n", pinned)) /
                      tps_of(formatted("%sworkload: insert-16-pipelined.sql\n", pinned)),
                  57.08 / 26.04, 0.2, "the ratio of their speeds");
}

Test(postgres, pg14_scans_only_after_a_commit) {
    cr_expect_eq(counted("pg14", "select-only", "prepared", 16).scans_per_txn, 0);
    expect_within(counted("pg13", "select-only", "prepared", 1).scans_per_txn, 2, 1e-9,
                  "scans on 13");
    expect_within(counted("pg14", "simple-update", "prepared", 1).scans_per_txn, 1, 1e-9,
                  "rebuilds");
    cr_expect_gt(counted("pg14", "simple-update", "prepared", 16).scans_per_txn, 2);
}

static double xmin_stores(const char *design, const char *protocol) {
    const Plan plan = plan_of(
        formatted(SMALL_MACHINE "designs: %s\nworkload: select-only\nprotocol: %s\nclients: 1\n",
                  design, protocol));
    const Program *program = plan.points.items[0].config.program;
    const Counters counters = run_point(plan.points.items).counters;
    double stores = 0;
    VEC_EACH (const Step, step, program->steps)
        if (step_writes(step) && text_equal(program->fields.items[step->subject].name, "xmin"))
            stores += (double)counters.steps[step - program->steps.items].runs;
    return stores / (double)counters.transactions;
}

Test(postgres, xmin_is_stored_as_often_as_on_real_servers) {
    expect_within(xmin_stores("pg96", "simple"), 6, 1e-9, "9.6, simple");
    expect_within(xmin_stores("pg96", "extended"), 8, 1e-9, "9.6, extended");
    expect_within(xmin_stores("pg13", "prepared"), 5, 1e-9, "13, prepared");
}

Test(postgres, repeatable_read_takes_one_snapshot_and_is_not_flagged) {
    const Outcome outcome =
        outcome_of(SMALL_MACHINE "designs: pg14\nworkload: simple-update\nisolation: repeatable "
                                 "read\nclients: 8\nprecision: 4%\n");
    expect_within(outcome.result.snapshots_per_txn, 1, 0.02, "snapshots");
    cr_expect_null(outcome.counters.incorrect);
}

Test(slow_postgres, one_branch_row_allows_one_commit_for_each_flush_but_many_rows_share_them) {
    const char *load = SMALL_MACHINE
        "designs: pg18\nworkload: tpcb-like\nclients: 16\nflush_time: 2ms\nprecision: 4%\n";
    const double serial = tps_of(formatted("%sscale: 1\n", load));
    cr_expect(serial > 400 && serial < 500, "%g", serial);
    cr_expect_gt(tps_of(formatted("%sscale: 1000\n", load)), 3000);
}

Test(slow_postgres, an_idle_connection_costs_what_was_measured) {
    const char *reference = "machine: {extends: generic, user_factor: 1, scan_factor: 1, "
                            "turbo_clock: 3GHz, all_core_clock: 3GHz, "
                            "idle_slowdown: 1}\nworkload: select-only\nprotocol: "
                            "prepared\nclients: 1\nprecision: 0.1%\n";
    const double on_13 = 1 / tps_of(formatted("%sdesigns: pg13\nidle: 5000\n", reference)) -
                         1 / tps_of(formatted("%sdesigns: pg13\n", reference));
    const double on_14 = 1 / tps_of(formatted("%sdesigns: pg14\nidle: 5000\n", reference)) -
                         1 / tps_of(formatted("%sdesigns: pg14\n", reference));
    expect_within(on_13 / 5000, 1.96e-9, 0.15, "the cost on 13");
    cr_expect_lt(on_14, on_13 / 50);
}

Test(postgres, a_remote_client_pays_the_network_twice) {
    const char *load =
        SMALL_MACHINE "designs: pg18\nworkload: select-only\nclients: 1\nclient_location: remote\n"
                      "deep_wake_latency: 0\n";
    expect_within(1 / tps_of(formatted("%snetwork_latency: 200us\n", load)) -
                      1 / tps_of(formatted("%snetwork_latency: 100us\n", load)),
                  200e-6, 0.01, "the difference");
}

Test(postgres, a_preempted_holder_makes_spinners_sleep) {
    const Plan plan =
        plan_of("machine: {extends: generic, sockets: 2, cores_per_socket: 1, time_slice: "
                "5us, pause_time: 0, line_retention: 0}\ndesigns: pg2011\nworkload: select-only\n"
                "clients: 32\nmax_events: 1000000\n");
    const Counters counters = run_point(plan.points.items).counters;
    const Breakdown breakdown = breakdown_of(test_arena(), &plan.points.items[0].config, &counters);
    cr_expect_gt(breakdown_part(&breakdown, "backend preempted"), 0);
    cr_expect_gt(breakdown_part(&breakdown, "LWLock/ProcArray") +
                     breakdown_part(&breakdown, "SpinDelay/BufferHeader"),
                 0);
}

Test(slow_ending, a_rate_above_capacity_is_overloaded) {
    const char *load =
        SMALL_MACHINE "designs: pg18\nworkload: select-only\nclients: 4\nprecision: 2%\n";
    const double capacity = tps_of(load);
    const Result result = outcome_of(formatted("%srate: %.0f\n", load, 1.2 * capacity)).result;
    cr_expect_eq(result.status, STATUS_OVERLOADED);
    expect_within(result.tps, capacity, 0.05, "TPS");
    cr_expect_eq(outcome_of(formatted("%srate: %.0f\n", load, 0.7 * capacity)).result.status,
                 STATUS_CONVERGED);
}

Test(ending, a_writer_among_overlapping_readers_is_starved) {
    const Result result =
        outcome_of(
            "machine: generic\ndesigns: pg13\nidle: 30000\nmax_events: 400000\nsynchronous_commit: "
            "off\n"
            "groups: [{workload: select-only, clients: 64}, {workload: insert-one, clients: 1}]\n")
            .result;
    cr_expect_eq(result.status, STATUS_STARVED);
    cr_expect_gt(result.tps, 0);
}

Test(slow_ending, an_hours_sleep_beside_busy_clients_converges) {
    write_file("sleepy.sql", "SELECT 1;\n\\sleep 3600 s\n");
    const char *load = SMALL_MACHINE "designs: pg18\n";
    const Result result = outcome_of(formatted("%sgroups: [{workload: select-only, clients: 2}, "
                                               "{workload: sleepy.sql, clients: 50}]\n",
                                               load))
                              .result;
    cr_expect_eq(result.status, STATUS_CONVERGED);
    expect_within(result.tps, tps_of(formatted("%sworkload: select-only\nclients: 2\n", load)),
                  0.05, "TPS");
    expect_within(tps_of(formatted("%sworkload: sleepy.sql\nclients: 2\n", load)), 2.0 / 3600, 0.02,
                  "TPS of sleepers alone");
}

Test(ending, a_small_budget_is_capped) {
    cr_expect_eq(
        outcome_of(SMALL_MACHINE "designs: pg18\nclients: 64\nscale: 100\nmax_events: 20000\n")
            .result.status,
        STATUS_CAPPED);
}

Test(ending, nothing_to_run_is_refused) {
    write_file("empty.sql", "-- nothing\n\\set a 1\n");
    expect_text(refusal_of(SMALL_MACHINE "designs: pg18\nworkload: empty.sql\n"),
                "the script has no SQL statement");
    expect_text(refusal_of(SMALL_MACHINE "designs: pg18\nmix: {select-only: 0, tpcb-like: 0}\n"),
                "scenario.yaml:3: all weights are zero");
}

Test(slow_ending, all_costs_zero_is_refused_or_ends) {
    const char *zero = "machine: {extends: generic, cores_per_socket: 1, threads_per_core: 1, "
                       "user_factor: 0, kernel_factor: 0, working_set: 0, "
                       "wake_latency: 0, wake_cost: 0, atomic_time: 0}\ndesigns: pg18\nclients: "
                       "1\nmax_events: 300000\n";
    write_file("never.sql", "\\if false\nSELECT 1;\n\\endif\n");
    expect_text(refusal_of(formatted("%sworkload: never.sql\n", zero)), "take no simulated time");
    cr_expect_gt(tps_of(formatted("%sworkload: select-only\n", zero)), 1e7,
                 "only its cache hits take time");
}
