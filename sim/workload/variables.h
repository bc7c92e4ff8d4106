/* Where each of a script's variables gets its value, as far as that shows before a run. */
#pragma once

#include "workload/sql_statement.h"

/* Adds every variable that the script sets, since a loop may use one above its \set. */
bool variables_declare(Arena *arena, Catalog *catalog, const Token *tokens, Error *error);

/* Warns of the variables from `first` up to `end` that have no value there. */
void variables_check(Arena *arena, Catalog *catalog, const Token *first, const Token *end);

/* The formula uses a value that comes from a query. */
bool variables_need_query(const Catalog *catalog, const Formula *formula);

/* Records a \gset or \aset, whose token is `meta`: the columns become variables. */
bool variables_store_result(Arena *arena, Catalog *catalog, const Token *meta, const char *prefix,
                            const ResultColumns *result, Error *error);

/* The formula itself calls one of the random functions. */
bool variables_are_drawn(const Formula *formula);
