/* run, compare, plot, report and merge, as a user calls them. */
#include "../support/support.h"

#define TWO_DESIGNS                                                                                \
    SMALL_MACHINE "designs: [pg13, pg13+pgxact-split]\nworkload: select-only\nclients: [1, 4, "    \
                  "32]\nidle: 4000\nprecision: 3%\nensemble: 2\nmax_events: 150000\n"

Test(slow_running, csv_has_the_documented_columns) {
    write_file("s.yaml", TWO_DESIGNS);
    expect_text(output_of("pgcontend run s.yaml --no-plot --format csv"),
                "design,tps,tps_low,tps_high,latency_ms,p99_ms,transactions,snapshots_per_txn,"
                "scans_per_txn,status,basis,failed_pct\n");
    const char *csv = output_of("pgcontend compare s.yaml --no-plot --format csv");
    expect_text(csv, "design,baseline,baseline_tps,tps,gain_pct,gain_low,gain_high,verdict,basis,"
                     "p_win,p_loss,summary,doubt_noise_pct,doubt_constants_pct,doubt_model_pct,"
                     "benchmark_runs\n");
    cr_expect_str_eq(csv_text(csv, 2, "verdict"), "faster");
    cr_expect_str_eq(csv_text(csv, 2, "basis"), "preset ranges; capped");
    cr_expect_str_eq(output_of("pgcontend run s.yaml --no-plot --format json > r.json; sqlite3 "
                               ":memory: \"SELECT json_array_length(readfile('r.json'))\""),
                     "6\n");
}

Test(slow_running, a_seed_gives_the_same_output_at_any_parallelism) {
    write_file("s.yaml", TWO_DESIGNS);
    const char *one = output_of("pgcontend run s.yaml --no-plot --parallel 1 --db 1.db");
    cr_expect_str_eq(one, output_of("pgcontend run s.yaml --no-plot --parallel 5 --db 5.db"));
    cr_expect_str_eq(one, output_of("pgcontend run s.yaml --no-plot --db 5.db"), "from the store");
    cr_expect_neq(
        csv_number(output_of("pgcontend run s.yaml --no-plot --format csv --seed 2"), 5, "tps"),
        csv_number(output_of("pgcontend run s.yaml --no-plot --format csv"), 5, "tps"));
}

Test(slow_running, a_stored_point_is_computed_again_only_if_something_it_read_has_changed) {
    write_file("s.yaml",
               SMALL_MACHINE "designs: pg18\nworkload: w.sql\nclients: [1, 2]\nensemble: 0\n");
    write_file("w.sql", "SELECT 1;");
    expect_text(shell("pgcontend run s.yaml --no-plot").err, "2 simulated, 0 reused");
    expect_text(shell("pgcontend run s.yaml --no-plot --set clients=2,3").err,
                "1 simulated, 1 reused");
    expect_text(shell("pgcontend run s.yaml --no-plot --fresh").err, "2 simulated, 0 reused");
    write_file("w.sql", "SELECT 1; SELECT 2;");
    expect_text(shell("pgcontend run s.yaml --no-plot").err, "2 simulated, 0 reused");
    cr_expect_str_eq(output_of("sqlite3 pgcontend.db \"SELECT DISTINCT json_extract(configuration, "
                               "'$.sockets'), seed FROM results; PRAGMA user_version\""),
                     "2|1\n3\n");
}

Test(long_running, merged_shards_equal_one_run) {
    write_file("s.yaml", TWO_DESIGNS);
    const char *whole = output_of("pgcontend run s.yaml --no-plot --db whole.db");
    output_of("for i in 1 2 3 4; do pgcontend run s.yaml --shard $i/4 --db $i.db || exit; done; "
              "pgcontend merge [1-4].db --db all.db");
    const char *dump =
        "sqlite3 %s 'SELECT * FROM results ORDER BY key; SELECT * FROM points ORDER BY position'";
    cr_expect_str_eq(output_of(formatted(dump, "all.db")), output_of(formatted(dump, "whole.db")));
    const Shell again = shell("pgcontend run s.yaml --no-plot --db all.db");
    cr_expect_str_eq(again.out, whole);
    expect_text(again.err, "0 simulated");
}

#define MANY_POINTS                                                                                \
    SMALL_MACHINE                                                                                  \
    "designs: pg14\nworkload: select-only\nclients: 8\nprecision: 0.01%\nmax_events: "             \
    "500000\nensemble: 0\nseed: [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]\n"

Test(long_running, goes_on_after_kill_9) {
    write_file("s.yaml", MANY_POINTS);
    output_of("pgcontend run s.yaml --no-plot --parallel 1 & until [ \"$(sqlite3 pgcontend.db "
              "'SELECT count(*) FROM results')\" -gt 0 ]; do sleep 0.02; done; kill -9 $!; wait");
    cr_expect_str_eq(output_of("sqlite3 pgcontend.db 'PRAGMA integrity_check'"), "ok\n");
    const Shell resumed = shell("pgcontend run s.yaml --no-plot");
    cr_expect(!contains(resumed.err, " 0 reused"), "%s", resumed.err);
    cr_expect_str_eq(resumed.out, output_of("pgcontend run s.yaml --no-plot --db other.db"));
}

Test(slow_running, goes_on_after_a_full_disk) {
    write_file("s.yaml", MANY_POINTS);
    const Shell full = shell("ulimit -f 100; pgcontend run s.yaml --no-plot --parallel 1");
    cr_expect_eq(full.status, 1);
    expect_text(full.err, "the same command goes on");
    cr_expect_str_eq(output_of("sqlite3 pgcontend.db 'PRAGMA integrity_check'"), "ok\n");
    cr_expect_eq(csv_rows(output_of("pgcontend run s.yaml --no-plot --format csv")), 20);
}

Test(slow_running, two_runs_share_a_new_database) {
    write_file("s.yaml", TWO_DESIGNS);
    output_of("pgcontend run s.yaml --no-plot --seed 1 & pgcontend run s.yaml --no-plot --seed 2 "
              "&& wait $!");
    cr_expect_str_eq(output_of("sqlite3 pgcontend.db 'SELECT count(*) FROM results'"), "36\n");
}

Test(slow_running, other_databases_are_left_alone) {
    write_file("s.yaml", TWO_DESIGNS);
    expect_text(
        shell("sqlite3 other.db 'CREATE TABLE t (a)'; pgcontend run s.yaml --db other.db").err,
        "not pgcontend's");
    cr_expect_eq(shell("pgcontend run s.yaml --db s.yaml").status, 2);
    cr_expect_str_eq(read_file("s.yaml"), TWO_DESIGNS);
    expect_text(shell("pgcontend run s.yaml --no-plot; sqlite3 pgcontend.db 'PRAGMA user_version = "
                      "99'; pgcontend plot")
                    .err,
                "newer pgcontend");
}

Test(slow_running, without_gnuplot_the_numbers_are_still_printed_and_stored) {
    write_file("s.yaml", TWO_DESIGNS);
    const Shell run = shell("PATH=$PGCONTEND_BUILD pgcontend run s.yaml");
    cr_expect_eq(run.status, 0);
    expect_text(run.out, "converged");
    expect_text(run.err, "cannot run gnuplot");
    output_of("pgcontend plot s.yaml --out later && test -s later/s.png");
    expect_text(read_file("later/s.svg"), "transactions per second");
}

Test(long_running, a_comparison_over_machines_draws_a_map_and_says_what_it_rests_on) {
    write_file("s.yaml", TWO_DESIGNS);
    const Shell compare =
        shell("pgcontend compare s.yaml --set machine=nehalem-2s,xeon-5215-2s --set clients=1,2x "
              "--set ensemble=0 --set designs=pg13,pg13+pgxact-split+csn");
    cr_expect(!contains(compare.err, "warning"), "%s", compare.err);
    const char *const parts[] = {
        "differs most at machine", "share of that, applied in order: pgxact-split",
        "csn: never merged", "Outside what was validated", "pgbench -n -M simple -c"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        expect_text(compare.out, parts[i]);
    expect_text(read_file("pgcontend-plots/s-map.svg"), "nehalem-2s");
}

Test(slow_running, a_stale_cache_is_marked_even_in_a_select_only_scenario) {
    write_file("stale.yaml", "private: [built]\nwrap:\n  BuildSnapshot: |\n    if not built:\n     "
                             " inner\n    built = true\n");
    write_file("s.yaml", TWO_DESIGNS);
    const Shell compare = shell(
        "pgcontend compare s.yaml --no-plot --format csv --set designs=pg13,pg13+./stale.yaml");
    cr_expect_eq(compare.status, 2);
    cr_expect_str_eq(csv_text(compare.out, 0, "verdict"), "incorrect");
    const Shell check = shell("pgcontend check stale.yaml");
    cr_expect_eq(check.status, 2);
    expect_text(check.err, "is incorrect");
}

Test(slow_running, users_text_stays_text) {
    write_file("=1+2 `touch hit`.sql", "SELECT 1;");
    write_file("s.yaml",
               "title: \"it's \\\\' `touch hit` $(touch hit) \\\"@x\\\" "
               "<script>alert(1)</script>\\nsystem('touch hit')\"\n"
               "machine: {name: \"=cmd'); DROP TABLE results; --\", cores_per_socket: 2}\ndesigns: "
               "[pg13, pg14]\n"
               "workload: [select-only, '=1+2 `touch hit`.sql']\nclients: [1, 2]\nensemble: 0\n");
    const Shell compare = shell("pgcontend compare s.yaml --format csv && pgcontend report -o "
                                "r.html && ! ls hit pgcontend-plots/hit 2>/dev/null | grep .");
    cr_expect(compare.status == 0 && !contains(compare.err, "warning"), "%s", compare.err);
    expect_text(compare.out, "\"'=cmd'); DROP TABLE results; --\",'=1+2");
    cr_expect(!contains(read_file("r.html"), "<script") &&
              !contains(read_file("pgcontend-plots/s.svg"), "<script"));
    expect_text(read_file("r.html"), "&#60;script&#62;");
    expect_text(read_file("r.html"), "data:image/svg+xml");
    expect_text(read_file("pgcontend-plots/s.svg"), "`touch hit` $(touch hit)");
}

Test(slow_running, bad_usage_exits_with_2_and_help_has_examples) {
    const char *const bad[] = {"",
                               "rn",
                               "run",
                               "run nowhere.yaml",
                               "run 2020-rowley --paralel 2",
                               "run 2020-rowley --shard 0/2",
                               "run 2020-rowley --set clients",
                               "compare 2022-vonng",
                               "plot",
                               "show nothing",
                               "calibrate 2020-rowley"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        cr_expect_eq(shell(formatted("pgcontend %s", bad[i])).status, 2, "%s", bad[i]);
    cr_expect_str_eq(output_of("for c in $(pgcontend --help | sed -n 's/^  \\([a-z]*\\)   "
                               "*.*/\\1/p'); do pgcontend $c --help; done | grep -c ^Examples"),
                     "15\n");
}

Test(long_running, a_copy_of_a_built_in_works) {
    output_of("pgcontend show 2020-rowley > s.yaml && pgcontend show pg14 > base.yaml && pgcontend "
              "show graviton4 > m.yaml && pgcontend show tpcb-like > w.sql && "
              "pgcontend check s.yaml base.yaml m.yaml w.sql && pgcontend show pad > pad.yaml");
    expect_text(output_of("pgcontend show pg18+./pad.yaml --set pad.stride=1024"),
                "PGPROC: 1024 bytes for each backend\n  line 0   lxid@48 procXid@52 xmin@56");
}
