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

/*
 * The outline of Linux's select_task_rq_fair: first the waker's CPU or the previous one, whichever
 * has less to run, and then an idle one that shares its L3, a whole idle core if there is one.
 */
Cpu *placement_on_wake(Machine *machine, Cpu *previous, Cpu *waker, bool waker_will_sleep);

/* The idlest CPU, on an idle core if there is one, as Linux's balancing at a fork chooses it. */
Cpu *placement_on_fork(Machine *machine);
