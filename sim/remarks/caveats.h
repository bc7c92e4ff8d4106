/* What a reader must know to weigh a study: assumptions, fates and how far the constants reach. */
#pragma once

#include "scenario/plan.h"

/* Depends on no result, so that all shards of a study say the same. */
void caveats_of_plan(const Plan *plan, Strings *notes);

/* What has changed since the machine's calibration was fitted: the model, the machine or a file. */
void caveats_of_staleness(const Scenario *scenario, const MachineModel *machine, Strings *notes);
