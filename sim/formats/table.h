/* Tables as psql prints them, as spreadsheets save them, and as people type them in a mail. */
#pragma once

#include "formats/cells.h"

enum { MAX_TABLE_ROWS = 10000, MAX_RESULT_ROWS = 5000000, MAX_TABLE_COLUMNS = 100 };

typedef enum TableKind {
    TABLE_OF_NUMBERS, /* spaces may align it; an empty row or one of units is left out */
    TABLE_OF_QUERY    /* a cell may hold any text, and a row may be all NULLs */
} TableKind;

/*
 * The header is the first line that has one of `landmarks` (which ends with NULL) as a cell, and it
 * decides the separator. Lines above it, rules, mail quoting and comments are passed over. A row of
 * totals, and prose below the table, are left out with a warning.
 */
bool table_read(Arena *arena, const Source *source, TableKind kind, const char *const *landmarks,
                InputTable *table, Strings *warnings, Error *error);

/* Whether the file begins like the result of a query that has one of those columns. */
bool table_is_in(const Source *source, const char *const *landmarks);
