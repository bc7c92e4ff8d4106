/* Measurements: a scenario's `observed` tables. */
#pragma once

#include "formats/yaml.h"
#include "scenario/observation.h"

/* `node` is a file's name, {file: NAME, columns: {HEADING: MEANING}}, or a list of those. */
bool observed_read(Arena *arena, const ConfigParams *params, const Yaml *node,
                   const Source *named_in, Observed *observed, Strings *warnings, Error *error);
