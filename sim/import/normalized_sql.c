#include "import/normalized_sql.h"

#include "base/text.h"
#include "workload/token.h"

/* After these the grammar takes only a string, as in interval '1 day' or numeric(5) '1'. */
static const char TYPE_NAMES[] =
    "interval timestamp timestamptz date time timetz zone text varchar char json jsonb jsonpath "
    "uuid numeric decimal int integer bigint smallint real precision boolean bool bytea inet "
    "regclass name varying character bit float cidr macaddr point tsquery tsvector xml oid )";

static bool is_parameter(const Token *token) {
    return token_is(token, "$") && token[1].kind == TOKEN_NUMBER && token[1].start == token->end;
}

static bool needs_string(const Token *first, const Token *parameter) {
    return (parameter > first && token_among(parameter - 1, TYPE_NAMES)) ||
           (parameter > first + 1 && token_is(parameter - 1, "(") &&
            token_is(parameter - 2, "extract"));
}

/* A colon before a name, as in the slice a[1:n], would make that a variable of pgbench's. */
static void add_token(Text *text, const Token *first, const Token *token, const char *value) {
    if (is_parameter(token))
        text_add(text, "%s%s", text_ends(text->bytes, ":") ? " " : "",
                 needs_string(first, token) ? "'1'" : value);
    else if (token->kind == TOKEN_VARIABLE)
        text_add(text, ": %.*s", (int)(token->end - token->start - 1), token->start + 1);
    else
        text_add_bytes(text, token->start, (size_t)(token->end - token->start));
}

static bool add_tokens(Text *text, const Token *first, const Token *end, const char *value,
                       Error *error) {
    const char *written = NULL;
    for (const Token *token = first; token < end; token++) {
        if (token->kind == TOKEN_NOTE)
            continue;
        if (token->kind == TOKEN_META || token_among(token, "; \\;"))
            return BAD_INPUT(error, NOWHERE, NULL,
                             "it has a backslash or a semicolon in its middle");
        text_add(text, "%s", written != NULL && token->start > written ? " " : "");
        add_token(text, first, token, value);
        token += is_parameter(token);
        written = token->end;
    }
    return text->length > 0 || BAD_INPUT(error, NOWHERE, NULL, "its text is empty");
}

const char *sql_from_normalized(Arena *arena, const char *query, const char *value, Error *error) {
    Tokens tokens = {0};
    Strings about_notes = {0};
    if (!tokenize(arena, query, NOWHERE, &tokens, &about_notes, error))
        return NULL;
    const Token *end = VEC_LAST(tokens);
    while (end > tokens.items && (token_is(end - 1, ";") || end[-1].kind == TOKEN_NOTE))
        end--;
    const Token *first = tokens.items;
    /* The view books each EXECUTE under the text of its PREPARE. */
    if (token_is(first, "prepare") && !token_is(first + 1, "transaction"))
        while (first < end && !token_is(first++, "as"))
            continue;
    /* Their parameters stand where the grammar takes no expression. */
    if (token_among(first, "set fetch move deallocate")) {
        error_set(error, ERROR_BAD_INPUT, NOWHERE, NULL, "it is no query");
        return NULL;
    }
    Text text = text_new(arena);
    return add_tokens(&text, first, end, value, error) ? text.bytes : NULL;
}
