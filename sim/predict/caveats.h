/* What a reader must know to weigh a study: assumptions, fates and how far the constants reach. */
#pragma once

#include "scenario/plan.h"

/* Depends on no result, so that all shards of a study say the same. */
void caveats_of_plan(const Plan *plan, Strings *notes);

/* NULL if there is no calibration, or if this version of the model made it. */
const char *calibration_version_note(Arena *arena, const Calibration *calibration);

/* "pg13+one-snapshot: shipped in 9.2.0, then reverted ..." */
const char *design_fate(Arena *arena, const Design *design);
