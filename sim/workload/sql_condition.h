/* Which rows a query's conditions pick from each of its tables. */
#pragma once

#include "workload/sql_reader.h"

/* A table in a FROM list, or the target of a change. */
typedef struct ScopeTable {
    const char *alias;
    size_t use; /* its place in Statement.uses */
} ScopeTable;

typedef struct ColumnName {
    const char *table; /* or NULL */
    const char *column;
} ColumnName;

/* A view's column that is just one of its tables'. */
typedef struct ViewColumn {
    const char *name;
    ColumnName source;
} ViewColumn;

typedef struct ScopeView {
    const char *alias;
    VEC(ViewColumn) columns;
} ScopeView;

/* One SELECT, UPDATE or DELETE, without its subqueries. */
typedef struct Scope {
    VEC(ScopeTable) tables;
    VEC(ScopeView) views; /* each before those that it is made of */
    size_t items;         /* with the subqueries, functions and CTEs in its FROM list */
    Nodes conditions;     /* of WHERE and ON */
    bool joins_by_name;   /* USING or NATURAL, */
    Strings using_columns;
} Scope;

/* Fills in the selection, key and columns of the scope's uses. */
void sql_read_conditions(SqlReader *reader, const Scope *scope);

ColumnName column_name_of(const Node *column);

/* The column of a table that a name stands for, through any views. */
ColumnName scope_resolve(const Scope *scope, ColumnName name);

/* Adds the columns in an expression, but not those of its subqueries. */
void sql_find_columns(const SqlReader *reader, const Node *node, Nodes *columns);
