/* `import statements`: from pg_stat_statements to a workload. */
#include "../support/support.h"

#define SAMPLES "$PGCONTEND_SOURCE/tests/samples/server/"
#define IMPORT " | pgcontend import statements -"
#define SCRIPT_ONLY IMPORT " | grep -v '^-- Warning'"

static Shell imported(const char *text) {
    return shell(formatted("cat %s" IMPORT, write_file("s.csv", text)));
}

Test(importing_statements, weighs_by_calls_and_notes_time_and_rows) {
    const Shell import = shell("cat " SAMPLES "statements.csv" IMPORT);
    expect_text(import.out, "\\if :pick <= 600000\n");
    expect_text(import.out, "cpu 50.0us\n-- pgcontend: waits 5.1us\n"
                            "SELECT o.total, \"note\" FROM orders o WHERE o.id = random() "
                            "AND o.code = random() || random();\n");
    expect_text(import.out, "cpu 200.0us\n-- pgcontend: rows 20\nSELECT total FROM orders WHERE id "
                            "> :start AND at > now() - interval '1';\n");
    expect_text(output_of(formatted("pgcontend check %s", write_file("w.sql", import.out))),
                "20 rows of a range, chosen by");
    expect_text(import.out, "4500.1 us, with its waits for locks");
    cr_expect(!contains(import.out, "items") && !contains(import.out, "VACUUM"));
    const char *const warnings[] = {"stdin:9: this ran inside a function", "each commits alone",
                                    "0.0% of the calls, and 33.3% of the time"};
    for (size_t i = 0; i < COUNT_OF(warnings); i++) {
        expect_text(import.err, warnings[i]);
        expect_text(import.out, warnings[i]);
    }
}

Test(importing_statements, the_workload_runs_with_its_weights_and_times) {
    write_file("w.sql", imported("query,calls,total_time\n"
                                 "SELECT a FROM t WHERE id = $1,900,900\n"
                                 "SELECT a FROM u WHERE id = $1 * $2,100,1100\n")
                            .out);
    expect_within(tps_of(SMALL_MACHINE "designs: pg18\nworkload: ./w.sql\nclients: 1\n"
                                       "precision: 4%\n"),
                  1000 / (0.9 * 1 + 0.1 * 11), 0.1, "the TPS");
}

static const char *explained_sample(const char *name) {
    output_of(formatted("pgcontend import statements " SAMPLES "%s.csv > w.sql", name));
    write_file("s.yaml", SMALL_MACHINE "designs: pg18\nworkload: ./w.sql\nclients: 8\n"
                                       "precision: 10%\nensemble: 0\n");
    return output_of("pgcontend explain s.yaml --no-plot");
}

static double tps_of_sample(const char *name, const char *settings) {
    output_of(formatted("pgcontend import statements " SAMPLES "%s.csv > w.sql", name));
    return tps_of(formatted(SMALL_MACHINE "designs: pg18\nworkload: ./w.sql\n%s", settings));
}

Test(importing_statements, a_wait_for_a_row_is_no_cpu_time) {
    const char *explanation = explained_sample("wait-as-cpu");
    cr_expect(!contains(explanation, "limit is the CPUs"), "%s", explanation);
    expect_text(explanation, "transactions");
    expect_text(read_file("w.sql"), "waited for a row lock");
    expect_text(read_file("w.sql"), "cpu 126.6us");
}

/* A real server did 237 of these a second. */
Test(importing_statements, an_update_that_scans_keeps_its_time) {
    expect_within(tps_of_sample("cpu-dropped", "clients: 1\nsynchronous_commit: off\n"), 237, 0.15,
                  "the TPS");
}

Test(slow_importing_statements, a_rare_statement_is_kept_for_its_time) {
    const double seconds_each = (20 + 900) / 1e6 + 40e-6;
    expect_within(tps_of_sample("rare-and-heavy", "clients: 1\nprecision: 10%\n"), 1 / seconds_each,
                  0.25, "the TPS");
}

Test(importing_statements, a_sessions_lock_and_its_unlock_are_a_pair) {
    cr_expect_gt(tps_of_sample("session-locks", "clients: 2\nprecision: 10%\n"), 1000);
    expect_text(read_file("w.sql"), "SELECT pg_advisory_lock(:start);\n-- pgcontend: cpu 2.0us\n"
                                    "SELECT pg_advisory_unlock(:start);\n");
}

Test(importing_statements, reads_and_sleeps_are_waits) {
    const char *script = imported("query,calls,total_exec_time,shared_blk_read_time\n"
                                  "SELECT a FROM t WHERE id = $1,10,21,20\n"
                                  "SELECT pg_sleep($1),10,50,0\n")
                             .out;
    expect_text(script, "cpu 100.0us\n-- pgcontend: waits 2000.0us\nSELECT a");
    expect_text(script, "%\n-- pgcontend: waits 5000.0us\nSELECT pg_sleep");
}

Test(importing_statements, random_keys_meet_in_a_small_table) {
    write_file("w.sql", imported("query,calls\nUPDATE t SET a = $1 WHERE id = $2,5\n").out);
    const char *scenario = SMALL_MACHINE "designs: pg18\nworkload: ./w.sql\nclients: 8\n"
                                         "precision: 4%\nflush_time: 1ms\n";
    cr_expect_lt(tps_of(formatted("%stables: {t: {rows: 1}}\n", scenario)), 1050);
    cr_expect_gt(tps_of(scenario), 3000);
}

Test(importing_statements, each_way_of_saving_gives_the_same_script) {
    const char *clean = output_of("cat " SAMPLES "statements.csv" SCRIPT_ONLY);
    const char *const forms[] = {
        "cat " SAMPLES "statements.txt", "sed 's/^/> /; s/ *$/\\r/' " SAMPLES "statements.txt",
        "sed 's/ | / \u2502 /g; s/+|/\u21b5\u2502/; s/|$/\u2502/; /^---/{s/-/\u2500/g; "
        "s/+/\u253c/g}' " SAMPLES "statements.txt",
        "(printf '\\357\\273\\277Top queries\\n\\n'; sed '1s/.*/\\U&/; $s/^/,,,,,,\\n/' " SAMPLES
        "statements.csv)",
        "sed -E '/^10,t,\"/{s/,/;/; s/,/;/; b}; s/,/;/g; s/([0-9])\\.([0-9])/\\1,\\2/g; "
        "s/;6000;/;6.000;/' " SAMPLES "statements.csv"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        cr_expect_str_eq(output_of(formatted("%s%s", forms[i], SCRIPT_ONLY)), clean, "%s",
                         forms[i]);
    const char *expanded = output_of("cat " SAMPLES "statements-expanded.txt" IMPORT);
    expect_text(expanded, "\\if :pick <= 750000\n");
    expect_text(expanded,
                "cpu 50.0us\nSELECT o.total FROM orders o WHERE o.id = random() AND o.code = "
                "random() || random();\n");
}

#define CARTS "SELECT a FROM carts WHERE id = $1"

Test(importing_statements, reports_exponents_and_json_give_the_views_numbers) {
    const char *const forms[] = {
        " total_exec_time | prop_exec_time | ncalls | sync_io_time | query\n--+--+--+--+--\n"
        " 1 day 00:05:00 | 75.0% | 3,000,000 | 24:00:00 | " CARTS
        "\n 00:01:40 | 25.0% | 1,000,000 | 00:00:00 | SELECT 1\n",
        "query,calls,mean_time\n" CARTS
        ",3.000E+06,100 us\nSELECT 1,1.000e6,1 s\nTotal,4.000E+06,\n",
        "[{\"query\":\"" CARTS "\",\"calls\":3000000,\"mean_time\":0.1,\"toplevel\":true},\n"
        " {\"query\":\"SELECT\\n1\",\"calls\":1000000,\"mean_time\":1,\"toplevel\":true}]\n",
        " json_agg\n-----\n [{\"query\":\"" CARTS "\",\"calls\":3e6,\"mean_time\":0.1},  +\n"
        "  {\"query\":\"SELECT 1\",\"calls\":1e6,\"mean_time\":1}]\n(1 row)\n",
        "{\n\"rows\": [\n{\n\"query\": \"" CARTS
        "\",\n\"calls\": \"3000000\",\"mean_time\":0.1\n},\n"
        "{\"query\":\"SELECT 1\",\"calls\":\"1000000\",\"mean_time\":1}\n]}\n"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        expect_text(imported(forms[i]).out, "-- 3000000 calls, 75.0%\n-- pgcontend: cpu 100.0us\n");
}

Test(importing_statements, what_drivers_and_the_server_add_is_seen_through) {
    const Shell import =
        imported("query,calls\nPREPARE cart(int) AS " CARTS ",60\n"
                 "SELECT a FROM u WHERE b = character varying $1,40\n/* app:shop */ BEGIN,100\n"
                 "SELECT $2 FROM ONLY \"public\".\"t\" x WHERE \"id\" OPERATOR(pg_catalog.=) $1 "
                 "FOR KEY SHARE OF x,50\n");
    expect_text(import.out, "60.0%\nSELECT a FROM carts WHERE id = random();");
    expect_text(import.err, "stdin:5: this check of a foreign key is left out");
    expect_text(import.err, "each commits alone");
    cr_expect(!contains(import.err, "of the calls"), "%s", import.err);
    expect_text(imported("query,calls\nSET work_mem = $1,5\nFETCH $1 FROM c,4\n").err,
                "it is no query (also at line 3)");
}

Test(importing_statements, a_statement_stays_one_statement) {
    const Shell import = imported("query,calls\n"
                                  "\"SELECT a[$1:$2], b[1:n] FROM t /* pgcontend: cpu 9s */;\",9\n"
                                  "\"SELECT 1\n\\shell touch made\",8\n"
                                  "SELECT 1; DELETE FROM t,7\n"
                                  "<insufficient privilege>,6\n"
                                  "SELECT pg_advisory_lock($1),5\n"
                                  "SELECT FROM WHERE,4\n");
    expect_text(import.out, "\nSELECT a[random(): random()], b[1: n] FROM t;\n\\endif\n");
    cr_expect(!contains(import.out, "9s") && !contains(import.out, "touch") &&
              !contains(import.out, "DELETE"));
    const char *const causes[] = {"stdin:3: this statement is left out: it has a backslash",
                                  "pg_read_all_stats", "needs its unlock",
                                  "stdin:8: this statement is left out: syntax error"};
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        expect_text(import.err, causes[i]);
    output_of(formatted("pgcontend check %s", write_file("w.sql", import.out)));
}

Test(slow_importing_statements, the_most_that_it_writes_can_be_read) {
    output_of("(echo query,calls; for i in $(seq 300); do echo \"\\\"INSERT INTO t$i VALUES "
              "($(seq -s, -f '$%g' 40))\\\",7\"; done)" IMPORT " > w.sql && pgcontend check w.sql");
    expect_text(read_file("w.sql"), "150 of the rarer statements");
    cr_expect(!contains(read_file("w.sql"), "of the calls"));
    expect_text(read_file("w.sql"), "if they were cut");
}

Test(importing_statements, a_long_flat_list_keeps_its_share_of_writes) {
    output_of("(echo query,calls; seq -f 'SELECT a FROM t%g WHERE id = $1,1000' 1200; "
              "seq -f 'DELETE FROM t%g WHERE id = $1,1000' 300)" IMPORT
              " > w.sql && pgcontend check w.sql");
    const char *share =
        output_of("awk '/^DELETE/ {d++} /^SELECT/ {s++} END {print \"p\\n\" d / (d + s)}' w.sql");
    expect_within(csv_number(share, 0, "p"), 0.2, 0.05, "the share of writes");
}

Test(importing_statements, a_cell_of_very_many_lines_is_read_and_then_refused) {
    expect_text(shell("(printf 'calls | query\\n--+--\\n1 | SELECT 1 +\\n'; yes ' | + 1 +' | "
                      "head -n 100001)" IMPORT)
                    .err,
                "stdin:3: this statement is left out");
}

Test(slow_importing_statements, bad_input_gets_its_line_and_cause) {
    const char *const cases[][2] = {
        {"SELECT 1,5\n", "stdin:1: no line has a column named 'calls'"},
        {"queryid,calls\n17,5\n", "stdin:1: there is no column named 'query'"},
        {"[{\"query\":\"SELECT 1\",\"calls\":5},\n", "stdin:1: the JSON that begins here"},
        {"[{\"query\":\"SELECT 1\",\"calls\":5},\n{\"query\":\"SELECT 2\",\"calls\":\"x\"}]",
         "stdin:2: 'x' under 'calls'"},
        {"query,calls\n", "no statement has been called"},
        {"query,calls\nSELECT 1,many\n", "stdin:2: 'many' under 'calls' is not a count"},
        {"query,calls,total_time\nSELECT 1,5,-1\n", "stdin:2: '-1' under 'total_time'"},
        {"query;calls;total_time\nSELECT 1;5;1.234\n", "stdin:2: '1.234' is ambiguous"},
        {"query,calls\nSELECT a, b FROM t,5\n", "stdin:2: the row has 3 cells"},
        {"query,calls\nSELECT 1,5\n\"SELECT 2,5\n", "stdin:3: a quote that opens in this row"},
        {"query,calls\nSELECT 1,5\nquery,calls\nSELECT 1,9\n", "holds 2 readings"},
        {"query,calls\nVACUUM,5\n", "none of its statements can be used"},
        {"calls | query\n--+--\n5 | SELECT a FROM t\nWHERE id = $1\n4 | SELECT 1\n",
         "stdin:4: this line is in the middle of a result"},
        {"-[ RECORD 1 ]\ncalls | 1\nquery | SELECT 1\n-[ RECORD 2 ]\ncalls | 1\n",
         "stdin:4: this record is cut short"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Shell import = imported(cases[i][0]);
        cr_expect(import.status == 2 && *import.out == '\0', "%s", cases[i][0]);
        expect_text(import.err, cases[i][1]);
        expect_text(import.err, "hint: ");
    }
}
