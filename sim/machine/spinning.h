/*
 * A CPU that spins on a line in its own cache disturbs nobody, so it needs no event until the line
 * is written, its turns run out or the scheduler wants the CPU. `spinners` is the line's
 * first_spinner.
 */
#pragma once

#include "machine/machine.h"

/* One turn of a spin loop, here and now. */
Time spin_turn(const Machine *machine, const Cpu *cpu);

/* A process loses its CPU only between two spins, so none may begin while that is due. */
static inline bool spin_may_begin(const Machine *machine, const Cpu *cpu) {
    return !cpu_owes_switch(cpu) && !cpu_owes_stall(machine, cpu);
}

/*
 * The core must hold the line, and a turn must take time. The process then returns, and is resumed
 * when the spin is over.
 */
void spin_begin(Cpu *cpu, CpuId *spinners, Time turn, int64_t max_turns);

/* Ends the CPU's spin with the turn that it takes at that time, unless it ends sooner. */
void spin_interrupt(Machine *machine, Cpu *cpu, Time time);

/* Ends each spin on the line with its present turn. */
void spin_interrupt_all(Machine *machine, CpuId *spinners);

/* Moves the CPU's clock to the end of its spin, and returns the turns that it took. */
int64_t spin_finish(Machine *machine, Cpu *cpu, CpuId *spinners);
