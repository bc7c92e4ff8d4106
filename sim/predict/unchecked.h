/* What a patch removes without the check being able to say whether that is safe. */
#pragma once

#include "design/design.h"
#include "design/sites.h"

/* Whether the check fails that base without that line. */
typedef struct Removal {
    Digest base;
    Origin line;
    bool is_caught;
    const char *field; /* that the finding is about, or "" */
} Removal;

/* Those tried so far, since the designs of a sweep remove the same lines. */
typedef VEC(Removal) Removals;

/* Checks the design's base without that line. If that passes, the kind of `finding` is ERROR_NONE.
 */
bool check_without(Arena *arena, const Design *design, const SyncSite *site, const Strings *costs,
                   Error *finding, Error *error);

/* Each is in words that can follow "it removes". */
bool find_unchecked(Arena *arena, const Design *design, const Strings *costs, Removals *tried,
                    Strings *unchecked, Error *error);
