#include <stdlib.h>

#include "../support/support.h"

static const char *sample(const char *name) {
    return formatted("%s/tests/samples/tables/%s", getenv("PGCONTEND_SOURCE"), name);
}

static const char *scenario_with(const char *table) {
    return formatted("machine: generic\ndesigns: pg18\nobserved: %s\n", table);
}

static Plan plan_with(const char *text) {
    return plan_of(scenario_with(write_file("t.txt", text)));
}

static double tps_in(const Plan *plan, size_t row) {
    cr_assert_lt(row, plan->measured.count);
    return plan->measured.items[row].observed->tps;
}

Test(tables, a_column_that_is_not_read_may_show_the_decimal_mark) {
    const Plan plan = plan_of(scenario_with(sample("thousands.md")));
    cr_expect(tps_in(&plan, 0) == 812 && tps_in(&plan, 1) == 8940 && tps_in(&plan, 2) == 21305);
    const Plan german = plan_with("clients;tps;Latency (ms)\n12;8.940;1,34\n");
    cr_expect_eq(tps_in(&german, 0), 8940);
    expect_text(refusal_of(scenario_with(write_file("t.txt", "clients|tps|note\n12|8,940|16.4\n"))),
                "ambiguous");
}

Test(tables, counts_as_a_mail_gives_them) {
    const Plan plan =
        plan_with("| **clients** | **tps** |\n|1|32k|\n|1k|**1.25M**|\n|1.5k|~8940 tps|\n");
    cr_expect(tps_in(&plan, 0) == 32000 && tps_in(&plan, 1) == 1250000 && tps_in(&plan, 2) == 8940);
    cr_expect(plan.measured.items[1].clients == 1000 && plan.measured.items[2].clients == 1500);
    expect_text(refusal_of(scenario_with(write_file("t.txt", "clients,tps\n1,32ms\n"))), "'32ms'");
}

Test(tables, a_spreadsheets_error_is_no_comment) {
    expect_text(refusal_of(scenario_with(sample("error-cell.csv"))), "error-cell.csv:3: '#REF!'");
    const char *const errors[] = {"#N/A", "#DIV/0!", "#NAME?", "#BEZUG!", "#####"};
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        write_file("t.txt", formatted("clients\ttps\n1\t5\n%s\t7\n", errors[i]));
        expect_text(refusal_of(scenario_with("t.txt")), "t.txt:3:");
    }
    cr_expect_eq(plan_with("clients,tps\n#2,6\n### 3 runs\n#TODO, more\n1,5\n").measured.count, 1);
}

Test(tables, fences_units_and_totals_are_no_measurements) {
    const Plan plan = plan_with("```csv\nclients,tps\n,per second\n1,5\n2,7\nTotal,12\n```\n");
    cr_expect_eq(plan.measured.count, 2);
    expect_text(plan.scenario->catalog.warnings.items[0],
                "t.txt:3: a row of units or totals is left out (also at line 6)");
}

Test(tables, psqls_forms_and_json_are_tables_too_but_a_patchs_brace_is_not) {
    const char *const forms[] = {
        " clients | tps\n---+---\n 1 | 5\n(1 row)\n", "-[ RECORD 1 ]\nclients | 1\ntps | 5\n",
        "[{\"clients\": 1, \"tps\": 5}]", "if (x)\n{\n}\n\nclients  tps\n1  5\n"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const Plan plan = plan_with(forms[i]);
        cr_expect(plan.measured.count == 1 && tps_in(&plan, 0) == 5, "%s", forms[i]);
    }
}

Test(tables, repeats_are_one_row_for_the_fit_and_for_the_output) {
    const Plan plan = plan_of(scenario_with(sample("repeats.csv")));
    cr_assert_eq(plan.measured.count, 2);
    cr_expect(tps_in(&plan, 0) == 30750 && plan.points.items[0].observed->tps == 30750);
    expect_within(plan.measured.items[0].observed->spread, 21500.0 / 30750, 1e-9, "spread");
    expect_text(plan.scenario->catalog.warnings.items[0],
                "repeats.csv:2: 4 rows (median 30750 tps");
}

Test(tables, rows_that_differ_are_never_repeats) {
    Text table = text_new(test_arena());
    text_add(&table, "clients,threads,tps\n");
    for (int row = 0; row < 100; row++)
        text_add(&table, "%d,%d,5\n", 10 + row / 10, 1 + row % 10);
    cr_expect_eq(plan_with(table.bytes).measured.count, 100);
}

Test(tables, the_scenarios_script_stands_for_one_that_is_not_here) {
    const char *local = sample("script-path-local.sql");
    const Plan plan = plan_of(
        formatted("%sworkload: %s\nscale: 50\n", scenario_with(sample("script-path.csv")), local));
    cr_assert(plan.points.count == 1 && plan.points.items[0].observed != NULL);
    cr_expect_str_eq(plan.measured.items[0].workload->name, local);
    expect_text(plan.scenario->catalog.warnings.items[0],
                "'bench/elsewhere/basket.sql' is not here");
    expect_text(refusal_of(scenario_with(sample("script-path.csv"))), "bench/elsewhere/basket.sql");
}

Test(tables, rows_of_other_scripts_are_not_given_to_the_scenarios) {
    write_file("a.sql", "SELECT 1;");
    write_file("t.csv", "workload,clients,tps\n/far/a.sql,1,5\nselect-only,1,6\n");
    const Plan plan = plan_of(formatted("%sworkload: ./a.sql\n", scenario_with("t.csv")));
    cr_expect_str_eq(plan.measured.items[0].workload->name, "./a.sql");
    cr_expect_str_eq(plan.measured.items[1].workload->name, "select-only");
    write_file("t.csv", "workload,clients,tps\n/far/a.sql,1,5\n/far/b.sql,1,6\n");
    expect_text(refusal_of(formatted("%sworkload: ./a.sql\n", scenario_with("t.csv"))),
                "/far/b.sql");
}

Test(tables, one_warning_stands_for_a_hundred) {
    Text table = text_new(test_arena());
    text_add(&table, "clients,tps\n1,5\n");
    for (int clients = 2; clients <= 101; clients++)
        text_add(&table, "%d,-\n", clients);
    const Strings warnings = plan_with(table.bytes).scenario->catalog.warnings;
    cr_assert_eq(warnings.count, 1);
    cr_expect_str_eq(warnings.items[0], "t.txt:3: a measurement is missing here, and is left out "
                                        "(also at line 4, line 5, line 6 and 96 more)");
}

Test(tables, a_bare_number_has_postgresqls_unit_in_a_scenario_and_in_a_column) {
    write_file("t.csv", "clients,tps,max_wal_size\n1,5,8192\n2,6,1024B\n");
    const Plan plan = plan_of(
        formatted("%sshared_buffers: 16384\ntransaction_buffers: 32\n", scenario_with("t.csv")));
    const ServerSettings *settings = &plan.points.items[0].config.settings;
    cr_expect(settings->max_wal_size == UINT64_C(8) << 30 &&
              settings->shared_buffers == 128 << 20 && settings->transaction_buffers == 256 << 10);
    cr_expect_eq(plan.points.items[1].config.settings.max_wal_size, 1024);
}
