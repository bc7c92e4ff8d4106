/* The scripts that an observed table names, which lay wherever pgbench was run. */
#pragma once

#include "scenario/scenario.h"

/*
 * Where a row's script is not here, the scenario's script of the same file name stands for it, or
 * one of that name beside the table. Failing those, the scenario's only workload stands for the
 * table's only one. A warning says which. A script that is here always stands for itself.
 * The scenario's scale likewise stands for the 1 that pgbench reports under a script file.
 */
void observed_scripts_resolve(Scenario *scenario);
