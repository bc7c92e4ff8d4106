/* Errors as PostgreSQL reports them: where, what, and a hint. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/arena.h"

/* Where a piece of input came from. Line 0 stands for the whole file, or for a flag. */
typedef struct Origin {
    const char *file;
    uint32_t line;
} Origin;

#define NOWHERE ((Origin){NULL, 0})

/* The values are the program's exit statuses. */
typedef enum ErrorKind { ERROR_NONE = 0, ERROR_FAILED = 1, ERROR_BAD_INPUT = 2 } ErrorKind;

typedef struct Error {
    ErrorKind kind;
    Origin origin;       /* its file lasts only as long as the input */
    const char *subject; /* the name in the input that it is about, or NULL */
    char message[768];
    char hint[512];
} Error;

/* Long text is cut short. `hint` may be NULL. */
void error_set(Error *error, ErrorKind kind, Origin origin, const char *hint, const char *format,
               ...) __attribute__((format(printf, 5, 6)));
void error_hint(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
void error_print(const Error *error, FILE *stream);

/* Both are false, so that a caller can write `return BAD_INPUT(...)`. */
#define BAD_INPUT(error, origin, hint, ...)                                                        \
    (error_set((error), ERROR_BAD_INPUT, (origin), (hint), __VA_ARGS__), false)
#define FAILED(error, origin, hint, ...)                                                           \
    (error_set((error), ERROR_FAILED, (origin), (hint), __VA_ARGS__), false)

/* Reports "unknown WHAT 'NAME'", with the nearest of the known names or else a list of them. */
void error_unknown(Error *error, Origin origin, const char *what, const char *name,
                   const char *const *known, size_t known_count);

#define UNKNOWN(error, origin, what, name, strings)                                                \
    (error_unknown((error), (origin), (what), (name), (strings).items, (strings).count), false)

/*
 * Adds "FILE:LINE: MESSAGE" to a list of warnings. If the message is there already, that warning
 * stands for both: it names the first few places, and counts the rest.
 */
void warn(Arena *arena, Strings *warnings, Origin origin, const char *message);

/* The same, with words before the message that may differ between warnings of one kind. */
void warn_about(Arena *arena, Strings *warnings, Origin origin, const char *subject,
                const char *message);
