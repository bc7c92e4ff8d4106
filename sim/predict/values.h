/* With one design there is no other to compare it with, so a setting's values take their place. */
#pragma once

#include "scenario/plan.h"

/*
 * The swept parameters of the design; or else the last swept setting, other than the clients, the
 * machine, the workload and those that only steer the simulation. There may be none.
 */
Strings keys_to_compare(const Plan *plan);

/* Makes one case of the points that differ only in those keys. The first values are its baseline.
 */
bool plan_compare_values(Plan *plan, const Strings *keys, Error *error);
