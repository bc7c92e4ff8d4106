/* The rows that an INSERT or an UPDATE writes, and the keys that they have. */
#pragma once

#include "workload/sql_condition.h"

/* The first rows of a VALUES list are known one by one. */
enum { MAX_KNOWN_ROWS = 50 };

/* Records an UPDATE's SET. */
void sql_read_set(const SqlReader *reader, const Scope *scope, TableUse *use, Node *const *targets,
                  size_t count);

/* Adds a row with these values in these columns, or in the table's first if none are named. */
void sql_add_row(const SqlReader *reader, const Scope *scope, TableUse *use, Node *const *columns,
                 size_t column_count, Node *const *values, size_t count);

/* Records the rows and keys of the statement's use with that number. An upsert gets a use for each
 * row. */
void sql_read_new_rows(SqlReader *reader, const Scope *scope, size_t number,
                       const PgQuery__InsertStmt *insert);

/* Of a COPY FROM, whose values are not known. */
void sql_read_copied_rows(const SqlReader *reader, const Scope *scope, TableUse *use,
                          const PgQuery__CopyStmt *copy);

/* The first that changes a row that is there, or else one that inserts. NULL if none does anything.
 */
const PgQuery__MergeWhenClause *merge_clause_taken(const PgQuery__MergeStmt *merge);
