/* A hash table from digests to things in an arena. */
#pragma once

#include "base/text.h"

typedef struct DigestEntry {
    Digest digest;
    void *thing;
} DigestEntry;

/* Zero-initialise it. */
typedef struct DigestMap {
    DigestEntry *entries;
    size_t count;
    size_t capacity;
} DigestMap;

/* NULL if it is absent. */
void *digest_map_find(const DigestMap *map, Digest digest);

/* The digest must be absent, and the thing must not be NULL. */
void digest_map_add(Arena *arena, DigestMap *map, Digest digest, void *thing);
