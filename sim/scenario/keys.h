/* The keys that a scenario, --set and a table's columns have in common. */
#pragma once

#include "scenario/config_params.h"

/*
 * The key as the program spells it, or NULL if it is no setting's. Any other key with a dot is
 * taken for a design's parameter, which only the designs can confirm.
 */
const char *key_canonical(Arena *arena, const ConfigParams *params, const char *key);

bool key_is_design_parameter(const ConfigParams *params, const char *key);

/* Reports the key as unknown. `others` (which ends with NULL) are also valid where it stands. */
bool key_unknown(const ConfigParams *params, const char *what, const char *key,
                 const char *const *others, Origin origin, Error *error);

/* A constant that the model has lost. Stored calibrations and their machines name it still. */
bool key_is_retired(const char *key);
