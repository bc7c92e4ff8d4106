/* The words and marks of a pgbench script. */
#pragma once

#include "base/source.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_WORD, /* in lower case, unless it was quoted */
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_VARIABLE, /* in lower case, without its colon */
    TOKEN_MARK,
    TOKEN_META,     /* without its backslash */
    TOKEN_META_END, /* the end of a backslash command's line */
    TOKEN_NOTE      /* what follows "-- pgcontend:" */
} TokenKind;

typedef struct Token {
    TokenKind kind;
    const char *text;
    Origin origin;
} Token;

typedef VEC(Token) Tokens;

/* The list ends with TOKEN_END. */
bool tokenize(Arena *arena, const char *text, Origin start, Tokens *tokens, Error *error);

/* A word or mark with that text. */
bool token_is(const Token *token, const char *text);

/* One of the words or marks in a list that spaces separate. */
bool token_among(const Token *token, const char *list);
