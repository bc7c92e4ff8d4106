/* Runs a design under a short, mixed write load, so that it cannot win by being broken. */
#pragma once

#include "design/design.h"

/*
 * Fails on a deadlock or a misused lock. Otherwise sets `incorrect` to what was wrong with the
 * snapshots, or to NULL.
 */
bool design_check(const Design *design, const char **incorrect, Error *error);
