/* The tables `slices` and `activities`: a result's groups and windows. */
#pragma once

#include "results/sql.h"

/* Replaces those of the result with that key, inside the caller's transaction. */
bool slices_save(const Database *database, const char *key, const Slices *slices, Error *error);

bool slices_load(const Database *database, Arena *arena, const char *key, Slices *slices,
                 Error *error);
