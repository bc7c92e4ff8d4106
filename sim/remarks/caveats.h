/* What a reader must know to weigh a study: assumptions, fates and how far the constants reach. */
#pragma once

#include "results/study.h"
#include "scenario/plan.h"

/* Adds to the notes and caveats. It reads no result, so that all shards of a study say the same. */
void caveats_add(const Plan *plan, Study *study);

/* What has changed since the machine's calibration was fitted: the model, the machine or a file. */
void caveats_of_staleness(const Scenario *scenario, const MachineModel *machine, Strings *notes);
