/* Evaluates a draft's structs, fields and scans into a program. */
#pragma once

#include "design/draft.h"

enum { MAX_STRUCT_BYTES = 64 * 1024, MAX_STRUCT_COUNT = 64 * 1024 };

/* `costs` are the names that `per_entry` may use. */
bool layout_build(Arena *arena, const Draft *draft, const Strings *costs, Program *program,
                  Error *error);
