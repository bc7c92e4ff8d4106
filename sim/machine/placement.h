/* Which CPU a process runs on. */
#pragma once

#include "machine/machine.h"

static inline uint32_t cpu_runnable(const Cpu *cpu) {
    return cpu->queued + (cpu->running != NULL);
}

/*
 * Where a load balancer would have put a new process by now. Runs last milliseconds, too short
 * for it to get there by itself. Consecutive `spread`s go to different L3 domains; within a domain,
 * every core gets one process before any gets two.
 */
Cpu *placement_at_start(Machine *machine, uint32_t spread);

/* Linux's choice: the waker's CPU or the previous one, and then an idle one that shares its L3. */
Cpu *placement_on_wake(Machine *machine, Cpu *previous, Cpu *waker, bool waker_will_sleep);
