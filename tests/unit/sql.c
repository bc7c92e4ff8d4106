#include "../support/support.h"

static Catalog catalog;

static const Script *try_script(const char *text, Error *error) {
    catalog = catalog_new(test_arena());
    return script_read(test_arena(), &catalog, &(Source){"s.sql", text, false}, error);
}

/* The last statement of a script in which :a and :b are set. */
static const Statement *statement_of(const char *sql) {
    Error error;
    const Script *script = try_script(formatted("\\set a 1\n\\set b 1\n%s", sql), &error);
    cr_assert_not_null(script, "%s: %s", sql, error.message);
    return *VEC_LAST(script->statements);
}

static Digest key_at(const Statement *statement, int64_t a) {
    Value variables[BUILT_IN_VARIABLES + 2] = {[BUILT_IN_VARIABLES] = {.integer = a}};
    Evaluator evaluator = {.variables = variables};
    Digest key = DIGEST_START;
    const Formulas *lists[] = {&statement->uses.items[0].name_parts, &statement->uses.items[0].key};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        VEC_EACH (const Formula *const, part, *lists[i])
            key = digest_number(key, value_integer(formula_evaluate(&evaluator, *part)));
    cr_expect_null(evaluator.problem);
    return key;
}

Test(sql, the_key_is_whatever_varies) {
    const struct {
        const char *sql;
        size_t rows; /* that 200 values of :a reach */
    } cases[] = {{"UPDATE t SET n = 1 WHERE k = 'w-' || :a", 200},
                 {"UPDATE t SET n = 1 WHERE state = 'new' AND id = CAST(:a AS int)", 200},
                 {"UPDATE t SET n = 1 WHERE u = md5(:a::text)::uuid AND gone = false", 200},
                 {"UPDATE t SET n = 1 WHERE k = 'user:a'", 200},
                 {"UPDATE t SET n = 1 WHERE k = $$it's :a$$", 200},
                 {"UPDATE t SET n = 1 WHERE k = 'user::a' AND at = '12:mm'", 1},
                 {"UPDATE t SET n = 1 WHERE :a + 1 = t.id AND n >= :b", 200},
                 {"UPDATE t SET n = 1 WHERE id = 1 AND n >= :a", 1},
                 {"UPDATE t SET n = 1 WHERE (w, d) = (1, :a)", 200},
                 {"UPDATE t SET n = 1 WHERE id IN (:a)", 200},
                 {"UPDATE t SET n = 1 WHERE id = :a % 10", 10},
                 {"UPDATE t SET n = 1 WHERE id = abs(hashtext(':a')) % 4", 4},
                 {"UPDATE t SET n = :a WHERE a$b$c = 1", 1},
                 {"UPDATE t_:a SET n = 1 WHERE id = 1", 200},
                 {"WITH x AS (DELETE FROM t WHERE id = :a RETURNING *) SELECT * FROM x", 200},
                 {"PREPARE p(int) AS UPDATE t SET n = 1 WHERE id = $1; EXECUTE p(:a)", 200}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Statement *statement = statement_of(cases[i].sql);
        Strings keys = {0};
        for (int64_t a = 1; a <= 200; a++)
            strings_intern(test_arena(), &keys, digest_hex(test_arena(), key_at(statement, a)));
        cr_expect(statement->kind == STATEMENT_UPDATE && keys.count == cases[i].rows &&
                      catalog.warnings.count == 0,
                  "%s: %zu rows", cases[i].sql, keys.count);
    }
}

Test(sql, the_order_of_conditions_does_not_change_the_row) {
    const Digest one = key_at(statement_of("DELETE FROM t WHERE w = 7 AND d = :a"), 3);
    cr_expect_eq(key_at(statement_of("DELETE FROM t WHERE d = ':a' AND w = '7'"), 3), one);
}

/* Each use as its table, its action, its selection and its rows; with ! if it skips locked rows. */
static const char *uses_of(const char *sql) {
    Text text = text_new(test_arena());
    const Statement *statement = statement_of(sql);
    VEC_EACH (const TableUse, use, statement->uses)
        text_add(&text, "%s:%c%c%u%s ", catalog.tables.items[use->table], "-RKSNLUDI"[use->action],
                 "aksr"[use->selection], use -> rows, use -> skips_locked ? "!" : "");
    return text.bytes;
}

Test(sql, each_table_is_a_use) {
    const char *const cases[][2] = {
        {"SELECT 1 FROM o, c x, r WHERE o.id = :a AND x.id = o.c AND r.id = x.r",
         "o:Rk1 c:Rs1 r:Rs1 "},
        {"SELECT 1 FROM o JOIN c USING (id) WHERE c.n = :a FOR SHARE OF c", "c:Sk1 o:Rs1 "},
        {"SELECT 1 FROM o, c WHERE o_id = :a AND c_id = o_c", "o:Rk1 c:Rs1 "},
        {"SELECT (SELECT v FROM c WHERE c.id = o.c) FROM o WHERE id = :a", "o:Rk1 c:Rs1 "},
        {"WITH t AS (SELECT * FROM t WHERE id = :a) SELECT * FROM t", "t:Rk1 "},
        {"SELECT * FROM t WHERE id > :a LIMIT 20", "t:Rr20 "},
        {"SELECT extract(epoch FROM now())", ""},
        {"UPDATE q SET s = 1 WHERE id IN (SELECT id FROM q WHERE s = 0 LIMIT 5 FOR UPDATE SKIP "
         "LOCKED)",
         "q:Us5! q:Ls5! "},
        {"WITH j AS (SELECT id FROM q LIMIT 1 FOR UPDATE SKIP LOCKED) DELETE FROM q USING j WHERE "
         "q.id = j.id",
         "q:Ds1! q:Ls1! "},
        {"SELECT 1 AS n \\gset\nUPDATE t SET v = 1 WHERE w = 1 AND id = :n", "t:Us1 "},
        {"INSERT INTO t SELECT i FROM generate_series(1, 50) i", "t:Ia50 "},
        {"DELETE FROM t WHERE id = :a; /* pgcontend: rows 0 */", "t:Dk0 "}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        cr_expect_str_eq(uses_of(cases[i][0]), cases[i][1], "%s: %s", cases[i][0],
                         uses_of(cases[i][0]));
}

Test(sql, locks_sequences_and_savepoints_are_found) {
    const Advisory tried = statement_of("SELECT pg_try_advisory_xact_lock_shared(1, :a)")->advisory;
    cr_expect(tried.action == ADVISORY_TRY && tried.shared && !tried.for_session &&
              tried.key.count == 2);
    const Advisory freed = statement_of("SELECT pg_catalog.pg_advisory_unlock(:a)")->advisory;
    cr_expect(freed.action == ADVISORY_UNLOCK && !freed.shared && freed.for_session);
    cr_expect(statement_of("NOTIFY c, 'n:a'")->call == CALL_NOTIFY);
    cr_expect(statement_of("SELECT pg_notify('c', '')")->call == CALL_NOTIFY &&
              catalog.warnings.count == 0);
    const Statement *insert = statement_of("INSERT INTO t VALUES (nextval('s')), (nextval('s'))");
    cr_expect(insert->sequences == 1 && insert->rows == 2 && insert->uses.items[0].calls_nextval);
    cr_expect_eq(statement_of("ROLLBACK TO s")->savepoint, SAVEPOINT_ROLLBACK);
    const Statement *nested = statement_of("/*\n * pgcontend: runs 90 times in a savepoint\n *   "
                                           "DELETE FROM t WHERE id = :a\n */ CALL p()");
    cr_expect(nested->in_subtransaction && nested->repeats == 90 && nested->id == 1);
    cr_expect_eq(catalog.warnings.count, 0);
}

Test(sql, notes_find_their_statements) {
    cr_expect_eq(statement_of("/* a; /* b */ c; */ /* pgcontend: cpu 3us */ SELECT 1")->cpu,
                 3 * MICROSECOND);
    cr_expect(statement_of("SELECT 1; /* pgcontend: cpu 3us */ SELECT 2")->stated);
    cr_expect(!statement_of("SELECT 1 AS n \\gset -- pgcontend: cpu 3us\nSELECT 2")->stated);
    cr_expect(catalog.statements.items[0]->stated);
}

Test(sql, gset_names_columns_as_postgresql_does) {
    statement_of(
        "SELECT max(aid), extract(epoch FROM now()) AS x, (SELECT y FROM u LIMIT 1), t.z::int "
        "FROM t \\gset p_\n\\set s :p_max + :p_x + :p_y + :p_z\n");
    statement_of("SELECT * FROM t WHERE id = 1 \\gset\n\\set s :anything\n");
    write_file("s.sql", "SELECT max(aid) FROM t \\gset\n\\set a random(1, :max)\nSELECT :a;\n");
    const char *scenario =
        SMALL_MACHINE "designs: pg18\nclients: 1\nworkload: s.sql\nmax_events: 5000\n";
    expect_text(refusal_of(scenario), "variables: {NAME: VALUE}");
    cr_expect_gt(tps_of(formatted("%svariables: {max: 9}\n", scenario)), 0);
}

Test(sql, integers_do_not_overflow_unnoticed) {
    write_file("s.sql", "\\set a 9223372036854775807 + :scale\nSELECT 1;\n");
    expect_text(refusal_of(SMALL_MACHINE "designs: pg18\nclients: 1\nworkload: s.sql\n"),
                "bigint out of range");
}

static const char *repeated(const char *format, int count) {
    Text text = text_new(test_arena());
    for (int i = 0; i < count; i++)
        text_add(&text, format, i);
    return text.bytes;
}

static bool reads(const char *text) {
    return try_script(text, &(Error){0}) != NULL;
}

Test(sql, the_limits_are_as_stated) {
    cr_expect(reads(repeated("END;", MAX_COMMANDS)));
    cr_expect(!reads(repeated("END;", MAX_COMMANDS + 1)));
    cr_expect(reads(formatted("%sEND;", repeated("\\set v%d 1\n", MAX_VARIABLES))));
    cr_expect(!reads(formatted("%sEND;", repeated("\\set v%d 1\n", MAX_VARIABLES + 1))));
    cr_expect_eq(
        statement_of(formatted("INSERT INTO t VALUES %s(0, '')", repeated("(%d, 'x'), ", 999)))
            ->rows,
        1000);
    cr_expect(reads(formatted("DELETE FROM t WHERE id = 1%s", repeated("+1", 990))));
    cr_expect(reads(formatted("SELECT %strue", repeated("NOT ", 1990))));
}

Test(sql, what_would_overflow_the_parser_is_refused) {
    const char *const chains[] = {
        "+1", "::int", ", 1 UNION SELECT 1", "+ t.or", "+ CASE WHEN a OR b THEN 1 END", "+ (1"};
    for (size_t i = 0; i < COUNT_OF(chains); i++) {
        Error error;
        cr_assert_null(try_script(formatted("SELECT 1%s", repeated(chains[i], 20000)), &error));
        expect_text(error.message, "nested too deeply");
    }
}

Test(sql, check_says_how_a_statement_was_understood) {
    write_file("s.sql", "\\set Id 1\nUPDATE t SET n = f(n) WHERE id = :Id;\n");
    const char *said = output_of("pgcontend check s.sql");
    expect_text(said, "t (RowExclusiveLock): updates 1 row, chosen by :Id; compares id; sets n");
    expect_text(said, "the function f(); its time is the constant cpu.s.2");
}
