/* Writing a scenario again, with a calibration in it. */
#pragma once

#include "scenario/scenario.h"

/* The text of a file at `path` that says what the scenario and `overrides` said. */
const char *calibrated_file(const Scenario *scenario, const Settings *overrides,
                            const Calibration *calibration, const char *path);
