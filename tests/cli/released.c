/*
 * What earlier releases stored must come back exactly. What is simulated anew only has to run,
 * since the model may change.
 */
#include "../support/support.h"
#include "output/study_text.h"
#include "results/database.h"

#define BRIEFLY " --no-plot --format csv --set ensemble=0 --set max_events=30000"

static void copy_fixtures(const char *release) {
    output_of(formatted("cp -r \"$PGCONTEND_SOURCE\"/tests/fixtures/%s/. .", release));
}

/* Every cell that the release printed, under the same heading. Later columns may have been added.
 */
static void expect_stored(const char *path, const char *name, const char *printed_file) {
    Error error;
    Study study;
    Database *database = database_open(test_arena(), path, DATABASE_EXISTING, &error);
    cr_assert(database != NULL && database_load_study(database, test_arena(), name, &study, &error),
              "%s", error.message);
    database_close(database);
    Text now = text_new(test_arena());
    study_write(&study, FORMAT_CSV, &now);
    const char *printed = read_file(printed_file);
    const Strings headings =
        text_split(test_arena(), text_split(test_arena(), printed, '\n').items[0], ',');
    cr_assert(csv_rows(printed) >= 2 && csv_rows(now.bytes) == csv_rows(printed));
    for (size_t row = 0; row < csv_rows(printed); row++)
        VEC_EACH (const char *const, heading, headings)
            cr_expect_str_eq(csv_text(now.bytes, row, *heading), csv_text(printed, row, *heading),
                             "%s in row %zu of %s", *heading, row, name);
}

static void expect_both_studies(const char *path) {
    expect_stored(path, "scenario", "run.csv");
    expect_stored(path, "calibrated", "compare.csv");
}

static void expect_runs(const char *arguments) {
    const char *csv = output_of(formatted("pgcontend %s" BRIEFLY, arguments));
    cr_assert_gt(csv_rows(csv), 0, "%s", arguments);
    for (size_t row = 0; row < csv_rows(csv); row++)
        cr_expect_gt(csv_number(csv, row, "tps"), 0, "%s", arguments);
    cr_expect(!contains(csv, "incorrect"), "%s: %s", arguments, csv);
}

Test(released, the_database_keeps_its_numbers_when_opened_merged_and_added_to) {
    copy_fixtures("68b42e4");
    output_of("cp results.db untouched.db && pgcontend merge untouched.db --db merged.db");
    expect_both_studies("merged.db");
    expect_both_studies("results.db");
    expect_runs("run scenario.yaml --db results.db --set clients=2");
    expect_stored("results.db", "calibrated", "compare.csv");
}

Test(released, the_database_is_plotted_and_reported) {
    copy_fixtures("68b42e4");
    output_of("pgcontend plot scenario --db results.db --out figures && pgcontend report "
              "calibrated --db results.db -o report.html");
    expect_text(read_file("figures/scenario.svg"), "pg14");
    const char *report = read_file("report.html");
    expect_text(report, "A small server, before and after 14");
    expect_text(report, formatted("%+.1f%%", csv_number(read_file("compare.csv"), 1, "gain_pct")));
}

Test(slow_released, the_calibration_and_the_machines_run) {
    copy_fixtures("68b42e4");
    expect_runs("compare fitted/calibrated.yaml");
    const Shell run = shell("cd fitted && pgcontend run calibrated.yaml --no-plot --format csv");
    cr_assert_eq(run.status, 0, "%s", run.err);
    expect_text(csv_text(run.out, 0, "basis"), "calibration");
    expect_text(run.err, "does not say which version of the model");
    expect_runs("run scenario.yaml --set machine=fitted/calibrated.yaml");
    expect_runs("run scenario.yaml --set machine=./my-xeon.yaml");
}

Test(slow_released, patches_run_after_their_upgrade_steps) {
    copy_fixtures("68b42e4");
    expect_text(shell("pgcontend check pg18+./every-name.yaml").err,
                "write ReadBuffer(page, page_kind, keeps_pin)");
    output_of("sed -i 's/ReadBuffer:/ReadBuffer(page, page_kind, keeps_pin):/' every-name.yaml");
    expect_text(shell("pgcontend check pg18+./every-name.yaml").err, "field 'otherMapping'");
    output_of("sed -i 's/^fields:/&\\n  otherMapping: {in: BufferMappingLocks, offset: 16}/' "
              "every-name.yaml");
    expect_runs(
        "compare scenario.yaml --set designs=pg18,pg18+./every-name.yaml,pg18+./my-csn.yaml --set "
        "workload=tpcb-like --set clients=8");
}

Test(released, a_name_that_is_taken_or_gone_is_refused_with_the_way_out) {
    const char *const cases[][2] = {
        {"routines:\n  XLogRecord(bytes): fence\n", "rename it, or put it under `replace`"},
        {"fields:\n  otherContentLock: {in: PGPROC}\n", "rename it; `place`"},
        {"wrap:\n  Commit: waited = lock_row\n", "use claim_row"},
        {"routines:\n  take(one): fence\n", "'take' is the name of a step"},
        {"wrap:\n  Commit: |\n    count = 1\n    count = count + 1\n",
         "'count' is the name of a step"},
        {"wrap:\n  Commit: |\n    length = 1\n    copy = length\n", "rename your own length"},
        {"wrap:\n  Commit: otherContentLock = 1\n", "if you meant a variable, rename it"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("p.yaml", cases[i][0]);
        const Shell refused = shell("pgcontend check pg18+./p.yaml");
        cr_expect_eq(refused.status, 2, "%s", cases[i][0]);
        expect_text(refused.err, cases[i][1]);
    }
}

Test(long_released, the_example_scenarios_run_with_their_own_patches) {
    copy_fixtures("68b42e4");
    const Strings files = text_split(
        test_arena(),
        output_of(
            "grep -l '^machine:' examples/*.yaml | grep -v clock | tr '\\n' ' ' | sed 's/ $//'"),
        ' ');
    cr_assert_eq(files.count, 5);
    /* That release had no clock sweep, so this example defined the names that pg18 has now. */
    expect_text(shell("pgcontend run examples/batch-clock-sweep.yaml").err, "rename it");
    VEC_EACH (const char *const, file, files)
        expect_runs(formatted("run %s --set clients=4 --set machine=./machine.yaml", *file));
}

Test(long_released, a_copied_example_without_its_patch_is_told_the_built_in_name) {
    copy_fixtures("68b42e4");
    const Shell alone = shell("rm examples/pad.yaml && pgcontend run examples/pad-pgproc.yaml");
    cr_expect_eq(alone.status, 2);
    expect_text(alone.err, "for the built-in design, write just pad");
    output_of("pgcontend show pad-pgproc > copy.yaml && pgcontend check copy.yaml");
}

Test(long_released, published_names_and_copies_find_their_tables_and_calibrations) {
    copy_fixtures("68b42e4");
    const Strings files = text_split(test_arena(), output_of("echo -n published/*.yaml"), ' ');
    cr_assert_eq(files.count, 14);
    VEC_EACH (const char *const, file, files) {
        const char *const names[] = {*file, source_name(test_arena(), &(Source){.path = *file})};
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            Error error;
            Plan plan;
            Scenario *scenario = scenario_load(test_arena(), names[i], &(Settings){0}, &error);
            cr_expect(scenario != NULL && plan_build(scenario, &plan, &error), "%s: %s", names[i],
                      error.message);
        }
    }
    /* What `calibrate` wrote when it was given a scenario by its path in the source tree. */
    write_file("moved.yaml", formatted("%spaths_from: ../scenarios/published/\n",
                                       read_file("published/2017-cy.yaml")));
    expect_runs("run moved.yaml --set clients=2");
    expect_runs("run moved.yaml --set clients=2 --set calibration=2017-cy-blind");
}

Test(slow_released, the_studies_of_format_2_come_back_whole_before_and_after_migration) {
    copy_fixtures("2787c2a");
    for (int is_migrated = 0; is_migrated < 2; is_migrated++) {
        expect_stored("results.db", "calibrated", "compare.csv");
        expect_stored("results.db", "series", "series.csv");
        expect_runs("run scenario.yaml --db results.db --set clients=2");
    }
    output_of("pgcontend plot series --db results.db && pgcontend report calibrated --db "
              "results.db --no-plot -o r.html");
    const char *stored = read_file("compare.csv");
    expect_text(read_file("r.html"), formatted("%+.1f to %+.1f", csv_number(stored, 1, "gain_low"),
                                               csv_number(stored, 1, "gain_high")));
}

static void expect_every_constant(const char *path) {
    Error error;
    Plan plan;
    Scenario *scenario = scenario_load(test_arena(), path, &(Settings){0}, &error);
    cr_assert(scenario != NULL && plan_build(scenario, &plan, &error), "%s", error.message);
    const Ensemble *read = &plan.points.items[0].machine->calibration->ensemble;
    const Yaml *stored = yaml_get(scenario->root, "calibration");
    const Yaml *names = yaml_get(stored, "constants");
    const Yaml *members = yaml_get(stored, "ensemble");
    cr_assert_eq(read->members.count, members->children.count);
    for (size_t i = 0; i < names->children.count; i++) {
        const char *name = names->children.items[i].text;
        const bool is_chase = text_equal(name, "chase_factor");
        const size_t place = strings_find(&read->keys, is_chase ? "cost.follow_link" : name);
        const bool has_no_mechanism =
            text_equal(name, "broadcast_time") || text_equal(name, "refetch_share");
        cr_assert_eq(place == read->keys.count, has_no_mechanism, "%s", name);
        for (size_t member = 0; place < read->keys.count && member < read->members.count;
             member++) {
            double value = 0;
            cr_assert(param_parse(
                config_param_find(&scenario->params, is_chase ? "scan_factor" : name),
                members->children.items[member].children.items[i].text, NOWHERE, &value, &error));
            const double *values = read->members.items[member];
            if (is_chase)
                expect_within(values[place] * values[strings_find(&read->keys, "user_factor")],
                              value * 15 * NANOSECOND, 1e-9, "a step along a queue");
            else
                cr_expect_eq(values[place], value, "%s", name);
        }
    }
}

Test(slow_released, calibrations_keep_every_constant_of_every_member) {
    copy_fixtures("68b42e4");
    expect_every_constant("fitted/calibrated.yaml");
    copy_fixtures("2787c2a");
    expect_every_constant("calibrated.yaml");
    const Shell now = shell("pgcontend compare calibrated.yaml --no-plot --format csv");
    expect_within(csv_number(now.out, 1, "tps"), csv_number(read_file("compare.csv"), 1, "tps"),
                  0.03, "TPS");
    cr_expect(contains(now.err, "was fitted with version") && !contains(now.err, "stale"), "%s",
              now.err);
}
