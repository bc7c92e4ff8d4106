/* The statements of a schema's file that define a table, its constraints and its indexes. */
#pragma once

#include "workload/sql_reader.h"

/* PostgreSQL's own limit of columns. A table may have as many indexes, keys or triggers. */
enum { MAX_TABLE_PARTS = 1600 };

typedef struct SchemaReader {
    Arena *arena;
    Schema *schema;
    SqlReader sql;     /* its scratch lasts for one statement */
    const char *space; /* the first of the search_path */
    SchemaTable *last; /* that a statement has named */
} SchemaReader;

/* The table that a statement names, which the file may define later or never. */
SchemaTable *schema_mention(SchemaReader *reader, const PgQuery__RangeVar *name);

/* A table or view without any columns yet. It replaces an earlier one of that name. */
SchemaTable *schema_define(SchemaReader *reader, const PgQuery__RangeVar *name);
void table_drop(SchemaTable *table);
void table_drop_index(SchemaTable *table, const char *name);

void schema_create_table(SchemaReader *reader, const PgQuery__CreateStmt *create);
void schema_alter_table(SchemaReader *reader, const PgQuery__AlterTableStmt *alter);
void schema_create_index(SchemaReader *reader, const PgQuery__IndexStmt *create);
