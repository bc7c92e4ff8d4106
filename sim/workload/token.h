/* The words and marks of a pgbench script. */
#pragma once

#include "base/source.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_WORD, /* in lower case */
    TOKEN_QUOTED_NAME,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_VARIABLE, /* in lower case, without its colon */
    TOKEN_MARK,
    TOKEN_META,     /* without its backslash */
    TOKEN_META_END, /* the end of a backslash command's line */
    TOKEN_NOTE      /* what follows "pgcontend:" in a comment */
} TokenKind;

typedef struct Token {
    TokenKind kind;
    const char *text;
    Origin origin;
    const char *start; /* in the script, with its quotes or colon */
    const char *end;
} Token;

typedef VEC(Token) Tokens;

enum { MAX_STATEMENT_TOKENS = 200000 };

/* The list ends with TOKEN_END. A comment that only looks like a note gets a warning. */
bool tokenize(Arena *arena, const char *text, Origin start, Tokens *tokens, Strings *warnings,
              Error *error);

/* A place in plain SQL, which has no variables and no notes. */
typedef struct SqlCursor {
    const char *at;
    Origin origin;
} SqlCursor;

/*
 * Reads the next statement, which may be empty, with TOKEN_END in place of its semicolon. A line of
 * psql's that begins with a backslash is a statement of one TOKEN_META.
 */
bool tokenize_statement(Arena *arena, SqlCursor *cursor, Tokens *tokens, Error *error);

/* A word or mark with that text. */
bool token_is(const Token *token, const char *text);

/* One of the words or marks in a list that spaces separate. */
bool token_among(const Token *token, const char *list);
bool word_among(const char *word, const char *list);

/* Where the name of a variable ends, if one begins there; otherwise `name` itself. */
const char *variable_end(const char *name);

char *lower_case(Arena *arena, const char *text);
