/* Tables in which each row names its fields: psql's expanded output, and JSON. */
#pragma once

#include "formats/cells.h"

bool begins_expanded(const char *line);
bool begins_json(const char *line);

/* From such a line on. A record that has none of `landmarks` among its names is no row. */
bool records_read(Lines *lines, const char *const *landmarks, InputTable *table, Error *error);
