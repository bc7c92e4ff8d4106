/* Tables of text, separated by commas, semicolons, tabs, bars or aligned spaces. */
#pragma once

#include "base/source.h"

enum { MAX_TABLE_ROWS = 10000, MAX_TABLE_COLUMNS = 100 };

typedef struct InputRow {
    Origin origin;
    Strings cells; /* trimmed; as many as the header has */
} InputRow;

typedef struct InputTable {
    char separator;
    InputRow header;
    VEC(InputRow) rows;
} InputTable;

/*
 * The header is the first line that has one of `landmarks` (which ends with NULL) as a cell, and it
 * decides the separator. Lines above it, empty rows, rules, mail quoting and comments, which begin
 * with '#', are left out. A table of aligned spaces ends at the first line of prose; a warning says
 * so.
 */
bool table_read(Arena *arena, const Source *source, const char *const *landmarks, InputTable *table,
                Strings *warnings, Error *error);

/* What a spreadsheet writes for a cell that it cannot work out or show: #REF!, #N/A or #####. */
bool is_spreadsheet_error(const char *cell);
