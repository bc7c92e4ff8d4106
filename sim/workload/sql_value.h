/*
 * An SQL expression as a formula of the script's variables. What matters of a key is when two of
 * them are equal, so a hash stands in for text and for what a function returns.
 */
#pragma once

#include "workload/sql_reader.h"

/* NULL if it cannot be worked out: it depends on a column, a subquery, chance or a query's result.
 */
const Formula *sql_value(const SqlReader *reader, const Node *node);

const Formula *sql_constant(Arena *arena, int64_t value);

/* NULL if an argument is. `right` is left out if the function takes one argument. */
const Formula *sql_applied(Arena *arena, Function function, const Formula *left,
                           const Formula *right);

/* A value that is equal to another just when the label and all the parts are. */
const Formula *sql_stand_in(Arena *arena, const char *label, const Formulas *parts);

/* NULL if there is none of that name, or if its value comes from a query. */
const Formula *sql_variable(const SqlReader *reader, const char *name);

/* The value of a string constant. */
const Formula *sql_text_value(const SqlReader *reader, const char *text);

/* A reference to a column, and not to a variable of the script or of a function. */
bool sql_is_column(const SqlReader *reader, const Node *node);

/* Any one of so many values that two clients seldom have the same. */
const Formula *sql_spread_value(Arena *arena);

/* Adds the variables in a name or a string, or anywhere in an expression, if their values are
 * known. */
void sql_add_variables_of_text(const SqlReader *reader, const char *text, Formulas *variables);
void sql_add_variables(const SqlReader *reader, const Node *node, Formulas *variables);

/* The value of an expression of constants, if it is an integer. */
bool sql_integer(const SqlReader *reader, const Node *node, int64_t *value);

bool formula_varies(const Formula *formula);

/* It is a number in the SQL too, and no stand-in. */
bool formula_is_number(const Formula *formula);

/* NULL if the schema does not have it. */
const SchemaTable *sql_defined_table(const SqlReader *reader, const PgQuery__RangeVar *table);

/* A mention of that table, which is entered in the catalog. */
TableUse sql_table_use(const SqlReader *reader, const PgQuery__RangeVar *table, RowAction action);
