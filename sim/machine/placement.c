#include "machine/placement.h"

/* Numbers a group's CPUs as Linux does: the first threads of all cores, then the second ones. */
static Cpu *nth_cpu(Machine *machine, const Group *group, uint32_t n) {
    const uint32_t threads = machine->spec.threads_per_core;
    const uint32_t cores = group->cpu_count / threads;
    return &machine->cpus[group->first_cpu + n % cores * threads + n / cores % threads];
}

Cpu *placement_at_start(Machine *machine, uint32_t spread) {
    Group *group = &machine->groups[spread % machine->group_count];
    Cpu *cpu = nth_cpu(machine, group, group->placed++);
    cpu->load += cpu->load < 1 ? 0.5 : 0;
    return cpu;
}

static Cpu *affine_choice(Cpu *previous, Cpu *waker, bool waker_will_sleep) {
    if (waker == NULL)
        return previous;
    const uint32_t waker_load = cpu_runnable(waker) - waker_will_sleep;
    return waker_load == 0 || waker_load < cpu_runnable(previous) ? waker : previous;
}

static Cpu *idle_core_near(Machine *machine, const Group *group, const Cpu *target) {
    const uint32_t end = group->first_cpu + group->cpu_count;
    for (uint32_t id = target->id;;) {
        if (machine->cpus[id].core->busy_threads == 0)
            return &machine->cpus[id];
        id += machine->spec.threads_per_core;
        id -= id >= end ? group->cpu_count : 0;
    }
}

static Cpu *idle_cpu_near(Machine *machine, const Group *group, Cpu *target) {
    const uint32_t threads = machine->spec.threads_per_core;
    const uint32_t offset = (uint32_t)(target->id - group->first_cpu);
    const uint32_t number = offset / threads + offset % threads * (group->cpu_count / threads);
    for (uint32_t i = 1; i <= machine->spec.idle_search && i < group->cpu_count; i++) {
        Cpu *cpu = nth_cpu(machine, group, number + i);
        if (cpu->idle)
            return cpu;
    }
    Cpu *siblings = target - offset % threads;
    for (uint32_t i = 0; i < threads; i++)
        if (siblings[i].idle)
            return &siblings[i];
    return target;
}

Cpu *placement_on_wake(Machine *machine, Cpu *previous, Cpu *waker, bool waker_will_sleep) {
    Cpu *target = affine_choice(previous, waker, waker_will_sleep);
    const Group *group = &machine->groups[target->core->group];
    if (target->idle || group->idle_cpus == 0)
        return target;
    if (previous->idle && previous->core->group == target->core->group)
        return previous;
    return group->idle_cores > 0 ? idle_core_near(machine, group, target)
                                 : idle_cpu_near(machine, group, target);
}
