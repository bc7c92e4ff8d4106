/*
 * Every ordered pair of statements, in the model and on a real server. The first stays open while
 * the second is sent, and is then committed or rolled back. tests/live/pairs.sh starts the server.
 */
#include <libpq-fe.h>
#include <poll.h>

#include "../support/first_completion.h"
#include "../support/support.h"

#define SCHEMA                                                                                     \
    "CREATE TABLE parent (id int PRIMARY KEY, code int UNIQUE, v int);\n"                          \
    "CREATE TABLE child (id serial PRIMARY KEY, parent_id int REFERENCES parent);\n"               \
    "CREATE TABLE post (parent_id int);\n"                                                         \
    "CREATE INDEX by_v ON post (parent_id);\n"                                                     \
    "CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN\n"                       \
    "UPDATE parent SET v = v + 1 WHERE id = NEW.parent_id; RETURN NEW; END $$;\n"                  \
    "CREATE TRIGGER tally AFTER INSERT ON post FOR EACH ROW EXECUTE FUNCTION tally();\n"

#define RESET                                                                                      \
    "DELETE FROM child; DELETE FROM parent; INSERT INTO parent VALUES (1, 1, 0), (2, 2, 0)"

static const char *const KINDS[] = {
    "SELECT v FROM parent WHERE id = 1",
    "SELECT v FROM parent WHERE id = 1 FOR KEY SHARE",
    "SELECT v FROM parent WHERE id = 1 FOR SHARE",
    "SELECT v FROM parent WHERE id = 1 FOR NO KEY UPDATE",
    "SELECT v FROM parent WHERE id = 1 LIMIT 21 FOR UPDATE",
    "SELECT v FROM parent WHERE id = 1 FOR UPDATE NOWAIT",
    "SELECT v FROM parent WHERE id = 1 FOR UPDATE SKIP LOCKED",
    "UPDATE parent SET v = v + 1 WHERE id = 1",
    "UPDATE parent SET v = v + 1 WHERE id = 2",
    "UPDATE parent SET code = code + 10 WHERE id = 1",
    "DELETE FROM parent WHERE id = 1",
    "INSERT INTO parent (id) VALUES (9)",
    "INSERT INTO parent (id) VALUES (9) ON CONFLICT DO NOTHING",
    "INSERT INTO parent (id) VALUES (1) ON CONFLICT (id) DO NOTHING",
    "INSERT INTO parent (id) VALUES (1) ON CONFLICT (id) DO UPDATE SET v = 1",
    "INSERT INTO child (parent_id) VALUES (1)",
    "INSERT INTO post VALUES (1)",
    "SAVEPOINT s; UPDATE parent SET v = 1 WHERE id = 1; RELEASE s",
    "SAVEPOINT s; UPDATE parent SET v = 1 WHERE id = 1; ROLLBACK TO s",
    "LOCK parent IN EXCLUSIVE MODE",
    "LOCK parent IN SHARE ROW EXCLUSIVE MODE NOWAIT",
    "LOCK parent IN SHARE MODE",
    "ALTER TABLE parent ALTER v SET STATISTICS 10",
    "ALTER TABLE parent ALTER v SET DEFAULT 0",
    "SELECT pg_advisory_xact_lock(1)",
    "SAVEPOINT s; SELECT pg_advisory_xact_lock_shared(1); SAVEPOINT t; SELECT "
    "pg_advisory_xact_lock(1); ROLLBACK TO t",
    "SAVEPOINT s; SELECT pg_advisory_xact_lock(1); RELEASE s; SAVEPOINT t; ROLLBACK TO t",
    "SELECT pg_advisory_xact_lock_shared(1)"};
static const char *const ENDINGS[] = {"COMMIT", "ROLLBACK"};
static const char *const LEVELS[] = {"READ COMMITTED", "REPEATABLE READ"};

enum { KIND_COUNT = COUNT_OF(KINDS) };

/* What becomes of the second statement. */
typedef struct Fate {
    bool waits;
    bool fails;
} Fate;

static const char *in_words(Fate fate) {
    return fate.waits ? (fate.fails ? "waits and fails" : "waits")
                      : (fate.fails ? "fails" : "proceeds");
}

/* Returns whether its first value is true. */
static bool execute(PGconn *connection, const char *sql) {
    PGresult *result = PQexec(connection, sql);
    cr_assert_str_empty(PQresultErrorMessage(result), "%s: %s", sql, PQerrorMessage(connection));
    const bool is_true = PQntuples(result) > 0 && *PQgetvalue(result, 0, 0) == 't';
    PQclear(result);
    return is_true;
}

/* Reads the results that are there. False once there will be no more. */
static bool is_busy(PGconn *connection, Fate *fate) {
    poll(&(struct pollfd){PQsocket(connection), POLLIN, 0}, 1, 1);
    cr_assert(PQconsumeInput(connection));
    while (PQisBusy(connection) == 0) {
        PGresult *result = PQgetResult(connection);
        if (result == NULL)
            return false;
        fate->fails |= PQresultStatus(result) == PGRES_FATAL_ERROR;
        PQclear(result);
    }
    return true;
}

typedef struct Pair {
    size_t first;
    size_t ending;
    size_t second;
    size_t level;
} Pair;

static Fate real_fate(PGconn *one, PGconn *other, Pair pair) {
    const char *is_blocked = formatted("SELECT pg_blocking_pids(%d) <> '{}'", PQbackendPID(other));
    Fate fate = {0};
    execute(other, formatted("BEGIN ISOLATION LEVEL %s; SELECT 1", LEVELS[pair.level]));
    execute(one, formatted("BEGIN; %s", KINDS[pair.first]));
    cr_assert(PQsendQuery(other, KINDS[pair.second]));
    while (!fate.waits && is_busy(other, &fate))
        fate.waits = execute(one, is_blocked);
    execute(one, ENDINGS[pair.ending]);
    while (fate.waits && is_busy(other, &fate))
        continue;
    execute(other, "ROLLBACK");
    execute(one, RESET);
    return fate;
}

/* The first statement runs at 20 ms and ends at 60. The second is sent at 40. */
#define WAITED (50 * MILLISECOND)

/* Its one mix has each first script with each ending, and then each second one at each level. */
static Plan plan_of_all_scripts(void) {
    Text mix = text_new(test_arena());
    for (size_t i = 0; i < (size_t)4 * KIND_COUNT; i++) {
        const char *kind = KINDS[i / 2 % KIND_COUNT];
        /* A client's first sleep is cut short at random. */
        write_file(formatted("%zu.sql", i),
                   i < (size_t)2 * KIND_COUNT
                       ? formatted("\\sleep 1 us\n\\sleep 20 ms\nBEGIN; %s;\n\\sleep 40 ms\n%s;\n"
                                   "\\sleep 9 s\n",
                                   kind, ENDINGS[i % 2])
                       : formatted("\\sleep 1 us\nBEGIN ISOLATION LEVEL %s; SELECT 1;\n"
                                   "\\sleep 40 ms\n%s; ROLLBACK;\n",
                                   LEVELS[i % 2], kind));
        text_add(&mix, "%s%zu.sql", i > 0 ? ", " : "", i);
    }
    write_file("schema.sql", SCHEMA);
    return plan_of(formatted("machine: {extends: generic, cores_per_socket: 2}\ndesigns: pg18\n"
                             "clients: 1\nschema: schema.sql\ntables: {parent: {rows: 2}}\n"
                             "mix: [%s]\n",
                             mix.bytes));
}

static Fate simulated_fate(const Config *all, Pair pair) {
    WeightedScript *scripts = all->groups.items[0].mix.items;
    ClientGroup groups[] = {
        {.clients = 1, .mix = {&scripts[2 * pair.first + pair.ending], 1, 1}},
        {.clients = 1, .mix = {&scripts[2 * (KIND_COUNT + pair.second) + pair.level], 1, 1}}};
    Config config = *all;
    config.groups.items = groups;
    config.groups.count = COUNT_OF(groups);
    const Completion second = first_completion(&config, 1);
    return (Fate){second.latency > WAITED, second.has_failed};
}

Test(live_pairs, the_second_statement_proceeds_waits_or_fails_as_on_a_real_server) {
    PGconn *one = PQconnectdb("");
    PGconn *other = PQconnectdb("");
    execute(one, SCHEMA RESET);
    const Plan plan = plan_of_all_scripts();
    size_t waits = 0;
    size_t fails = 0;
    for (size_t i = 0; i < (size_t)4 * KIND_COUNT * KIND_COUNT; i++) {
        const Pair pair = {i / 4 / KIND_COUNT, i % 2, i / 4 % KIND_COUNT, i / 2 % 2};
        const Fate real = real_fate(one, other, pair);
        const Fate simulated = simulated_fate(&plan.points.items[0].config, pair);
        waits += real.waits;
        fails += real.fails;
        cr_expect(real.waits == simulated.waits && real.fails == simulated.fails,
                  "%s; %s | %s: %s | it %s, but in the model it %s", KINDS[pair.first],
                  ENDINGS[pair.ending], LEVELS[pair.level], KINDS[pair.second], in_words(real),
                  in_words(simulated));
        if (i % 256 == 0)
            execute(one, "VACUUM parent, child");
    }
    cr_expect(waits > 500 && fails > 100, "%zu wait, and %zu fail", waits, fails);
    PQfinish(one);
    PQfinish(other);
}
