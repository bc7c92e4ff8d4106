#include "import/query_result.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/units.h"

const char *query_cell(const InputRow *row, size_t column) {
    static const char *const NULLS[] = {"null",   "(null)", "[null]", "<null>", "\\N",
                                        "\u00a4", "\u2205", "-",      "n/a",    NULL};
    return column == NO_COLUMN ||
                   cells_find(&(Strings){&row->cells.items[column], 1, 0}, NULLS) != NO_COLUMN
               ? ""
               : row->cells.items[column];
}

DecimalMark query_decimal_mark(const InputTable *table, const size_t *columns, size_t count) {
    VEC_EACH (const InputRow, row, table->rows)
        for (size_t i = 0; i < count; i++)
            if (decimal_mark_of(query_cell(row, columns[i])) != MARK_UNKNOWN)
                return decimal_mark_of(query_cell(row, columns[i]));
    return MARK_UNKNOWN;
}

/* "2 days 03:04:05.6", as PostgreSQL prints an interval; or "12.5 ms". NAN for other text. */
static double milliseconds_of(const char *cell) {
    double time = 0;
    if (quantity_parse(cell, DIMENSION_TIME, &time))
        return time / (double)MILLISECOND;
    char *at = NULL;
    double hours = strtod(cell, &at);
    if (text_starts(at, " day"))
        hours = 24 * hours + strtod(at + strlen(" day") + text_starts(at, " days"), &at);
    const double minutes = *at == ':'                     ? strtod(at + 1, &at)
                           : strstr(cell, " day") != NULL ? 0
                                                          : NAN;
    const double seconds = *at == ':' ? strtod(at + 1, &at) : 0;
    return *at == '\0' ? 1000 * (3600 * hours + 60 * minutes + seconds) : NAN;
}

bool query_number(Arena *arena, const InputTable *table, const InputRow *row, size_t column,
                  NumberKind kind, DecimalMark mark, double *value, Error *error) {
    const char *cell = row->cells.items[column];
    /* In a count, a lone mark before three digits can only group them. */
    if (kind == NUMBER_WHOLE && mark == MARK_UNKNOWN)
        mark = strchr(cell, ',') != NULL ? MARK_POINT : MARK_COMMA;
    const char *plain =
        number_plain(arena, cell, mark, table->separator == ';', row->origin, error);
    if (plain == NULL)
        return false;
    char *end = NULL;
    *value = strtod(plain, &end);
    if (end == plain || *end != '\0')
        *value = kind == NUMBER_MILLISECONDS ? milliseconds_of(plain) : NAN;
    return (*value >= 0 && *value < (double)INT64_MAX &&
            (kind == NUMBER_MILLISECONDS || *value == floor(*value))) ||
           BAD_INPUT(error, row->origin, "keep the column as PostgreSQL gives it",
                     "'%.50s' under '%.50s' is not a %s", cell, table->header.cells.items[column],
                     kind == NUMBER_WHOLE ? "count" : "number from 0 up");
}
