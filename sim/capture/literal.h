/* The constants in SQL. They are a server's secrets, so only a digest of each is kept. */
#pragma once

#include "base/text.h"
#include "workload/token.h"

/* Equal for 7, '7' and a parameter that was bound to 7. It is never written anywhere. */
typedef uint32_t KeyValue;
typedef VEC(KeyValue) KeyValues;

typedef struct Literal {
    const Token *last;  /* of its tokens, as in -1, E'a' or 0x1F */
    KeyValue value;     /* not of a parameter */
    uint32_t parameter; /* the n of $n, or 0 */
    bool is_string;
} Literal;

/* Whether a constant or a parameter begins at `at`, in the list that begins at `first`. */
bool literal_at(const Token *first, const Token *at, Literal *literal);

/* Whether it is the string in nextval('name'), which is a name and no value. */
bool names_sequence(const Token *first, const Token *at);

/* Without comments. False if it is cut short, or has what a script would take for a command. */
bool sql_tokens(Arena *arena, const char *sql, Tokens *tokens);
