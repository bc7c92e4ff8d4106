#include "base/arena.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(__SANITIZE_ADDRESS__) || defined(FUZZING)
/* One block per allocation, so that the sanitizer sees every overrun. */
enum { BLOCK_BYTES = 0 };
#else
enum { BLOCK_BYTES = 64 * 1024 };
#endif

struct ArenaBlock {
    ArenaBlock *next;
    size_t used;
    size_t size;
    alignas(max_align_t) unsigned char bytes[];
};

static _Noreturn void out_of_memory(void) {
    fputs("pgcontend: out of memory\n", stderr);
    _Exit(EXIT_FAILURE);
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (size != 0 && count > SIZE_MAX / 2 / size)
        out_of_memory();
    const size_t bytes = count * size;
    ArenaBlock *block = arena->blocks;
    if (block == NULL || block->used + bytes > block->size) {
        const size_t room = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
        block = calloc(1, sizeof(ArenaBlock) + room);
        if (block == NULL)
            out_of_memory();
        block->size = room;
        block->next = arena->blocks;
        arena->blocks = block;
    }
    void *memory = block->bytes + block->used;
    block->used += (bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    return memory;
}

char *arena_copy(Arena *arena, const char *text, size_t length) {
    return memcpy(arena_alloc(arena, length + 1, 1), text, length);
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, copy) + 1;
    va_end(copy);
    char *text = arena_alloc(arena, size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_reserve(Arena *arena, void *items, size_t count, size_t *capacity, size_t size) {
    if (count < *capacity)
        return items;
    *capacity = count < 4 ? 4 : 2 * count;
    void *grown = arena_alloc(arena, *capacity, size);
    return count == 0 ? grown : memcpy(grown, items, count * size);
}

void arena_free(Arena *arena) {
    while (arena->blocks != NULL) {
        ArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
}
