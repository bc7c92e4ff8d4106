/* Checks on what a command will write, made before its work begins. */
#pragma once

#include "cli/command.h"
#include "scenario/inputs.h"

/* The paths of the database, and of every file on disk that the scenario has read, if there is one.
 */
Strings inputs_of(const Options *options, const Scenario *scenario);

/* Refuses a path that leads to one of the inputs, or to any database, by whatever links. */
bool output_spares_inputs(const char *path, const Strings *inputs, Error *error);

/* The same; and the file must be one that can be written. */
bool output_check(const char *path, const Strings *inputs, Error *error);

/* For a report or a timeline, which nobody means to write over a scenario, table or script. */
bool output_check_by_product(const char *path, const Strings *inputs, Error *error);

/*
 * Whether figures are wanted, and can be written. A folder that --out names and that cannot be used
 * is an error; the default one only gets a warning.
 */
bool figures_check(const Options *options, bool *draws, Error *error);
