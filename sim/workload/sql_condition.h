/* Which rows a query's conditions pick from each of its tables. */
#pragma once

#include "workload/sql_reader.h"

/* A table in a FROM list, or the target of a change. */
typedef struct ScopeTable {
    const char *alias;
    size_t use; /* its place in Statement.uses */
} ScopeTable;

/* One SELECT, UPDATE or DELETE, without its subqueries. */
typedef struct Scope {
    VEC(ScopeTable) tables;
    size_t items;       /* with the subqueries, functions and CTEs in its FROM list */
    Nodes conditions;   /* of WHERE and ON */
    bool joins_by_name; /* USING or NATURAL, */
    Strings using_columns;
} Scope;

/* Fills in the selection, key and columns of the scope's uses. */
void sql_read_conditions(SqlReader *reader, const Scope *scope);
