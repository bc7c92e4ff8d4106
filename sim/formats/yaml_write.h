/* Writing YAML that reads back as the same text. */
#pragma once

#include "base/text.h"
#include "formats/yaml.h"

/* The text as a scalar, in quotes if it needs them. */
const char *yaml_quoted(Arena *arena, const char *text);

/* A node on one line. */
void yaml_write_flow(Text *text, const Yaml *node);
