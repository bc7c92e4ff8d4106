/* How a script was understood, in words. */
#pragma once

#include "workload/script.h"

/* A few lines for each statement: its tables, what it does to which rows, and its other locks. */
const char *script_describe(Arena *arena, const Catalog *catalog, const Script *script);

/* A line for each table: its key, and what else was found of it. */
const char *schema_describe(Arena *arena, const Schema *schema);
