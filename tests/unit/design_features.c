/* Parameters, sockets, homes and stalls, each against a figure that is known without simulating. */
#include "../support/counts.h"
#include "explain/breakdown.h"

#define ONE_READER "workload: select-only\nprotocol: prepared\nclients: 1\nprecision: 1%\n"

static Breakdown breakdown_for(const char *scenario) {
    const Plan plan = plan_of(scenario);
    const Outcome outcome = run_point(plan.points.items);
    return breakdown_of(test_arena(), &plan.points.items[0].config, &outcome.counters);
}

static void write_counting_patch(const char *name, int value) {
    write_file(formatted("%s.yaml", name),
               formatted("parameters: {n: %d}\nwrap:\n  Commit: |\n    count %s_n, n\n    inner\n",
                         value, name));
}

Test(design_features, two_files_keep_their_own_parameter_of_one_name) {
    write_counting_patch("first", 3);
    write_counting_patch("second", 5);
    const Breakdown both = breakdown_for(SMALL_MACHINE ONE_READER
                                         "designs: pg18+./first.yaml+./second.yaml\nsecond.n: 7\n");
    expect_within(breakdown_count(&both, "first_n"), 3, 0.01, "the first file's default");
    expect_within(breakdown_count(&both, "second_n"), 7, 0.01, "the second's, as it was set");
}

Test(design_features, a_constant_may_not_overrule_a_parameter) {
    write_counting_patch("first", 3);
    write_file("second.yaml", "constants:\n  n: 4\n");
    const char *refusal = refusal_of(SMALL_MACHINE "designs: pg18+./first.yaml+./second.yaml\n");
    expect_text(refusal, "second.yaml:2");
    expect_text(refusal, "would overrule the parameter first.n");
}

Test(design_features, a_full_machine_runs_equally_on_each_socket) {
    write_file("where.yaml", "wrap:\n  Commit: |\n    count sockets, cpu.sockets\n"
                             "    count on_first, cpu.socket == 0\n"
                             "    count on_last, cpu.socket == 3\n"
                             "    count on_none, cpu.socket > 3\n    inner\n");
    const Breakdown counted = breakdown_for(
        "machine: {extends: generic, sockets: 4, cores_per_socket: 2}\ndesigns: pg18+./where.yaml\n"
        "workload: select-only\nclients: 64\nprecision: 1%\n");
    expect_within(breakdown_count(&counted, "sockets"), 4, 0.03, "cpu.sockets");
    expect_within(breakdown_count(&counted, "on_first"), 0.25, 0.15, "socket 0's share");
    expect_within(breakdown_count(&counted, "on_last"), 0.25, 0.15, "socket 3's share");
    cr_expect_eq(breakdown_count(&counted, "on_none"), 0);
}

/* Sockets 0 and 1 pass one line to and fro, far more often than any other. */
static double busiest_link_with(const char *home, int element) {
    write_file("home.yaml",
               formatted("structs: {Ball: {size: 128, count: 3, home: %s}}\n"
                         "fields: {ball: {in: Ball, offset: 0}}\n"
                         "replace:\n  GetSnapshotData: \"\"\n  ReadRow: |\n"
                         "    left = 40 * (cpu.socket < 2)\n    while left > 0:\n"
                         "      fetch_add ball[%d], 1\n      work 2us\n      left = left - 1\n",
                         home, element));
    return breakdown_for("machine: {extends: generic, sockets: 3, cores_per_socket: 1, "
                         "threads_per_core: 1, link_time: 50ns}\ndesigns: pg18+./home.yaml\n"
                         "workload: select-only\nprotocol: prepared\nclients: 6\n"
                         "max_events: 300000\n")
        .link_use;
}

/* Each of the two serves half of the transfers, but a home on a third socket serves them all. */
Test(design_features, a_home_on_a_third_socket_sees_every_transfer) {
    const double at_a_party = busiest_link_with("0", 2);
    expect_within(busiest_link_with("2", 0), 2 * at_a_party, 0.2, "home: 2");
    expect_within(busiest_link_with("index", 2), 2 * at_a_party, 0.2, "element 2 by its index");
    expect_within(busiest_link_with("index", 1), at_a_party, 0.2, "element 1 by its index");
}

/* A lone client waits out every stall: 2,000 of 250 us add half a second to each second of CPU. */
Test(design_features, stalls_add_their_rate_times_their_length) {
    write_file("busy.yaml", "wrap:\n  Commit: |\n    work 1ms\n    inner\n");
    const char *scenario = SMALL_MACHINE ONE_READER "designs: pg18+./busy.yaml\n";
    expect_within(tps_of(scenario) /
                      tps_of(formatted("%sstall_rate: 2000\nstall_time: 250us\n", scenario)),
                  1.5, 0.03, "the slowdown");
}
