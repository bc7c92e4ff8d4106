/* Region allocation: everything in an arena is freed at once. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

/* Zero-initialise it. One thread at a time may allocate. */
typedef struct Arena {
    ArenaBlock *blocks;
    size_t bytes; /* of all its blocks */
} Arena;

/* Zeroed memory. Ends the program if there is none left. */
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
char *arena_copy(Arena *arena, const char *text, size_t length) __attribute__((returns_nonnull));
char *arena_printf(Arena *arena, const char *format, ...)
    __attribute__((format(printf, 2, 3), returns_nonnull));
char *arena_vprintf(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0), returns_nonnull));
void arena_free(Arena *arena);

#define NEW(arena, Type) ((Type *)arena_alloc((arena), 1, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc((arena), (count), sizeof(Type)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A growing array in an arena. A push may move its items. */
#define VEC(Type)                                                                                  \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot have them */             \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

#define VEC_PUSH(arena, vec, ...)                                                                  \
    do {                                                                                           \
        (vec).items = arena_reserve((arena), (vec).items, (vec).count, &(vec).capacity,            \
                                    sizeof(*(vec).items));                                         \
        (vec).items[(vec).count] = (__VA_ARGS__);                                                  \
        (vec).count++;                                                                             \
    } while (0)

#define VEC_EACH(Type, item, vec)                                                                  \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration cannot have them */               \
    for (Type *item = (vec).items; (item) != NULL && (item) < (vec).items + (vec).count; (item)++)

#define VEC_LAST(vec) (&(vec).items[(vec).count - 1])

/* Room for one item after `count`. */
void *arena_reserve(Arena *arena, void *items, size_t count, size_t *capacity, size_t size)
    __attribute__((returns_nonnull));

typedef VEC(const char *) Strings;
