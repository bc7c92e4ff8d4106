/* Limits that are no lock, and headlines that must agree with the table of waits. */
#include "../support/support.h"
#include "explain/explain.h"
#include "output/limits_text.h"

#define QUICK "designs: pg17\nprecision: 4%\nmax_events: 400000\n"
#define READS QUICK "machine: generic\nworkload: select-only\n"
#define HOT_ROW QUICK "machine: generic\nworkload: ./hot.sql\n"

static Explanation explanation_of(const char *scenario) {
    write_file("hot.sql", "UPDATE t SET v = v + 1 WHERE id = 1;\n");
    Plan *plan = NEW(test_arena(), Plan);
    *plan = plan_of(scenario);
    Explanation explanation;
    Error error;
    cr_assert(explain(test_arena(), plan, plan->points.items, 1, &explanation, &error), "%s",
              error.message);
    return explanation;
}

static Explanation expect_headline(const char *scenario, const char *limit, const char *more) {
    const Explanation explanation = explanation_of(scenario);
    const char *headline = limit_headline(test_arena(), &explanation);
    cr_expect(text_starts(headline, formatted("The limit is %s", limit)), "%s", headline);
    expect_text(headline, more);
    return explanation;
}

static void expect_longest_wait(const Explanation *explanation, const char *name) {
    expect_text(explanation->breakdown.parts.items[0].name, name);
}

Test(long_explaining_limits, a_small_pool_and_then_pgbouncers_thread) {
    const Explanation small = expect_headline(READS "clients: 64\npool_size: 2\n",
                                              "PgBouncer's pool", "larger pool_size");
    expect_longest_wait(&small, "PgBouncer's connections");
    const Explanation large =
        expect_headline(READS "clients: 64\npool_size: 64\n", "PgBouncer's thread", "poolers");
    expect_longest_wait(&large, "PgBouncer's thread");
    cr_expect_gt(large.breakdown.pooler_use, 0.9);
    expect_within(chain_trial(&small.chain, 1)->result.tps, large.result.tps, 0.1,
                  "a free pool against one for each client");
}

Test(slow_explaining_limits, the_postmaster) {
    const Explanation explanation =
        expect_headline(READS "clients: 64\nreconnect: on\n", "the postmaster", "a pooler");
    expect_longest_wait(&explanation, "postmaster");
}

Test(slow_explaining_limits, max_connections) {
    const Explanation explanation =
        expect_headline(READS "clients: 64\nreconnect: on\nmax_connections: 2\n", "max_connections",
                        "a higher max_connections");
    expect_longest_wait(&explanation, "refused");
}

Test(slow_explaining_limits, a_pgbench_thread_that_waits_for_each_login) {
    expect_headline(READS "clients: 16\nreconnect: on\npgbench_threads: 1\n", "pgbench itself",
                    "more pgbench_threads");
}

Test(slow_explaining_limits, the_network_takes_two_ways_for_each_hop) {
    const char *remote = READS "clients: 4\nclient_location: remote\nnetwork_latency: 1ms\n";
    const Explanation direct = expect_headline(remote, "the network", "fewer round trips");
    expect_within(breakdown_part(&direct.breakdown, "the network"), 2000, 0.02, "one hop");
    const Explanation pooled =
        explanation_of(formatted("%spool_size: 4\npooler_location: remote\n", remote));
    expect_within(breakdown_part(&pooled.breakdown, "the network"), 4000, 0.02, "two hops");
    expect_within(pooled.breakdown.total_microseconds, 1000 * pooled.result.latency_ms, 0.02,
                  "the sum of the parts");
}

Test(slow_explaining_limits, the_traffic_between_sockets_only_where_it_queues) {
    const char *scenario = "designs: pg13\nprecision: 4%\nmax_events: 400000\n"
                           "workload: select-only\nprotocol: prepared\nclients: 16\n" SMALL_MACHINE;
    expect_headline(formatted("%slink_time: 2us\n", scenario), "the traffic between sockets",
                    "one socket");
    const Explanation quick = explanation_of(formatted("%slink_time: 1ns\n", scenario));
    cr_expect(!contains(limit_headline(test_arena(), &quick), "socket"));
}

Test(slow_explaining_limits, a_queue_in_front_of_the_limit_is_not_blamed_but_is_accounted_for) {
    expect_headline(HOT_ROW "clients: 64\npool_size: 16\n", "row locks on t",
                    "Most of the latency goes to PgBouncer's pool, but");
}

Test(long_explaining_limits, a_rate_does_not_hide_the_limit) {
    const char *load =
        QUICK "machine: generic\nworkload: simple-update\nclients: 32\nflush_time: 5ms\n";
    const Explanation explanation =
        expect_headline(formatted("%srate: 600\n", load), "the disk", "a faster disk");
    expect_within(explanation.result.tps, 600, 0.1, "at the rate");
    expect_within(explanation.plain->result.tps, tps_of(load), 0.1, "the ceiling");
    expect_text(headroom_sentence(test_arena(), &explanation), "keeps up");
}

Test(slow_explaining_limits, clients_that_pause_or_are_too_few) {
    expect_headline(HOT_ROW "clients: 4\nthink_time: 100ms\nflush_time: 1ms\n", "the load offered",
                    "pause for 99%");
    expect_headline(READS "clients: 1\nrate: 1000000\n", "the load offered", "more clients");
    expect_headline(QUICK
                    "machine: generic\ngroups: [{clients: 4, workload: select-only, rate: 1000}]\n",
                    "the load offered", "a higher rate");
}
