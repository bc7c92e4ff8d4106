/* The part of a server's catalog that the load touches, as SQL without any of its constants. */
#pragma once

#include "capture/connection.h"
#include "capture/ranks.h"

typedef struct TableSize {
    const char *name;
    double rows;
    double row_bytes;
    double partitions;
} TableSize;

typedef struct CatalogDump {
    const char *sql;
    VEC(TableSize) tables;
} CatalogDump;

/*
 * The tables and functions that `statements` name, and those that their foreign keys, triggers and
 * bodies lead to. A constant becomes its rank, so a trigger still meets the scripts on its row.
 */
bool catalog_dump(Connection *connection, Ranks *ranks, const Strings *statements,
                  CatalogDump *dump, Strings *warnings, Error *error);
