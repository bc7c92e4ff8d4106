/* From a file's text to lines, and from lines to cells. */
#pragma once

#include "base/source.h"
#include "base/text.h"

#define NO_COLUMN SIZE_MAX

/* Not a character of the file: it stands for two or more blanks, between cells that hold one. */
#define WIDE_GAP '\1'

typedef struct InputRow {
    Origin origin;
    Strings cells; /* trimmed; as many as the header has */
} InputRow;

typedef struct InputTable {
    char separator;
    InputRow header;
    VEC(InputRow) rows;
    size_t headers; /* under \watch or in a loop, there is one for each run of the query */
} InputTable;

typedef struct Lines {
    Arena *arena;
    const char *path;
    Strings all;
    size_t next;
} Lines;

/* As they are displayed, with psql's Unicode line style made plain. */
Lines lines_of(Arena *arena, const Source *source);

static inline Origin next_origin(const Lines *lines) {
    return (Origin){lines->path, (uint32_t)lines->next + 1};
}

static inline bool is_spacing(char separator) {
    return separator == ' ' || separator == WIDE_GAP;
}

/* One line, quoted as CSV is. Where spaces separate the cells, none is empty. */
Strings cells_split(Arena *arena, const char *line, char separator);

/* The next row of CSV, which goes on while a quote is open. False if that is never closed. */
bool cells_take(Lines *lines, char separator, Strings *cells);

/* The next row of psql's aligned output, where '+' ends a cell that goes on in the line below. */
Strings cells_take_ruled(Lines *lines, const Strings *header);

/* The first of the names, which end with NULL, that is among the cells; or NO_COLUMN. */
size_t cells_find(const Strings *cells, const char *const *names);

bool cells_are_empty(const Strings *cells);

/* What a spreadsheet writes for a cell that it cannot work out or show: #REF!, #N/A or #####. */
bool is_spreadsheet_error(const char *cell);

/* A line that begins with '#', unless that is a spreadsheet's error in the first cell of a row. */
bool is_comment(const char *line);
