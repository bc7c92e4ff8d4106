#include "machine/placement.h"

#include "machine/speed.h"

/*
 * A process changes its core only if the others there have this much more load, in CPUs. Loads
 * scatter, and a smaller margin lets chance sort a balanced machine into pairs that never overlap.
 * Fitted: Linux too leaves a small imbalance alone (imbalance_pct). Range: 0.4 to 0.7.
 */
static const double LEAST_IMBALANCE = 0.5;

/* Numbers a domain's CPUs as Linux does: the first threads of all cores, then the second ones. */
static Cpu *nth_cpu(Machine *machine, const L3Domain *domain, uint32_t n) {
    const uint32_t threads = machine->spec.threads_per_core;
    const uint32_t cores = domain->cpu_count / threads;
    return &machine->cpus[domain->first_cpu + n % cores * threads + n / cores % threads];
}

Cpu *placement_at_start(Machine *machine, uint32_t spread) {
    L3Domain *domain = &machine->domains[spread % machine->domain_count];
    Cpu *cpu = nth_cpu(machine, domain, domain->placed++);
    /* The governor starts from a guess: each process keeps a CPU half busy. */
    cpu->load += cpu->load < 1 ? 0.5 : 0;
    return cpu;
}

Cpu *placement_on_fork(Machine *machine) {
    const uint32_t first = (uint32_t)random_below(&machine->random, machine->cpu_count);
    Cpu *best = &machine->cpus[first];
    for (uint32_t i = 1; i < machine->cpu_count && best->core->busy_threads > 0; i++) {
        Cpu *cpu = &machine->cpus[(first + i) % machine->cpu_count];
        if (cpu_runnable(cpu) < cpu_runnable(best) ||
            (cpu_runnable(cpu) == cpu_runnable(best) &&
             cpu->core->busy_threads < best->core->busy_threads))
            best = cpu;
    }
    return best;
}

/* A waker that is about to sleep does not count as load, which draws the two onto one CPU. */
static Cpu *affine_choice(Cpu *previous, Cpu *waker, bool waker_will_sleep) {
    if (waker == NULL)
        return previous;
    const uint32_t waker_load = cpu_runnable(waker) - waker_will_sleep;
    return waker_load == 0 || waker_load < cpu_runnable(previous) ? waker : previous;
}

static Cpu *idle_core_near(Machine *machine, const L3Domain *domain, const Cpu *target) {
    const uint32_t end = domain->first_cpu + domain->cpu_count;
    for (uint32_t id = target->id;;) {
        if (machine->cpus[id].core->busy_threads == 0)
            return &machine->cpus[id];
        id += machine->spec.threads_per_core;
        id -= id >= end ? domain->cpu_count : 0;
    }
}

/* The search is short, so it can miss an idle CPU and leave the process to queue. */
static Cpu *idle_cpu_near(Machine *machine, const L3Domain *domain, Cpu *target) {
    const uint32_t threads = machine->spec.threads_per_core;
    const uint32_t offset = (uint32_t)(target->id - domain->first_cpu);
    const uint32_t number = offset / threads + offset % threads * (domain->cpu_count / threads);
    for (uint32_t i = 1; i <= machine->spec.idle_search && i < domain->cpu_count; i++) {
        Cpu *cpu = nth_cpu(machine, domain, number + i);
        if (cpu->idle)
            return cpu;
    }
    Cpu *siblings = target - offset % threads;
    for (uint32_t i = 0; i < threads; i++)
        if (siblings[i].idle)
            return &siblings[i];
    return target;
}

static double load_of_core(const Machine *machine, const Core *core) {
    const uint32_t threads = machine->spec.threads_per_core;
    double load = 0;
    for (uint32_t i = 0; i < threads; i++)
        load += cpu_load(machine, &machine->cpus[core->id * threads + i]);
    return load;
}

/*
 * A wake-up takes an idle CPU even if its sibling is busy. It is the periodic balancing that parts
 * two loaded siblings while another core has little to do, and here it does so at a wake-up.
 */
static Cpu *parted_from_sibling(Machine *machine, const L3Domain *domain, Cpu *cpu) {
    Core *core = cpu->core;
    if (core->busy_threads == 0 || domain->idle_cores == 0 ||
        machine->now < core->balanced_at + machine->spec.balance_interval)
        return cpu;
    core->balanced_at = machine->now;
    double least = load_of_core(machine, core) - cpu_load(machine, cpu) - LEAST_IMBALANCE;
    for (uint32_t n = 0; n < domain->cpu_count / machine->spec.threads_per_core; n++) {
        Cpu *other = nth_cpu(machine, domain, n);
        if (other->core->busy_threads > 0)
            continue;
        const double load = load_of_core(machine, other->core);
        if (load < least) {
            least = load;
            cpu = other;
        }
    }
    return cpu;
}

Cpu *placement_on_wake(Machine *machine, Cpu *previous, Cpu *waker, bool waker_will_sleep) {
    Cpu *target = affine_choice(previous, waker, waker_will_sleep);
    const L3Domain *domain = &machine->domains[target->core->domain];
    if (domain->idle_cpus == 0)
        return target;
    if (target->idle)
        return parted_from_sibling(machine, domain, target);
    if (previous->idle && previous->core->domain == target->core->domain)
        return parted_from_sibling(machine, domain, previous);
    return domain->idle_cores > 0 ? idle_core_near(machine, domain, target)
                                  : idle_cpu_near(machine, domain, target);
}
