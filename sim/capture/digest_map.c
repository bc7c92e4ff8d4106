#include "capture/digest_map.h"

enum { FIRST_CAPACITY = 64 };

static DigestEntry *place_of(const DigestMap *map, Digest digest) {
    size_t at = (size_t)(digest ^ (digest >> 32)) % map->capacity;
    while (map->entries[at].thing != NULL && map->entries[at].digest != digest)
        at = (at + 1) % map->capacity;
    return &map->entries[at];
}

void *digest_map_find(const DigestMap *map, Digest digest) {
    return map->capacity > 0 ? place_of(map, digest)->thing : NULL;
}

void digest_map_add(Arena *arena, DigestMap *map, Digest digest, void *thing) {
    if (2 * map->count >= map->capacity) {
        const DigestMap old = *map;
        map->capacity = old.capacity > 0 ? 2 * old.capacity : FIRST_CAPACITY;
        map->entries = NEW_ARRAY(arena, DigestEntry, map->capacity);
        for (size_t i = 0; i < old.capacity; i++)
            if (old.entries[i].thing != NULL)
                *place_of(map, old.entries[i].digest) = old.entries[i];
    }
    *place_of(map, digest) = (DigestEntry){digest, thing};
    map->count++;
}
