/* explain's remedies, against the same changes made in the scripts and settings themselves. */
#include "explain/remedies.h"

#include "../support/support.h"
#include "output/limits_text.h"

#define QUICK                                                                                      \
    SMALL_MACHINE "designs: pg17\nprecision: 4%\nmax_events: 200000\nflush_time: 1ms\n"            \
                  "ensemble: 0\n"
#define APPLICATION QUICK "clients: 4\nworkload: ./app.sql\n"
#define HOT_UPDATE "UPDATE counters SET n = n + 1 WHERE id = 1;\n"
#define OTHER_UPDATE "UPDATE accounts SET v = 0 WHERE id = :client_id;\n"

static Explanation explained(const char *scenario, bool with_remedies) {
    Plan *plan = NEW(test_arena(), Plan);
    *plan = plan_of(scenario);
    Explanation explanation;
    Error error;
    cr_assert(
        explain(test_arena(), plan, plan->points.items, 1, &explanation, &error) &&
            (!with_remedies || remedies_find(plan->scenario, "pg18", 1, &explanation, &error)),
        "%s", error.message);
    return explanation;
}

static const Remedy *find(const Explanation *explanation, const char *name) {
    VEC_EACH (const Remedy, remedy, explanation->remedies)
        if (text_equal(remedy->name, name))
            return remedy;
    return NULL;
}

static const Remedy *helpful(const Explanation *explanation, const char *name) {
    const Remedy *remedy = find(explanation, name);
    cr_assert(remedy != NULL && remedy->helps, "%s", name);
    return remedy;
}

static void expect_as_if_written(const Remedy *remedy, const char *script) {
    write_file("app.sql", script);
    expect_within(remedy->tps, tps_of(APPLICATION), 0.15, remedy->name);
}

Test(slow_remedies, a_hot_rows_are_what_the_changed_scripts_give) {
    write_file("app.sql", "BEGIN;\n" HOT_UPDATE
                          "\\if :client_id >= 0\n\\sleep 4 ms\n\\endif\n" OTHER_UPDATE "COMMIT;\n");
    const Explanation explanation = explained(APPLICATION "rate: 50\n", true);
    expect_within(helpful(&explanation, "async-commit")->tps,
                  tps_of(APPLICATION "synchronous_commit: off\n"), 0.1, "asynchronous commit");
    const Remedy *split = helpful(&explanation, "split-row");
    cr_expect_str_eq(split->places.items[0], "app.sql:2");
    expect_as_if_written(
        split,
        formatted(
            "\\set id random(1, %.0f)\nBEGIN;\nUPDATE counters SET n = n + 1 WHERE id = :id;\n"
            "\\sleep 4 ms\n" OTHER_UPDATE "COMMIT;\n",
            split->amount));
    expect_as_if_written(helpful(&explanation, "touch-last"),
                         "BEGIN;\n\\sleep 4 ms\n" OTHER_UPDATE HOT_UPDATE "COMMIT;\n");
    expect_as_if_written(helpful(&explanation, "shorter-pause"),
                         "BEGIN;\n" HOT_UPDATE "\\sleep 2 ms\n" OTHER_UPDATE "COMMIT;\n");
    cr_expect_null(find(&explanation, "more-cores"));
    cr_expect(!find(&explanation, "prepared-statements")->helps);
    for (const Remedy *remedy = explanation.remedies.items + 1; remedy->helps; remedy++)
        cr_expect_geq(remedy[-1].tps, remedy->tps);
}

Test(remedies, a_pause_before_the_lock_is_not_blamed) {
    write_file("app.sql", "BEGIN;\n\\sleep 100 us\n" HOT_UPDATE "COMMIT;\n");
    const Explanation explanation = explained(
        SMALL_MACHINE
        "designs: pg17\nprecision: 10%\nmax_events: 20000\nclients: 3\nworkload: ./app.sql\n",
        true);
    helpful(&explanation, "split-row");
    cr_expect_null(find(&explanation, "shorter-pause"));
    cr_expect_null(find(&explanation, "touch-last"));
}

static const char SCHEMA[] =
    "CREATE TABLE counters (id int PRIMARY KEY, n int);\n"
    "CREATE TABLE orders (counter int CONSTRAINT owner REFERENCES counters);\n"
    "CREATE TABLE events (kind int);\n"
    "CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql AS\n"
    "$$ BEGIN UPDATE counters SET n = n + 1 WHERE id = 1; RETURN NEW; END $$;\n"
    "CREATE TRIGGER tallied AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION tally();\n";

Test(slow_remedies, a_hidden_lock_is_named_with_its_table_and_statement) {
    static const char *const CASES[][2] = {
        {"INSERT INTO events VALUES (1);\n",
         "the INSERT at app.sql:1, through the trigger tallied"},
        {"INSERT INTO counters VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET n = 2;\n",
         "the upsert at app.sql:1"}};
    write_file("schema.sql", SCHEMA);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_file("app.sql", CASES[i][0]);
        const Explanation explanation =
            explained(APPLICATION "schema: schema.sql\nstandby_latency: 2ms\n", false);
        const char *headline = limit_headline(test_arena(), &explanation);
        cr_expect_str_eq(limit_id(test_arena(), &explanation), "rows:counters");
        expect_text(headline, CASES[i][1]);
        expect_text(headline, "synchronous standby");
    }
}

Test(slow_remedies, a_weaker_lock_lets_a_foreign_keys_checks_pass) {
    write_file("schema.sql", SCHEMA);
    write_file("child.sql", "INSERT INTO orders VALUES (1);\n");
    static const char PARENT[] =
        "BEGIN;\nSELECT n FROM counters WHERE id = 1 FOR %s;\n\\sleep 20 ms\nCOMMIT;\n";
    const char *scenario = QUICK "schema: schema.sql\ngroups: [{clients: 1, workload: "
                                 "./child.sql}, {clients: 1, workload: ./parent.sql}]\n";
    write_file("parent.sql", formatted(PARENT, "UPDATE"));
    const Explanation explanation = explained(scenario, true);
    expect_text(limit_headline(test_arena(), &explanation), "SELECT FOR UPDATE at parent.sql:2");
    write_file("parent.sql", formatted(PARENT, "NO KEY UPDATE"));
    const double unhindered = tps_of(scenario);
    expect_within(helpful(&explanation, "weaker-lock")->tps, unhindered, 0.15, "a weaker lock");
    expect_within(helpful(&explanation, "drop-foreign-key")->tps, unhindered, 0.15,
                  "no foreign key");
}

Test(slow_remedies, one_order_of_locks_ends_the_deadlocks) {
    static const char UPDATES[] =
        "BEGIN;\nUPDATE t SET v = 0 WHERE id = :%s;\nUPDATE t SET v = 0 WHERE id = :%s;\nCOMMIT;\n";
    static const char KEYS[] = "\\set a random(1, 4)\n\\set b random(1, 4)\n\\set c least(:a, "
                               ":b)\n\\set d greatest(:a, :b)\n";
    write_file("app.sql", formatted("%s%s", KEYS, formatted(UPDATES, "a", "b")));
    const Explanation explanation = explained(APPLICATION, true);
    expect_text(limit_headline(test_arena(), &explanation), "fail");
    expect_as_if_written(helpful(&explanation, "lock-order"),
                         formatted("%s%s", KEYS, formatted(UPDATES, "c", "d")));
}

Test(slow_remedies, lock_timeout_ends_the_queue_behind_ddl) {
    write_file("read.sql", "SELECT v FROM t WHERE id = 1;\n");
    write_file("long.sql", "BEGIN;\nSELECT v FROM t WHERE id = 1;\n\\sleep 200 ms\nCOMMIT;\n");
    write_file("ddl.sql", "ALTER TABLE t ADD COLUMN x int;\n");
    const Explanation explanation =
        explained(QUICK "groups: [{clients: 1, workload: ./read.sql, think_time: 5ms}, {clients: "
                        "1, workload: ./long.sql},\n"
                        "  {clients: 1, workload: ./ddl.sql, think_time: 50ms}]\n",
                  true);
    cr_expect_str_eq(limit_id(test_arena(), &explanation), "table:t");
    cr_expect_str_eq(helpful(&explanation, "lock-timeout")->places.items[0], "ddl.sql:1");
}

Test(slow_remedies, waits_that_are_no_locks_and_failures_that_never_wait) {
    static const char *const CASES[][3] = {
        {"SELECT v FROM t WHERE id = 1; -- pgcontend: waits 2ms\n", "", "reads"},
        {OTHER_UPDATE, "standby_latency: 5ms\n", "standby"},
        {"SELECT pg_sleep(0.01);\n", "", "load"},
        {"BEGIN;\nSELECT v FROM t WHERE id = 1 FOR UPDATE NOWAIT;\n\\sleep 1 ms\nCOMMIT;\n",
         "think_time: 200us\n", "rows:t"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_file("app.sql", CASES[i][0]);
        const Explanation explanation =
            explained(formatted("%s%s", APPLICATION, CASES[i][1]), false);
        cr_expect_str_eq(limit_id(test_arena(), &explanation), CASES[i][2]);
    }
}

/* Two clients take turns, so each transaction waits exactly once. */
Test(remedies, a_lock_blocks_as_often_as_it_is_waited_for) {
    write_file("app.sql", "BEGIN;\nSELECT pg_advisory_xact_lock(1);\n\\sleep 5 ms\nCOMMIT;\n");
    const Plan plan = plan_of(QUICK "clients: 2\nworkload: ./app.sql\n");
    const Outcome outcome = run_point(plan.points.items);
    const Breakdown breakdown =
        breakdown_of(test_arena(), &plan.points.items[0].config, &outcome.counters);
    expect_within(breakdown.locks.items[0].blocks, 1, 0.05, "blocks");
}

Test(slow_remedies, every_format_has_them) {
    write_file("s.yaml", QUICK "workload: select-only\nclients: 16\ncores_per_socket: 1\n");
    static const char *const FORMS[][2] = {
        {"--format csv", ",remedies,more-cores,gain_pct,"},
        {"--format json", "\"prepared-statements\""},
        {"--format mail", "Use prepared statements"},
        {"-o page.html && cat page.html", "<li>Use prepared statements"}};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        expect_text(
            output_of(formatted("pgcontend explain s.yaml --no-plot --set max_events=50000 %s",
                                FORMS[i][0])),
            FORMS[i][1]);
}

/* Each load is built around one cause, whose remedy must be among those that help. */
Test(long_remedies, each_cause_gets_its_own) {
    write_file("find.sql", "\\set id random(1, 1000000)\nSELECT * FROM t WHERE v = :id;\n");
    write_file("add.sql", "INSERT INTO t (v) VALUES (1);\n");
    write_file(
        "take.sql",
        "DELETE FROM jobs WHERE id = (SELECT id FROM jobs LIMIT 1 FOR UPDATE SKIP LOCKED);\n");
    write_file(
        "cold.sql",
        "\\set id random(1, 1000000)\nSELECT * FROM t WHERE id = :id; -- pgcontend: waits 1ms\n");
    write_file("hot.sql", HOT_UPDATE);
    const char *const cases[][2] = {
        {"fewer-indexes",
         "workload: add.sql\nclients: 16\nsynchronous_commit: off\ntables: {t: {indexes: 20}}\n"},
        {"fewer-partitions",
         "workload: find.sql\nclients: 16\ntables: {t: {partitions: 50, indexes: 2, key: id}}\n"},
        {"end-old-transaction",
         "workload: take.sql\nclients: 16\nsynchronous_commit: off\nxmin_age: 20000\n"},
        {"faster-reads", "workload: cold.sql\nclients: 8\n"},
        {"local-commit", "workload: hot.sql\nclients: 4\nstandby_latency: 2ms\n"},
        {"faster-disk", "workload: add.sql\nclients: 2\n"},
        {"more-connections", "workload: cold.sql\nclients: 4\n"},
        {"keep-connections", "workload: select-only\nclients: 8\nreconnect: on\n"},
        {"more-buffers", "workload: select-only\nclients: 32\nscale: 1000\nshared_buffers: "
                         "16MB\nprotocol: prepared\n"},
        {"more-poolers", "workload: select-only\nclients: 64\npool_size: 32\nprotocol: "
                         "prepared\nclient_location: remote\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Explanation explanation = explained(formatted("%s%s", QUICK, cases[i][1]), true);
        const Remedy *remedy = find(&explanation, cases[i][0]);
        cr_expect(remedy != NULL && remedy->helps, "%s is %s; the first is %s", cases[i][0],
                  remedy != NULL ? "of no help" : "not tried",
                  explanation.remedies.count > 0 ? explanation.remedies.items[0].name : "none");
    }
}
