/* The databases of earlier releases: format 1 from 68b42e4, and format 2 from 2787c2a. */
#include "../support/support.h"

#define FIXTURES "\"$PGCONTEND_SOURCE\"/tests/fixtures/68b42e4"
#define RUN "pgcontend run scenario.yaml --no-plot --set clients=2 --set max_events=30000 --db "

static const char *query(const char *database, const char *sql) {
    return output_of(formatted("sqlite3 %s \"%s\"", database, sql));
}

Test(migrating, reading_and_merging_leave_an_old_file_as_it_was) {
    output_of(
        "cp " FIXTURES "/results.db old.db && chmod a-w old.db && pgcontend report calibrated --db "
        "old.db --no-plot -o r.html && pgcontend merge old.db --db new.db && cmp old.db " FIXTURES
        "/results.db");
    expect_text(read_file("r.html"), "with seed 1.");
    const char *counts =
        "SELECT count(*) FROM results; SELECT count(*) FROM files; SELECT count(*) FROM "
        "studies; SELECT count(*) FROM points";
    cr_expect_str_eq(query("new.db", counts), query("old.db", counts));
}

static void expect_whole_after_migration(const char *release) {
    output_of(formatted(
        "cp -r \"$PGCONTEND_SOURCE\"/tests/fixtures/%s/. . && cp results.db old.db && " RUN
        "results.db && " RUN "new.db",
        release));
    const char *columns = "PRAGMA user_version; SELECT m.name, c.* FROM sqlite_master m, "
                          "pragma_table_info(m.name) c WHERE m.type = 'table' ORDER BY 1, 2";
    cr_expect_str_eq(query("results.db", columns), query("new.db", columns));
    const Strings tables = text_split(
        test_arena(), query("old.db", "SELECT name FROM sqlite_master WHERE type = 'table'"), '\n');
    cr_assert_gt(tables.count, 4);
    for (size_t i = 0; i + 1 < tables.count; i++) {
        const char *old_columns =
            query("old.db", formatted("SELECT group_concat(name) FROM pragma_table_info('%s')",
                                      tables.items[i]));
        cr_expect_str_eq(
            query("results.db", formatted("ATTACH 'old.db' AS old; SELECT * FROM old.%s EXCEPT "
                                          "SELECT %s FROM main.%s",
                                          tables.items[i], old_columns, tables.items[i])),
            "", "%s", tables.items[i]);
    }
}

Test(migrating, format_1_gets_a_new_databases_columns_and_keeps_its_rows) {
    expect_whole_after_migration("68b42e4");
}

Test(slow_migrating, format_2_gets_a_new_databases_columns_and_keeps_its_rows) {
    expect_whole_after_migration("2787c2a");
}

Test(migrating, a_migration_that_fails_leaves_the_old_format_whole) {
    output_of("cp -r " FIXTURES
              "/. . && sqlite3 results.db 'CREATE TABLE study_files (a)' && cp results.db old.db");
    cr_expect_eq(shell(RUN "results.db").status, 1);
    cr_expect_str_eq(query("results.db", ".dump"), query("old.db", ".dump"));
    cr_expect_str_eq(query("results.db", "PRAGMA user_version"), "1\n");
}
