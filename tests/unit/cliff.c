/* The subtransaction cliff, against the series that were measured on real servers. */
#include "../support/counts.h"
#include "../support/windows.h"

/*
 * The scripts are those of the measurement. Two inputs come from it too: a reader's CPU time
 * while no transaction is old, and the writers' pause, which gives 8,700 XIDs a second.
 */
static Result series_like(const char *csv, size_t row) {
    const int savepoints = (int)csv_number(csv, row, "savepoints");
    Text writer = text_new(test_arena());
    text_add(&writer, "BEGIN;\n\\startpipeline\n");
    for (int i = 0; i < savepoints; i++)
        text_add(&writer, "\\set k random(0, 24999) * 4 + :client_id\nSAVEPOINT s;\n"
                          "UPDATE t SET v = v + 1 WHERE id = :k;\nRELEASE s;\n");
    text_add(&writer, "\\endpipeline\n\\sleep %d us\nCOMMIT;\n", savepoints * 440);
    write_file("write.sql", writer.bytes);
    write_file("read.sql",
               formatted("\\set k random(0, 99950)\n-- pgcontend: rows 50\n-- pgcontend: cpu %gus\n"
                         "SELECT sum(v) FROM t WHERE id BETWEEN :k AND :k + 49;\n",
                         csv_number(csv, row, "quiet_cpu_us") - 10));
    write_file("xid.sql", "SELECT txid_current();\n");
    write_file("long.sql", LONG_TRANSACTION);
    return outcome_of(formatted(MEASURED_MACHINE
                                "designs: pg%.2s\nsubtransaction_buffers: %s\nprotocol: prepared\n"
                                "duration: 36s\nwindow: 6s\nprecision: 10%%\n"
                                "tables: {t: {rows: 100000}}\ngroups:\n"
                                "- {name: readers, workload: read.sql, clients: 4, server: %s}\n"
                                "- {workload: write.sql, clients: 4}\n"
                                "- {workload: long.sql, clients: 1, from: 6s, until: 30s}\n%s",
                                csv_text(csv, row, "version"), csv_text(csv, row, "slru_pages"),
                                csv_text(csv, row, "server"),
                                csv_number(csv, row, "short_rate") > 0
                                    ? "- {workload: xid.sql, clients: 1, rate: 200}\n"
                                    : ""))
        .result;
}

/*
 * The measured loss is taken from the readers' CPU time for each query. Their TPS was too noisy on
 * that busy host: where nothing had changed, it moved by -29% to +22%.
 */
Test(long_cliff, it_comes_and_goes_as_on_real_servers) {
    const char *csv = measured_table("subtrans_series.csv");
    for (size_t row = 0; row < csv_rows(csv); row++) {
        const Result result = series_like(csv, row);
        const double quiet = gauge_at(&result, 6, "readers", GAUGE_TPS);
        const double slowdown = quiet / gauge_at(&result, 30, "readers", GAUGE_TPS);
        const double measured =
            csv_number(csv, row, "late_cpu_us") / csv_number(csv, row, "quiet_cpu_us");
        const char *what = formatted("line %zu of the table", row + 2);
        cr_expect(slowdown < 1.5 * measured && slowdown > measured / 1.5,
                  "%s: %.2f times, not %.2f", what, slowdown, measured);
        expect_within(gauge_at(&result, 30, NULL, GAUGE_XID_AGE),
                      csv_number(csv, row, "late_xid_span"), 0.1, what);
        /* Until second 12 the span fits in 32 pages, and after 30 the long transaction is gone. */
        cr_expect_lt(gauge_at(&result, 12, NULL, GAUGE_XID_AGE), 32 * 2048);
        expect_within(gauge_at(&result, 12, "readers", GAUGE_TPS), quiet, 0.1, what);
        expect_within(gauge_at(&result, 36, "readers", GAUGE_TPS), quiet, 0.1, what);
        cr_expect_eq(gauge_at(&result, 18, "readers", GAUGE_TPS) < 0.75 * quiet, measured > 3, "%s",
                     what);
    }
}
