#include "workload/note.h"

#include <stdlib.h>
#include <string.h>

#include "base/param.h"
#include "workload/sql_statement.h"

static const Param CPU = PARAM(Statement, cpu, PARAM_TIME, 0, HOUR, NULL, NULL);
static const Param WAIT = PARAM(Statement, wait, PARAM_TIME, 0, HOUR, NULL, NULL);
static const Param ROWS = PARAM(Statement, rows, PARAM_COUNT, 0, MAX_ROWS, NULL, NULL);
static const Param REPEATS = PARAM(Statement, repeats, PARAM_COUNT, 1, MAX_REPEATS, NULL, NULL);

/* "[N times] [in a savepoint] STATEMENT" */
static bool add_nested(Arena *arena, Catalog *catalog, const char *text, Origin origin,
                       Statement *nested, Error *error) {
    Tokens tokens = {0};
    if (!tokenize(arena, text, origin, &tokens, &catalog->warnings, error))
        return false;
    const Token *first = tokens.items;
    const Token *end = VEC_LAST(tokens);
    if (first->kind == TOKEN_NUMBER) {
        if (!param_set(&REPEATS, nested, first->text, origin, error))
            return false;
        first += 1 + token_among(first + 1, "times x");
    }
    if (token_is(first, "in")) {
        const Token *noun = first + 1 + token_is(first + 1, "a");
        nested->in_subtransaction = token_among(noun, "savepoint subtransaction");
        first = nested->in_subtransaction ? noun + 1 : end;
    }
    end -= end > first && token_is(end - 1, ";");
    for (const Token *at = first; at < end; at++)
        if (token_is(at, ";") || at->kind == TOKEN_NOTE || at->kind == TOKEN_META)
            end = first;
    if (first < end &&
        !statement_read(arena, catalog, first, end, nested, &(ResultColumns){0}, error))
        return false;
    return statement_is_query(nested) ||
           BAD_INPUT(error, origin,
                     "write: -- pgcontend: runs 3 times UPDATE t SET v = 0 WHERE id = :id",
                     "expected one SELECT, INSERT, UPDATE or DELETE");
}

bool note_apply(Arena *arena, Catalog *catalog, const Token *note, Statement *statement,
                Error *error) {
    static const char *const WORDS[] = {"cpu", "waits", "rows", "runs", "executes", "transactions"};
    const char *start = skip_spaces(note->text);
    const size_t length = strcspn(start, " \t=:");
    const char *word = arena_copy(arena, start, length);
    const char *rest = start + length + strspn(start + length, " \t=:");
    rest = text_trim(arena, rest, strlen(rest));
    if (same_word(word, "cpu")) {
        statement->stated = true;
        return param_set(&CPU, statement, rest, note->origin, error);
    }
    if (same_word(word, "waits"))
        return param_set(&WAIT, statement, rest, note->origin, error);
    if (same_word(word, "rows")) {
        statement->rows_stated = true;
        return param_set(&ROWS, statement, rest, note->origin, error);
    }
    if (same_word(word, "transactions"))
        return (statement->transaction_unknown = same_word(rest, "unknown")) ||
               BAD_INPUT(error, note->origin, "once they are known, take the note out",
                         "expected 'transactions unknown'");
    if (!same_word(word, "runs") && !same_word(word, "executes")) {
        error_unknown(error, note->origin, "note", word, WORDS, COUNT_OF(WORDS));
        return false;
    }
    VEC_PUSH(arena, statement->nested,
             (Statement){.repeats = 1, .dynamic = same_word(word, "executes")});
    return add_nested(arena, catalog, rest, note->origin, VEC_LAST(statement->nested), error);
}
