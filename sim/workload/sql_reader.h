/* The state that the parts of the SQL reader share, while they read one statement. */
#pragma once

#include "workload/sql_tree.h"
#include "workload/statement.h"

typedef struct SqlReader {
    Arena *arena;
    Arena *scratch; /* freed with the tree, when the statement has been read */
    Catalog *catalog;
    Statement *statement;
    Formulas parameters; /* EXECUTE's values for $1, $2, ...; NULL where one is not known */
    Strings unpriced;
} SqlReader;

static inline void sql_warn(const SqlReader *reader, const char *message) {
    warn(reader->arena, &reader->catalog->warnings, reader->statement->origin, message);
}

/* Names work that the costs do not cover. A few names say enough. */
static inline void sql_unpriced(SqlReader *reader, const char *what) {
    enum { MAX_NAMED = 6 };
    if (reader->unpriced.count < MAX_NAMED)
        strings_intern(reader->scratch, &reader->unpriced, what);
}
