/* From a statement's tokens to what the model knows of it. */
#pragma once

#include "workload/sql_reader.h"

/* The names of the columns that a statement returns, for \gset. */
typedef struct ResultColumns {
    Strings names;
    Bindings values; /* of each, in order; after a star, of whatever columns are known */
    bool has_others; /* a star or a CALL: only the server knows their names */
} ResultColumns;

/* Reads the tokens from `first` up to `end`. Notes have been applied to the statement already. */
bool statement_read(Arena *arena, Catalog *catalog, const Token *first, const Token *end,
                    Statement *statement, ResultColumns *result, Error *error);

/* The same for a statement that has been parsed. */
bool statement_read_tree(SqlReader *reader, const Node *tree, ResultColumns *result, Error *error);
