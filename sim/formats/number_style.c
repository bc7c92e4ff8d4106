#include "formats/number_style.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { GROUP_DIGITS = 3 };

/* The length of a separator that can only group digits: a space of some kind, or an apostrophe. */
static size_t spacer_length(const char *at) {
    static const char *const SPACERS[] = {" ", "'", "_", "\u00a0", "\u202f", "\u2009", "\u2019"};
    for (size_t i = 0; i < COUNT_OF(SPACERS); i++)
        if (text_starts(at, SPACERS[i]) &&
            strspn(at + strlen(SPACERS[i]), "0123456789") == GROUP_DIGITS)
            return strlen(SPACERS[i]);
    return 0;
}

typedef struct Shape {
    const char *end; /* of the digits and their separators */
    size_t marks;
    char first_mark;
    char last_mark;
    bool spaced;
    bool last_could_group;
} Shape;

static Shape shape_of(const char *cell) {
    const char *start = cell + (*cell == '-' || *cell == '+' || *cell == '~');
    Shape shape = {.end = start};
    const size_t leading = strspn(start, "0123456789");
    while (leading > 0) {
        shape.end += strspn(shape.end, "0123456789");
        const size_t spacer = spacer_length(shape.end);
        if (spacer == 0 &&
            ((*shape.end != '.' && *shape.end != ',') || !isdigit((unsigned char)shape.end[1])))
            break;
        shape.spaced |= spacer > 0;
        if (spacer == 0) {
            shape.last_mark = *shape.end;
            if (shape.marks++ == 0)
                shape.first_mark = *shape.end;
            shape.last_could_group = strspn(shape.end + 1, "0123456789") == GROUP_DIGITS &&
                                     leading <= GROUP_DIGITS && *start != '0' &&
                                     tolower((unsigned char)shape.end[1 + GROUP_DIGITS]) != 'e';
        }
        shape.end += spacer > 0 ? spacer : 1;
    }
    return shape;
}

DecimalMark decimal_mark_of(const char *cell) {
    const Shape shape = shape_of(cell);
    const bool point = shape.last_mark == '.';
    if (shape.marks == 0 || (shape.marks == 1 && shape.last_could_group && !shape.spaced))
        return MARK_UNKNOWN;
    if (shape.marks > 1 && shape.first_mark == shape.last_mark)
        return !shape.last_could_group ? MARK_UNKNOWN : point ? MARK_COMMA : MARK_POINT;
    return point ? MARK_POINT : MARK_COMMA;
}

const char *number_plain(Arena *arena, const char *cell, DecimalMark mark, bool doubt_point,
                         Origin origin, Error *error) {
    const Shape shape = shape_of(cell);
    const DecimalMark own = decimal_mark_of(cell);
    if (shape.marks == 0 && !shape.spaced)
        return cell;
    if (own != MARK_UNKNOWN)
        mark = own;
    if (shape.marks > 0 && mark == MARK_UNKNOWN && (shape.last_mark == ',' || doubt_point)) {
        error_set(error, ERROR_BAD_INPUT, origin,
                  "write numbers without thousands separators, and with a decimal point",
                  "'%.50s' is ambiguous: its '%c' may mark decimals or thousands", cell,
                  shape.last_mark);
        return NULL;
    }
    const char decimal = mark == MARK_COMMA ? ',' : '.';
    Text plain = text_new(arena);
    for (const char *at = cell; at < shape.end; at++) {
        if (*at == decimal)
            text_add(&plain, ".");
        else if (isdigit((unsigned char)*at) || at == cell)
            text_add_bytes(&plain, at, 1);
        else if ((*at == '.' || *at == ',') && strspn(at + 1, "0123456789") != GROUP_DIGITS)
            return cell;
    }
    text_add(&plain, "%s", shape.end);
    return plain.bytes;
}

const char *number_in_full(Arena *arena, const char *cell) {
    const char *digits = cell + (*cell == '~');
    const char *end = digits + strspn(digits, "0123456789.");
    char *parsed_to = NULL;
    const double number = strtod(digits, &parsed_to);
    if (end == digits || parsed_to != end || (digits == cell && *end == '\0'))
        return cell;
    const char *rest = skip_spaces(end);
    const int prefix = tolower((unsigned char)*rest);
    const double factor = prefix == 'k' ? 1e3 : prefix == 'm' ? 1e6 : 1;
    rest = skip_spaces(rest + (factor > 1));
    return *rest == '\0' || same_word(rest, "tps") ? arena_printf(arena, "%.15g", number * factor)
                                                   : cell;
}
