/*
 * A convoy can settle behind one lock or behind another, and stay there for longer than any run.
 * One run's own interval cannot show that, so such a point is started more than once.
 */
#pragma once

#include "run/simulate.h"
#include "run/stream.h"

enum { STARTS_OF_A_CONVOY = 3 };

/* The first if they agree. Otherwise the middle one, capped, with an interval that spans them all.
 */
Result restarts_merge(const Result runs[STARTS_OF_A_CONVOY]);

/* If most backends slept in `result`, checks it against coarse runs from other starts. */
bool restarts_check(const Config *config, Stream stream, Result *result, Error *error);
