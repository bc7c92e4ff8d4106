/* A view of the schema, which a query uses as if the view's own tables stood in its FROM list. */
#pragma once

#include "workload/sql_condition.h"

enum { MAX_VIEW_DEPTH = 16 };

/* It is a view, and no INSTEAD OF trigger takes the action over. */
bool view_stands_for_tables(const SchemaTable *table, RowAction action);

/* Its query, with a warning and NULL if that cannot be read. The scope learns its columns. */
const PgQuery__SelectStmt *sql_open_view(SqlReader *reader, Scope *scope, const SchemaTable *view,
                                         const char *alias);

/* Binds the columns of a subquery that only names values, as (VALUES (:id)) AS v(id) does. */
void sql_bind_subquery(SqlReader *reader, const Node *query, const char *alias, Node *const *names,
                       size_t count);
