#include "base/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FNV_PRIME UINT64_C(0x100000001b3)

bool text_equal(const char *a, const char *b) {
    /* Compiling a design mostly compares names that differ at once, which needs no call. */
    return a[0] == b[0] && strcmp(a, b) == 0;
}

bool text_starts(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends(const char *text, const char *suffix) {
    const size_t length = strlen(text);
    return length >= strlen(suffix) && text_equal(text + length - strlen(suffix), suffix);
}

static int folded(char c) {
    return c == '-' || c == ' ' ? '_' : tolower((unsigned char)c);
}

bool same_word(const char *a, const char *b) {
    for (; folded(*a) == folded(*b); a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

const char *skip_spaces(const char *text) {
    while (isspace((unsigned char)*text))
        text++;
    return text;
}

char *text_trim(Arena *arena, const char *text, size_t length) {
    for (; length > 0 && isspace((unsigned char)*text); length--)
        text++;
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        length--;
    return arena_copy(arena, text, length);
}

char *text_join(Arena *arena, const char *const *parts, size_t count, const char *separator) {
    Text joined = text_new(arena);
    for (size_t i = 0; i < count; i++)
        text_add(&joined, "%s%s", i > 0 ? separator : "", parts[i]);
    return joined.bytes;
}

char *text_as_displayed(Arena *arena, const char *text) {
    static const char NO_BREAK[] = "\u00a0";
    static const char ESCAPE[] = "\033[";
    char *plain = arena_alloc(arena, strlen(text) + 1, 1);
    for (char *out = plain; *text != '\0';) {
        if (text_starts(text, ESCAPE)) {
            text += strlen(ESCAPE);
            text += strspn(text, "0123456789;?");
            text += isalpha((unsigned char)*text) != 0;
        } else if (text_starts(text, NO_BREAK)) {
            text += strlen(NO_BREAK);
            *out++ = ' ';
        } else {
            *out++ = *text++;
        }
    }
    return plain;
}

Strings text_split(Arena *arena, const char *text, char separator) {
    const char separators[] = {separator, '\0'};
    Strings pieces = {0};
    for (;;) {
        const size_t length = strcspn(text, separators);
        VEC_PUSH(arena, pieces, text_trim(arena, text, length));
        if (text[length] == '\0')
            return pieces;
        text += length + 1;
    }
}

size_t strings_find(const Strings *strings, const char *text) {
    size_t index = 0;
    while (index < strings->count && !text_equal(strings->items[index], text))
        index++;
    return index;
}

size_t strings_intern(Arena *arena, Strings *strings, const char *text) {
    const size_t index = strings_find(strings, text);
    if (index == strings->count)
        VEC_PUSH(arena, *strings, text);
    return index;
}

typedef struct Numbered {
    const char *text;
    size_t index;
} Numbered;

static int by_text(const void *left, const void *right) {
    const Numbered *a = left;
    const Numbered *b = right;
    const int order = strcmp(a->text, b->text);
    return order != 0 ? order : (a->index > b->index) - (a->index < b->index);
}

OccurrenceLists strings_group(Arena *arena, const Strings *strings) {
    Numbered *sorted = NEW_ARRAY(arena, Numbered, strings->count);
    Occurrences *by_first = NEW_ARRAY(arena, Occurrences, strings->count);
    for (size_t i = 0; i < strings->count; i++)
        sorted[i] = (Numbered){strings->items[i], i};
    qsort(sorted, strings->count, sizeof *sorted, by_text);
    for (size_t i = 0, first = 0; i < strings->count; i++) {
        if (!text_equal(sorted[i].text, sorted[first].text))
            first = i;
        VEC_PUSH(arena, by_first[sorted[first].index], sorted[i].index);
    }
    OccurrenceLists groups = {0};
    for (size_t i = 0; i < strings->count; i++)
        if (by_first[i].count > 0)
            VEC_PUSH(arena, groups, by_first[i]);
    return groups;
}

Text text_new(Arena *arena) {
    enum { FIRST_CAPACITY = 32 };
    return (Text){arena, arena_alloc(arena, FIRST_CAPACITY, 1), 0, FIRST_CAPACITY};
}

static char *extend(Text *text, size_t length) {
    if (text->length + length >= text->capacity) {
        text->capacity = 2 * (text->length + length);
        text->bytes =
            memcpy(arena_alloc(text->arena, text->capacity, 1), text->bytes, text->length);
    }
    text->length += length;
    return text->bytes + text->length - length;
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    memcpy(extend(text, length), bytes, length);
}

void text_add(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(extend(text, length), length + 1, format, arguments);
    va_end(arguments);
}

void text_add_json(Text *text, const char *string) {
    text_add_bytes(text, "\"", 1);
    for (; *string != '\0'; string++) {
        if (*string == '"' || *string == '\\')
            text_add(text, "\\%c", *string);
        else if ((unsigned char)*string < ' ')
            text_add(text, "\\u%04x", (unsigned)*string);
        else
            text_add_bytes(text, string, 1);
    }
    text_add_bytes(text, "\"", 1);
}

Digest digest_text(Digest digest, const char *text) {
    do
        digest = (digest ^ (unsigned char)*text) * FNV_PRIME;
    while (*text++ != '\0');
    return digest;
}

Digest digest_number(Digest digest, int64_t number) {
    for (unsigned shift = 0; shift < 64; shift += 8)
        digest = (digest ^ (((uint64_t)number >> shift) & UINT8_MAX)) * FNV_PRIME;
    return digest;
}

const char *digest_hex(Arena *arena, Digest digest) {
    return arena_printf(arena, "%016" PRIx64, digest);
}
