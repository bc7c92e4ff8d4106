#include "capture/literal.h"

#include <stdlib.h>
#include <string.h>

static bool touches_next(const Token *token) {
    return token->kind != TOKEN_END && token[1].start == token->end;
}

static bool is_sign(const Token *first, const Token *at) {
    return token_is(at, "-") && at[1].kind == TOKEN_NUMBER && at > first &&
           ((at[-1].kind == TOKEN_MARK && !token_among(at - 1, ") ]")) ||
            token_among(at - 1, "and or between select then else when return"));
}

static KeyValue value_of(const Token *first, const Token *last) {
    Digest digest = DIGEST_START;
    for (const Token *token = first; token <= last; token++)
        for (const char *c = token->start; c < token->end; c++)
            if (*c != '\'')
                digest = digest_number(digest, *c);
    return (KeyValue)(digest ^ (digest >> 32));
}

bool literal_at(const Token *first, const Token *at, Literal *literal) {
    if (token_is(at, "$") && touches_next(at) && at[1].kind == TOKEN_NUMBER) {
        *literal = (Literal){.last = at + 1, .parameter = (uint32_t)strtoul(at[1].text, NULL, 10)};
        return true;
    }
    const Token *body = at;
    if (token_is(at, "u") && token_is(at + 1, "&") && at[2].kind == TOKEN_STRING)
        body += 2;
    else if (is_sign(first, at) ||
             (touches_next(at) && at[1].kind == TOKEN_STRING && token_among(at, "e b x n")))
        body++;
    if (body->kind != TOKEN_NUMBER && body->kind != TOKEN_STRING)
        return false;
    const bool is_string = body->kind == TOKEN_STRING;
    const Token *last = body;
    /* A string may go on in the next line, and a number with letters or underscores. */
    while (is_string
               ? last[1].kind == TOKEN_STRING
               : touches_next(last) && (last[1].kind == TOKEN_WORD || last[1].kind == TOKEN_NUMBER))
        last++;
    *literal = (Literal){last, value_of(is_string ? body : at, last), 0, is_string};
    return true;
}

bool names_sequence(const Token *first, const Token *at) {
    return at->kind == TOKEN_STRING && at >= first + 2 && token_is(at - 1, "(") &&
           token_is(at - 2, "nextval");
}

bool sql_tokens(Arena *arena, const char *sql, Tokens *tokens) {
    Error unshown; /* It would quote the text. */
    if (!tokenize(arena, sql, NOWHERE, tokens, &(Strings){0}, &unshown))
        return false;
    size_t kept = 0;
    VEC_EACH (const Token, token, *tokens) {
        if (token->kind == TOKEN_META || token_is(token, "\\;"))
            return false;
        if (token->kind != TOKEN_NOTE)
            tokens->items[kept++] = *token;
    }
    tokens->count = kept;
    return true;
}
