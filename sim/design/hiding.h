/*
 * A user's patch may have chosen a name that a built-in design took only in a later release. The
 * patch must go on working, so the built-in's definition steps aside, under the name "base.NAME".
 */
#pragma once

#include "design/stack.h"

/* Renames within the built-in layers, and adds a line to `notes` for each name that was hidden. */
bool hide_built_in_names(Arena *arena, Layers *layers, Strings *notes, Error *error);
