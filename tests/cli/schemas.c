/* Loads over rows, held to what 8 clients of pgbench did on PostgreSQL 15.18 after the same
 * setup.sql. */
#include "../support/support.h"

#define ROWS "cp \"$PGCONTEND_SOURCE\"/tests/samples/rows/* . && "
#define RUN "pgcontend run rows.yaml --set ensemble=0 --no-plot --format csv "

static double tps_with(const char *flags) {
    return csv_number(output_of(formatted(ROWS RUN "%s", flags)), 0, "tps");
}

static void expect_real(const char *script, double tps, double failed_pct) {
    const Shell run = shell(formatted(ROWS RUN "--set workload=%s.sql", script));
    cr_assert(run.status == 0 && !contains(run.err, "warning:"), "%s", run.err);
    expect_within(csv_number(run.out, 0, "tps"), tps, 0.2, script);
    expect_within(csv_number(run.out, 0, "failed_pct"), failed_pct, 0.2, script);
}

/* The host was busy, so its figures are up to 15% under the ideal. */
Test(slow_schemas, each_load_is_within_a_fifth_of_the_real_server) {
    expect_real("key-share", 341, 0);
    expect_real("hidden-lock", 45, 0);
    expect_real("upsert-lock", 46, 0);
    expect_real("table-lock", 46, 0);
    expect_real("limit-rows", 320, 0);
    expect_real("split-key", 47, 0);
    expect_real("rollback-to", 349, 0);
    /* A busy host gave 36 to 41 TPS. This run had real-time priority. */
    expect_real("failures-unseen", 48, 87.5);
}

/* Each deadlock stalls all for a second, so this is the mean of six runs of 60 s, from 47 to 60
 * TPS. */
Test(long_schemas, deadlocks_are_as_frequent_as_on_the_real_server) {
    expect_real("deadlock-stops", 55, 1.95);
}

Test(slow_schemas, a_repeatable_read_may_delete_what_it_has_inserted) {
    write_file("claim.sql", "BEGIN ISOLATION LEVEL REPEATABLE READ;\nINSERT INTO hits VALUES (1);\n"
                            "DELETE FROM hits WHERE page = 1;\n\\sleep 20 ms\nCOMMIT;\n");
    const char *csv = output_of(ROWS RUN "--set workload=claim.sql");
    expect_within(csv_number(csv, 0, "tps"), 50, 0.05, "they take turns");
    cr_expect_eq(csv_number(csv, 0, "failed_pct"), 0);
}

Test(slow_schemas, a_transaction_may_choose_not_to_wait_for_its_flush) {
    expect_within(
        tps_with(
            "--set workload=async-commit.sql --set synchronous_commit=on --set flush_time=5ms"),
        tps_with("--set workload=async-commit.sql --set flush_time=5ms"), 0.1, "async-commit");
}

Test(slow_schemas, a_table_s_key_does_without_the_schema) {
    const char *flags = "--set schema=none --set tables.wallet.key=id --set workload=";
    expect_within(tps_with(formatted("%slimit-rows.sql", flags)), 320, 0.2, "limit-rows");
    expect_within(tps_with(formatted("%ssplit-key.sql", flags)), 47, 0.2, "split-key");
}

/* Checked at once, each insert would hold the parent through its sleep, and starve the other group.
 */
Test(slow_schemas, a_deferred_check_locks_only_at_the_commit) {
    write_file("child.sql",
               "BEGIN;\nINSERT INTO late_entry (account_id) VALUES (1);\n\\sleep 50 ms\nCOMMIT;\n");
    write_file("parent.sql", "SELECT 1 FROM account WHERE id = 1 FOR UPDATE;\n\\sleep 5 ms\n");
    write_file("s.yaml",
               SMALL_MACHINE "designs: pg15\nschema: dump.sql\nprecision: 5%\nensemble: 0\n"
                             "synchronous_commit: off\ngroups: [{clients: 1, workload: child.sql}, "
                             "{clients: 1, workload: parent.sql}]\n");
    expect_within(
        csv_number(output_of(ROWS "pgcontend run s.yaml --no-plot --format csv"), 0, "tps"),
        1 / 0.05 + 1 / 0.005, 0.1, "both groups");
}

Test(schemas, a_stored_result_is_not_reused_after_the_schema_has_changed) {
    const char *flags = "--set workload=hidden-lock.sql --set max_events=20000";
    const double with_trigger = tps_with(flags);
    const char *without =
        output_of(formatted("sed -i '/create trigger/d' setup.sql && " RUN "%s", flags));
    cr_expect_gt(csv_number(without, 0, "tps"), 4 * with_trigger);
}

Test(schemas, check_shows_what_a_script_sets_off) {
    expect_text(output_of(ROWS "pgcontend check hidden-lock.sql --set schema=setup.sql"),
                "by the trigger tally: a write\n      wallet (RowExclusiveLock): updates 1 row");
    expect_text(output_of("pgcontend check setup.sql"),
                "entry: a table; primary key id; 1 index; refers to wallet");
}
