/* Compiling every routine that the simulator calls, and those of the processes. */
#pragma once

#include "design/draft.h"

/*
 * The program has its layout already. Marks the routine versions that it reaches, and adds a line
 * to `assumptions` for each literal time.
 */
bool compile_routines(Arena *arena, const Draft *draft, const Strings *costs, Program *program,
                      Strings *assumptions, Error *error);
