/* A file of SQL that defines a database, as pg_dump writes it or as people keep it by hand. */
#pragma once

#include "workload/catalog.h"

enum { MAX_SCHEMA_BYTES = 64 << 20, MAX_SCHEMA_OBJECTS = 200000 };

/* Fills the catalog's schema. It must come before the scripts. */
bool schema_read(Arena *arena, Catalog *catalog, const Source *source, Error *error);

/* Reads the file at that path, and then its statements. */
bool schema_load(Arena *arena, Catalog *catalog, const char *path, Origin origin, Error *error);
