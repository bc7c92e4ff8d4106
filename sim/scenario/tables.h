/* A scenario's `tables`: settings of the form tables.NAME.KEY, and the tables that they make of the
 * schema. */
#pragma once

#include "base/setting.h"
#include "scenario/workload_file.h"

#define TABLE_PREFIX "tables."

/* The tables of one workload, under one set of settings. */
typedef struct SizedTables {
    Digest request;         /* of all that it was made from */
    const TableSpec *specs; /* by TableId, for every table of the catalog */
    Settings described;     /* all that is known of the declared tables that the workload uses */
    Digest digest;          /* of `described` */
    uint32_t most_indexes;  /* among those tables */
    uint32_t most_partitions;
} SizedTables;

bool key_is_of_table(const char *key);

/* The key as the program spells it; NULL unless it names a table and something that tables have. */
const char *table_key_canonical(Arena *arena, const char *key);
bool table_key_unknown(const char *key, Origin origin, Error *error);

/* Tells the schema of a table's `key`, which the scripts need before they are read. */
void table_key_declare(Arena *arena, Schema *schema, const Setting *setting);

/* NULL if the key's value is a column's name. The offset is into a TableSpec. */
const Param *table_param_find(const char *key);

/* Flattens `tables: {NAME: {KEY: VALUE}}` into a map of tables.NAME.KEY. */
const Yaml *tables_flatten(Arena *arena, const Yaml *tables, Error *error);

/* Returns `last`, which may be NULL, if that was made from the same. */
const SizedTables *tables_build(Arena *arena, Catalog *catalog, const Workload *workload,
                                uint32_t scale, const Settings *given, const SizedTables *last,
                                Error *error);
