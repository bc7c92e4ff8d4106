/* A scenario's `variables` and `schema`, which must be known before its scripts are read. */
#pragma once

#include "base/setting.h"
#include "formats/yaml.h"
#include "workload/catalog.h"

bool variables_read(Arena *arena, Catalog *catalog, const Yaml *variables, Error *error);

/* `node` may be NULL, and its path is relative to `anchor`. What --set says comes first. */
bool schema_key_read(Arena *arena, Catalog *catalog, const Yaml *node, const Source *anchor,
                     const Settings *overrides, Error *error);
