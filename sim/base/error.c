#include "base/error.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { MAX_COMPARED = 64, MAX_LISTED = 24, MAX_WARNINGS = 100, MAX_OTHER_PLACES = 3 };

static size_t write_origin(char *buffer, size_t size, Origin origin) {
    buffer[0] = '\0';
    if (origin.file != NULL && origin.line > 0)
        snprintf(buffer, size, "%.300s:%u: ", origin.file, origin.line);
    else if (origin.file != NULL)
        snprintf(buffer, size, "%.300s: ", origin.file);
    return strlen(buffer);
}

void error_set(Error *error, ErrorKind kind, Origin origin, const char *hint, const char *format,
               ...) {
    error->kind = kind;
    error->origin = origin;
    error->subject = NULL;
    const size_t used = write_origin(error->message, sizeof error->message, origin);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
    va_end(arguments);
    snprintf(error->hint, sizeof error->hint, "%s", hint != NULL ? hint : "");
}

void error_hint(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->hint, sizeof error->hint, format, arguments);
    va_end(arguments);
}

void error_print(const Error *error, FILE *stream) {
    fprintf(stream, "error: %s\n", error->message);
    if (error->hint[0] != '\0')
        fprintf(stream, "hint: %s\n", error->hint);
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t edit_distance(const char *a, const char *b) {
    const size_t a_length = strnlen(a, MAX_COMPARED);
    const size_t b_length = strnlen(b, MAX_COMPARED);
    size_t row[MAX_COMPARED + 1];
    for (size_t j = 0; j <= MAX_COMPARED; j++)
        row[j] = j;
    for (size_t i = 0; i < a_length; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 0; j < b_length; j++) {
            const bool differs = tolower((unsigned char)a[i]) != tolower((unsigned char)b[j]);
            const size_t best = smaller(diagonal + differs, smaller(row[j], row[j + 1]) + 1);
            diagonal = row[j + 1];
            row[j + 1] = best;
        }
    }
    return row[b_length];
}

static const char *nearest(const char *name, const char *const *known, size_t count) {
    size_t best = count;
    size_t best_distance = 2 + strlen(name) / 4;
    for (size_t i = 0; i < count; i++) {
        const size_t distance = edit_distance(name, known[i]);
        if (distance < best_distance) {
            best = i;
            best_distance = distance;
        }
    }
    for (size_t i = 0; best == count && strlen(name) >= 4 && i < count; i++)
        if (strstr(known[i], name) != NULL)
            best = i;
    return best < count ? known[best] : NULL;
}

void error_unknown(Error *error, Origin origin, const char *what, const char *name,
                   const char *const *known, size_t known_count) {
    const char *meant = nearest(name, known, known_count);
    if (meant != NULL) {
        error_set(error, ERROR_BAD_INPUT, origin, NULL, "unknown %s '%.100s'; did you mean '%s'?",
                  what, name, meant);
        return;
    }
    error_set(error, ERROR_BAD_INPUT, origin, NULL, "unknown %s '%.100s'", what, name);
    if (known_count == 0)
        return;
    Arena arena = {0};
    error_hint(error, "choose from %s%s",
               text_join(&arena, known, smaller(known_count, MAX_LISTED), ", "),
               known_count > MAX_LISTED ? ", ..." : "");
    arena_free(&arena);
}

#define ALSO " (also at "

/* What follows `message` in a warning of that kind: nothing, or its other places. Else NULL. */
static const char *other_places(const char *warning, const char *message) {
    const char *found = strstr(warning, message);
    const char *rest = found != NULL ? found + strlen(message) : NULL;
    return rest != NULL && (*rest == '\0' || text_starts(rest, ALSO)) ? rest : NULL;
}

/* `places` is the end of `warning`, such as " (also at line 7, line 8, line 9 and 96 more)". */
static const char *with_place(Arena *arena, const char *warning, const char *places,
                              Origin origin) {
    const char *place = origin.line == 0 ? origin.file
                        : text_starts(warning, arena_printf(arena, "%s:", origin.file))
                            ? arena_printf(arena, "line %u", origin.line)
                            : arena_printf(arena, "%s:%u", origin.file, origin.line);
    if (*places == '\0')
        return arena_printf(arena, "%s" ALSO "%s)", warning, place);
    const char *end = places + strlen(places) - 1;
    unsigned long more = 0;
    if (text_ends(places, " more)") && strstr(places, " and ") != NULL) {
        end = strstr(places, " and ");
        more = strtoul(end + strlen(" and "), NULL, 10);
    }
    const char *first = places + strlen(ALSO);
    const Strings listed = text_split(arena, arena_copy(arena, first, (size_t)(end - first)), ',');
    if (strings_find(&listed, place) < listed.count)
        return warning;
    const int kept = (int)(end - warning);
    return listed.count < MAX_OTHER_PLACES
               ? arena_printf(arena, "%.*s, %s)", kept, warning, place)
               : arena_printf(arena, "%.*s and %lu more)", kept, warning, more + 1);
}

void warn_about(Arena *arena, Strings *warnings, Origin origin, const char *subject,
                const char *message) {
    char place[400];
    write_origin(place, sizeof place, origin);
    VEC_EACH (const char *, warning, *warnings) {
        const char *places = other_places(*warning, message);
        if (places == NULL)
            continue;
        if (!text_starts(*warning, place))
            *warning = with_place(arena, *warning, places, origin);
        return;
    }
    if (warnings->count < MAX_WARNINGS)
        VEC_PUSH(arena, *warnings, arena_printf(arena, "%s%s%s", place, subject, message));
    else
        strings_intern(arena, warnings, "further warnings are not shown");
}

void warn(Arena *arena, Strings *warnings, Origin origin, const char *message) {
    warn_about(arena, warnings, origin, "", message);
}
