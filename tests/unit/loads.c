/* TPC-C, COPY, logical messages, unlogged tables and listeners, against a real server where one was
 * counted. */
#include <math.h>

#include "../support/counts.h"

#define ONE_CLIENT SMALL_MACHINE "designs: pg18\nprotocol: prepared\nclients: 1\nflush_time: 10us\n"

/* As tests/live/load_counts.sh makes it, and as large as it is halfway through the count. */
static const char *table_of(const char *script) {
    return text_equal(script, "copy-plain") ? "tables: {plain: {row_bytes: 96, indexes: 0}}"
           : text_equal(script, "copy-keyed")
               ? "tables: {keyed: {rows: 350000, row_bytes: 100, indexes: 1, serial: on}}"
           : text_equal(script, "insert-unlogged") ? "tables: {scratch: {rows: 1000, row_bytes: 6, "
                                                     "indexes: 1, serial: on, unlogged: on}}"
                                                   : "";
}

static void expect_real(const char *csv, size_t row, const char *column, double value) {
    const double real = csv_number(csv, row, column);

    /* A real server also writes or syncs something of its own now and then. */
    cr_expect(fabs(value - real) <= 0.15 * real + 0.025, "%s: %s is %g, not %g",
              csv_text(csv, row, "script"), column, value, real);
}

Test(slow_loads, pages_wal_and_locks_are_those_of_a_real_server) {
    const char *csv = measured_table("loads.csv");
    for (size_t row = 0; row < csv_rows(csv); row++) {
        const char *script = csv_text(csv, row, "script");
        const bool is_built_in = text_equal(script, "tpcc-like");
        if (!is_built_in)
            write_file("load.sql", measured_table(formatted("loads/%s.sql", script)));
        const Breakdown counts =
            breakdown_of_text(formatted(ONE_CLIENT "precision: 3%%\nworkload: %s\n%s\n",
                                        is_built_in ? script : "load.sql", table_of(script)));
        expect_real(csv, row, "accesses", breakdown_count(&counts, "page_accesses"));
        expect_real(csv, row, "records", breakdown_count(&counts, "wal_records"));
        expect_real(csv, row, "bytes", breakdown_count(&counts, "wal_bytes"));
        expect_real(csv, row, "xids", lock_named(&counts, "XidGenLock").acquisitions);
        /* Without a commit the model counts only the WAL writer's, which the table leaves out. */
        if (csv_number(csv, row, "xids") > 0)
            expect_real(csv, row, "syncs", breakdown_count(&counts, "wal_syncs"));
        expect_real(csv, row, "locks", breakdown_count(&counts, "fast_path_locks"));
    }
}

Test(slow_loads, copy_follows_the_schemas_sequences_and_foreign_keys) {
    write_file("schema.sql", "CREATE TABLE parent (id int PRIMARY KEY);\nCREATE TABLE child (id "
                             "serial PRIMARY KEY, parent int REFERENCES parent);\n");
    write_file("copy.sql", "COPY child (parent) FROM STDIN; -- pgcontend: rows 33\n");
    const Breakdown counts =
        breakdown_of_text(ONE_CLIENT "schema: schema.sql\nworkload: copy.sql\nprecision: 5%\n");
    /* An index entry and a lock on its parent for each row; the page, the sequence and the commit.
     */
    expect_within(breakdown_count(&counts, "wal_records"), 2 * 33 + 3, 0.03, "records");
    expect_within(breakdown_count(&counts, "fast_path_locks"), 4, 0.02,
                  "both tables, the parent's key and the sequence");
}

static double real_event(const char *name) {
    const char *csv = measured_table("load-events.csv");
    size_t row = 0;
    while (!text_equal(csv_text(csv, row, "event"), name))
        row++;
    return csv_number(csv, row, "amount");
}

static Breakdown with_listeners(const char *design, const char *notify) {
    write_file("listen.sql", "LISTEN room_:client_id;\n\\sleep 3600 s\n");
    write_file("notify.sql", formatted("\\set room 3\n%s;\n\\sleep 1 ms\n", notify));
    return breakdown_of_text(
        formatted(SMALL_MACHINE "designs: %s\nprecision: 4%%\ngroups: [{workload: notify.sql, "
                                "clients: 1}, {workload: listen.sql, clients: 10}]\n",
                  design));
}

Test(slow_loads, each_notify_wakes_all_listeners_until_19) {
    const Breakdown all = with_listeners("pg18", "NOTIFY room_3");
    const Breakdown one = with_listeners("pg19", "SELECT pg_notify('room_' || :room, 'x')");
    const Breakdown none = with_listeners("pg19", "NOTIFY hall_3");
    expect_within(breakdown_count(&all, "listener_wakeups"), real_event("listener_wakeups"), 0.05,
                  "wake-ups");
    expect_within(breakdown_count(&all, "notifications_delivered"), 1, 0.05, "deliveries");
    expect_within(breakdown_count(&one, "notifications_delivered"), 1, 0.05, "deliveries in 19");
    expect_within(breakdown_count(&one, "listener_wakeups"), 1, 0.05, "wake-ups in 19");
    cr_expect_eq(breakdown_count(&none, "listener_signals"), 0);
}

Test(loads, a_listener_that_also_works_is_served_between_its_transactions) {
    write_file("both.sql",
               "LISTEN news;\nBEGIN;\nINSERT INTO t VALUES (1);\nNOTIFY news;\nCOMMIT;\n");
    const Breakdown counts = breakdown_of_text(
        SMALL_MACHINE "designs: pg18\nworkload: both.sql\nclients: 6\nfsync: off\nprecision: 4%\n");
    expect_within(breakdown_count(&counts, "notifications_delivered"), 6, 0.05, "deliveries");
}

static double waited_for(const Point *point, const Counters *counters, const char *table) {
    double sum = 0;
    VEC_EACH (const RowWait, wait, counters->row_waits)
        if (table == NULL || text_equal(point->config.catalog->tables.items[wait->table], table))
            sum += wait->time;
    return sum;
}

Test(long_loads, tpcc_queues_for_its_warehouse_and_districts_but_does_not_deadlock) {
    const Point *point = plan_of(MEASURED_MACHINE "designs: pg18\nworkload: tpcc-like\nprotocol: "
                                                  "prepared\nclients: 8\nmax_events: 700000\n")
                             .points.items;
    const Outcome outcome = run_point(point);
    const double all = waited_for(point, &outcome.counters, NULL);
    const double warehouse = waited_for(point, &outcome.counters, "tpcc_warehouse") / all;
    cr_expect_eq(fmax(outcome.result.slices.items[0].gauges[GAUGE_FAILED], 0),
                 100 * real_event("tpcc_deadlocks"));
    expect_within(warehouse, real_event("tpcc_warehouse_share"), 0.25, "the warehouse's share");
    cr_expect_gt(warehouse + waited_for(point, &outcome.counters, "tpcc_district") / all, 0.95);
}

Test(slow_loads, records_larger_than_the_buffers_are_written_page_by_page) {
    write_file("big.sql", measured_table("loads/message-1MB.sql"));
    const char *load = SMALL_MACHINE "workload: big.sql\nwal_buffers: 64kB\nmax_events: 100000\n";
    const Breakdown alone = breakdown_of_text(formatted("%sdesigns: pg18\nclients: 1\n", load));
    expect_within(breakdown_count(&alone, "wal_buffers_full"), real_event("wal_buffers_full"), 0.15,
                  "pages written");
    cr_expect_gt(tps_of(formatted("%sdesigns: pg18\nclients: 12\n", load)), 0,
                 "inserters that wait for each other go on");
}

Test(long_loads, long_records_are_bound_by_the_disks_bandwidth) {
    write_file("big.sql",
               "SELECT pg_logical_emit_message(true, '', repeat('0123456789', 10000));\n");
    expect_within(tps_of(SMALL_MACHINE "designs: pg18\nworkload: big.sql\nclients: 8\nflush_time: "
                                       "10us\ndisk_write_time: 10ms\nprecision: 4%\n"),
                  100 * 0x1p20 / 1e5, 0.1, "TPS");
}

/* Without a delay two halves of the clients take turns. With one, they all share each flush. */
Test(long_loads, commit_delay_gathers_commits_only_among_enough_siblings) {
    const char *load =
        SMALL_MACHINE "designs: pg18\nworkload: insert-one\nflush_time: 2ms\nprecision: 4%\n";
    const double plain = tps_of(formatted("%sclients: 16\n", load));
    cr_expect_gt(tps_of(formatted("%sclients: 16\ncommit_delay: 200\ncommit_siblings: 0\n", load)),
                 1.4 * plain);
    expect_within(tps_of(formatted("%sclients: 1\ncommit_delay: 2ms\n", load)), 500, 0.05, "alone");
    expect_within(tps_of(formatted("%sclients: 1\ncommit_delay: 2ms\ncommit_siblings: 0\n", load)),
                  250, 0.05, "always delayed");
}

Test(slow_loads, a_standbys_snapshots_take_a_spinlock_through_16) {
    const char *load = SMALL_MACHINE "duration: 1s\ngroups: [{workload: insert-one, clients: 2}, "
                                     "{workload: select-only, clients: 2, server: standby}]\n";
    const char *wait = "SpinDelay/known_assigned_xids_lck";
    for (int release = 16; release <= 17; release++) {
        const Program *program =
            plan_of(formatted("%sdesigns: pg%d\n", load, release)).points.items[0].config.program;
        bool can_wait = false;
        VEC_EACH (const Step, step, program->steps)
            can_wait |= step_wait_event(program, step) != NULL &&
                        text_equal(step_wait_event(program, step), wait);
        cr_expect_eq(can_wait, release == 16);
    }
}

Test(loads, nobody_uses_an_slru_page_that_is_still_being_read) {
    write_file(
        "misses.yaml",
        "wrap:\n  Commit: |\n    inner\n    page = random 3\n"
        "    SimpleLruReadPage(SubtransLock[0], subtransPage, subtransLastUse, subtransClock[0], "
        "subtransNewestPage, 0, 2, page + 1, SHARED)\n"
        "    slot = search subtransPage[0], 2, page + 1\n    used = read subtransLastUse[slot]\n"
        "    assert slot != NOBODY and used != SLRU_READ_IN_PROGRESS\n    "
        "LWLockRelease(SubtransLock[0])\n");
    const char *load = SMALL_MACHINE "designs: pg16+./misses.yaml\nworkload: "
                                     "select-only\nmax_events: 50000\ncost.slru_read: 20us\n";
    const Breakdown alone = breakdown_of_text(formatted("%sclients: 1\n", load));
    const Breakdown many = breakdown_of_text(formatted("%sclients: 6\n", load));
    cr_expect_eq(breakdown_part(&alone, "LWLock/SubtransBuffer"), 0);
    cr_expect_gt(breakdown_part(&many, "LWLock/SubtransBuffer"), 0.05 * many.total_microseconds);
}
