#include "server/keyed_table.h"

#include <string.h>

enum { FIRST_BUCKETS = 256 };

KeyedTable keyed_table_new(Arena *arena, size_t item_size) {
    return (KeyedTable){.arena = arena,
                        .item_size = item_size,
                        .buckets = NEW_ARRAY(arena, Keyed *, FIRST_BUCKETS),
                        .mask = FIRST_BUCKETS - 1};
}

static Keyed **link_to(const KeyedTable *table, uint64_t key) {
    Keyed **link = &table->buckets[key & table->mask];
    while (*link != NULL && (*link)->key != key)
        link = &(*link)->next;
    return link;
}

static void grow(KeyedTable *table) {
    const KeyedTable old = *table;
    table->mask = 4 * old.mask + 3;
    table->buckets = NEW_ARRAY(table->arena, Keyed *, table->mask + 1);
    for (uint64_t bucket = 0; bucket <= old.mask; bucket++) {
        for (Keyed *item = old.buckets[bucket], *next = NULL; item != NULL; item = next) {
            next = item->next;
            item->next = NULL;
            *link_to(table, item->key) = item;
        }
    }
}

void *keyed_table_find(const KeyedTable *table, uint64_t key) {
    return *link_to(table, key);
}

void *keyed_table_enter(KeyedTable *table, uint64_t key) {
    Keyed **link = link_to(table, key);
    if (*link != NULL)
        return *link;
    Keyed *item =
        table->spare != NULL ? table->spare : arena_alloc(table->arena, 1, table->item_size);
    table->spare = item->next;
    memset(item, 0, table->item_size);
    item->key = key;
    *link = item;
    if (++table->count > table->mask / 2)
        grow(table);
    return item;
}

void keyed_table_remove(KeyedTable *table, Keyed *item) {
    *link_to(table, item->key) = item->next;
    item->next = table->spare;
    table->spare = item;
    table->count--;
}
