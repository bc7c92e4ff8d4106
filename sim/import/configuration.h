/* From the settings of a real server, or of its PgBouncer, to a scenario's keys. */
#pragma once

#include "base/param.h"
#include "base/setting.h"

/* Zero-initialise it. */
typedef struct Configuration {
    Settings keys; /* one that has no origin is the program's default, and not a scenario's */
    Strings warnings;
} Configuration;

/*
 * Takes one setting under the real program's name, as a file or pg_settings gives it. `params` is
 * SERVER_PARAMS or POOL_PARAMS. A later value replaces an earlier one.
 */
bool configuration_add(Arena *arena, Configuration *configuration, const ParamTable *params,
                       Setting given, Error *error);

/* postgresql.conf, pgbouncer.ini, or the rows of pg_settings or SHOW ALL. */
bool configuration_read(Arena *arena, Configuration *configuration, const Source *source,
                        Error *error);
