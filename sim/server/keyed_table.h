/* A hash table of the few rows or locks that are in use at a moment, by a key that is itself a
 * hash. */
#pragma once

#include <stdint.h>

#include "base/arena.h"

/* Each item begins with this. */
typedef struct Keyed Keyed;
struct Keyed {
    uint64_t key;
    Keyed *next;
};

typedef struct KeyedTable {
    Arena *arena;
    size_t item_size;
    Keyed **buckets;
    uint64_t mask;
    uint64_t count;
    Keyed *spare;
} KeyedTable;

KeyedTable keyed_table_new(Arena *arena, size_t item_size);

/* NULL if it is absent. */
void *keyed_table_find(const KeyedTable *table, uint64_t key);

/* An item that was absent is added, all zero but for its key. */
void *keyed_table_enter(KeyedTable *table, uint64_t key);
void keyed_table_remove(KeyedTable *table, Keyed *item);
