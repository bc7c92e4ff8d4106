/* One point: a pure function of a configuration and a random stream. */
#pragma once

#include "run/result.h"
#include "server/counters.h"

/*
 * The counters and the slices are allocated in `arena`. Fails if the design or a script does
 * something that a real server would not survive: a deadlock, a lock with two owners, a division by
 * zero.
 */
bool simulate(const Config *config, uint64_t stream, Arena *arena, Result *result,
              Counters *counters, Error *error);
