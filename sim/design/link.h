/*
 * Inlining leaves many steps that only pass a result on: `return true`, a jump, and the caller's
 * `if`. They take no simulated time but much real time, so each step is linked past them.
 */
#pragma once

#include "design/program.h"

/* Sets every step's `next`, shortens the way of conditional jumps, and marks the writes that update
 * what was read. */
void link_steps(Program *program);
