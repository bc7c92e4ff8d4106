#include "import/statement_script.h"

#include <math.h>
#include <string.h>

#include "base/units.h"
#include "import/normalized_sql.h"
#include "workload/script.h"

enum { MAX_KEPT = 200, ALL_WEIGHTS = 1000000 };

/* A run of usual length would meet a rarer statement a few times or never, which is only noise. */
static const double LEAST_SHARE = 0.001;
static const double NOTABLE_LOSS = 0.01;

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
    const Statement *statement; /* as the model reads it */
    double calls;               /* its own, and those of the statements that it stands for */
} Branch;

typedef struct Tally {
    double calls;
    double milliseconds;
} Tally;

typedef struct Writer {
    Arena *arena;
    VEC(Branch) branches;
    Tally all;
    Tally kept;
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
    /* Alone, it would keep its lock for ever, or release one that it does not hold. */
    if (branch->statement->advisory.for_session)
        return BAD_INPUT(error, NOWHERE, NULL, "an advisory lock of a session needs its unlock");
    if (!statement_is_query(branch->statement) && branch->statement->call != CALL_NOTIFY)
        return BAD_INPUT(error, NOWHERE, NULL, "it is no query");
    return true;
}

static bool read_branch(Arena *arena, Branch *branch, Error *error) {
    if (!read_with(arena, branch, ANY_KEY, error))
        return false;
    VEC_EACH (const TableUse, use, branch->statement->uses)
        if (use->selection == SELECT_RANGE)
            return read_with(arena, branch, ANY_RANGE, error);
    return true;
}

/* Its place in the script of one statement would mean nothing to the user. */
static const char *without_place(const char *message) {
    const char *colon = strstr(message, ": ");
    return text_starts(message, "statement:") && colon != NULL ? colon + 2 : message;
}

/* A full view has thousands of long texts, so what is read of each is not kept. */
static StatementStatsList usable_statements(Writer *writer, const StatementStatsList *list) {
    StatementStatsList usable = {0};
    VEC_EACH (const StatementStats, stats, *list) {
        Arena scratch = {0};
        Error why;
        if (controls_transaction(&scratch, stats->query)) {
            writer->transaction_calls += stats->calls;
        } else {
            writer->all.calls += stats->calls;
            writer->all.milliseconds += stats->milliseconds;
            if (read_branch(&scratch, &(Branch){.stats = stats}, &why))
                VEC_PUSH(writer->arena, usable, *stats);
            else if (stats->calls >= LEAST_SHARE * writer->all.calls)
                warn(writer->arena, writer->warnings, stats->origin,
                     arena_printf(&scratch, "this statement is left out: %s",
                                  without_place(why.message)));
        }
        arena_free(&scratch);
    }
    return usable;
}

/* Of a batch of statements, the one whose time is nearest to their mean takes all their calls. */
static void add_batch(Writer *writer, const StatementStats *first, const StatementStats *last,
                      Tally sum) {
    const double mean = sum.milliseconds / sum.calls;
    Branch branch = {.stats = first, .calls = sum.calls};
    for (const StatementStats *stats = first; stats <= last; stats++)
        if (fabs(stats->milliseconds / stats->calls - mean) <
            fabs(branch.stats->milliseconds / branch.stats->calls - mean))
            branch.stats = stats;
    VEC_PUSH(writer->arena, writer->branches, branch);
    writer->kept.calls += sum.calls;
    writer->kept.milliseconds += branch.stats->milliseconds * (sum.calls / branch.stats->calls);
    writer->stood_for += (size_t)(last - first);
}

/* Each batch has at least that many calls, so a busy statement is one by itself. */
static void make_batches(Writer *writer, const StatementStatsList *usable, double least_calls) {
    const StatementStats *first = usable->items;
    Tally sum = writer->kept = (Tally){0};
    writer->branches.count = writer->stood_for = 0;
    VEC_EACH (const StatementStats, stats, *usable) {
        sum.calls += stats->calls;
        sum.milliseconds += stats->milliseconds;
        if (sum.calls >=
            (stats == VEC_LAST(*usable) ? LEAST_SHARE * writer->all.calls : least_calls)) {
            add_batch(writer, first, stats, sum);
            first = stats + 1;
            sum = (Tally){0};
        }
    }
}

static void choose_branches(Writer *writer, const StatementStatsList *list) {
    const StatementStatsList usable = usable_statements(writer, list);
    double least_calls = LEAST_SHARE * writer->all.calls;
    do {
        make_batches(writer, &usable, least_calls);
        least_calls *= 1.25;
    } while (writer->branches.count > MAX_KEPT);
    Error impossible;
    VEC_EACH (Branch, branch, writer->branches)
        read_branch(writer->arena, branch, &impossible);
}

/* Its time includes its waits for locks, and the model would add its own on top. */
static bool keeps_usual_costs(const Statement *statement) {
    return (statement->kind == STATEMENT_UPDATE || statement->advisory.action == ADVISORY_LOCK) &&
           statement->unpriced == NULL;
}

static void add_notes(Text *script, const Branch *branch) {
    const StatementStats *stats = branch->stats;
    const double microseconds =
        fmin(1000 * stats->milliseconds / stats->calls, time_in(HOUR, MICROSECOND));
    if (!isnan(stats->milliseconds))
        text_add(
            script,
            keeps_usual_costs(branch->statement)
                ? "-- It took %.1f us, with its waits for locks; the usual costs stand for that.\n"
                : "-- pgcontend: cpu %.1fus\n",
            microseconds);
    const double rows = fmin(round(stats->rows / stats->calls), MAX_ROWS);
    if (!isnan(stats->rows) && branch->statement->uses.count > 0 && rows != branch->statement->rows)
        text_add(script, "-- pgcontend: rows %.0f\n", rows);
}

static void add_branches(const Writer *writer, Text *script) {
    text_add(script, "\\set pick random(1, %d)\n", ALL_WEIGHTS);
    double calls = 0;
    VEC_EACH (const Branch, branch, writer->branches) {
        calls += branch->calls;
        text_add(script, "\n\\%s :pick <= %.0f\n-- %.0f calls, %.1f%%\n",
                 branch == writer->branches.items ? "if" : "elif",
                 ALL_WEIGHTS * calls / writer->kept.calls, branch->calls,
                 100 * branch->calls / writer->kept.calls);
        text_add(script, "%s", strstr(branch->sql, ANY_RANGE) != NULL ? SET_START : "");
        add_notes(script, branch);
        text_add(script, "%s;\n", branch->sql);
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
                     "statement, on random rows.\n");
    /* A warning may quote the user's text, which must not end the comment. */
    VEC_EACH (const char *const, warning, *warnings)
        text_add(script, "-- Warning: %.*s\n", (int)strcspn(*warning, "\n\r"), *warning);
    add_branches(&writer, script);
    return true;
}
