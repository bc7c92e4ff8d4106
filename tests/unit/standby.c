/* A hot standby's replay. Its overflow is in cliff.c. */
#include "../support/counts.h"
#include "../support/windows.h"

#define PAIR MEASURED_MACHINE "protocol: prepared\nclient_location: remote\n"

/* For 20 s the primary logs 2,000 records a second, a lock and a commit each. Replay manages 1,000.
 */
static const char *slow_replay(const char *effort) {
    write_file("w.sql", "\\set k random(1, 1000000)\nSELECT 1 FROM t WHERE id = :k FOR UPDATE;\n");
    return formatted(PAIR "designs: pg18\nduration: 50s\nwindow: 10s\ncost.redo_record: 1ms\n"
                          "turbo_clock: 3GHz\nall_core_clock: 3GHz\n%sgroups:\n"
                          "- {workload: w.sql, clients: 2, rate: 1000, until: 20s}\n"
                          "- {workload: select-only, clients: 1, rate: 100, server: standby}\n",
                     effort);
}

/* At second t replay has reached what was written at t / 2, until it catches up at 40. */
static void expect_lag_of_half_speed(const Result *result, double fraction) {
    for (int second = 10; second <= 30; second += 10)
        expect_within(gauge_at(result, second, NULL, GAUGE_REPLAY_LAG), 500.0 * second, fraction,
                      "lag");
    cr_expect_lt(gauge_at(result, 50, NULL, GAUGE_REPLAY_LAG), 10);
}

Test(standby, lag_grows_and_is_worked_off_in_skipped_time) {
    const Result result = outcome_of(slow_replay("precision: 3%\n")).result;
    cr_expect_lt(result.transactions, 8000);
    expect_lag_of_half_speed(&result, 0.15);
}

Test(slow_standby, brute_force_gives_the_same_lag_although_it_outruns_the_kept_records) {
    const Result result = outcome_of(slow_replay(BRUTE_FORCE)).result;
    cr_expect_gt(result.transactions, 24000);
    expect_lag_of_half_speed(&result, 0.05);
}

/* Replay needs a small part of one CPU, but often waits for its turn among the readers. */
Test(slow_standby, replay_that_waits_for_a_cpu_is_not_taken_to_fall_behind) {
    const Plan plan = plan_of(
        "machine: {extends: generic, cores_per_socket: 4, threads_per_core: 2}\ndesigns: pg17\n"
        "scale: 100\nprecision: [5%, 20%]\nduration: 8min\nwindow: 1min\n"
        "synchronous_commit: off\ngroups:\n- {workload: tpcb-like, clients: 16}\n"
        "- {workload: select-only, clients: 200, server: standby}\n");
    VEC_EACH (const Point, point, plan.points) {
        const Result result = run_point(point).result;
        for (int second = 60; second <= 480; second += 60)
            cr_expect_lt(gauge_at(&result, second, NULL, GAUGE_REPLAY_LAG), 100);
    }
}

Test(standby, readers_have_a_machine_of_their_own) {
    const char *load = PAIR "designs: pg13\nprecision: 10%\nduration: 1s\nwindow: 1s\ngroups:\n"
                            "- {name: one, workload: select-only, clients: 20}\n"
                            "- {name: two, workload: select-only, clients: 20, server: ";
    expect_within(tps_of(formatted("%sStandby}\n", load)),
                  2 * tps_of(formatted("%sprimary}\n", load)), 0.15, "twice the CPUs");
}

Test(standby, a_patch_can_change_replay) {
    write_file("slow.yaml", "requires: [hot-standby]\nwrap:\n  KnownAssignedXidsRemoveTree: |\n"
                            "    inner\n    work 2ms\n");
    const Result result =
        outcome_of(
            PAIR
            "designs: pg16+./slow.yaml\nprecision: 10%\nduration: 1s\nwindow: 1s\ngroups:\n"
            "- {workload: simple-update, clients: 1, rate: 250}\n"
            "- {name: read, workload: select-only, clients: 2, think_time: 5ms, server: standby}\n")
            .result;
    cr_expect_gt(clients_in(slice_at(&result, 1, "read"), "LWLock/ProcArray"), 0.05);
}

Test(standby, what_it_cannot_do_is_refused) {
    static const char *const CASES[][2] = {
        {"duration: 1s\ngroups: [{workload: select-only}, {workload: tpcb-like, server: standby}]",
         "a standby is read-only"},
        {"groups: [{workload: tpcb-like}, {workload: select-only, server: standby}]",
         "a standby needs a duration"},
        {"duration: 1s\ngroups: [{workload: select-only, server: standby}]", "nothing to replay"},
        {"duration: 1s\ngroups: [{workload: select-only, server: replica}]", "standby"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_text(refusal_of(formatted(PAIR "designs: pg18\nclients: 1\n%s\n", CASES[i][0])),
                    CASES[i][1]);
}
