/* The state that the parts of the SQL reader share, while they read one statement. */
#pragma once

#include <string.h>

#include "workload/sql_tree.h"
#include "workload/statement.h"

typedef struct SqlReader {
    Arena *arena;
    Arena *scratch; /* freed with the tree, when the statement has been read */
    Catalog *catalog;
    Statement *statement;
    Bindings variables; /* of a function, NEW and OLD among them; or EXECUTE's $1, $2, ... */
    bool columns_hide_variables; /* as in a function in SQL */
    const Strings *changed;      /* in the trigger of an UPDATE, the columns that it changes */
    const char *space;           /* where a name is looked for first, or NULL */
    Strings *held_warnings;      /* if it is set, they go here until it is known that they apply */
    Strings unpriced;
} SqlReader;

static inline void sql_warn(const SqlReader *reader, const char *message) {
    if (reader->held_warnings != NULL)
        strings_intern(reader->scratch, reader->held_warnings, message);
    else
        warn(reader->arena, &reader->catalog->warnings, reader->statement->origin, message);
}

/* Parses SQL that the statement leads to, which counts towards the catalog's limit. */
static inline const Node *sql_parse_more(const SqlReader *reader, const char *text, Error *error) {
    if (catalog_follow(reader->catalog, strlen(text)))
        return sql_parse_text(reader->scratch, text, NOWHERE, error);
    error_set(error, ERROR_BAD_INPUT, NOWHERE, NULL, "there is too much to follow");
    return NULL;
}

/* Names work that the costs do not cover. A few names say enough. */
static inline void sql_unpriced(SqlReader *reader, const char *what) {
    enum { MAX_NAMED = 6 };
    if (reader->unpriced.count < MAX_NAMED)
        strings_intern(reader->scratch, &reader->unpriced, what);
}
