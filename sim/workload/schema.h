/* What a script cannot tell of a table. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* An index into Catalog.tables, or NOBODY. */
typedef int32_t TableId;

/* Of a table with its partitions and all their indexes. */
enum { MAX_RELATIONS = 20000 };

/* A table, with every default filled in. */
typedef struct TableSpec {
    uint64_t rows;
    uint32_t row_bytes;        /* of the data, without the tuple header */
    uint32_t columns;          /* that a statement reads; 0 for a few */
    uint32_t indexes;          /* with the primary key */
    uint32_t partitions;       /* 0 if it is not partitioned */
    const char *partition_key; /* a column, or NULL */
    const char *key;           /* the primary key's first column, or NULL if it is not known */
    bool serial;               /* an INSERT takes its key from a sequence, so keys ascend */
    bool unlogged;
    bool declared;          /* `tables` or pgbench's schema describes it */
    bool has_known_indexes; /* they are the schema's, so a use says whether one serves it */
} TableSpec;
