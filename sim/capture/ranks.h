/*
 * Keys as ranks. A value that is often seen gets a small number, the same in every statement, so
 * the scripts meet on the same rows as the application did. The others are drawn at random.
 */
#pragma once

#include "capture/kinds.h"

typedef VEC(const Kind *) KindList;

/* Zero-initialise it, but for the arena. */
typedef struct Ranks {
    Arena *arena;
    DigestMap of_values;
    DigestMap spreads; /* of each key of each shape */
    uint32_t count;
} Ranks;

/* Learns how each key is spread, from all the kinds in which its statement stands. */
void ranks_learn(Ranks *ranks, const KindList *kinds);

/* A value that has no rank yet gets the next. */
uint32_t rank_of(Ranks *ranks, KeyValue value);

/* Writes a \set for each of the kind's variables, and returns what stands for each of its keys. */
const char **ranks_write_variables(Ranks *ranks, const Kind *kind, Text *script);
