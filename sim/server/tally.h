/* A backend's private sets, in which a design counts what the present transaction has locked. */
#pragma once

#include "server/worker.h"

enum { MAX_TALLIES = 100000 };

/* Adds to the key's count in that set, and returns the count before. */
int64_t tally_add(Worker *worker, uint32_t set, int64_t key, int64_t amount);

/* Removes and returns the set's lowest key; NOBODY if it is empty. */
int64_t tally_take(Worker *worker, uint32_t set);
