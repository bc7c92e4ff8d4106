#include "base/units.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

typedef struct Unit {
    const char *symbol;
    double size;
    Dimension dimension;
    bool printed;
} Unit;

/* Rising within a dimension. Sizes are binary, as in postgresql.conf. */
static const Unit UNITS[] = {
    {"", 1, DIMENSION_NONE, true},           {"ps", 1, DIMENSION_TIME, false},
    {"ns", 1e3, DIMENSION_TIME, true},       {"us", 1e6, DIMENSION_TIME, true},
    {"\u00b5s", 1e6, DIMENSION_TIME, false}, {"\u03bcs", 1e6, DIMENSION_TIME, false},
    {"ms", 1e9, DIMENSION_TIME, true},       {"s", 1e12, DIMENSION_TIME, true},
    {"min", 60e12, DIMENSION_TIME, false},   {"h", 3600e12, DIMENSION_TIME, false},
    {"B", 1, DIMENSION_SIZE, true},          {"", 1, DIMENSION_SIZE, false},
    {"kB", 0x1p10, DIMENSION_SIZE, true},    {"KiB", 0x1p10, DIMENSION_SIZE, false},
    {"MB", 0x1p20, DIMENSION_SIZE, true},    {"MiB", 0x1p20, DIMENSION_SIZE, false},
    {"GB", 0x1p30, DIMENSION_SIZE, true},    {"GiB", 0x1p30, DIMENSION_SIZE, false},
    {"TB", 0x1p40, DIMENSION_SIZE, false},   {"MHz", 1e-3, DIMENSION_FREQUENCY, false},
    {"GHz", 1, DIMENSION_FREQUENCY, true},   {"%", 0.01, DIMENSION_PERCENT, true},
};

bool quantity_parse(const char *text, Dimension dimension, double *value) {
    char *end = NULL;
    const double number = strtod(text, &end);
    /* strtod also takes "inf", "nan" and hexadecimal, which are typing errors here. */
    if (end == text || !isfinite(number) || strspn(text, "0123456789+-.eE ") < (size_t)(end - text))
        return false;
    const char *symbol = skip_spaces(end);
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        if (UNITS[i].dimension == dimension && strcasecmp(UNITS[i].symbol, symbol) == 0) {
            *value = number * UNITS[i].size;
            return true;
        }
    }
    *value = 0;
    return number == 0 && *symbol == '\0';
}

const char *quantity_format(Arena *arena, double value, Dimension dimension) {
    const Unit *best = UNITS;
    for (const Unit *unit = UNITS; unit < UNITS + COUNT_OF(UNITS); unit++)
        if (unit->dimension == dimension && unit->printed &&
            (best->dimension != dimension || fabs(value) >= unit->size))
            best = unit;
    return arena_printf(arena, "%.12g%s", value / best->size, best->symbol);
}

bool is_plain_number(const char *text) {
    text += *text == '-';
    const size_t digits = strspn(text, "0123456789");
    const size_t decimals = text[digits] == '.' ? strspn(text + digits + 1, "0123456789") : 0;
    return digits > 0 && (digits == 1 || *text != '0') &&
           text[digits + decimals + (decimals > 0)] == '\0';
}

const char *quantity_advice(Dimension dimension) {
    static const char *const ADVICE[] = {
        [DIMENSION_NONE] = "write a plain number such as 1000 or 1.5, without separators",
        [DIMENSION_TIME] = "write a time with its unit, such as 130ns, 2us, 1.5ms or 1s",
        [DIMENSION_SIZE] = "write a size such as 64B, 512kB or 16MB",
        [DIMENSION_FREQUENCY] = "write a frequency such as 2.9GHz",
        [DIMENSION_PERCENT] = "write a percentage such as 1% or 0.5%",
    };
    return ADVICE[dimension];
}
