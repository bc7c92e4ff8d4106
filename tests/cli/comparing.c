/* What `compare` answers, on patches whose effect is known by construction. */
#include <math.h>

#include "../support/support.h"

#define COMPARE "pgcontend compare s.yaml --no-plot "
#define LOAD SMALL_MACHINE "workload: select-only\nprotocol: prepared\nensemble: 0\n"
#define PATCHED "designs: {master: pg18, patched: pg18+./extra.yaml}\n"

static void write_scenario(const char *text) {
    write_file("extra.yaml", "parameters: {t: 1ns}\nwrap:\n  Commit: |\n    work t\n    inner\n");
    write_file("s.yaml", text);
}

static const char *from_json(const char *command, const char *path) {
    return output_of(formatted("%s --format json > r.json; sqlite3 :memory: \"SELECT "
                               "json_extract(readfile('r.json'), '\\$%s')\"",
                               command, path));
}

Test(slow_comparing, identical_designs_give_exactly_zero) {
    write_file("same.yaml", "title: nothing\n");
    write_scenario(LOAD "designs: [pg18, pg18+./same.yaml]\nclients: 8\nprecision: 4%\n");
    const char *csv = output_of(COMPARE "--format csv --set ensemble=3 --set rate=0,2000");
    const char *const zeros[] = {"gain_pct", "gain_low", "gain_high", "p_win", "p_loss"};
    for (size_t i = 0; i < 2 * COUNT_OF(zeros); i++)
        cr_expect_eq(csv_number(csv, i % 2, zeros[i / 2]), 0, "%s", csv);
    cr_expect_str_eq(csv_text(csv, 1, "latency_change_pct"), "0.000");
    cr_expect_str_eq(csv_text(csv, 0, "tps"), csv_text(csv, 0, "baseline_tps"));
}

Test(long_comparing, under_a_rate_the_verdict_is_about_latency) {
    write_scenario(LOAD PATCHED
                   "clients: 4\nrate: 1000\nextra.t: [1ns, 300us]\nprecision: 4%\nmargin: 5%\n");
    const char *csv = output_of(COMPARE "--format csv");
    cr_expect_str_eq(csv_text(csv, 0, "verdict"), "no difference");
    cr_expect_str_eq(csv_text(csv, 1, "verdict"), "slower");
    cr_expect(fabs(csv_number(csv, 1, "gain_pct")) < 10 && csv_number(csv, 1, "p_loss") == 0.99);
    const double before = csv_number(csv, 1, "baseline_latency_ms");
    const double after = csv_number(csv, 1, "latency_ms");
    cr_expect(after - before > 0.2 && after - before < 0.8, "%s", csv);
    expect_within(csv_number(csv, 1, "latency_change_pct"), 100 * (after / before - 1), 1e-3,
                  "the change");
    cr_expect_str_eq(output_of("pgcontend plot > /dev/null; ls pgcontend-plots/*-*.png"),
                     "pgcontend-plots/s-latency.png\n");
}

Test(slow_comparing, a_point_that_falls_behind_its_rate_has_no_latency_to_compare) {
    write_scenario(LOAD PATCHED
                   "clients: 2\nrate: [5000, 10000000]\nextra.t: 1ms\nprecision: 4%\n");
    const Shell compare = shell(COMPARE "--format csv");
    for (size_t row = 0; row < 2; row++) {
        cr_expect_str_eq(csv_text(compare.out, row, "verdict"), "slower");
        cr_expect_str_eq(csv_text(compare.out, row, "latency_change_pct"), "");
    }
    expect_text(compare.out, "it cannot keep up with the rate, and the baseline can");
    expect_text(compare.out, "Neither keeps up");
}

Test(long_comparing, the_values_of_one_design_are_compared_with_the_first) {
    write_scenario(
        LOAD
        "designs: pg18+./extra.yaml\nclients: [1, 2]\nextra.t: [1ms, 2ms, 4ms]\nprecision: 4%\n");
    const char *csv =
        output_of("pgcontend compare s.yaml --format csv && test -s pgcontend-plots/s-gain.png");
    cr_assert_eq(csv_rows(csv), 4);
    for (size_t row = 0; row < 4; row++) {
        cr_expect_str_eq(csv_text(csv, row, "extra.t"), row % 2 == 0 ? "2ms" : "4ms");
        expect_text(csv_text(csv, row, "baseline"), "extra.t=1ms");
        expect_within(csv_number(csv, row, "gain_pct"), row % 2 == 0 ? -50 : -75, 0.12, "the loss");
    }
    csv = output_of(COMPARE
                    "--format csv --set extra.t=1ns --set think_time=1ms,10ms --set clients=2");
    cr_expect(csv_rows(csv) == 1 && csv_number(csv, 0, "gain_pct") < -80, "%s", csv);
}

Test(long_comparing, what_is_not_modelled_travels_with_the_result) {
    write_file("w.sql", "SELECT my_function(1);\n");
    write_scenario(LOAD PATCHED "clients: 1\nidle: 2000\nmax_events: 20000\n");
    const char *command = COMPARE "--set workload=./w.sql";
    expect_text(from_json(command, "[0].warnings[0]"), "w.sql:1");
    expect_text(from_json(command, "[0].notes"), "memory of 2000 idle connections is not modelled");
    expect_text(from_json(command, "[0].caveats"), "idle_memory");
    expect_text(output_of("sqlite3 pgcontend.db 'SELECT warnings FROM studies'"), "w.sql:1");
    expect_text(output_of(formatted("%s --format mail", command)), "Warning: ./w.sql:1");
    expect_text(output_of("pgcontend report --no-plot -o r.html && cat r.html"), "<li>./w.sql:1");
}

Test(comparing, run_says_that_idle_connections_are_not_free_of_memory) {
    write_scenario(LOAD "designs: pg18\nclients: 2\nidle: [0, 25000]\nprecision: 4%\n");
    const Shell run = shell("pgcontend run s.yaml --no-plot --format csv");
    expect_within(csv_number(run.out, 1, "tps"), csv_number(run.out, 0, "tps"), 0.1, "the TPS");
    expect_text(run.err, "memory of 25000 idle connections is not modelled");
}

Test(slow_comparing, run_says_that_no_interval_covers_the_cost_of_a_login) {
    write_scenario(LOAD "designs: pg18\nclients: 2\nprecision: 10%\n");
    const char *warning = "A login's cost depends on the host's page faults";
    expect_text(shell("pgcontend run s.yaml --no-plot --format csv --set reconnect=on").err,
                warning);
    cr_expect_not(contains(shell("pgcontend run s.yaml --no-plot --format csv").err, warning));
}

/* Each holder pays for every backend that waits, so time spent away from the lock is a gain. */
Test(slow_comparing, work_that_helps_comes_with_its_reason) {
    write_scenario(SMALL_MACHINE "workload: select-only\nclients: 8\nensemble: 0\nprecision: 4%\n"
                                 "designs: [pg18+./crowd.yaml, pg18+./crowd.yaml+./extra.yaml]\n"
                                 "extra.t: 2ms\n");
    write_file("crowd.yaml", "structs: {Gates: {size: 256}}\n"
                             "fields:\n  Room: {in: Gates, offset: 0}\n"
                             "  crowd: {in: Gates, offset: 128}\n"
                             "wrap:\n  Commit: |\n    fetch_add crowd, 1\n"
                             "    LWLockAcquire(Room, EXCLUSIVE)\n    inside = read crowd\n"
                             "    work 4us, inside * inside * inside\n    fetch_add crowd, -1\n"
                             "    LWLockRelease(Room)\n    inner\n");
    const Shell compare = shell(COMPARE "--format csv");
    cr_expect_str_eq(csv_text(compare.out, 0, "verdict"), "faster", "%s", compare.out);
    expect_text(compare.err, "only adds work, and is still rated faster. Less pressure can help");
}

Test(long_comparing, labels_name_rows_and_observed_columns_and_change_no_number) {
    write_scenario(LOAD PATCHED "observed: t.csv\nprecision: 4%\n");
    const char *const tables[] = {"clients,Master,tps patched\n2,100,150\n",
                                  "clients,design,tps\n2,master,100\n2,patched,150\n"};
    const char *csv = NULL;
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        write_file("t.csv", tables[i]);
        csv = output_of(COMPARE "--format csv");
        cr_expect_str_eq(csv_text(csv, 0, "design"), "patched");
        cr_expect_str_eq(csv_text(csv, 0, "baseline"), "master");
        cr_expect_eq(csv_number(csv, 0, "observed_gain_pct"), 50);
    }
    expect_text(output_of("pgcontend explain s.yaml --no-plot --format csv"), ",patched,");
    const Shell plain = shell(COMPARE "--format csv --set designs=pg18,pg18+./extra.yaml");
    expect_text(plain.err, "0 simulated");
    cr_expect_str_eq(csv_text(plain.out, 0, "gain_pct"), csv_text(csv, 0, "gain_pct"));
    expect_text(refusal_of(SMALL_MACHINE "designs: {both: [pg13, pg18]}\n"),
                "must name one design");
}

Test(slow_comparing, a_fit_names_the_share_that_it_misses) {
    write_scenario(LOAD "designs: pg18\nobserved: t.csv\n");
    const char *const names[][2] = {{"wait_pct.ProcAray", "unknown wait event"},
                                    {"cpu_pct.GetSnapshotDate", "unknown routine"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        write_file("t.csv", formatted("clients,tps,%s\n1,20000,60\n", names[i][0]));
        const Shell refused = shell("pgcontend calibrate s.yaml --quick -o c.yaml");
        cr_expect_eq(refused.status, 2);
        expect_text(refused.err, formatted("t.csv:2: %s", names[i][1]));
    }
    /* A lone client never waits for a lock, whatever the constants. */
    write_file("t.csv", "clients,tps,wait_pct.ProcArray\n1,20000,60\n");
    expect_text(
        output_of("pgcontend calibrate s.yaml --quick -o c.yaml"),
        "Unexplained: t.csv:2 has 60% of the backends waiting for ProcArray, and the fit gives 0%");
}
