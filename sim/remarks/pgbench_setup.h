/* What must be in place before pgbench can repeat a point, and what cannot be. */
#pragma once

#include "scenario/point.h"

/* Shell comments, each with its line's end. A setting that nothing repeats is named in one. */
void pgbench_add_requirements(Text *text, const Point *point);

/* The commands that make the tables, without the last line's end. */
void pgbench_add_tables(Text *text, const Point *point);

/* The script is built in, and so is a file that makes its tables. */
bool pgbench_has_schema_for(Arena *arena, const Source *script);
