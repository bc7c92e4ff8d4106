/* Which registers hold a value that some later step may still read. */
#pragma once

#include "design/program.h"

/* Fills in the program's `live`, once its steps are linked. */
void find_live_registers(Arena *arena, Program *program);

/* Just before that step. */
static inline bool register_is_live(const Program *program, StepId step, Register id) {
    return (program->live[(size_t)step * program->live_words + id / 64] >> id % 64 & 1) != 0;
}
