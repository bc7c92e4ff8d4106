/* Heavyweight locks, against what was counted on real servers (tests/measured). */
#include <math.h>

#include "../support/counts.h"

static const char *const QUERIES[][2] = {
    {"select_by_key", "SELECT c19 FROM t WHERE id = 4242;\n"},
    {"update_by_key", "UPDATE t SET c19 = c19 WHERE id = 4242;\n"},
    {"select_no_pruning", "SELECT id FROM t WHERE c1 = 4242;\n"}};

/* The first five executions of a prepared statement are planned, whatever it will settle on. */
static const char *settings_of(const char *csv, size_t row) {
    const char *mode = csv_text(csv, row, "mode");
    if (text_equal(mode, "simple"))
        return "simple auto";
    return text_equal(mode, "prepared_force_generic") ? "prepared force_generic_plan"
           : csv_number(csv, row, "execution") < 6    ? "prepared force_custom_plan"
                                                      : "prepared auto";
}

static const char *case_of_row(const char *csv, size_t row) {
    return formatted("%s.sql %s %s %s %s", csv_text(csv, row, "query"),
                     csv_text(csv, row, "max_locks_per_transaction"),
                     csv_text(csv, row, "partitions"), csv_text(csv, row, "indexes"),
                     settings_of(csv, row));
}

static const Point *point_of_row(const Plan *plan, const char *csv, size_t row) {
    static const char *const KEYS[] = {"workload",
                                       "max_locks_per_transaction",
                                       "tables.t.partitions",
                                       "tables.t.indexes",
                                       "protocol",
                                       "plan_cache_mode"};
    const char *wanted = case_of_row(csv, row);
    VEC_EACH (const Point, point, plan->points) {
        const char *values[COUNT_OF(KEYS)];
        for (size_t i = 0; i < COUNT_OF(KEYS); i++)
            values[i] = settings_text(&point->given, KEYS[i]);
        if (text_equal(text_join(test_arena(), values, COUNT_OF(KEYS), " "), wanted))
            return point;
    }
    cr_assert_fail("no point for %s", wanted);
    return NULL;
}

/* `spread` is by how much the number of fast-path locks may differ, as a factor. */
static void expect_measured_locks(const char *design, const char *version, double spread) {
    for (size_t i = 0; i < COUNT_OF(QUERIES); i++)
        write_file(formatted("%s.sql", QUERIES[i][0]), QUERIES[i][1]);
    const Plan plan = plan_of(formatted(
        SMALL_MACHINE
        "designs: %s\nclients: 1\nsynchronous_commit: off\nprecision: 50%%\nmax_events: 4000\n"
        "workload: [select_by_key.sql, update_by_key.sql, select_no_pruning.sql]\n"
        "tables: {t: {rows: 10000, row_bytes: 80, key: id}}\n"
        "tables.t.partitions: [0, 10, 100]\ntables.t.indexes: [1, 20]\n"
        "max_locks_per_transaction: [64, 256, 1024]\nprotocol: [simple, prepared]\n"
        "plan_cache_mode: [auto, force_generic_plan, force_custom_plan]\n",
        design));
    const char *csv = measured_table("locks.csv");
    const size_t rows = csv_rows(csv);
    size_t compared = 0;
    for (size_t row = 0; row < rows; row++) {
        if (!text_equal(csv_text(csv, row, "version"), version))
            continue;
        Point point = *point_of_row(&plan, csv, row);
        const double real_fast = csv_number(csv, row, "fast_path");
        const double real_all = real_fast + csv_number(csv, row, "shared_table");
        point.config.control.max_events += 100 * (uint64_t)real_all;
        const Counters counters = run_point(&point).counters;
        const Breakdown counts = breakdown_of(test_arena(), &point.config, &counters);
        const double fast = breakdown_count(&counts, "fast_path_locks");
        const double all = fast + breakdown_count(&counts, "shared_table_locks");
        /* So short a run may begin and end inside a transaction. */
        const double slack = 1 + 1.01 / (double)counters.transactions;
        cr_assert_geq(counters.transactions, 10);
        cr_expect(fmax(all / real_all, real_all / all) <= slack, "%s: %g locks, not %g",
                  case_of_row(csv, row), all, real_all);
        cr_expect(fmax(fast / real_fast, real_fast / fast) <= slack * spread,
                  "%s: %g by the fast path, not %g", case_of_row(csv, row), fast, real_fast);
        compared++;
    }
    cr_expect_geq(compared, 128);
}

Test(long_lock_manager, relation_locks_are_those_of_17) {
    expect_measured_locks("pg17", "17.10", 1);
}

/* Which groups fill up depends on the OIDs that the tables happened to get. */
Test(long_lock_manager, relation_locks_are_those_of_18) {
    expect_measured_locks("pg18", "18.6", 1.15);
}

#define PARTITIONED                                                                                \
    SMALL_MACHINE "workload: all.sql\nprotocol: prepared\nprecision: 10%\n"                        \
                  "tables: {t: {rows: 1000, partitions: 100, indexes: 0}}\n"

Test(slow_lock_manager, each_partition_of_the_lock_table_is_taken_once_at_commit) {
    write_file("all.sql", "SELECT v FROM t;\n");
    const Breakdown counts = breakdown_of_text(PARTITIONED "designs: pg17\nclients: 1\n");
    expect_within(breakdown_count(&counts, "shared_table_locks"), 85, 1e-9, "spilled locks");
    expect_within(lock_named(&counts, "LockManagerLock").acquisitions,
                  85 + 16 * (1 - pow(15.0 / 16, 85)), 0.02, "acquisitions");
    const Breakdown patched =
        breakdown_of_text(PARTITIONED "designs: pg17+fast-path-slots\nclients: 1\n");
    cr_expect_eq(lock_named(&patched, "LockManagerLock").acquisitions, 0);
}

#define ON_DISK SMALL_MACHINE "designs: pg17\nflush_time: 2ms\nprecision: 4%\nclients: 16\n"

Test(lock_manager, notify_gives_one_commit_for_each_sync) {
    write_file("notify.sql", "BEGIN;\nINSERT INTO t VALUES (1);\nNOTIFY changes;\nCOMMIT;\n");
    write_file("only.sql", "NOTIFY changes;\n");
    const Breakdown notifying = breakdown_of_text(ON_DISK "workload: notify.sql\n");
    const Breakdown plain = breakdown_of_text(ON_DISK "workload: insert-one\n");
    const Breakdown alone = breakdown_of_text(ON_DISK "workload: only.sql\n");
    expect_within(breakdown_count(&notifying, "wal_syncs"), 1, 0.01, "syncs for each commit");
    cr_expect_gt(breakdown_part(&notifying, "Lock/object"), 0.9 * notifying.total_microseconds);
    cr_expect_lt(breakdown_count(&plain, "wal_syncs"), 1 / 5.6, "5.6 commits shared a real sync");
    cr_expect_lt(breakdown_count(&alone, "wal_syncs"), 0.01);
}

static double tps_holding(const char *call) {
    write_file("hold.sql", formatted("BEGIN;\nSELECT %s;\n\\sleep 10 ms\nCOMMIT;\n", call));
    return tps_of(ON_DISK "workload: hold.sql\n");
}

Test(lock_manager, an_advisory_lock_excludes_those_with_its_key) {
    expect_within(tps_holding("pg_advisory_xact_lock(7)"), 100, 0.06, "one key");
    expect_within(tps_holding("pg_advisory_xact_lock(:client_id)"), 1600, 0.06, "a key each");
    expect_within(tps_holding("pg_advisory_xact_lock_shared(7)"), 1600, 0.06, "shared");
    expect_within(tps_holding("pg_try_advisory_xact_lock(7)"), 1600, 0.06, "tried");
}

Test(lock_manager, an_advisory_lock_takes_its_partition_three_times) {
    write_file("lock.sql", "SELECT pg_advisory_xact_lock(7);\n");
    const Breakdown counts =
        breakdown_of_text(SMALL_MACHINE "designs: pg18\nclients: 1\nworkload: lock.sql\n");
    expect_within(lock_named(&counts, "LockManagerLock").acquisitions, 3, 1e-9, "acquisitions");
}

Test(lock_manager, a_session_lock_lasts_until_it_is_unlocked) {
    write_file("session.sql",
               "SELECT pg_advisory_lock(7);\n\\sleep 10 ms\nSELECT pg_advisory_unlock(7);\n");
    expect_within(tps_of(ON_DISK "workload: session.sql\n"), 100, 0.06, "TPS");
}

Test(lock_manager, a_deadlock_over_advisory_locks_fails_a_transaction) {
    write_file("cross.sql",
               "\\set a random(1, 3)\n\\set b random(1, 3)\nBEGIN;\nSELECT "
               "pg_advisory_xact_lock(:a);\nSELECT pg_advisory_xact_lock(:b);\nEND;\n");
    const Result result = outcome_of(ON_DISK "workload: cross.sql\nmax_events: 200000\n").result;
    cr_expect_gt(result.slices.items[0].gauges[GAUGE_FAILED], 1);
    cr_expect_lt(result.tps, 100);
}

static Breakdown queue_for(const char *statement) {
    write_file("row.sql", formatted("BEGIN;\n%s;\n\\sleep 2 ms\nCOMMIT;\n", statement));
    return breakdown_of_text(
        SMALL_MACHINE
        "designs: pg18\nworkload: row.sql\nclients: 6\nsynchronous_commit: off\nprecision: 4%\n");
}

/* On real servers, one of five waiters slept on the XID; but after an update, all of them did. */
Test(row_queues, lockers_queue_on_the_tuple_and_updaters_on_the_xid) {
    const Breakdown lockers = queue_for("SELECT v FROM t WHERE id = 1 FOR UPDATE");
    const Breakdown updaters = queue_for("UPDATE t SET v = 2 WHERE id = 1");
    expect_within(breakdown_part(&lockers, "Lock/tuple on t") /
                      breakdown_part(&lockers, "Lock/transactionid on t"),
                  4, 0.15, "waiters on the tuple for each on the XID");
    cr_expect_lt(breakdown_part(&updaters, "Lock/tuple on t"),
                 breakdown_part(&updaters, "Lock/transactionid on t") / 10);
    cr_expect_gt(lock_named(&updaters, "TransactionIdLock").blocks, 3,
                 "each commit wakes them all");
}

Test(row_queues, nobody_waits_under_skip_locked_or_for_share) {
    const Breakdown skipping =
        queue_for("SELECT v FROM t ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED");
    const Breakdown sharing = queue_for("SELECT v FROM t WHERE id = 1 FOR SHARE");
    cr_expect_eq(breakdown_count(&skipping, "row_waits") + breakdown_count(&sharing, "row_waits"),
                 0);
    cr_expect_eq(breakdown_count(&skipping, "multixacts"), 0);
    expect_within(breakdown_count(&sharing, "multixacts"), 1, 0.05,
                  "each sharer makes a multixact");
}
