/* From a server's log to scripts, with no server. */
#include "capture/capture.h"

#include <math.h>

#include "../support/support.h"

typedef struct Logged {
    LogTally tally;
    size_t kinds;
    const char *scripts; /* all of them, one after another */
    const char *first;
} Logged;

static Logged read_log(const char *text, const char *prefix, double rate) {
    static volatile sig_atomic_t never;
    Arena *arena = test_arena();
    Shapes shapes = {.arena = arena};
    LogSessions sessions = {&shapes, "shop", INFINITY, 1,
                            .kinds = {.arena = arena, .random = random_stream(1, 1)}};
    const LogFile file = {write_file("log", text), 0,        INT64_MAX, prefix, {NULL, &never},
                          log_sessions_receive,    &sessions};
    Error error;
    cr_assert(log_file_read(&file, &error), "%s", error.message);
    log_sessions_finish(&sessions);
    Strings warnings = {0};
    const Mix mix = mix_choose(&sessions.kinds, &warnings);
    times_split(arena, &mix, &(Circumstances){.watch = &(Watch){0}, .rate = rate, .cpus = 2},
                &warnings);
    KindList kinds = {0};
    VEC_EACH (const MixedKind, mixed, mix.kinds)
        VEC_PUSH(arena, kinds, mixed->kind);
    Ranks ranks = {.arena = arena};
    ranks_learn(&ranks, &kinds);
    Strings scripts = {0};
    VEC_EACH (const MixedKind, mixed, mix.kinds)
        VEC_PUSH(arena, scripts, kind_script(&ranks, mixed, 1, true, &warnings).text);
    return (Logged){sessions.tally, scripts.count,
                    text_join(arena, scripts.items, scripts.count, ""),
                    scripts.count > 0 ? scripts.items[0] : ""};
}

typedef enum Style {
    DEBIAN,
    BADGER,
    RDS,
    PADDED,
    EPOCH,
    VERBOSE,
    CSVLOG,
    JSONLOG,
    STYLE_COUNT
} Style;

typedef struct Writer {
    Text text;
    Style style;
    int pid;
    double now; /* in milliseconds */
} Writer;

static const char *replaced(const char *text, char from, const char *to) {
    Text result = text_new(test_arena());
    for (; *text != '\0'; text++)
        text_add(&result, "%s", *text == from ? to : (char[]){*text, '\0'});
    return result.bytes;
}

static void add_record(Writer *log, const char *severity, const char *message, const char *detail) {
    const long ms = lround(floor(log->now));
    const char *time =
        formatted("2026-03-01 10:%02ld:%02ld.%03ld UTC", ms / 60000, ms / 1000 % 60, ms % 1000);
    const int pid = log->pid;
    if (log->style == CSVLOG) {
        text_add(&log->text,
                 "%s,\"app\",\"shop\",%d,\"[local]\",65e1.%x,1,\"idle\",%s,3/"
                 "1,0,%s,00000,\"%s\",\"%s\",,,,,,,,\"\"\n",
                 time, pid, pid, time, severity, replaced(message, '"', "\"\""), detail);
    } else if (log->style == JSONLOG) {
        text_add(&log->text,
                 "{\"timestamp\":\"%s\",\"dbname\":\"shop\",\"pid\":%d,\"error_severity\":\"%s\","
                 "\"message\":",
                 time, pid, severity);
        text_add_json(&log->text, message);
        text_add(&log->text, ",\"detail\":\"%s\"}\n", detail);
    } else {
        const char *prefix =
            log->style == BADGER   ? formatted("%s [%d]: [7-1] user=app,db=shop ", time, pid)
            : log->style == RDS    ? formatted("%s:10.0.0.1(5555):app@shop:[%d]:", time, pid)
            : log->style == PADDED ? formatted("<shop      |%7d|%s>", pid, time)
            : log->style == EPOCH  ? formatted("%.3f [%d] ", 1.7e9 + (double)ms / 1000, pid)
                                   : formatted("%s [%d] app@shop ", time, pid);
        const char *end = log->style == VERBOSE ? "\r\n" : "\n";
        text_add(&log->text, "%s%s:  %s%s%s", prefix, severity,
                 log->style == VERBOSE ? "00000: " : "", replaced(message, '\n', "\n\t"), end);
        if (*detail != '\0')
            text_add(&log->text, "%sDETAIL:  %s%s", prefix, detail, end);
    }
}

static void run(Writer *log, double milliseconds, const char *sql) {
    log->now += milliseconds;
    add_record(log, "LOG", formatted("duration: %.3f ms  statement: %s", milliseconds, sql), "");
}

static Writer new_log(Style style) {
    return (Writer){text_new(test_arena()), style, 100, 0};
}

static double number_after(const char *text, const char *label) {
    const char *at = strstr(text, label);
    cr_assert_not_null(at, "no '%s' in %s", label, text);
    return strtod(at + strlen(label), NULL);
}

static const char *orders(Style style) {
    Writer log = new_log(style);
    for (int i = 0; i < 40; i++) {
        log.pid = 100 + i % 3;
        run(&log, 0.02, "BEGIN");
        run(&log, 0.2, "UPDATE \"Stock\"\n SET n = n - 5 WHERE item = 'kettle'");
        log.now += 3;
        run(&log, 0.1, formatted("INSERT INTO orders VALUES (%d, 'x')", 7000 + i));
        run(&log, 0.1, formatted("SELECT 1 FROM orders WHERE id = '%d'", 7000 + i));
        run(&log, 1, "COMMIT");
        log.now += 0.37;
    }
    return log.text.bytes;
}

Test(capture, every_format_and_prefix_gives_the_same_script) {
    const Logged plain = read_log(orders(DEBIAN), "%m [%p] %q%u@%d ", 10);
    cr_expect_eq(plain.kinds, 1);
    expect_within(number_after(strstr(plain.first, "UPDATE"), "\\sleep "), 3000, 0.05, "the pause");
    expect_text(plain.first, "INSERT INTO orders VALUES (:key1, ");
    expect_text(plain.first, "WHERE id = ':key1';");
    cr_expect(!contains(plain.first, "kettle") && !contains(plain.first, "7001"));
    for (Style style = BADGER; style < STYLE_COUNT; style++) {
        const Logged other = read_log(orders(style), style == PADDED ? "<%-10d|%7p|%m>" : "", 10);
        cr_expect_str_eq(other.scripts, plain.scripts, "style %d: %s", style, other.scripts);
    }
}

Test(capture, the_extended_protocol_adds_up_its_messages_and_follows_its_parameters) {
    Writer log = new_log(DEBIAN);
    for (int i = 0; i < 30; i++) {
        const char *sql = "UPDATE a SET v = $1 WHERE id = $2 AND shard = $3";
        const char *detail = formatted("parameters: $1 = 'it''s $2', $2 = '%d', $3 = '9'", i);
        add_record(&log, "LOG", formatted("duration: 0.110 ms  parse <unnamed>: %s", sql), "");
        add_record(&log, "LOG", formatted("duration: 0.200 ms  bind <unnamed>: %s", sql), detail);
        add_record(&log, "LOG", formatted("execute <unnamed>: %s", sql), detail);
        add_record(&log, "LOG", "duration: 0.300 ms", "");
    }
    const Logged logged = read_log(log.text.bytes, "", 1);
    cr_expect_eq(logged.tally.by_protocol[PROTOCOL_EXTENDED], 30);
    expect_within(number_after(logged.first, "cpu "), 600, 0.01, "the work");
    expect_text(logged.first, "SET v = 1 WHERE id = :key1 AND shard = 1;");
}

Test(capture, no_value_reaches_a_script) {
    static const char *const STATEMENTS[] = {
        "SELECT f(E'sec\\'ret', $x$secret$x$, U&'secret', X'5ec7e7', 0x5ec7e7, 77_777, -77777.7e7) "
        "/* secret */",
        "SELECT 'sec'\n'secret' -- pgcontend: secret",
        "ALTER ROLE secret PASSWORD 'secret'",
        "SET app.token TO secret",
        "SET application_name = 'secret'",
        "SAVEPOINT secret",
        "NOTIFY secret, 'secret'",
        "DO $$ BEGIN PERFORM 'secret'; END $$",
        "secret",
        "SELECT 1 \\shell secret",
        "SELECT 'secret"};
    Writer log = new_log(DEBIAN);
    for (size_t i = 0; i < 2 * COUNT_OF(STATEMENTS); i++)
        run(&log, 1, STATEMENTS[i / 2]);
    const Logged logged = read_log(log.text.bytes, "", 1);
    cr_expect_eq(logged.tally.commits, 18);
    cr_expect(!contains(logged.scripts, "sec") && !contains(logged.scripts, "777") &&
                  !contains(logged.scripts, "5ec"),
              "%s", logged.scripts);
    output_of(formatted("pgcontend check %s", write_file("w.sql", logged.scripts)));
}

Test(capture, failed_and_partial_transactions_and_other_databases_are_left_out) {
    Writer log = new_log(DEBIAN);
    run(&log, 1, "UPDATE a SET v = 1 WHERE id = 1");
    run(&log, 1, "COMMIT");
    for (int i = 0; i < 6; i++) {
        run(&log, 0.1, "BEGIN; SET LOCAL lock_timeout = 2000");
        run(&log, 1, "UPDATE a SET v = 1 WHERE id = 1");
        if (i % 3 == 0)
            add_record(&log, "ERROR", "deadlock detected", "");
        run(&log, 1, i % 3 == 0 ? "ROLLBACK" : "COMMIT");
    }
    run(&log, 1, "BEGIN");
    text_add(&log.text, "2026-03-01 10:00:01.000 UTC [9] app@other LOG:  statement: SELECT 1\n");
    const Logged logged = read_log(log.text.bytes, "%m [%p] %q%u@%d ", 1);
    cr_expect(logged.kinds == 1 && logged.tally.failures == 2, "%s", logged.scripts);
    expect_text(logged.first, "BEGIN \\;\n");
    expect_text(logged.first, "SET LOCAL lock_timeout TO '2s';");
}

Test(capture, a_migration_is_left_out_but_ddl_that_recurs_keeps_its_lock) {
    Writer log = new_log(DEBIAN);
    for (int i = 0; i < 100; i++)
        run(&log, 1,
            i < 3    ? formatted("CREATE TABLE t%d (a int)", i)
            : i < 10 ? "ALTER TABLE IF EXISTS public.a ALTER v SET DEFAULT 5"
                     : "SELECT v FROM a");
    const Logged logged = read_log(log.text.bytes, "", 1);
    cr_expect_eq(logged.kinds, 2);
    expect_text(logged.scripts, "\nALTER TABLE a ADD COLUMN c int;");
}

Test(capture, a_sessions_lock_ties_its_statements_together) {
    Writer log = new_log(DEBIAN);
    for (int i = 0; i < 5; i++) {
        run(&log, 0.1, "SELECT pg_advisory_lock(42)");
        run(&log, 0.1, "SELECT a FROM runs");
        run(&log, 0.1, "SELECT pg_advisory_unlock(42)");
    }
    const Logged logged = read_log(log.text.bytes, "", 1);
    cr_expect_eq(logged.kinds, 1);
    expect_text(logged.first, "pg_advisory_lock(1)");
    expect_text(logged.first, "pg_advisory_unlock(1)");
}

static const char *script_for_keys(int (*key)(int i, Random *random)) {
    Writer log = new_log(DEBIAN);
    Random random = random_stream(2, 2);
    for (int i = 0; i < 1000; i++) {
        log.pid = 100 + i % 8;
        run(&log, 0.1, formatted("DELETE FROM a WHERE id = %d", 5000 + key(i, &random)));
    }
    return read_log(log.text.bytes, "", 1).first;
}

static int one_of_ten(int i, Random *random) {
    (void)i;
    return (int)random_below(random, 10);
}

static int one_hot_of_many(int i, Random *random) {
    return i % 5 < 2 ? 0 : 1 + (int)random_below(random, 2000);
}

static int of_the_session(int i, Random *random) {
    (void)random;
    return i % 8;
}

static int of_the_minute(int i, Random *random) {
    (void)random;
    return i / 50;
}

Test(capture, keys_keep_their_skew) {
    expect_text(script_for_keys(one_of_ten), "\\set key1 random(1, 10)\n");
    const char *skewed = script_for_keys(one_hot_of_many);
    expect_text(skewed, "CASE WHEN random(1, 1000) <= 400 THEN 1 ELSE random(2, ");
    expect_within(number_after(skewed, "random(2, "), 2000, 0.3, "the other rows");
    expect_text(script_for_keys(of_the_session), ":client_id");
    cr_expect(!contains(script_for_keys(of_the_minute), "\\set"));
}

Test(capture, a_wait_for_a_row_is_not_work) {
    Writer log = new_log(DEBIAN);
    for (int i = 0; i < 100; i++)
        run(&log, i % 10 == 0 ? 0.3 : 20 + i, "UPDATE a SET v = v + 1 WHERE id = 1");
    expect_within(number_after(read_log(log.text.bytes, "", 100).first, "cpu "), 300, 0.1,
                  "the work");
}

Test(capture, a_read_that_waits_behind_a_table_lock_does_no_more_work) {
    Writer log = new_log(DEBIAN);
    for (int i = 0; i < 100; i++)
        run(&log, i % 10 == 1 ? 50 : 0.3, i % 10 == 0 ? "TRUNCATE a" : "SELECT v FROM a");
    expect_within(number_after(read_log(log.text.bytes, "", 10).first, "cpu "), 300, 0.1,
                  "the work");
}

/* Eight clients share two CPUs, so each query of 2 ms takes 8 ms on average. */
Test(capture, a_wait_for_a_cpu_is_not_work) {
    Writer calm = new_log(DEBIAN);
    Writer sick = new_log(DEBIAN);
    for (int i = 0; i < 100; i++) {
        run(&calm, 2, "SELECT sum(v) FROM a");
        run(&sick, 2 + 3 * (i % 5), "SELECT sum(v) FROM a");
    }
    expect_within(number_after(read_log(calm.text.bytes, "", 300).first, "cpu "), 2000, 0.05,
                  "calm");
    expect_within(number_after(read_log(sick.text.bytes, "", 1000).first, "cpu "), 2000, 0.05,
                  "sick");
}

Test(capture, a_rare_kind_is_kept_for_its_time) {
    Writer log = new_log(DEBIAN);
    for (int i = 0; i < 2000; i++)
        run(&log, i % 1000 == 0 ? 200 : 0.05, i % 1000 == 0 ? "SELECT sum(v) FROM a" : "SELECT 1");
    expect_text(read_log(log.text.bytes, "", 1).scripts, "-- 0.1% of the transactions");
}

Test(capture, bad_arguments_are_refused_and_no_password_is_shown) {
    static const char *const CASES[][2] = {
        {"'host=$PWD password=my secret' -o d", "cannot read the connection string"},
        {"'postgres://me:my@secret@%2Fnowhere/db' -o d", "cannot read the connection string"},
        {"\"host=$PWD password=secret\" -o d", "cannot connect"},
        {"\"host=$PWD\" password=secret -o d", "one connection string"},
        {"\"host=$PWD\"", "no folder is named"},
        {"\"host=$PWD\" -o d --log missing", "missing: cannot read the log"},
        {"\"host=$PWD\" -o d --duration soon", "--duration"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Shell import =
            shell(formatted("unset PGHOSTADDR PGSERVICE; pgcontend import server %s", CASES[i][0]));
        cr_expect(import.status != 0 && !contains(import.err, "secret"), "%s", import.err);
        expect_text(import.err, CASES[i][1]);
    }
    cr_expect_neq(shell("test -e d").status, 0);
}
