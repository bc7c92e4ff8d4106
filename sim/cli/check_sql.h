/* The part of `check` that says how SQL was understood. */
#pragma once

#include "cli/common.h"

/* A script, in the light of --set schema=FILE; or a schema itself. */
bool check_sql(const Options *options, const Source *source, Error *error);

/* What each script does with the scenario's schema, if it has one. */
void print_scripts(const Scenario *scenario);
