#include "workload/schema_syntax.h"

static const Token *after_brackets(const Token *at) {
    for (size_t depth = 0; at->kind != TOKEN_END; at++) {
        depth = depth + token_is(at, "(") - token_is(at, ")");
        if (depth == 0)
            return at + 1;
    }
    return at;
}

/* How many tokens there say what the model does not need, in a syntax that may be too new. */
static size_t needless_tokens(const Token *at) {
    if (token_is(at, "generated") && token_is(at + 1, "always") && token_is(at + 2, "as") &&
        token_is(at + 3, "(")) {
        const Token *end = after_brackets(at + 3);
        return (size_t)(end - at) + token_among(end, "stored virtual");
    }
    if ((token_is(at, "without") && token_is(at + 1, "overlaps")) ||
        (token_is(at, "not") && token_is(at + 1, "enforced")) ||
        (token_is(at, "with") && token_is(at + 1, "oids")) ||
        (token_is(at, "storage") && token_among(at + 1, "plain external extended main")))
        return 2;
    return token_is(at, "enforced") ||
           (token_is(at, "period") && at[1].kind != TOKEN_END && token_is(at + 2, ")"));
}

/* Conditions become CHECK (true), as do 18's constraints of the form NOT NULL COLUMN. */
const Node *parse_simplified(Arena *scratch, const Token *first) {
    Text text = text_new(scratch);
    for (const Token *at = first; at->kind != TOKEN_END;) {
        const Token *before = at - (at > first);
        const bool begins_constraint = token_among(before, ", ( add") ||
                                       (before > first + 1 && token_is(before - 1, "constraint") &&
                                        token_among(before - 2, ", ( add"));
        if (token_is(at, "check") && token_is(at + 1, "(")) {
            text_add(&text, " CHECK (true)");
            at = after_brackets(at + 1);
        } else if (begins_constraint && token_is(at, "not") && token_is(at + 1, "null") &&
                   at[2].kind != TOKEN_END) {
            text_add(&text, " CHECK (true)");
            at += 3;
        } else if (needless_tokens(at) > 0) {
            at += needless_tokens(at);
        } else {
            text_add(&text, "%s%.*s", before->end == at->start ? "" : " ",
                     (int)(at->end - at->start), at->start);
            at++;
        }
    }
    return sql_parse_text(scratch, text.bytes, first->origin, &(Error){0});
}
