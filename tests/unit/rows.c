/* Rows, failures and waits: against arithmetic, and against what was counted on PostgreSQL 15. */
#include <math.h>

#include "../support/counts.h"

#define TWO_CPUS MEASURED_MACHINE "designs: pg15\nprecision: 4%\nworkload: w.sql\n"
#define BUMP "UPDATE t SET v = v + 1 WHERE id = 1;\n"

static Result result_of(const char *script, const char *settings) {
    write_file("w.sql", script);
    return outcome_of(formatted("%s%s", TWO_CPUS, settings)).result;
}

static double failed(Result result) {
    return fmax(result.slices.items[0].gauges[GAUGE_FAILED], 0);
}

Test(rows, all_but_one_repeatable_read_fail_and_a_retry_hides_it) {
    const char *script = "BEGIN ISOLATION LEVEL REPEATABLE READ;\n" BUMP "\\sleep 20 ms\nEND;\n";
    const Result once = result_of(script, "clients: 4\n");
    const Result again = result_of(script, "clients: 4\nmax_tries: 0\nmax_events: 300000\n");
    expect_within(once.tps, 50, 0.03, "one commit in 20 ms");
    expect_within(failed(once), 75, 0.03, "three of four");
    expect_within(again.tps, 50, 0.03, "with retries");
    cr_expect_eq(failed(again), 0);
}

Test(rows, a_lock_timeout_ends_each_wait_and_is_not_tried_again) {
    const Result result =
        result_of("BEGIN;\nSET LOCAL lock_timeout = 4;\n" BUMP "\\sleep 21 ms\nEND;\n",
                  "clients: 2\nmax_tries: 9\n");
    /* The other client fails five times while the row is held once. */
    expect_within(failed(result), 100.0 * 5 / 6, 0.02, "failures");
}

Test(rows, a_load_that_always_fails_ends_with_no_tps) {
    const Result result = result_of("SELECT pg_sleep(1);\n", "clients: 1\nstatement_timeout: 5\n");
    cr_expect(result.tps == 0 && failed(result) == 100 && result.events < 1000000);
}

Test(slow_rows, a_wait_inside_the_server_keeps_its_locks) {
    const char *const waits[] = {"SELECT pg_sleep(0.01);\n",
                                 "SELECT 1 FROM u WHERE id = 1; -- pgcontend: waits 10ms\n"};
    for (size_t i = 0; i < COUNT_OF(waits); i++) {
        expect_within(
            result_of(formatted("BEGIN;\n" BUMP "%sEND;\n", waits[i]), "clients: 4\n").tps, 100,
            0.03, waits[i]);
        expect_within(result_of(waits[i], "clients: 4\n").tps, 400, 0.03, waits[i]);
    }
}

Test(rows, a_row_stays_locked_while_its_commit_waits_for_a_standby) {
    const char *const levels[] = {"local", "remote_write", "on"};
    const double milliseconds[] = {2, 2 + 6, 2 + 6 + 2};
    write_file("w.sql", BUMP);
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        expect_within(
            tps_of(formatted(SMALL_MACHINE "designs: pg18\nworkload: w.sql\nclients: 3\n"
                                           "precision: 4%%\nflush_time: 2ms\nstandby_latency: 3ms\n"
                                           "synchronous_commit: %s\n",
                             levels[i])),
            1000 / milliseconds[i], 0.05, levels[i]);
}

Test(slow_rows, set_lasts_for_the_session_and_set_local_for_the_transaction) {
    const char *const cases[] = {
        "SET synchronous_commit = off;\nBEGIN;\n" BUMP "END;\n",
        "BEGIN;\nSELECT set_config('synchronous_commit', 'off', true);\n" BUMP "END;\n",
        "BEGIN;\nSET LOCAL synchronous_commit TO false;\nEND;\n" BUMP,
        "BEGIN;\nSET synchronous_commit = off;\nROLLBACK;\n" BUMP,
        "SET synchronous_commit = off;\nRESET synchronous_commit;\n" BUMP};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("w.sql", cases[i]);
        const double tps = tps_of(SMALL_MACHINE "designs: pg18\nworkload: w.sql\nclients: 1\n"
                                                "flush_time: 10ms\nprecision: 4%\n");
        cr_expect(i < 2 ? tps > 1000 : tps < 105, "%s: %g", cases[i], tps);
    }
}

#define TRANSFER(rows, first, second)                                                              \
    "\\set a random(1, " rows ")\n\\set b random(1, " rows ")\n\\set x " first "\n\\set y " second \
    "\nBEGIN;\nUPDATE t SET v = 1 WHERE id = :x;\n\\sleep 20 ms\n"                                 \
    "UPDATE t SET v = 1 WHERE id = :y;\nEND;\n"

/* In four minutes a real server did 59.0 a second, and 1.95% failed. */
Test(long_rows, deadlocks_cost_their_timeout_unless_rows_are_locked_in_order) {
    const char *settings = "clients: 8\nmax_events: 3000000\n";
    const Result crossing = result_of(TRANSFER("20", ":a", ":b"), settings);
    expect_within(crossing.tps, 59.0, 0.15, "TPS");
    expect_within(failed(crossing), 1.95, 0.15, "failures");
    const Result ordered = result_of(TRANSFER("20", "least(:a, :b)", "greatest(:a, :b)"), settings);
    cr_expect(failed(ordered) == 0 && ordered.tps > 200 && ordered.status == STATUS_CONVERGED);
}

/* Only one transaction in thousands deadlocks, which a run of the usual length would not see. */
Test(long_rows, a_run_waits_for_rare_deadlocks_or_widens_its_interval) {
    const char *script = TRANSFER("200", ":a", ":b");
    const Result full =
        result_of(script, "clients: 8\ndeadlock_timeout: 10s\nmax_events: 9000000\n");
    const Result cut = result_of(script, "clients: 8\ndeadlock_timeout: 10s\nmax_events: 150000\n");
    cr_expect(failed(full) > 0 && full.tps < 330, "%g", full.tps);
    cr_expect(cut.status == STATUS_CAPPED && cut.tps_low < full.tps_high, "%g", cut.tps_low);
}

/* Heap pages and CLOG look-ups for each update. The model's count also has two index pages. */
Test(slow_rows, waiters_walk_the_versions_and_look_up_unhinted_commits) {
    const struct {
        const char *script;
        const char *settings;
        double pages;
        double look_ups;
    } cases[] = {{BUMP, "clients: 40\n", 77, 1.0},
                 {BUMP, "clients: 40\nsynchronous_commit: off\n", 35, 9.7},
                 {BUMP, "clients: 1\nsynchronous_commit: off\n", 3, 1.0},
                 {"\\set i random(1, 8)\nUPDATE t SET v = 1 WHERE id = :i;\n",
                  "clients: 1\nsynchronous_commit: off\n", 3, 3.1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("w.sql", cases[i].script);
        const Breakdown counts = breakdown_of_text(
            formatted("%sdesigns: pg15\nprecision: 4%%\nworkload: w.sql\nmax_events: 1000000\n"
                      "flush_time: 200us\ntables: {t: {rows: 100000}}\n%s",
                      MEASURED_CPUS, cases[i].settings));
        const double pages = (breakdown_count(&counts, "page_accesses") - 2) / cases[i].pages;
        const double look_ups = breakdown_count(&counts, "clog_hits") / cases[i].look_ups;
        cr_expect(fabs(log(pages)) < log(1.5) && fabs(log(look_ups)) < log(1.5),
                  "%s: %.2f and %.2f times as many", cases[i].settings, pages, look_ups);
    }
}

Test(slow_rows, many_lockers_of_many_parents_outgrow_the_cache_of_multixact_members) {
    write_file("w.sql", "\\set p random(1, 100)\nBEGIN;\n"
                        "SELECT 1 FROM t WHERE id = :p FOR KEY SHARE;\n"
                        "SELECT 1 FROM u WHERE id = 1 FOR KEY SHARE;\n\\sleep 50 ms\nEND;\n");
    double reads[2];
    for (size_t i = 0; i < COUNT_OF(reads); i++) {
        const Breakdown counts = breakdown_of_text(formatted(
            SMALL_MACHINE "designs: pg17\nworkload: w.sql\nclients: 500\nmax_events: 2000000\n"
                          "synchronous_commit: off\nmultixact_member_buffers: %s\n",
            i == 0 ? "16" : "8MB"));
        reads[i] = breakdown_count(&counts, "multixact_reads");
    }
    cr_expect(reads[0] > 0.1 && reads[1] == 0, "%g, %g", reads[0], reads[1]);
}

/* The TPS of the first group, window by window. */
static const double *series_of(const char *groups, const char *settings) {
    const Result result =
        outcome_of(
            formatted(
                "machine: {extends: generic, cores_per_socket: 4}\ndesigns: pg17\nprecision: 5%%\n"
                "duration: 60s\nwindow: 10s\ngroups: [%s]\n%s",
                groups, settings))
            .result;
    double *tps = NEW_ARRAY(test_arena(), double, 6);
    for (size_t i = 0; i < 6; i++)
        tps[i] = result.slices.items[i * result.slices.count / 6 + 1].gauges[GAUGE_TPS];
    return tps;
}

Test(slow_rows, readers_queue_behind_an_alter_table_that_waits_for_a_report) {
    write_file("report.sql", "BEGIN;\nSELECT 1 FROM pgbench_accounts WHERE aid = 1;\n"
                             "\\sleep 35 s\nEND;\n\\sleep 99 s\n");
    const char *groups =
        "{workload: select-only, clients: 8}, {workload: report.sql, clients: 1, from: 5s}, "
        "{workload: alter.sql, clients: 1, from: 20s, until: 21s}";
    write_file("alter.sql", "ALTER TABLE pgbench_accounts ADD c int;\n");
    const double *tps = series_of(groups, "");
    cr_expect(tps[2] < tps[0] / 100 && tps[3] == 0);
    expect_within(tps[4], tps[0], 0.05, "after the report");
    write_file("alter.sql", "SET lock_timeout = '2s';\nALTER TABLE pgbench_accounts ADD c int;\n");
    tps = series_of(groups, "");
    expect_within(tps[2], 0.8 * tps[0], 0.05, "two seconds of ten are lost");
}

Test(slow_rows, a_queue_slows_steadily_under_an_old_snapshot_and_not_without) {
    write_file(
        "take.sql",
        "DELETE FROM jobs WHERE id = (SELECT id FROM jobs LIMIT 1 FOR UPDATE SKIP LOCKED);\n");
    write_file("old.sql",
               "BEGIN ISOLATION LEVEL REPEATABLE READ;\nSELECT 1;\n\\sleep 99 s\nEND;\n");
    const double *tps = series_of("{workload: take.sql, clients: 4}", "");
    expect_within(tps[5], tps[0], 0.1, "without");
    tps = series_of("{workload: take.sql, clients: 4}, {workload: old.sql, clients: 1}", "");
    for (size_t i = 1; i < 6; i++)
        cr_expect_lt(tps[i], tps[i - 1]);
    /* Each job costs as much as all before it, so their number grows with the root of the time. */
    expect_within(tps[5], tps[1] * (sqrt(6) - sqrt(5)) / (sqrt(2) - 1), 0.15, "the last window");
}

/* No server can beat one commit for each sleep, and hardly any would fall far short of that. */
Test(slow_rows, the_interval_is_narrow_where_a_sleep_under_a_lock_sets_the_pace) {
    write_file("held.sql", "BEGIN;\n" BUMP "\\sleep 20 ms\nEND;\n");
    write_file("free.sql", BUMP "\\sleep 200 us\n");
    write_file("s.yaml", SMALL_MACHINE "designs: pg18\nworkload: [held.sql, free.sql]\nclients: 8\n"
                                       "synchronous_commit: off\nmax_events: 300000\n");
    const char *csv = output_of("pgcontend run s.yaml --no-plot --format csv");
    cr_expect(csv_number(csv, 0, "tps_low") > 45 && csv_number(csv, 0, "tps_high") < 52, "%s", csv);
    cr_expect_gt(csv_number(csv, 1, "tps_high"), 1.2 * csv_number(csv, 1, "tps_low"));
}
