/* Observed shares of CPU time and of waits: whether the model knows them, and has matched them. */
#pragma once

#include "fit/targets.h"

/* Refuses a wait event or a routine that none of the rows' designs has. */
bool evidence_check_names(Arena *arena, const Targets *targets, Error *error);

/* A sentence for each share that the simulated values miss by far. */
Strings evidence_unexplained(Arena *arena, const Targets *targets, const double *values);
