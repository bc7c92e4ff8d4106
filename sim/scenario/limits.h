/* Limits that must be checked before any design is compiled, since compiling is the slow part. */
#pragma once

#include "scenario/scenario.h"

/* Counts the designs, times their parameters' values, that the sweeps and the table ask for. */
bool limits_check_designs(const Scenario *scenario, size_t designs, Error *error);
