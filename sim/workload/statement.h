/* What the model needs to know of an SQL statement. */
#pragma once

#include "design/interface.h"
#include "workload/formula.h"

enum { MAX_VARIABLES = 256, MAX_TABLES = 1000 };

typedef enum Isolation {
    ISOLATION_READ_COMMITTED,
    ISOLATION_REPEATABLE_READ,
    ISOLATION_UNSAID
} Isolation;

/* The first variables of every client. */
typedef enum BuiltInVariable {
    VARIABLE_SCALE,
    VARIABLE_CLIENT_ID,
    VARIABLE_DEFAULT_SEED,
    VARIABLE_RANDOM_SEED,
    BUILT_IN_VARIABLES
} BuiltInVariable;

/* What the scripts of one scenario share. */
typedef struct Catalog {
    Strings variables;
    VEC(Value) initial_values; /* of the first variables */
    Strings tables;
    Strings warnings;
} Catalog;

typedef struct Statement Statement;
struct Statement {
    StatementKind kind;
    Origin origin;
    int32_t table; /* or NOBODY */
    uint32_t rows;
    VEC(const Formula *) key; /* with the table, the row that it locks */
    Isolation isolation;      /* that it sets */
    bool for_session;         /* and not for this transaction alone */
    bool opens_savepoint;

    bool stated; /* a note gave its CPU time */
    Time cpu;
    VEC(Statement) nested; /* what it runs inside the server */
    uint32_t repeats;      /* of a nested one */
    bool dynamic;          /* a nested one that is planned anew each time */
};

/* It reads or changes rows, and so needs a snapshot. */
static inline bool statement_is_query(const Statement *statement) {
    return statement->kind >= STATEMENT_SELECT && statement->kind <= STATEMENT_UPDATE;
}

Catalog catalog_new(Arena *arena);

/* Classes the tokens from `first` up to `end`. Notes have been applied to the statement already. */
bool statement_read(Arena *arena, Catalog *catalog, const Token *first, const Token *end,
                    Statement *statement, Error *error);
