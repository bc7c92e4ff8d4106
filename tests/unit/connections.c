/* The postmaster and PgBouncer, against real servers (tests/measured) and queueing laws. */
#include "../support/counts.h"

#define TWO_CPUS MEASURED_MACHINE "precision: 5%%\n"
#define SELECTS "designs: pg18\nworkload: select-only\nprecision: 5%\n"
#define MANY_CPUS "machine: {extends: generic, cores_per_socket: 32, threads_per_core: 1}\n"

static double gauge(const Outcome *outcome, Gauge which) {
    return outcome->result.slices.items[0].gauges[which];
}

/* For each transaction, with a context switch for each message, as the kernel would count it. */
static double backend_cpu(const Point *point, const Counters *counters) {
    const Config *config = &point->config;
    double time = counters->stages[STAGE_SOCKET_CPU];
    for (size_t i = 0; i < config->program->steps.count; i++)
        time += (double)counters->steps[i].cpu;
    return time / (double)counters->transactions +
           (double)config->machine.switch_time *
               config->groups.items[0].mix.items[0].script->round_trips;
}

Test(long_connections, the_postmasters_share_is_as_measured) {
    const char *csv = measured_table("connect.csv");
    for (size_t row = 0; row < csv_rows(csv); row++) {
        const char *load = formatted("designs: pg%.2s\nidle: %s\n", csv_text(csv, row, "version"),
                                     csv_text(csv, row, "idle"));
        const Plan plan = plan_of(formatted(
            TWO_CPUS "%sworkload: select-only\nclients: 1\nreconnect: [on, off]\n", load));
        const Counters with = run_point(&plan.points.items[0]).counters;
        const Counters without = run_point(&plan.points.items[1]).counters;
        const double postmaster = with.postmaster_cpu / (double)with.transactions;
        const double all = postmaster + backend_cpu(&plan.points.items[0], &with);
        expect_within(postmaster / all, csv_number(csv, row, "postmaster_share"), 0.3, load);
        /* With idle connections this ratio was too noisy to hold anything to. */
        if (csv_number(csv, row, "idle") == 0)
            expect_within(all / backend_cpu(&plan.points.items[1], &without),
                          csv_number(csv, row, "cost_in_selects"), 0.3, load);
    }
}

Test(slow_connections, pgbouncers_cpu_is_as_measured) {
    const char *csv = measured_table("pgbouncer.csv");
    for (size_t row = 0; row < csv_rows(csv); row++) {
        const char *place = text_equal(csv_text(csv, row, "link"), "tcp") ? "remote" : "local";
        const char *load = formatted(
            "workload: %s\nclients: %s\nreconnect: %s\nclient_location: %s\npooler_location: %s\n",
            csv_text(csv, row, "script"), csv_text(csv, row, "clients"),
            csv_text(csv, row, "reconnect"), place, place);
        const Plan plan = plan_of(formatted(
            TWO_CPUS "designs: pg18\npool_size: 8\npgbench_threads: 1\nnetwork_latency: 5us\n%s",
            load));
        const Counters counters = run_point(plan.points.items).counters;
        const double ratio = counters.pooler_cpu / (double)counters.transactions /
                             backend_cpu(plan.points.items, &counters);
        expect_within(ratio, csv_number(csv, row, "ratio"), 0.3, load);
    }
}

/* One cost was fitted to this decline, so this guards that fit and is no test of a prediction. */
Test(slow_connections, tembos_curve_is_met_with_its_decline) {
    const char *csv = output_of("pgcontend run 2024-tembo --set ensemble=0 --no-plot --format csv");
    for (size_t row = 0; row < csv_rows(csv); row++)
        expect_within(csv_number(csv, row, "tps"), csv_number(csv, row, "observed_tps"), 0.15,
                      csv_text(csv, row, "clients"));
    cr_expect_eq(csv_rows(csv), 20);
}

Test(connections, one_postmaster_caps_the_logins_of_a_large_machine) {
    const Outcome outcome = outcome_of(MANY_CPUS SELECTS "clients: 40\nreconnect: on\n");
    cr_expect_gt(gauge(&outcome, GAUGE_POSTMASTER_CPU), 95);
    cr_expect_gt(outcome.result.idle_cpu, 0.4);
    expect_within(outcome.result.tps * outcome.result.latency_ms / 1000, 40, 0.05, "Little's law");
}

Test(slow_connections, a_pgbench_thread_opens_one_connection_at_a_time) {
    const char *load = MANY_CPUS SELECTS "reconnect: on\npgbench_threads: 1\nclients: ";
    /* Only the first statements overlap. */
    cr_expect_lt(tps_of(formatted("%s4\n", load)), 1.8 * tps_of(formatted("%s1\n", load)));
}

Test(connections, a_full_server_refuses_logins) {
    const Outcome outcome = outcome_of(MANY_CPUS SELECTS "clients: 200\nthink_time: 50ms\n"
                                                         "reconnect: on\nmax_connections: 2\n");
    cr_expect_gt(gauge(&outcome, GAUGE_REFUSED), 10);
    cr_expect_lt(outcome.result.tps, 2 / 1e-3, "a backend lives for over a millisecond");
}

Test(connections, a_pool_holds_the_server_to_its_size_and_the_rest_wait) {
    write_file("w.sql", "BEGIN;\nSELECT 1;\n\\sleep 10 ms\nCOMMIT;\n");
    const char *load = SMALL_MACHINE "designs: pg18\nworkload: w.sql\nclients: 24\nprecision: 5%\n";
    const Outcome one = outcome_of(formatted("%spool_size: 4\n", load));
    expect_within(one.result.tps, 4 / 0.01, 0.1, "four at a time");
    expect_within(one.result.tps * gauge(&one, GAUGE_POOL_WAIT) / 1000, 20, 0.1, "the queue");
    cr_expect_lt(one.result.p99_ms, 1.2 * one.result.latency_ms, "first come, first served");
    expect_within(tps_of(formatted("%spool_size: 4\npoolers: 3\n", load)), 12 / 0.01, 0.1,
                  "each pooler has a pool");
}

Test(connections, in_session_mode_a_client_keeps_its_connection_between_transactions) {
    write_file("w.sql", "SELECT 1;\n\\sleep 10 ms\n");
    const char *load = SMALL_MACHINE "designs: pg18\nworkload: w.sql\nclients: 12\nprecision: 5%\n"
                                     "pool_size: 2\nreconnect: on\npool_mode: ";
    expect_within(tps_of(formatted("%ssession\n", load)), 2 / 0.01, 0.1, "session");
    expect_within(tps_of(formatted("%stransaction\n", load)), 12 / 0.01, 0.1, "transaction");
}

Test(connections, one_pooler_feeds_only_a_few_backends) {
    const char *load = MANY_CPUS SELECTS "clients: 64\npool_size: 64\nclient_location: remote\n";
    const Outcome one = outcome_of(load);
    cr_expect_gt(gauge(&one, GAUGE_POOLER_CPU), 95);
    expect_within(tps_of(formatted("%spoolers: 2\n", load)), 2 * one.result.tps, 0.25, "two");
}

Test(connections, loads_that_a_real_server_would_not_serve_are_refused) {
    const char *load = SMALL_MACHINE SELECTS "clients: 20\n";
    expect_text(refusal_of(formatted("%smax_connections: 100\nidle: 90\n", load)),
                "at least 110 connections");
    expect_text(refusal_of(formatted("%spool_size: 5\npool_mode: session\n", load)), "for ever");
    expect_text(refusal_of(formatted("%spool_size: 5\npooler_location: remote\n", load)),
                "client_location");
}

Test(connections, a_patch_can_change_a_backends_start) {
    write_file("slow.yaml", "requires: [connections]\nwrap:\n  ProcArrayAdd: |\n    inner\n"
                            "    work 10ms\n");
    const Plan plan = plan_of(SMALL_MACHINE "designs: pg13+./slow.yaml\nworkload: select-only\n"
                                            "clients: 1\nprecision: 20%\nreconnect: [off, on]\n");
    cr_expect_lt(run_point(&plan.points.items[0]).result.latency_ms, 1);
    cr_expect_gt(run_point(&plan.points.items[1]).result.latency_ms, 8);
}

Test(connections, txid_current_takes_an_xid) {
    write_file("w.sql", "SELECT txid_current();\n");
    const Breakdown counts = breakdown_of_text(
        SMALL_MACHINE "designs: pg18\nworkload: w.sql\nclients: 1\nprecision: 10%\nfsync: off\n");
    expect_within(lock_named(&counts, "XidGenLock").acquisitions, 1, 0.05, "XidGenLock");
}
