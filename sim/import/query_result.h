/* The values in the result of a query. */
#pragma once

#include "formats/number_style.h"
#include "formats/table.h"

/* The first of the names that a column has; or NO_COLUMN. */
#define QUERY_COLUMN(table, ...)                                                                   \
    cells_find(&(table)->header.cells, (const char *const[]){__VA_ARGS__, NULL})

/* Empty for NULL, however that is shown, and for NO_COLUMN. */
const char *query_cell(const InputRow *row, size_t column);

/* What the cells of those columns prove. */
DecimalMark query_decimal_mark(const InputTable *table, const size_t *columns, size_t count);

typedef enum NumberKind { NUMBER_WHOLE, NUMBER_MILLISECONDS } NumberKind;

/* A cell's number, which must not be negative. A time may also be an interval, or have a unit. */
bool query_number(Arena *arena, const InputTable *table, const InputRow *row, size_t column,
                  NumberKind kind, DecimalMark mark, double *value, Error *error);
