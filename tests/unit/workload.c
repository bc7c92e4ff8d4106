#include <math.h>

#include "../support/support.h"

static Catalog catalog;

static const Script *try_script(const char *text, Error *error) {
    catalog = catalog_new(test_arena());
    return script_read(test_arena(), &catalog, &(Source){"s.sql", text, false}, error);
}

static const Script *script_of(const char *text) {
    Error error;
    const Script *script = try_script(text, &error);
    cr_assert_not_null(script, "%s", error.message);
    return script;
}

static double mean_of(const char *expression, int draws) {
    const Formula *formula =
        script_of(formatted("\\set x %s\nSELECT 1;", expression))->commands.items[0].formula;
    Random random = random_stream(1, 1);
    Evaluator evaluator = {(Value[]){{.integer = 7}}, &random, NULL};
    double sum = 0;
    for (int i = 0; i < draws; i++)
        sum += value_real(formula_evaluate(&evaluator, formula));
    cr_expect_null(evaluator.problem);
    return sum / draws;
}

Test(workload, expressions_mean_what_they_do_in_pgbench) {
    const struct {
        const char *text;
        double value;
    } cases[] = {{"5 / 3 + 10 % 4 * :scale", 15},
                 {"5 / 2.0", 2.5},
                 {"1 | 2 # 7 & 5", 4},
                 {"-2 * -3 << 1", 12},
                 {"CASE WHEN :scale < 5 THEN 1 WHEN NOT false THEN 2 ELSE 3 END", 2},
                 {"least(5, 4.5, 9) + greatest(1, 2) + abs(-3)", 9.5},
                 {"int(5.4 + 3.8) + pow(2, 10)", 1033},
                 {"1 \\\n + 2 -- three", 3},
                 {"(1 NOTNULL) + (1 ISNULL)", 1},
                 {"-9223372036854775808 + 9223372036854775807", -1},
                 {"(1 IS NOT NULL) AND 2 <> 3", 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_within(mean_of(cases[i].text, 1), cases[i].value, 1e-12, cases[i].text);
}

Test(workload, distributions_have_their_shapes) {
    double zeta = 0;
    for (int rank = 1; rank <= 100; rank++)
        zeta += pow(rank, -1.5);
    expect_within(mean_of("random(1, 10)", 100000), 5.5, 0.01, "the uniform mean");
    expect_within(mean_of("random_zipfian(1, 100, 1.5) = 2", 100000), pow(2, -1.5) / zeta, 0.03,
                  "the second rank's share");
    expect_within(mean_of("random_exponential(1, 100, 5) <= 20", 100000),
                  (1 - exp(-1)) / (1 - exp(-5)), 0.02, "the first fifth's share");
    expect_within(mean_of("abs(random_gaussian(1, 1000, 4) - 500.5) < 125", 100000), 0.6827, 0.02,
                  "the share within one deviation");
    expect_within(mean_of("permute(random(0, 99), 100) = 17", 100000), 0.01, 0.15,
                  "a permuted value's share");
}

Test(workload, statements_are_classed) {
    const struct {
        const char *sql;
        StatementKind kind;
        uint32_t rows;
        size_t key_parts;
    } cases[] = {{"select a from public.T where id = :scale", STATEMENT_SELECT, 1, 0},
                 {"SELECT ';' /* ; */ FROM t WHERE id = 1 FOR UPDATE", STATEMENT_UPDATE, 1, 1},
                 {"UPDATE t SET v = v + 1\n WHERE w = :scale AND d = :client_id + 1",
                  STATEMENT_UPDATE, 1, 2},
                 {"DELETE FROM t WHERE name = 'it''s'", STATEMENT_UPDATE, 1, 1},
                 {"INSERT INTO t (a, b) VALUES (1, abs(2)), (3, $$;$$), (5, 6) RETURNING (a)",
                  STATEMENT_INSERT, 3, 0},
                 {"START TRANSACTION", STATEMENT_BEGIN, 1, 0},
                 {"ROLLBACK TO SAVEPOINT s", STATEMENT_UTILITY, 1, 0},
                 {"abort", STATEMENT_ROLLBACK, 1, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Script *script = script_of(cases[i].sql);
        const Statement *statement = script->commands.items[0].statement;
        cr_expect(script->round_trips == 1 && statement->kind == cases[i].kind &&
                      statement->rows == cases[i].rows &&
                      (statement->kind == STATEMENT_UPDATE ? statement->uses.items[0].key.count
                                                           : 0) == cases[i].key_parts &&
                      catalog.warnings.count == 0,
                  "%s", cases[i].sql);
    }
}

Test(workload, what_is_not_modelled_is_refused_by_name_and_line) {
    const char *const cases[][2] = {
        {"SELECT 1;\n\\shell ls", "s.sql:2: \\shell is not modelled"},
        {"SELECT 1;\nCREATE TABLE t ();", "s.sql:2: 'create table' is not modelled"},
        {"DISCARD ALL;", "'discard all' is not modelled"},
        {"SELECT 1 INTO t;", "SELECT INTO is not modelled"},
        {"SELECT 'é',\n 2 FROM FROM t;", "s.sql:2: syntax error at or near \"FROM\""},
        {"\\sleep 0.5 ms\nSELECT 1;", "only a whole number"},
        {"BEGIN\nSELECT 1\nEND", "s.sql:1: the statement runs on"},
        {"\\set a :b\nSELECT 1;", "s.sql:1: unknown variable 'b'"},
        {"\\if true\nSELECT 1;", "s.sql:1: this \\if is never closed"},
        {"\\startpipeline\nSELECT 1;", "never closed"},
        {"SELECT 'open;", "the closing ' is missing"},
        {"-- pgcontend: cpu 50\nSELECT 1;", "s.sql:1: cpu cannot be '50'"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        cr_assert_null(try_script(cases[i][0], &error), "%s", cases[i][0]);
        expect_text(error.message, cases[i][1]);
    }
}

Test(workload, what_is_only_approximated_is_warned_of) {
    const char *const cases[][2] = {
        {"SELECT 1;\nSELECT f(1);", "s.sql:2: the time of the function f() is not known"},
        {"SELECT count(*) FROM t WHERE a = 1;", "the aggregate count()"},
        {"SELECT a FROM t WHERE a BETWEEN 1 AND 9 ORDER BY b;", "a range of rows and a sort"},
        {"SELECT pg_advisory_lock(1), pg_advisory_lock(2);", "only the first advisory"},
        {"ALTER TABLE t ADD c int;", "held for no time"},
        {"SET shared_buffers = 9;", "the scenario's value holds"},
        {"SELECT pg_sleep(random());", "how long pg_sleep sleeps"},
        {"INSERT INTO t VALUES (1) ON CONFLICT DO NOTHING;", "ON CONFLICT"},
        {"UPDATE t SET v = 0 WHERE id = (random() * 9)::int;", "taken as spread"},
        {"-- pgcontent: cpu 5us\nSELECT 1;", "s.sql:1: this comment looks like a note"},
        {"SELECT 1; /* pgcontend cpu 5us */", "looks like a note"},
        {"-- cpu 5us\nSELECT 1;", "looks like a note"},
        {"\\set n :n + 1\nSELECT 1;", ":n is used above its \\set"},
        {"BEGIN ISOLATION LEVEL SERIALIZABLE;END;", "predicate locks"},
        {"UPDATE t SET v = 0;", "all clients lock the same one"},
        {"SELECT 1 AS n \\gset\n\\set m :n + 1\n", "query results are not modelled"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        script_of(cases[i][0]);
        cr_assert_gt(catalog.warnings.count, 0, "%s", cases[i][0]);
        expect_text(catalog.warnings.items[0], cases[i][1]);
    }
}

static double snapshots_of(const char *script, const char *workload) {
    write_file("s.sql", script);
    return outcome_of(formatted(SMALL_MACHINE "designs: pg18\nclients: 1\nsynchronous_commit: "
                                              "off\nvariables: {Share: 25}\n%s\n",
                                workload))
        .result.snapshots_per_txn;
}

Test(workload, branches_weights_and_functions_run_as_often_as_they_should) {
    expect_within(snapshots_of("\\if random(1, 100) <= :Share\nSELECT 1;\n\\elif false\nSELECT "
                               "2;\n\\else\nSHOW x;\n\\endif\n",
                               "workload: s.sql"),
                  0.5, 0.1, "\\if");
    expect_within(snapshots_of("SHOW x;", "mix: [select-only@3, s.sql]"), 1.5, 0.05, "a mix");
    expect_within(snapshots_of("-- pgcontend: runs 3 times SELECT 1\n-- pgcontend: executes INSERT "
                               "INTO t VALUES (1)\nSELECT f();",
                               "workload: s.sql"),
                  7, 1e-9, "a function");
    expect_within(snapshots_of("\\setrandom a -5 -1\nSELECT 1 \\; SELECT 2;", "workload: s.sql"), 4,
                  1e-9, "a compound statement");
}
