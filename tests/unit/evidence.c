/* Counts that a fit can be held to, against what one or two clients must give. */
#include "../support/support.h"

#define READER                                                                                     \
    "designs: pg18\nworkload: select-only\nprotocol: prepared\nprecision: 2%\nclients: 1\n"
#define CORES(count)                                                                               \
    "machine: {extends: generic, threads_per_core: 1, cores_per_socket: " #count "}\n"

static double simulated(const char *scenario, EvidenceKind kind, const char *name) {
    const Plan plan = plan_of(scenario);
    const Outcome outcome = run_point(plan.points.items);
    return evidence_simulated(&(Evidence){kind, name, 0}, &plan.points.items[0].config,
                              &outcome.result, &outcome.counters);
}

/* Callaghan counted 3.8 for one client on idle cores. */
Test(evidence, a_round_trip_is_four_switches_on_two_cpus_and_two_on_one) {
    expect_within(simulated(CORES(2) READER, EVIDENCE_SWITCHES, ""), 4, 0.01, "two CPUs");
    expect_within(simulated(CORES(1) READER, EVIDENCE_SWITCHES, ""), 2, 0.01, "one CPU");
}

Test(evidence, on_one_cpu_a_transactions_cpu_time_is_its_latency) {
    expect_within(simulated(CORES(1) READER, EVIDENCE_CPU_MICROSECONDS, ""),
                  1e6 / tps_of(CORES(1) READER), 0.01, "microseconds");
}

Test(evidence, loopback_adds_tcp_to_two_sends_and_two_receives) {
    const char *scenario = "%sall_core_clock: 3GHz\nturbo_clock: 3GHz\nkernel_factor: "
                           "1\nidle_slowdown: 1\ncost.tcp_extra: 5us\nclient_location: %s\n";
    expect_within(1e6 / tps_of(formatted(scenario, CORES(1) READER, "loopback")) -
                      1e6 / tps_of(formatted(scenario, CORES(1) READER, "local")),
                  20, 0.03, "microseconds");
}

Test(evidence, a_lock_blocks_only_those_who_have_rivals) {
    const char *writers = "%sdesigns: pg95\nworkload: insert-one\nsynchronous_commit: "
                          "off\nprotocol: prepared\nmax_events: 100000\nclients: %d\n";
    cr_expect_eq(simulated(formatted(writers, CORES(32), 1), EVIDENCE_BLOCKS, "ProcArray"), 0);
    cr_expect_gt(simulated(formatted(writers, CORES(32), 64), EVIDENCE_BLOCKS, "ProcArray"), 0.02);
}

Test(evidence, a_table_may_hold_every_kind_side_by_side) {
    write_file("t.csv", "clients,tps,idle_cpu_pct,switches_per_txn,cpu_us_per_txn,wait_pct."
                        "ProcArray,blocks_pct.ProcArray\n1,20000,50,3.8,140,2,20\n");
    const Observation *row =
        plan_of(CORES(2) READER "observed: t.csv\n").measured.items[0].observed;
    const double values[] = {0.5, 3.8, 140, 0.02, 0.2};
    cr_assert_eq(row->evidence.count, COUNT_OF(values));
    for (size_t i = 0; i < COUNT_OF(values); i++)
        expect_within(row->evidence.items[i].value, values[i], 1e-9, "as written");
}
