#include "import/statement_script.h"

#include <math.h>
#include <string.h>

#include "base/units.h"
#include "import/normalized_sql.h"
#include "workload/script.h"

enum { MAX_KEPT = 200, USUAL_WEIGHTS = 1000000, FINE_WEIGHTS = 1000000000 };

/* A statement needs this share of the calls, or five times this share of the work. */
static const double LEAST_SHARE = 0.001;
static const double WORK_OVER_CALLS = 5;
static const double NOTABLE_LOSS = 0.01;
static const double NOTABLE_WAIT = 1; /* in milliseconds */

/*
 * Assumed: work takes at most this many times as long as the quickest call, or these milliseconds
 * for each page or row. A statement that can wait for a lock, and took longer, has waited.
 */
static const double MOST_OVER_LEAST = 3;
static const double MOST_FOR_A_PAGE = 0.01;
static const double MOST_FOR_A_ROW = 0.02;

/*
 * The model takes the row of a key that it cannot work out from the whole table, whatever its size.
 * A range, though, lies where its variables say, and with none it would be the same for everyone.
 */
static const char ANY_KEY[] = "random()";
static const char ANY_RANGE[] = ":start";
static const char SET_START[] = "\\set start random(1, 1000000000)\n";

typedef struct Branch {
    const StatementStats *stats;
    const char *sql;
    const Statement *statement;   /* as the model reads it */
    double calls;                 /* its own, and those of the statements that it stands for */
    double work;                  /* milliseconds for each call; NAN for the usual costs */
    Advisory advisory;            /* without its key */
    const StatementStats *unlock; /* of its advisory lock, if that is a session's */
} Branch;

typedef VEC(Branch) Branches;

typedef struct Tally {
    double calls;
    double milliseconds;
} Tally;

typedef struct Writer {
    Arena *arena;
    Branches branches;
    Tally all;
    Tally kept;
    double work;              /* of all statements that can be used */
    size_t stood_for;         /* statements that have no branch, but whose calls one has */
    double transaction_calls; /* of BEGIN, COMMIT and their like, which `all` leaves out */
    Strings *warnings;
} Writer;

static bool controls_transaction(Arena *arena, const char *query) {
    Tokens tokens = {0};
    Error ignored;
    return tokenize(arena, query, NOWHERE, &tokens, &(Strings){0}, &ignored) &&
           (token_among(tokens.items, "begin start commit end rollback savepoint release abort") ||
            (token_is(tokens.items, "prepare") && token_is(tokens.items + 1, "transaction")));
}

static bool read_with(Arena *arena, Branch *branch, const char *value, Error *error) {
    if (text_equal(branch->stats->query, "<insufficient privilege>"))
        return BAD_INPUT(error, NOWHERE, NULL,
                         "its text is hidden; ask as a member of pg_read_all_stats");
    branch->sql = sql_from_normalized(arena, branch->stats->query, value, error);
    if (branch->sql == NULL)
        return false;
    Source *source = NEW(arena, Source);
    *source = (Source){.path = "statement",
                       .text = arena_printf(arena, "%s%s;\n", SET_START, branch->sql)};
    Catalog catalog = catalog_new(arena);
    const Script *script = script_read(arena, &catalog, source, error);
    if (script == NULL)
        return false;
    if (script->statements.count != 1)
        return BAD_INPUT(error, NOWHERE, NULL, "it is not one statement");
    branch->statement = script->statements.items[0];
    if (!statement_is_query(branch->statement) && branch->statement->call != CALL_NOTIFY)
        return BAD_INPUT(error, NOWHERE, NULL, "it is no query");
    return true;
}

static bool may_wait_for_lock(const Statement *statement) {
    VEC_EACH (const TableUse, use, statement->uses)
        if (use->action != ROW_READ)
            return true;
    return statement->advisory.action == ADVISORY_LOCK ||
           (statement->uses.count == 0 && statement->unpriced != NULL);
}

static bool sleeps(const Branch *branch) {
    return strstr(branch->sql, "pg_sleep") != NULL;
}

/* The view's time includes waits for locks, and the model would add its own on top. */
static double work_of(const Branch *branch) {
    const StatementStats *stats = branch->stats;
    const Statement *statement = branch->statement;
    const double mean = stats->milliseconds / stats->calls;
    if (isnan(mean) || sleeps(branch))
        return NAN;
    if (!may_wait_for_lock(statement))
        return mean;
    if (isnan(stats->least_milliseconds) && isnan(stats->pages)) {
        const bool is_plain =
            statement->unpriced == NULL ||
            (statement->uses.count == 1 && statement->uses.items->selection == SELECT_SPREAD);
        const bool locks =
            statement->kind == STATEMENT_UPDATE || statement->advisory.action == ADVISORY_LOCK;
        return locks && is_plain ? NAN : mean;
    }
    const double by_size =
        fmax(MOST_FOR_A_PAGE * stats->pages, MOST_FOR_A_ROW * stats->rows) / stats->calls;
    return fmin(mean, fmax(MOST_OVER_LEAST * stats->least_milliseconds, by_size));
}

static bool read_branch(Arena *arena, Branch *branch, Error *error) {
    if (!read_with(arena, branch, ANY_KEY, error))
        return false;
    branch->work = work_of(branch);
    branch->advisory = branch->statement->advisory;
    branch->advisory.key = (Formulas){0};
    bool needs_variable = branch->advisory.for_session;
    VEC_EACH (const TableUse, use, branch->statement->uses)
        needs_variable |= use->selection == SELECT_RANGE;
    return !needs_variable || read_with(arena, branch, ANY_RANGE, error);
}

/* Its place in the script of one statement would mean nothing to the user. */
static const char *without_place(const char *message) {
    const char *colon = strstr(message, ": ");
    return text_starts(message, "statement:") && colon != NULL ? colon + 2 : message;
}

/* Alone, a session's lock would be kept for ever, and an unlock would find nothing to release. */
static void pair_session_locks(Writer *writer, Branches *usable) {
    const StatementStats *unlocks[2] = {NULL, NULL}; /* exclusive and shared */
    VEC_EACH (const Branch, branch, *usable)
        if (branch->advisory.action == ADVISORY_UNLOCK && unlocks[branch->advisory.shared] == NULL)
            unlocks[branch->advisory.shared] = branch->stats;
    size_t kept = 0;
    VEC_EACH (Branch, branch, *usable) {
        if (branch->advisory.action == ADVISORY_UNLOCK) {
            writer->all.calls -= branch->stats->calls;
            writer->all.milliseconds -= branch->stats->milliseconds;
            continue;
        }
        if (branch->advisory.for_session) {
            branch->unlock = unlocks[branch->advisory.shared];
            warn(
                writer->arena, writer->warnings, branch->stats->origin,
                branch->unlock != NULL
                    ? "this lock is released at once, since the view does not say what ran while "
                      "it was held"
                    : "this statement is left out: an advisory lock of a session needs its unlock");
        }
        if (!branch->advisory.for_session || branch->unlock != NULL)
            usable->items[kept++] = *branch;
    }
    usable->count = kept;
}

/* A full view has thousands of long texts, so what is read of each is not kept. */
static Branches usable_statements(Writer *writer, const StatementStatsList *list) {
    Branches usable = {0};
    VEC_EACH (const StatementStats, stats, *list) {
        Arena scratch = {0};
        Error why;
        Branch branch = {.stats = stats, .calls = stats->calls};
        if (controls_transaction(&scratch, stats->query)) {
            writer->transaction_calls += stats->calls;
        } else {
            writer->all.calls += stats->calls;
            writer->all.milliseconds += stats->milliseconds;
            if (read_branch(&scratch, &branch, &why)) {
                VEC_PUSH(writer->arena, usable, branch);
                writer->work += fmax(branch.work, 0) * branch.calls + stats->io_milliseconds;
            } else if (stats->calls >= LEAST_SHARE * writer->all.calls) {
                warn(writer->arena, writer->warnings, stats->origin,
                     arena_printf(&scratch, "this statement is left out: %s",
                                  without_place(why.message)));
            }
        }
        arena_free(&scratch);
    }
    pair_session_locks(writer, &usable);
    return usable;
}

static double mean_time(const Branch *branch) {
    return branch->stats->milliseconds / branch->stats->calls;
}

/* Of a batch of statements, the one whose time is nearest to their mean takes all their calls. */
static void add_batch(Writer *writer, const Branches *batch, Tally sum) {
    const double mean = sum.milliseconds / sum.calls;
    Branch chosen = batch->items[0];
    VEC_EACH (const Branch, branch, *batch)
        if (fabs(mean_time(branch) - mean) < fabs(mean_time(&chosen) - mean))
            chosen = *branch;
    chosen.calls = sum.calls;
    VEC_PUSH(writer->arena, writer->branches, chosen);
    writer->kept.calls += sum.calls;
    writer->kept.milliseconds += chosen.stats->milliseconds * (sum.calls / chosen.stats->calls);
    writer->stood_for += batch->count - 1;
}

/* Each batch has at least that share, so a busy or a heavy statement is one by itself. */
static void make_batches(Writer *writer, const Branches *usable, double least_share) {
    const double least_work = WORK_OVER_CALLS * least_share * writer->work;
    Branches batch = {0};
    Tally sum = writer->kept = (Tally){0};
    double work = 0;
    writer->branches.count = writer->stood_for = 0;
    VEC_EACH (Branch, branch, *usable) {
        const Tally own = {branch->calls, branch->stats->milliseconds};
        const double own_work =
            fmax(branch->work, 0) * branch->calls + branch->stats->io_milliseconds;
        if (own_work > least_work) {
            add_batch(writer, &(Branches){branch, 1, 1}, own);
            continue;
        }
        VEC_PUSH(writer->arena, batch, *branch);
        sum = (Tally){sum.calls + own.calls, sum.milliseconds + own.milliseconds};
        work += own_work;
        if (sum.calls >= least_share * writer->all.calls || work > least_work) {
            add_batch(writer, &batch, sum);
            batch.count = 0;
            sum = (Tally){0};
            work = 0;
        }
    }
    if (batch.count > 0 && sum.calls >= LEAST_SHARE * writer->all.calls)
        add_batch(writer, &batch, sum);
}

static void choose_branches(Writer *writer, const StatementStatsList *list) {
    const Branches usable = usable_statements(writer, list);
    double least_share = LEAST_SHARE;
    do {
        make_batches(writer, &usable, least_share);
        least_share *= 1.25;
    } while (writer->branches.count > MAX_KEPT);
    Error impossible;
    VEC_EACH (Branch, branch, writer->branches) {
        read_branch(writer->arena, branch, &impossible);
        const double waited = mean_time(branch) - branch->work;
        if (waited > fmax(branch->work, NOTABLE_WAIT) &&
            waited * branch->calls > 10 * NOTABLE_LOSS * writer->all.milliseconds)
            warn(writer->arena, writer->warnings, branch->stats->origin,
                 arena_printf(
                     writer->arena,
                     "a statement waited for %s, as its quickest call or its few pages show: "
                     "of its %.3g ms, %.3g are work. The view does not say who held the lock",
                     branch->advisory.action == ADVISORY_LOCK ? "an advisory lock" : "a row lock",
                     mean_time(branch), branch->work));
    }
}

static double microseconds(double milliseconds) {
    return fmin(1000 * milliseconds, time_in(HOUR, MICROSECOND));
}

static void add_statement(Text *script, const Branch *branch) {
    const StatementStats *stats = branch->stats;
    const double waits =
        stats->io_milliseconds / stats->calls + (sleeps(branch) ? mean_time(branch) : 0);
    if (!isnan(stats->milliseconds) && !sleeps(branch) && !(branch->work >= mean_time(branch)))
        text_add(script, "-- It took %.1f us, with its waits for locks%s.\n",
                 microseconds(mean_time(branch)),
                 isnan(branch->work) ? "; the usual costs stand for that" : "");
    if (!isnan(branch->work))
        text_add(script, "-- pgcontend: cpu %.1fus\n", microseconds(branch->work));
    if (waits > 0)
        text_add(script, "-- pgcontend: waits %.1fus\n", microseconds(waits));
    const double rows = fmin(round(stats->rows / stats->calls), MAX_ROWS);
    if (!isnan(stats->rows) && branch->statement->uses.count > 0 && rows != branch->statement->rows)
        text_add(script, "-- pgcontend: rows %.0f\n", rows);
    text_add(script, "%s;\n", branch->sql);
}

static void add_branches(const Writer *writer, Text *script) {
    int weights = USUAL_WEIGHTS;
    VEC_EACH (const Branch, branch, writer->branches)
        weights = branch->calls * USUAL_WEIGHTS < 100 * writer->kept.calls ? FINE_WEIGHTS : weights;
    text_add(script, "\\set pick random(1, %d)\n", weights);
    double calls = 0;
    VEC_EACH (const Branch, branch, writer->branches) {
        calls += branch->calls;
        text_add(script, "\n\\%s :pick <= %.0f\n-- %.0f calls, %.1f%%\n",
                 branch == writer->branches.items ? "if" : "elif",
                 weights * calls / writer->kept.calls, branch->calls,
                 100 * branch->calls / writer->kept.calls);
        text_add(script, "%s", strstr(branch->sql, ANY_RANGE) != NULL ? SET_START : "");
        add_statement(script, branch);
        Branch unlock = {.stats = branch->unlock};
        Error impossible;
        if (branch->unlock != NULL && read_branch(writer->arena, &unlock, &impossible))
            add_statement(script, &unlock);
    }
    text_add(script, "\\endif\n");
}

static void warn_of_losses(const Writer *writer, Origin whole) {
    Arena *arena = writer->arena;
    const double time_lost = 1 - writer->kept.milliseconds / writer->all.milliseconds;
    if (writer->kept.calls < writer->all.calls || time_lost > NOTABLE_LOSS)
        warn(arena, writer->warnings, whole,
             arena_printf(
                 arena, "what is too rare or cannot be modelled is left out: %.1f%% of the calls%s",
                 100 * (1 - writer->kept.calls / writer->all.calls),
                 isnan(time_lost)
                     ? ""
                     : arena_printf(arena, ", and %.1f%% of the time", 100 * fmax(time_lost, 0))));
    if (writer->stood_for > 0)
        warn(arena, writer->warnings, whole,
             arena_printf(arena,
                          "%zu of the rarer statements give their calls to others that are called "
                          "about as often",
                          writer->stood_for));
    if (writer->transaction_calls > 0)
        warn(arena, writer->warnings, whole,
             "the server ran transactions of several statements, but here each commits alone: "
             "that flushes more often, and holds rows for less long");
}

bool statement_script_write(const StatementStatsList *list, Text *script, Strings *warnings,
                            Error *error) {
    Writer writer = {.arena = script->arena, .warnings = warnings};
    const Origin whole = {list->items[0].origin.file, 0};
    choose_branches(&writer, list);
    if (writer.branches.count == 0)
        return BAD_INPUT(error, whole,
                         "it takes queries, in their whole text, if they have a thousandth of the "
                         "calls together",
                         "none of its statements can be used");
    warn_of_losses(&writer, whole);
    text_add(script, "-- Written by pgcontend import statements. A transaction here is one "
                     "statement, on random rows.\n-- pgcontend: transactions unknown\n");
    /* A warning may quote the user's text, which must not end the comment. */
    VEC_EACH (const char *const, warning, *warnings)
        text_add(script, "-- Warning: %.*s\n", (int)strcspn(*warning, "\n\r"), *warning);
    add_branches(&writer, script);
    return true;
}
