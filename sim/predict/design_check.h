/* Runs a design briefly under the audit, so that it cannot win by being broken. */
#pragma once

#include "scenario/plan.h"

/*
 * Under a mixed write load. It fails if the run cannot go on: on a deadlock, a misused lock or a
 * backend that makes no progress. Otherwise it sets `incorrect` to the first rule that was broken,
 * or to NULL. Either message points into the user's own files.
 */
bool design_check(Arena *arena, const Design *design, const Error **incorrect, Error *error);

/* The same under a few of the loads that the plan has for a patched design. */
bool design_check_in_plan(const Plan *plan, const Design *design, const Error **incorrect,
                          Error *error);

bool design_is_patched(const Design *design);

/* Makes the finding a command's error. False. */
bool design_is_incorrect(const Design *design, const Error *fault, Error *error);

/* What a design that passes has been tested for, as the end of a sentence. */
extern const char DESIGN_CHECK_COVERS[];
