/* Every number and choice in a Config, by the key that a user gives it. */
#pragma once

#include "base/setting.h"
#include "server/config.h"

#define RELEASE_FACTOR_PREFIX "release_factor."

/* In a calibration, in place of a base: every base that no later key names. */
#define ANY_RELEASE "any"

typedef struct ConfigParams {
    CostList costs;
    ParamTable table; /* with offsets into a Config */
} ConfigParams;

bool config_params_load(Arena *arena, ConfigParams *params, Error *error);

/* What every cpu.SCRIPT.LINE accepts. */
extern const Param STATEMENT_TIME;

bool key_is_statement_time(const char *key);

/*
 * NULL if the key is not a param's. Every "release_factor.BASE" gives the same one. Those of tables
 * and statements only say what the key accepts: they have no offset into a Config.
 */
const Param *config_param_find(const ConfigParams *params, const char *key);

/* The defaults of the load and the costs. A machine file gives the rest. */
Config config_defaults(const ConfigParams *params);

/* Whether the key has any effect on a design with that base. */
bool config_param_applies(const char *key, const char *base);
