#include "workload/statement.h"

#include "base/text.h"

enum { MAX_KEY_TOKENS = 64 };

typedef struct Classer {
    Arena *arena;
    Catalog *catalog;
    const Token *first;
    const Token *end;
    Statement *statement;
} Classer;

Catalog catalog_new(Arena *arena) {
    static const char *const PRESETS[BUILT_IN_VARIABLES] = {"scale", "client_id", "default_seed",
                                                            "random_seed"};
    Catalog catalog = {0};
    for (size_t i = 0; i < BUILT_IN_VARIABLES; i++) {
        VEC_PUSH(arena, catalog.variables, PRESETS[i]);
        VEC_PUSH(arena, catalog.initial_values, (Value){0});
    }
    return catalog;
}

static void caution(const Classer *classer, const char *message) {
    warn(classer->arena, &classer->catalog->warnings, classer->statement->origin, message);
}

/* The first of those words at or after `from`, or the end. */
static const Token *find(const Classer *classer, const Token *from, const char *words) {
    while (from < classer->end && !token_among(from, words))
        from++;
    return from < classer->end ? from : classer->end;
}

static bool has(const Classer *classer, const char *words) {
    return find(classer, classer->first, words) < classer->end;
}

static bool has_pair(const Classer *classer, const char *one, const char *next) {
    for (const Token *at = classer->first; at + 1 < classer->end; at++)
        if (token_among(at, one) && token_among(at + 1, next))
            return true;
    return false;
}

static bool is_described(const Statement *statement) {
    return statement->stated || statement->nested.count > 0;
}

static void caution_unless_described(const Classer *classer, const char *what) {
    if (!is_described(classer->statement))
        caution(classer,
                arena_printf(classer->arena,
                             "%s; a comment such as '-- pgcontend: cpu 50us' gives its cost",
                             what));
}

static void read_table(const Classer *classer, const Token *before) {
    const Token *name = before + 1;
    name += name < classer->end && token_is(name, "only");
    while (name + 2 < classer->end && token_is(name + 1, "."))
        name += 2;
    if (name >= classer->end || name->kind != TOKEN_WORD)
        return;
    if (name + 1 < classer->end && token_is(before, "from") && token_is(name + 1, "("))
        return;
    classer->statement->table =
        (int32_t)strings_intern(classer->arena, &classer->catalog->tables, name->text);
}

static const Formula *key_part(const Classer *classer, const Token *token) {
    if (token->kind == TOKEN_STRING) {
        const size_t variable = token->text[0] == ':'
                                    ? strings_find(&classer->catalog->variables, token->text + 1)
                                    : SIZE_MAX;
        Formula *formula = NEW(classer->arena, Formula);
        formula->constant.integer = (int64_t)digest_text(DIGEST_START, token->text);
        if (variable < classer->catalog->variables.count)
            *formula = (Formula){.function = FUNCTION_VARIABLE, .variable = (uint32_t)variable};
        return formula;
    }
    Error ignored;
    FormulaReader reader = {classer->arena, token, &classer->catalog->variables, &ignored, 0, 0};
    const Token *end = token;
    while (end < classer->end && end < token + MAX_KEY_TOKENS &&
           !token_among(end, "= and or :: returning for order limit"))
        end++;
    /* The reader needs an end mark where the operand ends. */
    Token *copy = NEW_ARRAY(classer->arena, Token, (size_t)(end - token) + 1);
    for (const Token *at = token; at < end; at++)
        copy[at - token] = *at;
    copy[end - token] = (Token){TOKEN_END, "", token->origin};
    reader.at = copy;
    return formula_read(&reader);
}

static void read_key(const Classer *classer) {
    Statement *statement = classer->statement;
    const Token *where = find(classer, classer->first, "where");
    const Token *at = find(classer, where, "=");
    for (; at + 1 < classer->end && statement->key.count < MAX_FORMULA_ARGUMENTS;
         at = find(classer, at + 1, "=")) {
        const Formula *part = key_part(classer, at + 1);
        if (part == NULL && at[-1].kind == TOKEN_VARIABLE)
            part = key_part(&(Classer){classer->arena, classer->catalog, at - 1, at, statement},
                            at - 1);
        if (part != NULL)
            VEC_PUSH(classer->arena, statement->key, part);
    }
    if (statement->key.count == 0)
        caution(classer, "no 'WHERE column = :variable' tells which row this locks, so all clients "
                         "lock the same one");
    else if (find(classer, where, "between in < > <= >= or") < classer->end)
        caution(classer, "locking several rows in one statement is not modelled; it locks one");
}

static void read_select(const Classer *classer) {
    Statement *statement = classer->statement;
    statement->kind = STATEMENT_SELECT;
    read_table(classer, token_is(classer->first, "table") ? classer->first
                                                          : find(classer, classer->first, "from"));
    if (has_pair(classer, "for key", "update")) {
        statement->kind = STATEMENT_UPDATE;
        read_key(classer);
    }
    if (has_pair(classer, "for key", "share") || has(classer, "nowait locked"))
        caution(classer, "FOR SHARE, NOWAIT and SKIP LOCKED are not modelled");
    if (statement->table == NOBODY && has(classer, "("))
        caution_unless_described(classer, "what the function does is not known");
    else if (statement->table != NOBODY &&
             (!has(classer, "=") || has(classer, "join between group order union")))
        caution_unless_described(classer, "this is priced as a lookup of one row");
}

static void read_insert(const Classer *classer, const Token *verb) {
    Statement *statement = classer->statement;
    statement->kind = STATEMENT_INSERT;
    read_table(classer, verb + 1);
    uint32_t rows = 0;
    int64_t depth = 0;
    const Token *values = find(classer, verb, "values");
    for (const Token *at = values;
         at < classer->end && (depth > 0 || !token_among(at, "on returning")); at++) {
        rows += depth == 0 && token_is(at, "(");
        depth += token_is(at, "(") - token_is(at, ")");
    }
    if (values == classer->end && statement->rows == 0)
        caution(classer,
                "this is priced as inserting one row; '-- pgcontend: rows N' gives another count");
    if (statement->rows == 0)
        statement->rows = rows;
    if (has(classer, "conflict"))
        caution(classer, "ON CONFLICT is not modelled; this is priced as a plain INSERT");
}

static void read_change(const Classer *classer, const Token *verb) {
    if (token_is(verb, "insert")) {
        read_insert(classer, verb);
        return;
    }
    classer->statement->kind = STATEMENT_UPDATE;
    read_table(classer, token_is(verb, "update") ? verb : verb + 1);
    read_key(classer);
}

static void read_isolation(const Classer *classer) {
    Statement *statement = classer->statement;
    for (const Token *at = classer->first; at < classer->end; at++) {
        const bool serializable = same_word(at->text, "serializable");
        if (serializable || token_is(at, "repeatable") || same_word(at->text, "repeatable read"))
            statement->isolation = ISOLATION_REPEATABLE_READ;
        else if (token_among(at, "committed uncommitted") || same_word(at->text, "read committed"))
            statement->isolation = ISOLATION_READ_COMMITTED;
        if (serializable)
            caution(classer,
                    "SERIALIZABLE runs as REPEATABLE READ: predicate locks are not modelled");
    }
    statement->for_session = has(classer, "characteristics default_transaction_isolation");
}

static void read_utility(const Classer *classer) {
    const Token *verb = classer->first;
    classer->statement->opens_savepoint = token_is(verb, "savepoint");
    if (token_is(verb, "set"))
        read_isolation(classer);
    if (token_is(verb, "lock"))
        caution(classer, "table locks are not modelled: LOCK waits for nobody");
    if (has(classer, "synchronous_commit"))
        caution(classer, "SET synchronous_commit is not modelled; the scenario's setting holds");
}

static bool read_by_verb(const Classer *classer) {
    const Token *verb = classer->first;
    Statement *statement = classer->statement;
    if (token_is(verb, "with")) {
        caution_unless_described(classer, "WITH is priced as one plain statement");
        const Token *change = find(classer, verb, "insert update delete");
        if (change < classer->end && !token_among(change - 1, "for key"))
            verb = change;
    }
    if (token_among(verb, "select values table with (")) {
        read_select(classer);
    } else if (token_among(verb, "insert update delete")) {
        read_change(classer, verb);
    } else if (token_among(verb, "call do execute")) {
        statement->kind = STATEMENT_SELECT;
        caution_unless_described(classer, "what this runs is not known");
    } else if (token_among(verb, "begin start")) {
        statement->kind = STATEMENT_BEGIN;
        read_isolation(classer);
    } else if (token_among(verb, "commit end rollback abort") && !has(classer, "to")) {
        statement->kind = token_among(verb, "commit end") ? STATEMENT_COMMIT : STATEMENT_ROLLBACK;
        return !has(classer, "prepared chain");
    } else {
        read_utility(classer);
        return token_among(verb, "savepoint release rollback set reset show lock");
    }
    return true;
}

static void caution_of_functions(const Classer *classer) {
    for (const Token *at = classer->first; at < classer->end; at++)
        if (at->kind == TOKEN_WORD &&
            (token_among(at, "nextval pg_sleep pg_notify txid_current pg_current_xact_id") ||
             text_starts(at->text, "pg_advisory") || text_starts(at->text, "pg_try_advisory")))
            caution(classer, arena_printf(classer->arena, "%s is not modelled", at->text));
}

/* Before 9.6 a newline ended a statement; read today, such a script would be one statement. */
static const Token *run_on_verb(const Classer *classer) {
    const bool takes_select =
        !token_among(classer->first, "begin select update delete savepoint release");
    const bool takes_end = has(classer, "case");
    int64_t depth = 0;
    for (const Token *at = classer->first + 1; at < classer->end; at++) {
        depth += token_is(at - 1, "(") - token_is(at - 1, ")");
        if (depth == 0 && at->origin.line > at[-1].origin.line &&
            !token_is(classer->first, "with") &&
            !token_among(at - 1, "for key do union all intersect except distinct") &&
            (token_among(at, "begin commit insert update delete savepoint release") ||
             (token_is(at, "select") && !takes_select) || (token_is(at, "end") && !takes_end)))
            return at;
    }
    return NULL;
}

bool statement_read(Arena *arena, Catalog *catalog, const Token *first, const Token *end,
                    Statement *statement, Error *error) {
    const Classer classer = {arena, catalog, first, end, statement};
    statement->origin = first->origin;
    statement->table = NOBODY;
    statement->isolation = ISOLATION_UNSAID;
    if (!read_by_verb(&classer))
        return BAD_INPUT(error, first->origin,
                         "the model has SELECT, INSERT, UPDATE, DELETE, CALL, SET, savepoints and "
                         "plain transactions",
                         "'%.40s%s%.40s' is not modelled", first->text, first + 1 < end ? " " : "",
                         first + 1 < end ? first[1].text : "");
    const Token *run_on = run_on_verb(&classer);
    if (run_on != NULL)
        return BAD_INPUT(error, run_on[-1].origin, "end each statement with a semicolon",
                         "the statement runs on into the '%s' below", run_on->text);
    caution_of_functions(&classer);
    statement->rows += statement->rows == 0;
    return catalog->tables.count <= MAX_TABLES ||
           BAD_INPUT(error, first->origin, "use fewer", "the scripts name more than %d tables",
                     MAX_TABLES);
}
