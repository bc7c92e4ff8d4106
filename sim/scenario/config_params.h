/* Every number and choice in a Config, by the key that a user gives it. */
#pragma once

#include "base/setting.h"
#include "server/config.h"

#define RELEASE_FACTOR_PREFIX "release_factor."

typedef struct Knobs {
    CostList costs;
    ParamTable table; /* with offsets into a Config */
} Knobs;

bool knobs_load(Arena *arena, Knobs *knobs, Error *error);

/* NULL if the key is not a knob's. Every "release_factor.BASE" gives the same one. */
const Param *knob_find(const Knobs *knobs, const char *key);

/* A constant describes the machine or the work; the other knobs describe the load. */
bool knob_is_constant(const Knobs *knobs, const Param *knob);

/* The defaults of the load and the costs. A machine file gives the rest. */
Config knobs_default_config(const Knobs *knobs);

/* Whether the key has any effect on a design with that base. */
bool knob_applies(const char *key, const char *base);
