#include "machine/spinning.h"

#include "machine/speed.h"

Time spin_turn(const Machine *machine, const Cpu *cpu) {
    return time_scaled(machine->spec.pause_time, cpu_slowdown(machine, cpu));
}

void spin_begin(Cpu *cpu, CpuId *spinners, Time turn, int64_t max_turns) {
    cpu->spin_turn = turn;
    cpu->spin_end = cpu->clock + max_turns * turn;
    cpu->next_spinner = *spinners;
    *spinners = (CpuId)(cpu->id + 1);
}

void spin_interrupt(Machine *machine, Cpu *cpu, Time time) {
    const int64_t turns = later(time - cpu->clock, 0) / cpu->spin_turn + 1;
    cpu->spin_end = earlier(cpu->spin_end, cpu->clock + turns * cpu->spin_turn);
    event_queue_set(&machine->events, cpu->id, cpu->spin_end);
}

void spin_interrupt_all(Machine *machine, CpuId *spinners) {
    while (*spinners != 0) {
        Cpu *cpu = &machine->cpus[*spinners - 1];
        spin_interrupt(machine, cpu, machine->now);
        *spinners = cpu->next_spinner;
    }
}

int64_t spin_finish(Machine *machine, Cpu *cpu, CpuId *spinners) {
    CpuId *link = spinners;
    while (*link != 0 && *link != cpu->id + 1)
        link = &machine->cpus[*link - 1].next_spinner;
    if (*link != 0)
        *link = cpu->next_spinner;
    const int64_t turns = (cpu->spin_end - cpu->clock) / cpu->spin_turn;
    cpu->clock = cpu->spin_end;
    cpu->spin_end = 0;
    return turns;
}
