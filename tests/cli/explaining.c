#include <stdlib.h>
#include <string.h>

#include "../support/support.h"

/* The limit that `explain` names, after checking that its parts add up to the latency. */
static const char *limit_of(const char *arguments) {
    const char *text = output_of(formatted("pgcontend explain %s --no-plot", arguments));
    const char *limit = strstr(text, "The limit is ");
    cr_assert_not_null(limit);
    expect_within(strtod(strstr(text, "\ntotal") + strlen("\ntotal"), NULL),
                  strtod(strstr(text, "latency ") + strlen("latency "), NULL), 0.02,
                  "the sum of the parts");
    return arena_copy(test_arena(), limit, strcspn(limit, "\n"));
}

Test(long_explaining, blames_the_pgxact_lines_on_freunds_baseline) {
    expect_text(limit_of("2020-freund --set clients=200 --set designs=pg13"), "the PGXACT lines");
    expect_text(output_of("pgcontend explain 2020-freund --set clients=200 --format csv --no-plot"),
                "pg13,lines,PGXACT[],sharing,false sharing");
}

Test(long_explaining, blames_the_branch_row_the_disk_and_pgbench) {
    write_file("s.yaml", "machine: xeon-8275cl-2s\ndesigns: pg18\nprecision: 2%\n");
    expect_text(limit_of("s.yaml --set workload=tpcb-like --set clients=16"),
                "row locks on pgbench_branches");
    expect_text(limit_of("s.yaml --set workload=simple-update --set clients=1"), "the disk");
    expect_text(
        limit_of("s.yaml --set workload=select-only --set clients=200 --set pgbench_threads=1"),
        "pgbench itself");
    expect_text(limit_of("s.yaml --set workload=select-only --set clients=4"), "the load offered");
    expect_text(limit_of("s.yaml --set workload=select-only --set clients=8 --set rate=20000 --set "
                         "client_location=remote"),
                "the network");
}

Test(long_explaining, writes_a_timeline_whose_spans_do_not_overlap) {
    write_file("s.yaml", SMALL_MACHINE "designs: pg18\nclients: 4\nprecision: 4%\n");
    output_of("pgcontend explain s.yaml --trace t.json");
    cr_expect_str_eq(
        output_of("sqlite3 :memory: \"WITH spans AS (SELECT value ->> 'cat' AS kind, value ->> "
                  "'ts' AS start, "
                  "lag((value ->> 'ts') + (value ->> 'dur')) OVER (PARTITION BY value ->> 'tid' "
                  "ORDER BY value ->> 'ts') AS before "
                  "FROM json_each(readfile('t.json'), '$.traceEvents') WHERE value ->> 'dur' > 0) "
                  "SELECT count(*) > 100, count(DISTINCT kind), sum(start < before - 0.0001) FROM "
                  "spans\""),
        "1|2|0\n");
}

/* The cells of one section and metric, as "name=value" lines. */
static const char *cells_of(const char *csv, const char *section, const char *metric) {
    write_file("cells.csv", csv);
    return output_of(formatted("sqlite3 :memory: '.import --csv cells.csv t' \"SELECT name || '=' "
                               "|| value FROM t WHERE section = '%s' AND metric = '%s'\"",
                               section, metric));
}

static double cell(const char *cells, const char *name) {
    const char *at = strstr(cells, name);
    cr_assert_not_null(at, "no %s in %s", name, cells);
    return strtod(strchr(at, '=') + 1, NULL);
}

static const char *explained(const char *scenario) {
    write_file("s.yaml", scenario);
    return output_of("pgcontend explain s.yaml --no-plot --format csv");
}

/* Each commit passes two locks in turn, and works while it holds each. */
static const char *two_gates(const char *first, const char *second) {
    write_file("gates.yaml", formatted("structs: {Gates: {size: 256}}\n"
                                       "fields:\n  FirstGate: {in: Gates, offset: 0}\n"
                                       "  SecondGate: {in: Gates, offset: 128}\n"
                                       "wrap:\n  Commit: |\n"
                                       "    LWLockAcquire(FirstGate, EXCLUSIVE)\n    work %s\n"
                                       "    LWLockRelease(FirstGate)\n"
                                       "    LWLockAcquire(SecondGate, EXCLUSIVE)\n    work %s\n"
                                       "    LWLockRelease(SecondGate)\n    inner\n",
                                       first, second));
    return explained("machine: {extends: generic, cores_per_socket: 32, threads_per_core: 1}\n"
                     "designs: pg18+./gates.yaml\nworkload: select-only\nclients: 16\n"
                     "precision: 2%\n");
}

/* A lock that is held for a time T lets through one transaction in each T. */
Test(slow_explaining, orders_locks_by_how_long_they_are_held) {
    const char *csv = two_gates("1ms", "3ms");
    const char *steps = cells_of(csv, "limits", "step");
    cr_expect(text_starts(steps, "SecondGate=1\nFirstGate=2\n"), "%s", steps);
    const char *gains = cells_of(csv, "limits", "gain_pct");
    expect_within(100 + cell(gains, "SecondGate"), 300, 0.1, "3 ms against 1 ms");
    expect_within(100 + cell(gains, "FirstGate"), 1200, 0.15, "16 clients in 4 ms against 1 in 3");
    cr_expect_lt(cell(cells_of(csv, "limits", "low_pct"), "FirstGate"), cell(gains, "FirstGate"));
    cr_expect_gt(cell(cells_of(csv, "limits", "high_pct"), "FirstGate"), cell(gains, "FirstGate"));
    const double ceiling = cell(cells_of(csv, "ceiling", "gain_pct"), "the load offered");
    cr_expect_geq(ceiling, cell(gains, "FirstGate"));
    expect_within(ceiling, cell(gains, "FirstGate"), 0.1, "the ceiling");
}

/* The crowd's price is written into this design: each holder pays for every backend that waits. */
Test(slow_explaining, says_why_freeing_a_lock_loses_at_first) {
    write_file("crowd.yaml", "structs: {Gates: {size: 384}}\n"
                             "fields:\n  Door: {in: Gates, offset: 0}\n"
                             "  Room: {in: Gates, offset: 128}\n"
                             "  crowd: {in: Gates, offset: 256}\n"
                             "wrap:\n  Commit: |\n    LWLockAcquire(Door, EXCLUSIVE)\n"
                             "    fetch_add crowd, 1\n    LWLockAcquire(Room, EXCLUSIVE)\n"
                             "    inside = read crowd\n    work 1ms, min(inside, 3)\n"
                             "    fetch_add crowd, -1\n    LWLockRelease(Room)\n"
                             "    LWLockRelease(Door)\n    inner\n");
    write_file("s.yaml", "machine: {extends: generic, cores_per_socket: 32, threads_per_core: 1}\n"
                         "designs: pg18+./crowd.yaml\nworkload: select-only\nclients: 16\n"
                         "precision: 4%\n");
    const char *text = output_of("pgcontend explain s.yaml --no-plot");
    expect_text(text, "The limit is Door and Room, which bind together.");
    expect_text(text, "Freeing Door loses TPS until the rest of step 1 is free too");
}

Test(slow_explaining, two_equal_locks_bind_together) {
    const char *csv = two_gates("2ms", "2ms");
    const char *steps = cells_of(csv, "limits", "step");
    cr_expect(cell(steps, "FirstGate") == 1 && cell(steps, "SecondGate") == 1, "%s", steps);
    const char *headline = cells_of(csv, "limit", "tps_if_free");
    expect_text(headline, "Gate and ");
    expect_text(cells_of(csv, "limits", "tps_if_free"), strchr(headline, '='));
}

#define READ_ONLY "designs: pg18\nworkload: select-only\nprotocol: prepared\nclients: 1x\n"

Test(long_explaining, finds_procarraylock_and_the_btree_root_together) {
    const char *steps = cells_of(explained("machine: epyc-9654-2s\n" READ_ONLY), "limits", "step");
    cr_expect(cell(steps, "ProcArrayLock") == 1 && cell(steps, "rootPins") == 1, "%s", steps);
}

/* On this machine some stalls are costly enough to be suspects, and freeing them gains nothing. */
Test(long_explaining, names_no_limit_whose_removal_does_not_help) {
    const char *csv = explained("machine: graviton4\nline_occupancy: 0.3\n" READ_ONLY);
    const double tps = cell(cells_of(csv, "summary", "tps"), "result");
    const char *headline = cells_of(csv, "limit", "tps_if_free");
    cr_expect_gt(cell(headline, "="), 1.04 * tps, "%s", headline);
    expect_text(cells_of(csv, "limits", "tps_if_free"), strchr(headline, '='));
}

/* With a client for each core, more cores alone would stand idle. */
Test(slow_explaining, frees_the_cpus_with_clients_enough_to_use_them) {
    const char *csv = explained("machine: {extends: graviton4, cores_per_socket: 8}\n" READ_ONLY);
    const char *gains = cells_of(csv, "limits", "gain_pct");
    cr_expect(text_starts(gains, "the CPUs (freed by doubling the cores and the clients)="), "%s",
              gains);
    expect_within(100 + cell(gains, "="), 200, 0.15, "twice the machine");
    cr_expect_lt(cell(cells_of(csv, "ceiling", "gain_pct"), "the CPUs"), 10);
}

Test(slow_explaining, warnings_and_notes_travel_with_the_result) {
    write_file("w.sql", "SELECT mystery(1);\n");
    write_file("s.yaml", SMALL_MACHINE "designs: pg18\nworkload: ./w.sql\nclients: 2\n"
                                       "idle: 2000\nprecision: 4%\n");
    const char *csv = output_of("pgcontend explain s.yaml --no-plot --format csv");
    expect_text(cells_of(csv, "warnings", "message"), "mystery");
    expect_text(cells_of(csv, "notes", "message"), "2000 idle connections is not modelled");
    const char *mail = output_of("pgcontend explain s.yaml --no-plot --format mail --seed 7");
    expect_text(mail, "Warning: w.sql:1");
    expect_text(mail, "seed 7");
}

static const char *limit_of_script(const char *script, const char *settings) {
    write_file("w.sql", script);
    write_file("s.yaml", formatted("machine: generic\nworkload: ./w.sql\nprotocol: prepared\n"
                                   "clients: 32\nprecision: 4%%\nmax_events: 1500000\n%s",
                                   settings));
    const char *csv = output_of("pgcontend explain s.yaml --no-plot --format csv");
    return cells_of(csv, "limit", "tps_if_free");
}

Test(long_explaining, finds_heavyweight_locks) {
    expect_text(limit_of_script("BEGIN;\nINSERT INTO log VALUES (1);\nNOTIFY c;\nEND;\n",
                                "designs: pg17\n"),
                "NotifyLock=");
    expect_text(limit_of_script("BEGIN;\nSELECT pg_advisory_xact_lock(1);\nSELECT 1;\nEND;\n",
                                "designs: pg17\n"),
                "AdvisoryLock=");
}

Test(long_explaining, finds_the_lock_manager_on_many_partitions) {
    expect_text(limit_of_script("\\set id random(1, 1000)\nSELECT v FROM parted WHERE v = :id;\n",
                                "designs: pg17\ncores_per_socket: 32\ntables:\n"
                                "  parted: {rows: 1000, partitions: 100, partition_key: id}\n"),
                "LockManagerLock");
}

Test(slow_explaining, begins_with_the_measurements_that_it_misses) {
    const char *scenario = SMALL_MACHINE "designs: pg17\nworkload: select-only\nprecision: 4%\n";
    const double tps = tps_of(formatted("%sclients: 4\n", scenario));
    write_file("s.yaml", formatted("%sobserved: o.csv\n", scenario));
    const char *command = "pgcontend explain s.yaml --no-plot";
    const char *opening = "The model does not explain this server.";

    write_file("o.csv", formatted("clients,tps\n4,%.0f\n", tps));
    cr_expect(!contains(output_of(command), opening));
    write_file("o.csv", formatted("clients,tps\n4,%.0f\n", tps / 10));
    cr_expect(text_starts(output_of(command), opening));
    cr_expect(text_starts(output_of(formatted("%s --set clients=6", command)), opening));
    expect_text(output_of(formatted("%s --format json", command)), "o.csv:2");
    write_file("o.csv", formatted("clients,tps,wait_pct.LockManager\n4,%.0f,60\n", tps));
    cr_expect(text_starts(output_of(command), opening));
    expect_text(output_of(command), "LockManager");
}

Test(explaining, quotes_only_rows_of_its_own_workload) {
    write_file("one.sql", "SELECT 1;\n");
    write_file("two.sql", "SELECT 1;\nSELECT 2;\n");
    write_file("copy.sql", read_file("two.sql"));
    write_file("o.csv", "workload,clients,tps\none.sql,2,11\ntwo.sql,2,22\n");
    write_file("s.yaml", SMALL_MACHINE "designs: pg17\nprecision: 8%\nobserved: o.csv\n");
    const char *command = "pgcontend explain s.yaml --no-plot --set clients=2 --format csv";
    const char *copy = output_of(formatted("%s --set workload=./copy.sql", command));
    expect_text(copy, "At 2 clients with workload two.sql, o.csv:3 has 22 TPS");
    cr_expect(!contains(copy, "o.csv:2"));
    cr_expect(!contains(output_of(formatted("%s --set workload=select-only", command)), "o.csv:"));
}

Test(long_explaining, a_sweep_gives_a_map_and_the_rest_only_if_asked) {
    write_file("s.yaml", SMALL_MACHINE "designs: pg18\nworkload: [select-only, tpcb-like]\n"
                                       "clients: [1, 4]\nprecision: 4%\n");
    cr_expect_str_eq(output_of("pgcontend explain s.yaml --no-plot > map && grep -cE "
                               "'^select-only +[14] .* the load offered|^tpcb-like +1 .* the disk|"
                               "^tpcb-like +4 .* row locks on pgbench_branches' map"),
                     "4\n");
    cr_expect(!contains(read_file("map"), "The limit is"));
    output_of("grep -E '^tpcb-like +1 .*%  +the disk +[0-9]+ +\\+[0-9]+ to \\+[0-9]+' map");
    cr_expect_str_eq(
        output_of("pgcontend explain s.yaml --no-plot --full | grep -c 'The limit is'"), "4\n");
}
