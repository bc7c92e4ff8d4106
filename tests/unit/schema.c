#include "../support/counts.h"

#define BASE SMALL_MACHINE "designs: pg18\nclients: 2\n"

static const TableSpec *spec_of(const Point *point, const char *name) {
    const size_t id = strings_find(&point->config.catalog->tables, name);
    cr_assert_lt(id, point->config.catalog->tables.count, "%s", name);
    return &point->config.tables[id];
}

static void write_orders(void) {
    write_file("s.sql", "SELECT 1 FROM orders WHERE id = 1;\nINSERT INTO log VALUES (1);\n");
}

Test(schema, pgbench_tables_follow_the_scale_and_can_be_overridden) {
    const Plan plan = plan_of(BASE "scale: 30\ntables: {pgbench_accounts: {partitions: 8}}\n");
    const TableSpec *accounts = spec_of(plan.points.items, "pgbench_accounts");
    cr_expect(accounts->rows == 3000000 && accounts->partitions == 8 && accounts->indexes == 1);
    cr_expect_str_eq(accounts->partition_key, "aid");
    cr_expect_eq(spec_of(plan.points.items, "pgbench_tellers")->rows, 300);
    cr_expect_eq(spec_of(plan.points.items, "pgbench_history")->indexes, 0);
}

Test(schema, only_a_table_that_is_searched_gets_an_index_unasked) {
    write_orders();
    const Plan plan = plan_of(BASE "workload: [s.sql, select-only]\n");
    const TableSpec *orders = spec_of(plan.points.items, "orders");
    cr_expect(orders->indexes == 1 && orders->rows == 1000000 && !orders->declared);
    cr_expect_eq(spec_of(plan.points.items, "log")->indexes, 0);
    cr_expect_eq(spec_of(plan.points.items, "pgbench_accounts")->rows, 100000);
}

Test(schema, a_sweep_makes_points_of_their_own_that_match_their_rows) {
    write_orders();
    write_file("o.csv", "tables.orders.indexes,clients,tps\n20,2,111\n1,2,999\n");
    const Plan plan = plan_of(BASE "workload: s.sql\nobserved: o.csv\n"
                                   "tables: {public.Orders: {indexes: 3, partition_key: ID}}\n"
                                   "tables.orders.indexes: [1, 20]\n");
    const Point *points = plan.points.items;
    cr_assert_eq(plan.points.count, 2);
    cr_expect_eq(spec_of(&points[1], "orders")->indexes, 20);
    cr_expect_str_eq(spec_of(&points[1], "orders")->key, "id");
    cr_expect_str_eq(settings_text(&points[1].shown, "tables.orders.indexes"), "20");
    cr_expect(points[0].load != points[1].load);
    cr_expect(points[0].observed->tps == 999 && points[1].observed->tps == 111);
}

Test(schema, bad_tables_are_refused) {
    write_orders();
    const char *const cases[][2] = {
        {"tables: {order: {rows: 5}}", "no script uses the table 'order'"},
        {"tables: {orders: {indices: 5}}", "indices"},
        {"tables.orders.index: 5", "indexes"},
        {"tables.orders: 5", "tables.NAME.KEY"},
        {"tables: {orders: {rows: 0}}", "rows cannot be 0"},
        {"tables: {orders: {partitions: 1000, indexes: 19}}", "20020 relations"},
        {"cpu.s.7: 5us", "unknown statement 'cpu.s.7'"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_text(refusal_of(formatted(BASE "workload: s.sql\n%s\n", cases[i][0])), cases[i][1]);
}

Test(schema, tables_and_times_are_in_a_stored_result) {
    write_orders();
    write_file("s.yaml", BASE "workload: s.sql\nmax_events: 2000\n");
    output_of("pgcontend run s.yaml --no-plot --db r.db --set tables.orders.rows=10,20 "
              "--set cpu.s.1=1us,2us");
    expect_text(output_of("sqlite3 r.db 'SELECT count(*) FROM results WHERE member = 0'"), "4");
}

static Time time_of(const Point *point, const Config *config, size_t statement) {
    return config_statement_time(config, point->workload->statements.items[statement]);
}

static void write_report(const char *function) {
    write_file("report.sql",
               formatted("SELECT %s();\nSELECT 1;\nSELECT g(); -- pgcontend: cpu 5us\n", function));
}

/* Of the first statement's time, over the members of the ensemble. */
static double spread_of(const Plan *plan) {
    const Point *point = plan->points.items;
    const Ensemble *ensemble = point_ensemble(test_arena(), point, 20);
    Time low = NEVER;
    Time high = 0;
    VEC_EACH (const double *const, member, ensemble->members) {
        const Config config =
            point_config_with(point, &plan->scenario->params, &ensemble->keys, *member);
        low = earlier(low, time_of(point, &config, 0));
        high = later(high, time_of(point, &config, 0));
    }
    return (double)high / (double)low;
}

Test(schema, an_unpriced_statement_has_a_wide_prior_until_its_time_is_set) {
    write_report("f");
    const Plan open = plan_of(BASE "workload: report.sql\n");
    const Point *point = open.points.items;
    cr_expect_eq(time_of(point, &point->config, 0), UNPRICED_TIME);
    cr_expect(time_of(point, &point->config, 1) == 0 && time_of(point, &point->config, 2) == 0);
    cr_expect_gt(spread_of(&open), 1000);
    const Plan set = plan_of(BASE "workload: report.sql\ncpu.Report.1: 70us\n");
    cr_expect_eq(time_of(set.points.items, &set.points.items->config, 0), 70 * MICROSECOND);
    cr_expect_eq(spread_of(&set), 1);
}

Test(schema, a_fitted_time_belongs_to_its_own_statement) {
    write_report("f");
    const Plan first = plan_of(BASE "workload: report.sql\n");
    const Settings conditions = point_conditions(test_arena(), first.points.items);
    const char *scenario = formatted(
        BASE
        "workload: report.sql\ncalibration:\n  machine: \"%s\"\n  domain: {cpu.report.1: [%s]}\n"
        "  constants: [cpu.report.1]\n  ensemble: [[300us], [300us], [300us]]\n",
        first.points.items->machine->name, settings_text(&conditions, "cpu.report.1"));
    const Plan same = plan_of(scenario);
    cr_expect_eq(time_of(same.points.items, &same.points.items->config, 0), 300 * MICROSECOND);
    write_report("another");
    const Plan other = plan_of(scenario);
    cr_expect_eq(time_of(other.points.items, &other.points.items->config, 0), UNPRICED_TIME);
    cr_expect_gt(spread_of(&other), 1);
}

Test(schema, a_fit_refuses_more_constants_than_it_can_hold) {
    Text script = text_new(test_arena());
    for (int i = 0; i < 60; i++)
        text_add(&script, "SELECT f();\n");
    write_file("s.sql", script.bytes);
    write_file("o.csv", "clients,tps\n1,100\n2,200\n");
    write_file("s.yaml", BASE "workload: s.sql\nobserved: o.csv\n");
    expect_text(shell("pgcontend calibrate s.yaml --quick -o fitted.yaml").err,
                "uncertain constants");
}

Test(schema, a_scan_reads_the_whole_table_or_says_that_its_size_is_not_known) {
    write_file("all.sql", "SELECT a FROM t;\n");
    const char *load =
        SMALL_MACHINE "designs: pg18\nworkload: all.sql\nclients: 1\nprecision: 10%\n";
    const Plan unknown = plan_of(load);
    cr_assert_eq(unknown.scenario->catalog.warnings.count, 1);
    expect_text(unknown.scenario->catalog.warnings.items[0], "all.sql:1: no condition restricts t");
    const Plan known = plan_of(formatted("%stables: {t: {rows: 61000, row_bytes: 97}}\n", load));
    const Breakdown counts = breakdown_of_point(known.points.items);
    cr_expect_eq(known.scenario->catalog.warnings.count, 0);
    expect_within(breakdown_count(&counts, "page_accesses"), 1000, 1e-9, "pages");
}
