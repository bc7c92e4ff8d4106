/* Small operations on strings. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

bool text_equal(const char *a, const char *b);
bool text_starts(const char *text, const char *prefix);
bool text_ends(const char *text, const char *suffix);

/* Equality as people type names: in any letter case, with '-', '_' and ' ' alike. */
bool same_word(const char *a, const char *b);

const char *skip_spaces(const char *text);
char *text_trim(Arena *arena, const char *text, size_t length);
char *text_join(Arena *arena, const char *const *parts, size_t count, const char *separator);

/* Without a terminal's colour codes, and with a space for each of a web page's no-break spaces. */
char *text_as_displayed(Arena *arena, const char *text);

/* The trimmed pieces between separators; always at least one. */
Strings text_split(Arena *arena, const char *text, char separator);

/* The index of `text`, or the list's count if it is absent. */
size_t strings_find(const Strings *strings, const char *text);

/* The index of `text`, which is added if it is absent. */
size_t strings_intern(Arena *arena, Strings *strings, const char *text);

/* The indexes at which one text stands in a list, rising. */
typedef VEC(size_t) Occurrences;
typedef VEC(Occurrences) OccurrenceLists;

/* One entry for each distinct text, in order of first appearance. It sorts, so long lists are
 * quick. */
OccurrenceLists strings_group(Arena *arena, const Strings *strings);

/* A string under construction. */
typedef struct Text {
    Arena *arena;
    char *bytes;
    size_t length;
    size_t capacity;
} Text;

Text text_new(Arena *arena);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
void text_add_json(Text *text, const char *string);

/* FNV-1a, for naming content. Chain calls to cover several pieces. */
typedef uint64_t Digest;
#define DIGEST_START UINT64_C(0xcbf29ce484222325)
Digest digest_text(Digest digest, const char *text);
Digest digest_number(Digest digest, int64_t number);
const char *digest_hex(Arena *arena, Digest digest);
