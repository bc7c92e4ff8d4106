/* What a run counted, for each transaction. */
#pragma once

#include "explain/breakdown.h"
#include "support.h"

Breakdown breakdown_of_point(const Point *point);

/* Of the first point of a scenario's text. */
Breakdown breakdown_of_text(const char *scenario);

/* Zero if the lock was never taken. */
LockUse lock_named(const Breakdown *breakdown, const char *name);

/* A file of tests/measured. */
const char *measured_table(const char *name);
