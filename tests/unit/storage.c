/* Buffers, WAL and SLRUs, against what was counted on real servers (tests/measured). */
#include <math.h>

#include "../support/counts.h"

static const char *design_of(const char *csv, size_t row) {
    return formatted("pg%.2s", csv_text(csv, row, "version"));
}

static void expect_count(const Breakdown *counts, const char *name, double real, double fraction,
                         const char *what) {
    /* A real server writes a stray record now and then, whatever it runs. */
    cr_expect(fabs(breakdown_count(counts, name) - real) <= fraction * real + 0.05,
              "%s: %s is %g, not %g", what, name, breakdown_count(counts, name), real);
}

Test(slow_storage, pages_and_wal_are_those_of_real_servers) {
    const char *csv = measured_table("steady.csv");
    write_file("insert.sql", "INSERT INTO t (v) VALUES (1);\n");
    for (size_t row = 0; row < csv_rows(csv); row++) {
        const char *script = csv_text(csv, row, "script");
        const char *workload =
            text_equal(script, "insert-no-index")
                ? "insert.sql\ntables: {t: {row_bytes: 12, indexes: 0}}"
            : text_equal(script, "insert-serial-key")
                ? "insert.sql\ntables: {t: {rows: 10000, row_bytes: 12, indexes: 1, serial: true}}"
                : script;
        const char *load = formatted("designs: %s\nscale: %s\nworkload: %s\n", design_of(csv, row),
                                     csv_text(csv, row, "scale"), workload);
        const Breakdown counts = breakdown_of_text(formatted(
            SMALL_MACHINE "%sprotocol: prepared\nclients: 1\nfsync: off\nprecision: 4%%\n", load));
        expect_count(&counts, "page_accesses", csv_number(csv, row, "accesses"), 0.15, load);
        expect_count(&counts, "wal_records", csv_number(csv, row, "records"), 0.15, load);
        expect_count(&counts, "wal_bytes", csv_number(csv, row, "bytes"), 0.15, load);
    }
}

/* A real server with 360 threads keeps 70% of its TPS from 90 to 360 clients at scale 65 (Spare
 * Cores). */
Test(slow_storage, hot_rows_leave_their_page_so_its_lock_brings_no_collapse) {
    const char *load =
        "machine: epyc-9654-2s\ndesigns: pg18\nscale: 65\nprotocol: prepared\nfsync: off\n"
        "synchronous_commit: off\nmax_events: 1000000\n";
    cr_expect_gt(tps_of(formatted("%sclients: 180\n", load)),
                 0.6 * tps_of(formatted("%sclients: 30\n", load)));
}

#define READING                                                                                    \
    SMALL_MACHINE "designs: pg18\nprotocol: prepared\nclients: 4\nscale: 100\nprecision: 0.3%\n"

Test(storage, misses_are_those_of_a_real_server_whose_data_outgrow_its_buffers) {
    const Breakdown small =
        breakdown_of_text(READING "workload: select-only\nshared_buffers: 128MB\n");
    const Breakdown in_pages =
        breakdown_of_text(READING "workload: select-only\nshared_buffers: 16384\n");
    const Breakdown ample =
        breakdown_of_text(READING "workload: select-only\nshared_buffers: 2GB\n");
    expect_count(&small, "buffer_misses", 1.677, 0.3, "128MB");
    cr_expect_gt(breakdown_count(&small, "clock_sweep_ticks"),
                 breakdown_count(&small, "buffer_misses"));
    cr_expect_eq(breakdown_count(&in_pages, "buffer_misses"),
                 breakdown_count(&small, "buffer_misses"));
    cr_expect_eq(breakdown_count(&ample, "buffer_misses"), 0);
}

Test(storage, a_few_hot_rows_of_a_large_table_stay_cached) {
    write_file(
        "hot.sql",
        "\\set aid random(1, 1000)\nSELECT abalance FROM pgbench_accounts WHERE aid = :aid;\n");
    const Breakdown counts =
        breakdown_of_text(READING "workload: hot.sql\nshared_buffers: 128MB\n");
    cr_expect_lt(breakdown_count(&counts, "buffer_misses"), 0.1);
}

/* As in the measurement, each of the eight clients has rows of its own, and they are evenly
 * staggered. They get like cores, so that they stay so. */
static Breakdown with_savepoints(const char *settings, int savepoints) {
    Text script = text_new(test_arena());
    text_add(&script,
             "\\if :is_first\n\\set wait :client_id * %d / 8\n\\sleep 1 us\n\\sleep :wait ms\n"
             "\\set is_first 0\n\\endif\nBEGIN;\n",
             savepoints);
    for (int i = 0; i < savepoints; i++)
        text_add(&script, "\\set id 8 * random(0, 12499) + :client_id + 1\nSAVEPOINT s \\; UPDATE "
                          "t SET v = v + 1 WHERE id = :id \\; RELEASE s;\n\\sleep 1 ms\n");
    text_add(&script, "COMMIT;\n");
    write_file("savepoints.sql", script.bytes);
    return breakdown_of_text(formatted(
        "machine: {extends: generic, sockets: 1, cores_per_socket: 8, threads_per_core: 1}\n"
        "%sworkload: savepoints.sql\nclients: 8\nfsync: off\nvariables: {is_first: 1}\n"
        "tables: {t: {rows: 100000, row_bytes: 8}}\nprecision: 50%%\nmax_events: %d\n",
        settings, 12000 * savepoints));
}

Test(long_storage, pg_subtrans_is_used_as_on_real_servers) {
    const char *csv = measured_table("subtrans_writers.csv");
    for (size_t row = 0; row < csv_rows(csv); row++) {
        const int savepoints = (int)csv_number(csv, row, "savepoints");
        const char *settings = formatted("designs: %s\nsubtransaction_buffers: %s\nxmin_age: %s\n",
                                         design_of(csv, row), csv_text(csv, row, "slru_pages"),
                                         csv_text(csv, row, "xid_span_at_start"));
        const Breakdown counts = with_savepoints(settings, savepoints);
        const char *what = formatted("%s%d savepoints", settings, savepoints);
        expect_count(&counts, "subtrans_hits", csv_number(csv, row, "hits_per_tx"), 0.3, what);
        expect_count(&counts, "subtrans_reads", csv_number(csv, row, "reads_per_tx"), 0.3, what);
    }
}

Test(storage, only_savepoints_that_write_get_xids_and_their_parents_too) {
    write_file(
        "nested.sql",
        "BEGIN;\nSAVEPOINT a;\nRELEASE a;\nSAVEPOINT a;\nSAVEPOINT b;\nINSERT INTO t VALUES (1);\n"
        "ROLLBACK TO b;\nINSERT INTO t VALUES (2);\nRELEASE a;\nINSERT INTO t VALUES "
        "(3);\nCOMMIT;\n");
    const Breakdown counts = breakdown_of_text(
        SMALL_MACHINE "designs: pg18\nworkload: nested.sql\nclients: 1\nfsync: off\n");
    expect_within(breakdown_count(&counts, "subxids"), 3, 1e-9, "a, b, and b again");
    expect_within(lock_named(&counts, "XidGenLock").acquisitions, 4, 1e-9, "XIDs");
}

Test(storage, csn_looks_up_each_recent_version) {
    const char *load = SMALL_MACHINE
        "workload: simple-update\nclients: 4\nfsync: off\nxmin_age: 100000\nprecision: 2%\n";
    const Breakdown csn = breakdown_of_text(formatted("%sdesigns: pg18+csn\n", load));
    expect_within(breakdown_count(&csn, "recent_row_versions"), 2, 0.1,
                  "one for each read of an account");
    expect_within(breakdown_count(&csn, "csn_log_hits") + breakdown_count(&csn, "csn_log_reads"),
                  2 * breakdown_count(&csn, "recent_row_versions"), 0.01, "look-ups");
}

Test(storage, a_flush_pays_for_every_insertion_lock) {
    write_file("many.yaml", "resize: {WALInsertLocks: {count: 65536}}\n");
    const char *load = SMALL_MACHINE
        "workload: insert-one\nclients: 1\nflush_time: 40us\nprecision: 10%\nmax_events: 3000000\n";
    cr_expect_lt(tps_of(formatted("%sdesigns: pg18+./many.yaml\n", load)),
                 tps_of(formatted("%sdesigns: pg18\n", load)) / 3);
}

Test(long_storage, the_wal_writer_is_woken_for_each_page_on_16_and_each_megabyte_on_17) {
    const char *load = SMALL_MACHINE
        "workload: insert-16-rows.sql\nclients: 2\nsynchronous_commit: off\nprecision: 0.1%\n";
    const Breakdown early = breakdown_of_text(formatted("%sdesigns: pg16\n", load));
    const Breakdown late = breakdown_of_text(formatted("%sdesigns: pg17\n", load));
    const double megabytes = breakdown_count(&late, "wal_bytes") / 0x1p20;
    expect_within(breakdown_count(&late, "wal_syncs"), megabytes, 0.2, "syncs");
    cr_expect_lt(breakdown_count(&late, "wal_writer_wakeups"), 3 * megabytes);
    cr_expect_gt(breakdown_count(&early, "wal_writer_wakeups"), 64 * megabytes);
}

Test(storage, only_checksums_make_a_reader_lock_the_header) {
    const char *load = SMALL_MACHINE "workload: select-only\nclients: 1\nprecision: 4%\n";
    const char *const cases[][2] = {{"designs: pg17\n", "0"},
                                    {"designs: pg17\ndata_checksums: on\n", "1"},
                                    {"designs: pg18\n", "1"},
                                    {"designs: pg18\ndata_checksums: off\n", "0"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Breakdown counts = breakdown_of_text(formatted("%s%s", load, cases[i][0]));
        cr_expect_eq(breakdown_part(&counts, "LockBufHdr(otherPins)") > 0, cases[i][1][0] == '1',
                     "%s", cases[i][0]);
    }
}

Test(storage, pg_stat_statements_meets_on_one_entry_for_each_statement) {
    const Breakdown counts = breakdown_of_text(
        SMALL_MACHINE "designs: pg18+pg-stat-statements\nclients: 1\nfsync: off\nprecision: 4%\n");
    expect_within(lock_named(&counts, "pgssLock").acquisitions, 7, 1e-9, "TPC-B's statements");
}

static double wal_bytes_with(const char *settings) {
    const Breakdown counts = breakdown_of_text(formatted(
        SMALL_MACHINE "designs: pg18\nworkload: simple-update\nclients: 1\nfsync: off\n%s",
        settings));
    return breakdown_count(&counts, "wal_bytes");
}

Test(storage, a_page_is_logged_whole_once_between_two_checkpoints) {
    const double plain = wal_bytes_with("scale: 5000\n");
    expect_within(wal_bytes_with("scale: 5000\nmax_wal_size: 1GB\n"), plain + 8192, 0.02,
                  "when no page is updated twice");
    expect_within(wal_bytes_with("scale: 1\nmax_wal_size: 64GB\n"), plain, 0.1,
                  "when all are, often");
}

Test(storage, images_bind_commits_to_the_bandwidth_of_the_disk) {
    const double tps =
        tps_of(SMALL_MACHINE
               "designs: pg18\nworkload: simple-update\nclients: 32\nscale: 5000\n"
               "max_wal_size: 1GB\nflush_time: 10us\ndisk_write_time: 50ms\nprecision: 4%\n");
    expect_within(tps, 20 * 0x1p20 / (8192 + 350), 0.06, "TPS at 20 MB/s");
}
