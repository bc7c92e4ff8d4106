/* What a script sets off through a schema: foreign keys, triggers, functions and views. */
#include "../support/support.h"

#include <stdlib.h>

#include "workload/describe.h"
#include "workload/row_identity.h"
#include "workload/schema_file.h"

#define TABLES                                                                                     \
    "CREATE TABLE p (id int PRIMARY KEY, code int UNIQUE, n int, tag int);"                        \
    "CREATE TABLE t (id int PRIMARY KEY, a int, b int DEFAULT 9);"
#define PLPGSQL(name, body) "CREATE FUNCTION " name " LANGUAGE plpgsql AS $$ " body " $$;"
#define ON_T(when, body)                                                                           \
    TABLES PLPGSQL("f() RETURNS trigger", body) "CREATE TRIGGER g " when " EXECUTE FUNCTION f();"
#define F(body) TABLES PLPGSQL("f(x int, y int DEFAULT 8) RETURNS int", body)
#define TOUCH(id) "UPDATE p SET n = 1 WHERE id = " id ";"

static Catalog catalog;

static const Script *try_with(const char *schema, const char *sql, Error *error) {
    catalog = catalog_new(test_arena());
    const Source *file = &(Source){"d.sql", schema, false};
    Source *script = NEW(test_arena(), Source);
    *script = (Source){"s.sql", formatted("\\set a 1\n\\set b 1\n%s", sql), false};
    const Script *read = schema == NULL || schema_read(test_arena(), &catalog, file, error)
                             ? script_read(test_arena(), &catalog, script, error)
                             : NULL;
    if (read != NULL)
        rows_identify(test_arena(), &catalog, read->statements.items, read->statements.count);
    return read;
}

static int64_t value_of(const Formula *formula) {
    const Value variables[] = {[BUILT_IN_VARIABLES] = {.integer = 5}, {.integer = 3}};
    return value_integer(formula_evaluate(&(Evaluator){.variables = variables}, formula));
}

/* Each use in the order of its running, as its action, table and key when :a is 5 and :b is 3. */
static const char *trace_of(const Script *script) {
    Text text = text_new(test_arena());
    VEC_EACH (const Statement *const, listed, script->statements) {
        const Statement *statement = *listed;
        const int64_t times = statement->times != NULL ? value_of(statement->times) : 1;
        for (size_t i = statement->uses.count; times > 0 && i-- > 0;) {
            const TableUse *use = &statement->uses.items[i];
            const char letter = "-RKSNLUDI"[use_updates(use) ? ROW_UPDATE : use->action];
            text_add(&text, " %c%s:%s", letter, use->changes_key ? "!" : "",
                     catalog.tables.items[use->table]);
            VEC_EACH (const Formula *const, part, use->key)
                text_add(&text, "=%d", (int)value_of(*part));
            text_add(&text, "%s%s%s%s", use->selection == SELECT_SPREAD ? "?" : "",
                     use->rows * times != 1 ? formatted("*%d", (int)(use->rows * times)) : "",
                     statement->is_deferred ? "@commit" : "",
                     statement->in_subtransaction ? "@savepoint" : "");
        }
    }
    return text.bytes + (text.length > 0);
}

typedef struct Example {
    const char *schema;
    const char *sql;
    const char *trace;
    const char *warning; /* NULL if there must be none */
} Example;

static void expect_cases(const Example *cases, size_t count) {
    for (const Example *at = cases; at < cases + count; at++) {
        Error error;
        const Script *script = try_with(at->schema, at->sql, &error);
        cr_assert_not_null(script, "%s: %s", at->sql, error.message);
        const char *warnings =
            text_join(test_arena(), catalog.warnings.items, catalog.warnings.count, "\n");
        cr_expect(text_equal(trace_of(script), at->trace) &&
                      (at->warning != NULL ? contains(warnings, at->warning) : *warnings == '\0'),
                  "case %d, %s: '%s'; %s", (int)(at - cases), at->sql, trace_of(script), warnings);
    }
}

Test(implied, a_row_is_known_by_its_key) {
    const Example cases[] = {
        {TABLES, "SELECT 1 FROM p WHERE id = :a ORDER BY n LIMIT 21 FOR UPDATE", "L:p=5", NULL},
        {TABLES, "UPDATE p SET n = 1 WHERE n = :b AND id = 1 AND tag IN (:a, 2)", "U:p=1", NULL},
        {TABLES, "SELECT 1 FROM p WHERE id = :a FOR UPDATE SKIP LOCKED", "L:p=5", NULL},
        {TABLES, "SELECT 1 FROM p WHERE id IN (:a, 4, :b) FOR UPDATE", "L:p=3 L:p=4 L:p=5", NULL},
        {TABLES, "UPDATE p SET code = 1 WHERE id = :a", "U!:p=5", NULL},
        {TABLES, "UPDATE p SET id = :a, code = code WHERE id = :a", "U:p=5", NULL},
        {TABLES, "UPDATE p SET n = 1 FROM t WHERE p.id = t.id AND a = 1 AND t.id = :b",
         "R:t=3 U:p=3", NULL},
        {TABLES, "UPDATE p SET n = 1 FROM (VALUES (:b)) v(k) WHERE id = v.k", "U:p=3", NULL},
        {TABLES, "INSERT INTO t VALUES (:a)", "I:t=5", NULL},
        {TABLES, "UPDATE p SET n = 1 WHERE tag = :a", "U:p=5", "how many rows"},
        {TABLES, TOUCH(":a") "DELETE FROM p WHERE code = :b", "U:p=5 D:p=3", "by (code) here"},
        {TABLES, "DELETE FROM q WHERE id = 1", "D:q=1", "the schema has no table q"},
        {NULL, TOUCH("1") TOUCH("1 AND n = 0"), "U:p=1 U:p=1", "one row for each value of id"},
        {NULL, "SELECT 1 FROM p WHERE id = :a LIMIT 21 FOR UPDATE", "L:p=5", "each value of id"},
        {NULL, "SELECT 1 FROM p WHERE n = :a LIMIT 21 FOR UPDATE", "L:p=5*21", "as its LIMIT"},
        {NULL, "UPDATE p SET n = 1 WHERE w = :a AND d = :b", "U:p=3=5", NULL}};
    expect_cases(cases, COUNT_OF(cases));
}

Test(implied, an_upsert_finds_its_row) {
    const Example cases[] = {
        {TABLES, "INSERT INTO p VALUES (:a, :b) ON CONFLICT (code) DO UPDATE SET n = 1", "U:p=3",
         NULL},
        {TABLES, "INSERT INTO p VALUES (:a, :b) ON CONFLICT ON CONSTRAINT p_code_key DO NOTHING",
         "I:p=3", NULL},
        {TABLES, "INSERT INTO t VALUES (:a), (:b) ON CONFLICT DO NOTHING", "I:t=5 I:t=3", NULL},
        {"CREATE TABLE s (id serial PRIMARY KEY, n int);",
         "INSERT INTO s (n) VALUES (1) ON CONFLICT (id) DO UPDATE SET n = 2", "I:s", NULL},
        {NULL, "INSERT INTO h (n, k) VALUES (1, :a) ON CONFLICT (k) DO UPDATE SET n = 2", "U:h=5",
         NULL},
        {NULL, "INSERT INTO h VALUES (:a, 1) ON CONFLICT (k) DO UPDATE SET n = 2", "U:h=5",
         "its first values"},
        {TABLES,
         "MERGE INTO p USING (SELECT :b AS k) s ON p.id = s.k WHEN NOT MATCHED THEN INSERT VALUES "
         "(s.k) WHEN MATCHED THEN UPDATE SET n = 1",
         "U:p=3", "always to find its row"}};
    expect_cases(cases, COUNT_OF(cases));
}

#define CHILD(how) TABLES "CREATE TABLE c (id serial PRIMARY KEY, p int REFERENCES p " how ");"

Test(implied, foreign_keys_check_and_cascade) {
    const Example cases[] = {
        {CHILD(""), "INSERT INTO c (p) VALUES (:a), (NULL), (:b)", "I:c*3 K:p=5 K:p=3", NULL},
        {CHILD(""), "INSERT INTO c DEFAULT VALUES", "I:c", NULL},
        {CHILD(""), "INSERT INTO c (p) SELECT 2 FROM generate_series(1, 7)", "I:c*7 K:p=2*7", NULL},
        {CHILD(""), "UPDATE c SET p = :b WHERE id = 1", "U:c=1 K:p=3", NULL},
        {CHILD(""), TOUCH(":a"), "U:p=5", NULL},
        {CHILD(""), "DELETE FROM p WHERE id = :a", "D:p=5 K:c=5*0", NULL},
        {CHILD("ON DELETE CASCADE"), "DELETE FROM p WHERE id = :a", "D:p=5 D:c=5", "the cascade"},
        {CHILD("ON UPDATE SET NULL"), "UPDATE p SET id = 1 WHERE id = :a", "U!:p=5 U:c=5",
         "the cascade"},
        {CHILD("DEFERRABLE INITIALLY DEFERRED"), "INSERT INTO c (p) VALUES (1)", "I:c K:p=1@commit",
         NULL},
        {CHILD("DEFERRABLE"), "BEGIN; SET CONSTRAINTS ALL DEFERRED; INSERT INTO c (p) VALUES (1)",
         "I:c K:p=1@commit", NULL},
        {CHILD("") "ALTER TABLE c DROP CONSTRAINT c_p_fkey;", "INSERT INTO c (p) VALUES (1)", "I:c",
         NULL},
        {CHILD(""),
         "-- pgcontend: runs SELECT 1 FROM p WHERE id = :a FOR KEY SHARE\n"
         "INSERT INTO c (p) VALUES (:a)",
         "I:c K:p=5", NULL},
        {"CREATE TABLE e (id int PRIMARY KEY, boss int REFERENCES e ON DELETE CASCADE);",
         "DELETE FROM e WHERE id = 1", "D:e=1 D:e=1", "recursion"}};
    expect_cases(cases, COUNT_OF(cases));
}

#define EACH(event) "AFTER " event " ON t FOR EACH ROW"
#define BY_EVENT                                                                                   \
    "BEGIN IF TG_OP = 'DELETE' THEN " TOUCH("OLD.id") " RETURN OLD; END IF; " TOUCH(               \
        "NEW.b") " RETURN NEW; END"

Test(implied, triggers_carry_new_and_old_to_their_keys) {
    const Example cases[] = {
        {ON_T(EACH("INSERT OR DELETE"), BY_EVENT), "INSERT INTO t VALUES (1)", "I:t=1 U:p=9", NULL},
        {ON_T(EACH("INSERT OR DELETE"), BY_EVENT), "DELETE FROM t WHERE id = :a", "D:t=5 U:p=5",
         NULL},
        {ON_T(EACH("UPDATE"), BY_EVENT), "UPDATE t SET a = 1 WHERE id = 1", "U:t=1 U:p?",
         "in the trigger g, which row"},
        {ON_T(EACH("UPDATE"), BY_EVENT),
         "-- pgcontend: runs UPDATE p SET n = 1 WHERE id = :b\nUPDATE t SET a = 1 WHERE id = 1",
         "U:t=1 U:p=3", NULL},
        {ON_T(EACH("UPDATE OF b"), BY_EVENT), "UPDATE t SET a = 1 WHERE id = 1", "U:t=1", NULL},
        {ON_T(EACH("UPDATE") " WHEN (NEW.b IS DISTINCT FROM OLD.b)", BY_EVENT),
         "UPDATE t SET a = 1 WHERE id = 1", "U:t=1", NULL},
        {ON_T(EACH("DELETE"), "BEGIN " TOUCH("coalesce(NEW.id, OLD.id)") " RETURN NULL; END"),
         "DELETE FROM t WHERE id = :b", "D:t=3 U:p=3", NULL},
        {ON_T("AFTER INSERT ON t", "BEGIN " TOUCH("1") " RETURN NULL; END"),
         "INSERT INTO t VALUES (1), (2)", "I:t*2 U:p=1", NULL},
        {ON_T("BEFORE INSERT ON t FOR EACH ROW",
              "BEGIN NEW.a := NEW.id + 1; RETURN NEW; END") "ALTER TABLE t ADD FOREIGN KEY (a) "
                                                            "REFERENCES p;",
         "INSERT INTO t VALUES (:a)", "I:t=5 K:p=6", NULL},
        {ON_T(EACH("INSERT"), BY_EVENT) "ALTER TABLE t DISABLE TRIGGER g;",
         "INSERT INTO t VALUES (1)", "I:t=1", NULL},
        {TABLES "CREATE TRIGGER g " EACH("INSERT") " EXECUTE PROCEDURE elsewhere();",
         "INSERT INTO t VALUES (1)", "I:t=1", "elsewhere() is not in the schema"}};
    expect_cases(cases, COUNT_OF(cases));
}

Test(implied, functions_are_followed_as_far_as_variables_decide) {
    const char *const bodies[][3] = {
        {F("DECLARE v int := x + y; w ALIAS FOR $1; BEGIN " TOUCH("v") TOUCH("w") " END"),
         "U:p=13 U:p=5"},
        {F("BEGIN IF x > 4 THEN " TOUCH("1") " RETURN 1; END IF; " TOUCH("2") " END"), "U:p=1"},
        {F("BEGIN IF x < 4 THEN y := 1; ELSIF x = 5 THEN y := 2; END IF; " TOUCH("y") " END"),
         "U:p=2"},
        {F("BEGIN CASE x WHEN 4 THEN " TOUCH("1") " WHEN 5, 6 THEN " TOUCH("2") " END CASE; END"),
         "U:p=2"},
        {F("BEGIN FOR i IN REVERSE 4..1 LOOP CONTINUE WHEN i = 3; " TOUCH("i") " END LOOP; END"),
         "U:p=4 U:p=2 U:p=1"},
        {F("BEGIN FOR i IN 4..6 LOOP IF i = x THEN RETURN i; END IF; " TOUCH(
             "i") " END LOOP; " TOUCH("9") " END"),
         "U:p=4"},
        {F("BEGIN FOR i IN 1..x LOOP " TOUCH("y") " END LOOP; END"), "U:p=8*5"},
        {F("DECLARE r p%ROWTYPE; BEGIN SELECT * INTO r FROM p WHERE id = x FOR UPDATE; IF NOT "
           "FOUND THEN RAISE 'none'; END IF; r.n := 2; " TOUCH("r.id + r.n") " END"),
         "L:p=5 U:p=7"},
        {F("DECLARE c CURSOR FOR SELECT n FROM p WHERE id = x FOR UPDATE; BEGIN OPEN c; FETCH c "
           "INTO y; CLOSE c; RETURN y; END"),
         "L:p=5"},
        {F("BEGIN EXECUTE 'DELETE FROM p WHERE id = $1' USING y; END"), "D:p=8"},
        {F("BEGIN LOCK p; RETURN QUERY SELECT n FROM p WHERE id = x; RETURN; END"), "-:p*0 R:p=5"},
        {F("BEGIN EXECUTE 'DELETE FROM ' || x; END"), "", "EXECUTE runs SQL that is put together"},
        {F("BEGIN " TOUCH("x") " IF NOT FOUND THEN INSERT INTO p VALUES (x); END IF; END"), "U:p=5",
         "'NOT FOUND' cannot be worked out, and is taken as false"},
        {F("BEGIN IF random() < 0.5 THEN " TOUCH("x") " END IF; END"), "U:p=5", "taken as true"},
        {F("DECLARE r record; BEGIN FOR r IN SELECT a FROM t WHERE id = x LOOP " TOUCH(
             "r.a") " END LOOP; END"),
         "R:t=5 U:p?", "a loop is taken to run once"},
        {F("BEGIN " TOUCH("x") TOUCH("y") " EXCEPTION WHEN others THEN NULL; END"),
         "U:p=5@savepoint U:p=8", "catch nothing"},
        {F("BEGIN " TOUCH("x") " RETURN f(x + 1); END"), "U:p=5", "recursion"},

        {TABLES "CREATE FUNCTION f(id int) RETURNS void LANGUAGE sql AS '" TOUCH("$1")
             TOUCH("f.id + 1") "';",
         "U:p=5 U:p=6"},
        {TABLES "CREATE FUNCTION f(x int) RETURNS void BEGIN ATOMIC " TOUCH("x")
             TOUCH("CASE WHEN true THEN 1 END") " END; CREATE TABLE z ();",
         "U:p=5 U:p?", "which row"},
        {TABLES "CREATE FUNCTION f(int) RETURNS int LANGUAGE c AS 'lib', 'f';", "",
         "the language c cannot be followed"}};
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_cases(&(Example){bodies[i][0], "SELECT f(:a)", bodies[i][1], bodies[i][2]}, 1);
    const Example cases[] = {
        {F("BEGIN " TOUCH("x - y") " END"), "SELECT * FROM f(y => :b, x => :a)", "U:p=2", NULL},
        {TABLES PLPGSQL("g(x int) RETURNS int",
                        "BEGIN " TOUCH("x") " END") "CREATE PROCEDURE f(x int) LANGUAGE plpgsql AS "
                                                    "$$ BEGIN PERFORM g(x * 2); END $$;",
         "CALL f(:a)", "U:p=10", NULL},
        {NULL, "DO $$ BEGIN " TOUCH(":b") " END $$", "U:p=3", NULL}};
    expect_cases(cases, COUNT_OF(cases));
}

Test(implied, views_partitions_and_schemas_lead_to_their_tables) {
    const Example cases[] = {
        {TABLES "CREATE VIEW v AS SELECT p.id AS k, n FROM p WHERE tag = 1;"
                "CREATE VIEW w (j) AS SELECT k, n FROM v;",
         "UPDATE w SET n = 1 WHERE j = :a", "U:p=5", NULL},
        {"CREATE TABLE m (id int PRIMARY KEY) PARTITION BY RANGE (id);"
         "CREATE TABLE m1 PARTITION OF m DEFAULT;",
         "DELETE FROM m1 WHERE id = :a", "D:m=5", NULL},
        {TABLES "SET search_path = other; CREATE TABLE p (n int PRIMARY KEY, id int);",
         TOUCH(":a") "DELETE FROM other.p WHERE id = 1 AND n = :b", "U:p=5 D:other.p=3", NULL},
        {TABLES "CREATE RULE r AS ON UPDATE TO p DO ALSO (SELECT 1; SELECT 2);", TOUCH("1"),
         "U:p=1", "p has a rule"}};
    expect_cases(cases, COUNT_OF(cases));
}

Test(implied, a_dump_means_what_the_file_that_made_it_does) {
    const char *script = "INSERT INTO late_entry (account_id) VALUES (:a); SELECT transfer(:a, :b);"
                         "INSERT INTO post (counter_id) VALUES (:b); INSERT INTO entry VALUES "
                         "(DEFAULT, 1); UPDATE wallet SET cents = 1 WHERE number = :a;";
    const char *const files[] = {"tests/live/rows.sql", "tests/samples/rows/dump.sql"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *schema = read_file(formatted("%s/%s", getenv("PGCONTEND_SOURCE"), files[i]));
        expect_cases(&(Example){schema, script,
                                "I:late_entry K:account=5@commit N:account=3 U:account=5 I:post "
                                "U:counter=3 I:entry K:account=1 U:account=5",
                                NULL},
                     1);
        cr_expect_eq(catalog.sequences.count, 3);
    }
}

Test(implied, cursors_and_records_do_not_stop_a_function) {
    const char *schema =
        read_file(formatted("%s/tests/samples/rows/habits.sql", getenv("PGCONTEND_SOURCE")));
    expect_cases(&(Example){schema, "SELECT * FROM f(:a)", "L:line=5 U:stock=5 I:log R:stock=5",
                            "a loop is taken to run once"},
                 1);
}

Test(implied, files_of_any_release_or_habit_are_read) {
    const char *schema =
        "\\restrict it's\n\\connect shop\nCREATE EXTENSION hstore; GRANT MAINTAIN ON x TO y;\n"
        "CREATE TABLE s.\"A\" (id int CONSTRAINT k NOT NULL, j text CHECK (j IS JSON),\n"
        "  g int GENERATED ALWAYS AS (id * 2) VIRTUAL, CONSTRAINT n NOT NULL j) WITH OIDS;\n"
        "COPY s.\"A\" (id) FROM stdin;\n1\tit's\n2\t;\n\\.\n"
        "INSERT INTO s.\"A\" SELECT i FROM generate_series(1, 40) i; -- it's\n"
        "CREATE UNIQUE INDEX u ON s.\"A\" (id); ALTER TABLE s.\"A\" ADD PRIMARY KEY USING INDEX "
        "u;\n"
        "CREATE TABLE m (d date) PARTITION BY RANGE (d); CREATE TABLE m1 (LIKE m);\n"
        "ALTER TABLE ONLY m ATTACH PARTITION m1 DEFAULT; CREATE INDEX ON m1 (d)";
    expect_cases(&(Example){schema, "DELETE FROM \"A\" WHERE id = 2 AND j = 'x'", "D:A=2", NULL},
                 1);
    cr_expect_str_eq(schema_describe(test_arena(), &catalog.schema),
                     "  A: a table; primary key id; 42 rows; 1 index\n"
                     "  m: a table; 1 index; 1 partition\n");
}

Test(implied, bad_schemas_are_refused_with_their_line) {
    Error error;
    cr_assert_null(
        try_with("CREATE TABLE a (i int);\n\nCREATE TABLE b (i int,, j int);", "", &error));
    cr_expect(error.origin.line == 3 && contains(error.message, "syntax error"));
    cr_assert_null(try_with("SELECT 1;", "", &error));
    expect_text(error.message, "defines no table");
}

/* libpg_query leaks a byte when it refuses a body, so this runs without the sanitizers. */
Test(slow_implied, a_body_that_cannot_be_read_is_named) {
    expect_cases(&(Example){F("BEGIN nonsense END"), "SELECT f(1)", "", "the body cannot be read"},
                 1);
}

Test(slow_implied, work_that_grows_exponentially_is_refused) {
    Text schema = text_new(test_arena());
    for (int i = 0; i < 30; i++)
        text_add(
            &schema,
            "CREATE FUNCTION f%d() RETURNS int LANGUAGE sql AS 'SELECT f%d() + f%d() /*%2000s*/';",
            i, i + 1, i + 1, "");
    Error error;
    cr_assert_null(try_with(schema.bytes, "SELECT f0()", &error));
    expect_text(error.message, "more than 8 MB");
}
