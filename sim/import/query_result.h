/*
 * A query's result, as psql prints it (aligned, expanded or CSV) or as a spreadsheet saves that.
 * Unlike in an observed table, a cell may hold any text, and a row may hold no number.
 */
#pragma once

#include "formats/number_style.h"
#include "formats/table.h"

#define NO_COLUMN SIZE_MAX

typedef struct QueryResult {
    InputTable table;
    size_t runs; /* of the query: under \watch or in a loop, its header comes again each time */
} QueryResult;

/* Whether some line has one of `landmarks`, which ends with NULL, as a column's name. */
bool query_result_is_in(Arena *arena, const Source *source, const char *const *landmarks);

/* The header is the first such line. Whatever stands above it is passed over. */
bool query_result_read(Arena *arena, const Source *source, const char *const *landmarks,
                       QueryResult *result, Strings *warnings, Error *error);

/* The first of the names, which end with NULL, that a column has; or NO_COLUMN. */
size_t query_column(const QueryResult *result, const char *const *names);
#define QUERY_COLUMN(result, ...) query_column((result), (const char *const[]){__VA_ARGS__, NULL})

/* Empty for NULL, however that is shown, and for NO_COLUMN. */
const char *query_cell(const InputRow *row, size_t column);

bool query_row_is_empty(const InputRow *row);

/* What the cells of those columns prove. */
DecimalMark query_decimal_mark(const QueryResult *result, const size_t *columns, size_t count);

typedef enum NumberKind { NUMBER_WHOLE, NUMBER_REAL } NumberKind;

/* A cell's number, which must not be negative. */
bool query_number(Arena *arena, const QueryResult *result, const InputRow *row, size_t column,
                  NumberKind kind, DecimalMark mark, double *value, Error *error);
