/* Nothing of the user's is lost, and nothing stale or partial passes in silence. */
#include "../support/support.h"
#include "remarks/pgbench_command.h"
#include "run/version.h"
#include "scenario/calibrated_file.h"
#include "scenario/inputs.h"

#define STUDY                                                                                      \
    "machine: m.yaml\ndesigns: pg18+./p.yaml\nworkload: w.sql\nobserved: t.csv\nmax_events: "      \
    "5000\n"                                                                                       \
    "ensemble: 0\n"

static void write_study(void) {
    write_file("s.yaml", STUDY);
    write_file("m.yaml", "extends: base.yaml\n");
    write_file("base.yaml", "cores_per_socket: 2\n");
    write_file("w.sql", "SELECT 1;\n");
    write_file("t.csv", "clients,tps\n1,20000\n2,40000\n3,50000\n");
    output_of("pgcontend show lock-free-reuse > p.yaml");
}

static void expect_refusal(const char *arguments, const char *part) {
    const Shell refused = shell(formatted("pgcontend %s", arguments));
    cr_expect_neq(refused.status, 0, "%s", arguments);
    cr_expect_str_empty(refused.out, "%s", arguments);
    expect_text(refused.err, part);
}

Test(slow_safeguards, no_output_overwrites_an_input) {
    write_study();
    output_of("pgcontend run s.yaml --no-plot && ln -s t.csv soft && ln w.sql hard && mkdir d && "
              "ln -s ../pgcontend.db d/s.gp");
    const char *sums = "cksum *.yaml w.sql t.csv pgcontend.db";
    const char *before = output_of(sums);
    const char *const inputs[] = {"s.yaml", "./m.yaml", "base.yaml", "d/../p.yaml", "w.sql",
                                  "t.csv",  "soft",     "hard",      "pgcontend.db"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        expect_refusal(formatted("calibrate s.yaml --quick -o %s", inputs[i]), "would overwrite");
        expect_refusal(formatted("explain s.yaml --trace %s", inputs[i]), "would overwrite");
    }
    expect_refusal("report --no-plot -o d/s.gp", "would overwrite 'pgcontend.db'");
    expect_refusal("report --no-plot -o soft", "would overwrite");
    expect_refusal("plot --out d", "would overwrite 'pgcontend.db'");
    expect_refusal("merge pgcontend.db -o s.yaml", "not a database");
    cr_expect_str_eq(output_of(sums), before);
}

Test(safeguards, an_output_that_cannot_be_written_is_found_before_the_work) {
    write_study();
    output_of("mkdir d");
    expect_refusal("run s.yaml --out t.csv/figures", "cannot write to the folder");
    expect_refusal("validate 2020-rowley --out t.csv", "cannot write to the folder");
    expect_refusal("explain s.yaml --trace missing/t.json", "cannot write 'missing/t.json'");
    expect_refusal("calibrate s.yaml -o d", "cannot write 'd'");
    cr_expect_neq(shell("test -e pgcontend.db").status, 0, "nothing was simulated");
}

Test(slow_safeguards, a_report_says_that_a_shard_is_missing) {
    write_study();
    output_of("for i in 1 2 3; do pgcontend run s.yaml --shard $i/3 --db $i.db || exit; done");
    expect_text(shell("pgcontend merge 1.db 2.db").err, "2 of 3 points");
    expect_text(shell("pgcontend report --no-plot -o r.html").err, "2 of 3 points");
    expect_text(read_file("r.html"), "a shard is missing");
    cr_expect(!contains(output_of("pgcontend merge 3.db && pgcontend report --no-plot 2>&1"),
                        "incomplete"));
    /* The first release did not store the size of a plan. */
    output_of("sqlite3 1.db 'DELETE FROM plans' && sqlite3 3.db 'DELETE FROM plans'");
    expect_text(shell("pgcontend merge 1.db 3.db --db old.db").err, "2 of 3 points");
}

Test(safeguards, merge_blames_the_damaged_file_and_writes_nothing) {
    write_study();
    output_of("pgcontend run s.yaml --no-plot --db good.db && cp good.db bad.db && : > empty.db && "
              "head -c 4096 /dev/zero | dd of=bad.db bs=4096 seek=1 conv=notrunc");
    expect_refusal("merge good.db bad.db --db all.db", "error: bad.db: ");
    expect_refusal("merge good.db empty.db --db all.db", "error: empty.db: ");
    cr_expect_neq(shell("test -e all.db || test -s empty.db").status, 0);
    expect_refusal("merge good.db --db bad.db", "error: bad.db: ");
}

Test(slow_safeguards, a_wait_for_the_database_is_announced) {
    write_study();
    output_of("pgcontend run s.yaml --no-plot");
    /* The lock is held until the note has come, or the run has ended without it. */
    write_file("hold.sh",
               "(pgcontend run s.yaml --no-plot 2> err; echo $? > status) > /dev/null &\n"
               "until grep -qs waiting err || test -e status; do sleep 0.05; done\n");
    output_of("sqlite3 pgcontend.db 'BEGIN EXCLUSIVE' '.shell sh hold.sh' COMMIT && "
              "until test -s status; do sleep 0.05; done");
    expect_text(read_file("err"), "waiting for pgcontend.db, which another program has locked");
    cr_expect_str_eq(read_file("status"), "0\n");
}

/* Staleness does not depend on the constants, so none are fitted. */
static void write_calibrated_study(void) {
    write_study();
    const Plan plan = plan_of(STUDY);
    Calibration calibration = {
        .ensemble = ensemble_from_belief(test_arena(), &plan.points.items[0].machine->belief, 0),
        .machine = "m.yaml",
        .model = MODEL_REVISION,
        .rows = 1,
        .rows_digest = plan_rows_digest(&plan, NULL)};
    const Settings conditions = point_conditions(test_arena(), &plan.points.items[0]);
    domain_add(test_arena(), &calibration, &conditions);
    calibration_record_inputs(&plan, &calibration);
    write_file("fit.yaml",
               calibrated_file(plan.scenario, &(Settings){0}, &calibration, "fit.yaml"));
}

static const char *notes_of(const char *scenario) {
    return shell(formatted("pgcontend run %s --no-plot --format csv", scenario)).err;
}

Test(slow_safeguards, a_calibration_says_what_has_changed_since) {
    write_calibrated_study();
    write_file(
        "other.yaml",
        "machine: {extends: fit.yaml, sockets: 2}\ndesigns: pg18\nclients: 1\nmax_events: 5000\n");
    write_file("base.yaml", "# A comment changes nothing.\ncores_per_socket: 2\n");
    const char *fresh = formatted("%s%s", notes_of("fit.yaml"), notes_of("other.yaml"));
    cr_expect(contains(fresh, "constants fitted") && !contains(fresh, "stale"), "%s", fresh);
    write_file("w.sql", "SELECT 1; SELECT 2;\n");
    expect_text(notes_of("fit.yaml"), "The calibration is stale: w.sql has changed");
    write_file("base.yaml", "cores_per_socket: 2\nl3_size: 1MB\n");
    expect_text(notes_of("fit.yaml"), "the machine m.yaml and w.sql have changed");
    expect_text(notes_of("other.yaml"), "the machine m.yaml has changed");
}

Test(safeguards, too_many_designs_are_refused_before_any_is_read) {
    Text values = text_new(test_arena());
    for (int i = 1; i <= 500; i++)
        text_add(&values, "%d, ", i);
    const char *scenario =
        "machine: generic\nclients: 1\ndesigns: pg18+./absent.yaml\nabsent.size: [%s%d]\n";
    expect_text(refusal_of(formatted(scenario, values.bytes, 501)),
                "make 501 combinations; the limit is 500");
    expect_text(refusal_of(formatted(scenario, values.bytes, 500)), "absent.yaml");
    write_file("s.yaml", formatted(scenario, values.bytes, 500));
    expect_refusal("compare s.yaml --set ensemble=1000", "make 500500 simulations");
}

Test(safeguards, the_suggested_command_is_one_that_pgbench_takes) {
    write_file("a.sql", "\\set n random(1, :MaxId * :scale)\nSELECT :n;\n");
    const char *const cases[][2] = {
        {"mix: {select-only: 0.9, simple-update: 0.125}",
         "-b select-only@900 -b simple-update@125"},
        {"mix: {select-only: 3000000, simple-update: 1}",
         "-b select-only@3000000 -b simple-update@1"},
        {"mix: {select-only: 9e11, simple-update: 1e11}", "@900000000 -b simple-update@100000000"},
        {"workload: a.sql\nscale: 7\nvariables: {maxid: 5e15}",
         "-D MaxId=5000000000000000 -f a.sql -s 7"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Plan plan =
            plan_of(formatted("machine: generic\ndesigns: pg18\nclients: 2\n%s\n", cases[i][0]));
        expect_text(pgbench_command(test_arena(), &plan.points.items[0]), cases[i][1]);
    }
}
