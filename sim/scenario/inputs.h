/* The files behind a scenario, and whether they are still those that its calibration saw. */
#pragma once

#include "scenario/plan.h"

/* The tables, machine files, calibrations, designs and scripts that it has read so far. */
Sources scenario_files(const Scenario *scenario);

/* Records in the calibration the machine, scripts and design files of the rows that it has fitted.
 */
void calibration_record_inputs(const Plan *plan, Calibration *calibration);

/* In words, what differs from that record. A calibration of the first release has no record. */
Strings calibration_changed_inputs(const Scenario *scenario, const MachineModel *machine);
