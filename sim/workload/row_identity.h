/* Which statements of a workload mean the same rows, where no schema says so. */
#pragma once

#include "workload/statement.h"

/* Narrows keys to the columns that seem to be unique, and warns of whatever stays in doubt. */
void rows_identify(Arena *arena, Catalog *catalog, const Statement *const *statements,
                   size_t count);
