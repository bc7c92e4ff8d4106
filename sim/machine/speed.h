/* How long work takes here and now: turbo, the governor, SMT siblings and cold caches. */
#pragma once

#include "machine/machine.h"

/*
 * How far back the frequency governor looks.
 * Assumed: short enough to settle within a run, where real governors take up to tens of
 * milliseconds. Range: 1 to 30 ms.
 */
#define GOVERNOR_MEMORY (2 * MILLISECOND)

/*
 * Each piece of work varies by up to this share, or clients that start in step would stay in step.
 * Assumed: nothing was measured for it. Range: 0.1 to 0.5.
 */
#define WORK_SPREAD 0.3

/* Early in a run the window is shorter, or the state that it starts from would outlast the warm-up.
 */
static inline Time governor_window(Time now) {
    return earlier(GOVERNOR_MEMORY, now / 3 + 1);
}

/* Time per unit of work: 1 for a thread alone on its core, at the all-core clock. */
static inline double cpu_slowdown(const Machine *machine, const Cpu *cpu) {
    const double siblings = cpu->core->busy_threads - 1;
    return cpu->governor_slowdown * cpu->socket->turbo_slowdown *
           (1 + (machine->spec.smt_slowdown - 1) * siblings);
}

/* Advances the process's CPU by that much work, and by the cache misses that it uncovers. */
__attribute__((always_inline)) static inline void process_work(Machine *machine, Process *process,
                                                               Time work) {
    const double varied = (double)work * random_jitter(&machine->random, WORK_SPREAD);
    const Time misses = earlier(process->refill, (Time)(varied * process->refill_rate));
    process->refill -= misses;
    process->cpu->clock += (Time)(varied * cpu_slowdown(machine, process->cpu)) + misses;
}

/* What is left of that work, once the process's head start is used up. */
static inline Time less_head_start(Process *process, Time work) {
    const Time done = earlier(process->head_start, work);
    process->head_start -= done;
    return work - done;
}

/* Does a socket's work, and pulls in the lines of a message that was written on another core. */
void process_use_socket(Machine *machine, Process *process, const Core *sender, Time work);

/* What walking unchanged lines costs, once they outgrow a cache. */
Time streaming_time(const MachineSpec *spec, uint64_t lines);

/* Sets the socket's turbo clock, and the load on the interconnect. */
void busy_cores_change(Machine *machine, Socket *socket, int change);

/* The share of its recent time in which it was busy. */
double cpu_load(const Machine *machine, const Cpu *cpu);

/* Called as a CPU ends an idle period of that length. */
void governor_update(const Machine *machine, Cpu *cpu, Time idled);

/* How long a CPU takes to start after an idle period of that length. */
Time idle_exit_latency(const MachineSpec *spec, Time idled);

/* Makes the caches of the process's CPU its own. */
void caches_adopt(Machine *machine, Process *process);

/* Finds what the process lost from its caches while it was away. */
void caches_resume(Machine *machine, Process *process);
