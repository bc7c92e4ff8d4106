#include "../support/support.h"

#define SAMPLES "$PGCONTEND_SOURCE/tests/samples/pgbench/"

Test(importing, takes_the_trustworthy_tps_line_of_each_version) {
    const char *csv = output_of("pgcontend import pgbench --design pg96 " SAMPLES
                                "9.6-select.txt " SAMPLES "18-weighted.txt");
    cr_assert_eq(csv_rows(csv), 2);
    expect_text(csv, "pg96,select-only,prepared,1,4,2,84678.034895,,1");
    expect_text(csv, "pg96,select-only@8+simple-update@1+svpnt.sql@1,simple,1,2,1,3291.043425,,1");
    write_file("t.csv", csv);
    write_file("svpnt.sql", "SAVEPOINT s;");
    cr_expect_eq(plan_of("machine: generic\nobserved: t.csv\n")
                     .points.items[1]
                     .config.groups.items[0]
                     .mix.count,
                 3);
}

Test(importing, repeats_give_a_median_and_an_aborted_run_is_left_out) {
    const Shell import = shell("pgcontend import pgbench " SAMPLES "13-loop-with-abort.txt");
    expect_text(import.out, "svpnt.sql,simple,1,1,1,5783.101587,23.8,2");
    cr_expect_eq(csv_rows(import.out), 1);
    expect_text(import.err, "13-loop-with-abort.txt:13: the run of abort.sql with 1 clients is "
                            "left out: it was aborted");
    expect_text(import.err, "does not tell synchronous_commit, idle connections");
}

Test(importing, a_quoted_second_copy_counts_once) {
    const Shell import = shell("(cat " SAMPLES "9.6-select.txt; sed 's/^/> > /; s/$/\\r/' " SAMPLES
                               "9.6-select.txt) | pgcontend import pgbench -");
    cr_expect_str_eq(csv_text(import.out, 0, "runs"), "1");
    expect_text(import.err, "a second copy");
}

Test(importing, what_holds_no_usable_run_is_refused_with_a_hint) {
    const char *const cases[][2] = {
        {"cat " SAMPLES "14-empty.txt", "it processed no transaction"},
        {"cat " SAMPLES "cut.txt", "the report's own counts give 440000"},
        {"head -n 13 " SAMPLES "18-weighted.txt", "ends before its scripts and their weights"},
        {"echo 0 199 2241 0 1175850568 995598", "a log of pgbench -l"},
        {"echo NOTPM results: 46512.66", "NOTPM is DBT-2's figure"},
        {"echo 'a08 tps = 3351.05 (including connections establishing)'", "without their reports"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Shell import = shell(formatted("%s | pgcontend import pgbench -", cases[i][0]));
        cr_expect_eq(import.status, 2);
        expect_text(import.err, cases[i][1]);
    }
}

static Shell import_from(const char *command, const char *flags) {
    const Shell import = shell(formatted("(%s) | pgcontend import pgbench %s -", command, flags));
    cr_assert_eq(import.status, 0, "%s", import.err);
    return import;
}

Test(importing, the_banner_names_the_server_and_so_the_design) {
    const char *csv = import_from("cat " SAMPLES "server-version.txt", "").out;
    expect_text(csv, "pg12,select-only,simple,30,64,8,90412.118734,,1");
    expect_text(csv, "pg17,select-only,simple,30,64,8,104870.660192,,1");
    const Shell told = import_from("cat " SAMPLES "server-version.txt", "--design pg17+csn");
    expect_text(told.err,
                "--design says pg17+csn, but the report's banner says that the server was 12.20");
    cr_expect_str_eq(csv_text(told.out, 0, "design"), "pg12");
    cr_expect_str_eq(csv_text(told.out, 1, "design"), "pg17+csn");
    const char *const banners[][2] = {{"16.4 (Ubuntu 16.4-1.pgdg22.04+1)", "pg16"},
                                      {"16.4 (Debian 16.4-1), server 15.8 (Debian 15.8-1)", "pg15"},
                                      {"14.2, server 9.6.24", "pg96"},
                                      {"18beta1", "pg18"},
                                      {"19rc1", "pg19"},
                                      {"41devel", "pg19"}};
    for (size_t i = 0; i < COUNT_OF(banners); i++) {
        const char *edit =
            formatted("sed 's/(17.0)/(%s)/' " SAMPLES "log-prefix.txt", banners[i][0]);
        cr_expect_str_eq(csv_text(import_from(edit, "").out, 0, "design"), banners[i][1]);
    }
}

Test(importing, partitioned_runs_have_rows_of_their_own) {
    const char *csv = import_from("cat " SAMPLES "partitions.txt", "").out;
    cr_expect_eq(csv_number(csv, 0, "tables.pgbench_accounts.partitions"), 0);
    cr_expect_str_eq(csv_text(csv, 0, "tps"), "188204.551203");
    cr_expect_eq(csv_number(csv, 1, "tables.pgbench_accounts.partitions"), 256);
    write_file("t.csv", csv);
    const Plan plan = plan_of("machine: generic\nobserved: t.csv\n");
    cr_assert_eq(plan.points.count, 2);
    cr_expect_float_eq(plan.points.items[0].observed->tps, 188204.551203, 1e-6);
    cr_expect_float_eq(plan.points.items[1].observed->tps, 41377.902118, 1e-6);
}

Test(importing, runs_that_differ_in_no_setting_are_told_apart_by_a_note) {
    const char *const edits[][2] = {{"s/(17.0)/(17.2)/", "server 17.2"},
                                    {"s/duration: 60/duration: 61/", "61 s"},
                                    {"s/loadgen-1/loadgen-2/", "loadgen-2"},
                                    {"1i $ pgbench -h db2 -c 10", "host db2"},
                                    {"1i $ pgbench -c 10 postgres://me:secret@db3/x", "db3/x"}};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        const char *csv = import_from(formatted("cat " SAMPLES "log-prefix.txt; sed -e '%s' -e "
                                                "s/2381.66/2399.11/ " SAMPLES "log-prefix.txt",
                                                edits[i][0]),
                                      "")
                              .out;
        cr_assert_eq(csv_rows(csv), 2, "%s", edits[i][0]);
        cr_expect_str_eq(csv_text(csv, 1, "note"), edits[i][1]);
    }
}

Test(importing, a_wide_spread_names_the_runs) {
    const char *err = shell("pgcontend import pgbench " SAMPLES "not-repeats.txt").err;
    expect_text(err, "differ by 245%");
    expect_text(err, "not-repeats.txt:16, 170466.291057 tps at");
}

Test(importing, a_run_that_reconnects_is_modelled_as_one) {
    const char *csv = import_from("cat " SAMPLES "old-reconnect.txt " SAMPLES
                                  "9.6-select.txt " SAMPLES "18-reconnecting.txt",
                                  "--design pg18")
                          .out;
    cr_expect_str_eq(csv_text(csv, 0, "reconnect"), "on");
    cr_expect_str_eq(csv_text(csv, 1, "reconnect"), "off");
    cr_expect_str_eq(csv_text(csv, 2, "reconnect"), "on");
    write_file("t.csv", csv);
    const Plan plan = plan_of("machine: generic\nobserved: t.csv\n");
    cr_assert_eq(plan.measured.count, 3);
    for (size_t row = 0; row < 3; row++)
        cr_expect_eq(config_forks(&plan.measured.items[row].config), row != 1);
}

Test(importing, a_pasted_command_is_read_as_pgbench_would) {
    const struct {
        const char *command;
        bool reconnects;
    } cases[] = {{"$ /usr/lib/postgresql/13/bin/pgbench -nSC -c64 shop", true},
                 {"pgbench --connect --client=64", true},
                 {"pgbench -c 64 \\\n  -C shop", true},
                 {"for c in 64; do pgbench -C -c $c; done", true},
                 {"pgbench -c 64 -f Cart.sql -UCarl", false},
                 {"pgbench -c 64 | grep -C 3 tps", false},
                 {"pgbench -C -c 8", false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("command", formatted("%s\n", cases[i].command));
        const char *csv =
            import_from("cat command; tail -n +2 " SAMPLES "old-reconnect.txt", "").out;
        cr_expect_eq(contains(csv, "reconnect"), cases[i].reconnects, "%s", cases[i].command);
    }
}

Test(importing, a_prefix_on_each_line_does_no_harm) {
    const char *const prefixes[] = {"loadgen-1  | &",
                                    "2024-05-01T10:00:00.123Z &",
                                    "May 01 10:00:00 db bench[77]: &",
                                    "[INFO] - &",
                                    "\033[32m&\033[0m",
                                    "    \"&\",",
                                    "{\"log\":\"&\\\\n\",\"stream\":\"stdout\"}"};
    expect_text(import_from("cat " SAMPLES "log-prefix.txt", "").out,
                "tpcb-like,simple,15,10,2,2381.660417,,1");
    const char *plain = import_from("cat " SAMPLES "18-weighted.txt", "").out;
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        cr_expect_str_eq(
            import_from(formatted("sed 's/.*/%s/' " SAMPLES "18-weighted.txt", prefixes[i]), "")
                .out,
            plain);
}

Test(importing, interleaved_reports_are_taken_apart) {
    const char *csv =
        import_from("sed 's/gen-1/gen-2/; s/clients: 10/clients: 11/; s/2381/2500/' " SAMPLES
                    "log-prefix.txt | paste -d '\\n' " SAMPLES "log-prefix.txt -",
                    "")
            .out;
    expect_text(csv, "pg17,tpcb-like,simple,15,10,2,2381.660417,,1");
    expect_text(csv, "pg17,tpcb-like,simple,15,11,2,2500.660417,,1");
}

Test(importing, skipped_transactions_were_offered_too) {
    write_file("run", "number of clients: 2\nduration: 10 s\n"
                      "number of transactions actually processed: 1000\n"
                      "number of transactions skipped: 9000 (90.000%)\n"
                      "rate limit schedule lag: avg 0.2 (max 3.7) ms\n"
                      "tps = 100.000000 (without initial connection time)\n");
    const Shell import = import_from("cat run", "");
    cr_expect_eq(csv_number(import.out, 0, "rate"), 1000);
    expect_text(import.err, "90.0% of this run's transactions were skipped under --latency-limit");
    cr_expect_eq(csv_number(import_from("echo pgbench -c 2 -R 1010; cat run", "").out, 0, "rate"),
                 1010);
}

Test(importing, the_limit_on_runs_is_as_stated_and_one_warning_stands_for_all) {
    const char *runs = "seq %d | sed 's/.*/number of clients: &\\nnumber of failed transactions: "
                       "1\\ntps = &.5/'";
    const Shell import = import_from(formatted(runs, 10000), "");
    cr_expect_eq(csv_rows(import.out), 10000);
    expect_text(import.err, "not modelled (also at line 4, line 7, line 10 and 9996 more)\n");
    expect_text(shell(formatted("%s | pgcontend import pgbench -", formatted(runs, 10001))).err,
                "more than 10000 runs");
}
