/* The user's own names for designs, as in `designs: {master: pg17, patched: pg17+csn}`. */
#pragma once

#include "base/setting.h"
#include "formats/yaml.h"

/* Each setting's key is a label, and its text the design that it stands for. */
bool labels_read(Arena *arena, const Yaml *map, const Source *named_in, Settings *labels,
                 Error *error);

/* Built-in names in their own spelling, and no spaces around '+'. */
const char *design_name_tidied(Arena *arena, const char *name);
