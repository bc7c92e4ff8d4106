#include <math.h>

#include "../support/support.h"

#define BASIC "machine: threadripper-3990x\ndesigns: [pg13, pg14]\n"

Test(scenario, lists_are_sweeps_and_multiples_count_hardware_threads) {
    const Plan plan = plan_of(
        BASIC "protocol: [simple, prepared]\nclients: [0.5x, 4x]\nfar_transfer: [130ns, 0.2us]\n");
    cr_assert_eq(plan.points.count, 16);
    cr_expect_eq(config_clients(&plan.points.items[0].config), 64);
    cr_expect_eq(config_clients(&plan.points.items[2].config), 512);
    cr_expect_eq(VEC_LAST(plan.points)->config.machine.far_transfer, 200 * NANOSECOND);
}

Test(scenario, the_scenario_comes_before_a_constant_column_and_that_before_the_default) {
    write_file("t.csv", "clients,protocol,scale,tps\n1,prepared,50,100\n8,prepared,50,700\n");
    const Plan plan = plan_of(BASIC "scale: 9\nobserved: t.csv\n");
    cr_assert_eq(plan.points.count, 4);
    const Load *load = &plan.points.items[0].config.load;
    cr_expect(load->scale == 9 && load->protocol == PROTOCOL_PREPARED &&
              plan.points.items[0].config.settings.synchronous_commit);
    cr_expect_null(plan.points.items[0].observed, "the row was measured at another scale");
    cr_expect_eq(plan.measured.items[0].config.load.scale, 50);
}

Test(slow_scenario, mistakes_get_their_file_line_and_cause) {
    write_file("loop.yaml", "extends: loop.yaml\n");
    const char *const cases[][2] = {
        {BASIC "client: 4\n", "scenario.yaml:3: unknown key 'client'; did you mean 'clients'?"},
        {BASIC "clients: 4\nClients: 5\n",
         "scenario.yaml:4: key 'Clients' is also given on line 3"},
        {BASIC "clients: [1, 1,000]\n", "'1,000' is read as two values"},
        {BASIC "clients: 12y\n", "clients cannot be '12y'"},
        {BASIC "clients: 300000\n", "its range is 1 to 200000"},
        {BASIC "flush_time: 5\n", "write a time with its unit"},
        {BASIC "protocol: prepaired\n", "did you mean 'prepared'?"},
        {BASIC "pad.stride: 5\n", "unknown design parameter 'pad.stride'"},
        {BASIC "connect: on\n", "reconnect"},
        {BASIC "sockets: 64\n", "the limit is 4096"},
        {BASIC "clients: [1,\n", "not valid YAML"},
        {BASIC "seed: [[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]\n", "nested more than 16 deep"},
        {BASIC "workload: insert-16-pipelined.sql\n", "a pipeline cannot use the simple protocol"},
        {"machine: loop.yaml\ndesigns: pg18\n", "in a cycle"},
        {"machine: epyc-9654\ndesigns: pg18\n", "did you mean 'epyc-9654-2s'?"},
        {"machine: {l3_latency: {value: 9ns, range: [5ns, 20ns]}}\ndesigns: pg18\n",
         "not one of the constants that can be uncertain"},
        {"designs: pg18\n", "names no machine"},
        {BASIC "seed: &a [1,2,3,4,5,6,7,8,9,10]\nidle: *a\nscale: *a\nrate: *a\nclients: *a\n",
         "the limit is 20000"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_text(refusal_of(cases[i][0]), cases[i][1]);
}

static const char *rows_of(const char *table, const char *observed) {
    write_file("t.csv", table);
    const Plan plan = plan_of(formatted(BASIC "observed: %s\n", observed));
    Text rows = text_new(test_arena());
    VEC_EACH (const Point, point, plan.measured)
        text_add(&rows, "%s %u %g; ", point->design->name, point->clients, point->observed->tps);
    return rows.bytes;
}

Test(observed, tables_read_alike_however_they_were_saved) {
    const char *const tables[] = {
        "design,clients,tps\npg13,1,950.5\npg14,1,960\npg13,2000,12345.5\npg14,2000,23456\n",
        "\xef\xbb\xbfMy results, of "
        "May\r\n\r\nDesign;Clients;TPS;\r\nPG13;1;950,5;\r\n;;;\r\npg14;1;960;\r\npg13;2.000;12."
        "345,5;\r\npg14;2.000;23.456;\r\n",
        "\"design\"\t\"clients\"\t\"tps\"\tnotes\npg13\t1\t950."
        "5\t\"two\nlines\"\npg14\t1\t960\npg13\t2,000\t12,345.5\npg14\t2 000\t2.3456e4\n",
        "| clients | pg13 | pg14 |\n|---|---|---|\n| 1 | 950.5 | 960 |\n| 2000 | 12345.5 | 23456 "
        "|\n",
        "> I ran it with many clients\n> conns   tps pg13    tps pg14\n>\n> 1       950.5       "
        "960\n> 2000    12345.5     23456\n>\n> Nice, is it not?\n"};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        cr_expect_str_eq(rows_of(tables[i], "t.csv"),
                         "pg13 1 950.5; pg14 1 960; pg13 2000 12345.5; pg14 2000 23456; ");
}

Test(observed, columns_can_be_told_what_they_hold) {
    cr_expect_str_eq(rows_of("Clients   With patch 5   Base   %Diff\n4   110   100   +10%\n",
                             "{file: t.csv, columns: {With patch 5: pg14, Base: pg13}}"),
                     "pg14 4 110; pg13 4 100; ");
}

Test(observed, what_is_ambiguous_is_refused) {
    const char *const cases[][2] = {{"clients;tps\n1;1,234\n", "t.csv:2: '1,234' is ambiguous"},
                                    {"clients,tps\n1.000,50\n", "'1.000' is ambiguous"},
                                    {"clients,tps\n1,12,345\n", "the row has 3 cells"},
                                    {"clients;tps\n1;1,5\n2;2.5\n", "another decimal mark"},
                                    {"clients,master,patched\n1,5,6\n", "unknown column 'master'"},
                                    {"clients,tps,TPS\n1,5,6\n", "hold the same thing"},
                                    {"clients,tps\n1,fast\n", "tps cannot be 'fast'"},
                                    {"tps\n100\n", "how many clients"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("t.csv", cases[i][0]);
        expect_text(refusal_of(BASIC "observed: t.csv\n"), cases[i][1]);
    }
}

Test(long_scenario, every_built_in_scenario_and_machine_loads) {
    int loaded = 0;
    for (const Source *source = BUILT_INS; source < BUILT_INS + BUILT_IN_COUNT; source++) {
        Error error;
        Plan plan;
        if (!source_is_of_kind(&SCENARIO_FILES, source) || !contains(source->text, "\nmachine:"))
            continue;
        Scenario *scenario = scenario_from_source(test_arena(), source, &(Settings){0}, &error);
        cr_expect(scenario != NULL && plan_build(scenario, &plan, &error), "%s", error.message);
        loaded++;
    }
    cr_expect_geq(loaded, 20);
    cr_expect_geq(plan_of("machine: all\ndesigns: pg18\nclients: 1\n").points.count, 11);
}
