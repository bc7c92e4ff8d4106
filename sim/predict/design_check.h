/* Runs a design under a short, mixed write load, so that it cannot win by being broken. */
#pragma once

#include "design/design.h"

/*
 * Fails if the run cannot go on: on a deadlock, a misused lock or a backend that makes no progress.
 * Otherwise sets `incorrect` to the first rule that was broken, or to NULL. Either message points
 * into the user's own files.
 */
bool design_check(Arena *arena, const Design *design, const Error **incorrect, Error *error);

/* What a design that passes has been tested for, as the end of a sentence. */
extern const char DESIGN_CHECK_COVERS[];
