/* "-- pgcontend:" comments, which say what the text of a statement cannot. */
#pragma once

#include "workload/statement.h"

enum { MAX_REPEATS = 10000 };

bool note_apply(Arena *arena, Catalog *catalog, const Token *note, Statement *statement,
                Error *error);
