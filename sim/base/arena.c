#include "base/arena.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#if defined(__SANITIZE_ADDRESS__) || defined(FUZZING)
/* One block per allocation, so that the sanitizer sees every overrun. */
enum { BLOCK_BYTES = 0 };
#else
enum { BLOCK_BYTES = 64 * 1024 };
#endif

/*
 * An arena that has outgrown SMALL_BYTES goes on in huge pages, where the system has them. A run
 * with many clients jumps about in its memory, and so has fewer TLB misses. A small run would lose
 * more by having whole pages cleared.
 */
enum { SMALL_BYTES = 24 * 1024 * 1024, HUGE_PAGE_BYTES = 2 * 1024 * 1024 };

struct ArenaBlock {
    ArenaBlock *next;
    size_t used;
    size_t size;
    size_t mapped; /* its length if it came from mmap, or else 0 */
    alignas(max_align_t) unsigned char bytes[];
};

static _Noreturn void out_of_memory(void) {
    fputs("pgcontend: out of memory\n", stderr);
    _Exit(EXIT_FAILURE);
}

static ArenaBlock *small_block(size_t bytes) {
    const size_t room = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
    ArenaBlock *block = calloc(1, sizeof(ArenaBlock) + room);
    if (block == NULL)
        out_of_memory();
    block->size = room;
    return block;
}

/* It maps one page too many, and gives back what lies outside the aligned ones. */
static ArenaBlock *huge_block(size_t bytes) {
    const size_t page = HUGE_PAGE_BYTES;
    const size_t length = (sizeof(ArenaBlock) + bytes + page - 1) / page * page;
    unsigned char *start =
        mmap(NULL, length + page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) /* NOLINT(performance-no-int-to-ptr): the system's own constant */
        out_of_memory();
    const size_t skipped = -(uintptr_t)start % page;
    if (skipped > 0)
        munmap(start, skipped);
    munmap(start + skipped + length, page - skipped);
#ifdef MADV_HUGEPAGE
    madvise(start + skipped, length, MADV_HUGEPAGE);
#endif
    ArenaBlock *block = (ArenaBlock *)(void *)(start + skipped);
    block->size = length - sizeof(ArenaBlock);
    block->mapped = length;
    return block;
}

/* Later allocations come from the first block, so that is whichever has more room left. */
static ArenaBlock *add_block(Arena *arena, size_t bytes) {
    const bool is_small = BLOCK_BYTES == 0 || arena->bytes + bytes <= SMALL_BYTES;
    ArenaBlock *block = is_small ? small_block(bytes) : huge_block(bytes);
    ArenaBlock *first = arena->blocks;
    ArenaBlock **link = first != NULL && first->size + bytes > block->size + first->used
                            ? &first->next
                            : &arena->blocks;
    block->next = *link;
    *link = block;
    arena->bytes += block->size;
    return block;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (size != 0 && count > SIZE_MAX / 2 / size)
        out_of_memory();
    const size_t bytes = count * size;
    ArenaBlock *block = arena->blocks;
    if (block == NULL || block->used + bytes > block->size)
        block = add_block(arena, bytes);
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
        if (arena->blocks->mapped > 0)
            munmap(arena->blocks, arena->blocks->mapped);
        else
            free(arena->blocks);
        arena->blocks = next;
    }
    arena->bytes = 0;
}
