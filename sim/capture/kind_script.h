/* From a kind of transaction to a pgbench script. */
#pragma once

#include "capture/mix.h"

typedef struct KindScript {
    const char *name; /* of its file: it has only letters, digits and dashes before .sql */
    const char *text;
    double share;
} KindScript;

/* `number` counts the scripts from 1. Statements can share a message only if `may_join`. */
KindScript kind_script(Ranks *ranks, const MixedKind *mixed, size_t number, bool may_join,
                       Strings *warnings);

/* The start of a statement, on one line. */
const char *shape_excerpt(Arena *arena, const Shape *shape);
