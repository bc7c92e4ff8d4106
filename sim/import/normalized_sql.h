/* From a statement as pg_stat_statements shows it, with $1 for each constant, to a script's. */
#pragma once

#include "base/error.h"

/*
 * Without comments or a final semicolon, and with `value` for each parameter. It is NULL for what
 * pgbench would not send as it stands, such as a backslash command.
 */
const char *sql_from_normalized(Arena *arena, const char *query, const char *value, Error *error);
