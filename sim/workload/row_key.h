/* A row is known by its key: what the schema's indexes mean for one use of a table. */
#pragma once

#include "workload/statement.h"

/* Gives the use the key of those columns. False, with no change, unless the row has them all. */
bool use_take_key(Arena *arena, TableUse *use, const Strings *columns, const Bindings *row);

/* The same with the first unique key of the schema that the row has; the primary key comes first.
 */
bool use_take_unique_key(Arena *arena, TableUse *use, const Bindings *row);

/* The same with what its condition tells. A list of values is kept only if the key needs it. */
bool use_find_by_unique_key(Arena *arena, TableUse *use);

/* Gives each value of such a list a use of its own. An index finds them in ascending order. */
void statement_split_lists(Arena *arena, Statement *statement);

/* Says whether an index serves the use's condition, and which indexes its SET changes. */
void use_meet_indexes(TableUse *use);

/* A use of that table, which is entered in the catalog. A partition stands for its whole table. */
TableUse use_of_table(Arena *arena, Catalog *catalog, const SchemaTable *table, RowAction action);
