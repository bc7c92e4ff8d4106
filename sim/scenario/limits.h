/* Limits that must be checked before any design is compiled, since compiling is the slow part. */
#pragma once

#include "scenario/scenario.h"

enum { MAX_SIMULATIONS = 500000 };

/* Counts the designs, times their parameters' values, that the sweeps and the table ask for. */
bool limits_check_designs(const Scenario *scenario, size_t designs, Error *error);

/* Counts the sweeps' points times their sets of constants. Points that a table adds are counted
 * later. */
bool limits_check_simulations(Scenario *scenario, Error *error);
