#include "machine/speed.h"

#include <math.h>

/*
 * The work, on the reference machine, in which a process touches its whole working set.
 * Assumed: about one statement, which takes a backend 7 to 18 us there. Range: 5 to 30 us.
 */
#define WARMING_WORK (10 * MICROSECOND)

/*
 * The ondemand governor before Linux 3.12 kept a CPU at its lowest clock up to the first load, and
 * at its highest from the second.
 * Fitted: moved with the published tables in view. Ranges: 0.7 to 0.92, and 0.8 to 1.
 */
static const double LOW_CLOCK_LOAD = 0.85;
static const double FULL_CLOCK_LOAD = 0.95;

/*
 * Later governors set the clock in proportion to the load, with this much to spare.
 * Measured: schedutil's factor, in the kernel's cpufreq.rst.
 */
static const double GOVERNOR_HEADROOM = 1.25;

/*
 * The share of a working set that a cache loses to other data. Caches resist thrashing, so it is
 * none while that data fits and 1 - size / bytes beyond. The fourth power rounds the corner
 * between. Fitted: the curve was changed with the published tables in view. Range of the power: 2
 * to 8.
 */
static double evicted_share(uint64_t other_bytes, uint64_t cache_size) {
    const double ratio = (double)other_bytes / (double)cache_size;
    return 1 - 1 / sqrt(sqrt(1 + ratio * ratio * ratio * ratio));
}

void process_use_socket(Machine *machine, Process *process, const Core *sender, Time work) {
    if (sender != NULL && sender != process->cpu->core)
        process->cpu->clock +=
            machine->spec.message_lines *
            interconnect_latency(&machine->interconnect, sender, process->cpu->core);
    process_work(machine, process, less_head_start(process, work));
}

Time streaming_time(const MachineSpec *spec, uint64_t lines) {
    const uint64_t bytes = lines * spec->line_size;
    const double latency = evicted_share(bytes, spec->l1_size) * (double)spec->l2_latency +
                           evicted_share(bytes, spec->l2_size) * (double)spec->l3_latency +
                           evicted_share(bytes, spec->l3_size) * (double)spec->memory_latency;
    return (Time)((double)lines * latency / spec->misses_in_flight);
}

void busy_cores_change(Machine *machine, Socket *socket, int change) {
    const MachineSpec *spec = &machine->spec;
    machine->busy_cores += (uint32_t)change;
    interconnect_set_load(&machine->interconnect, machine->busy_cores, machine->core_count);
    socket->busy_cores += (uint32_t)change;
    /* The clock falls in a straight line from turbo_clock to all_core_clock. */
    const double busy = (double)socket->busy_cores / spec->cores_per_socket;
    socket->turbo_slowdown =
        spec->all_core_clock /
        (spec->turbo_clock - (spec->turbo_clock - spec->all_core_clock) * busy);
}

/* The load is a moving average: the past weighs as much as one window of the latest times. */
static double load_after(const Cpu *cpu, Time idled) {
    const double busy = (double)(cpu->clock - cpu->busy_since);
    const double memory = (double)governor_window(cpu->clock + idled);
    return (cpu->load * memory + busy) / (memory + busy + (double)idled);
}

double cpu_load(const Machine *machine, const Cpu *cpu) {
    return load_after(cpu, cpu->idle ? later(machine->now - cpu->clock, 0) : 0);
}

void governor_update(const Machine *machine, Cpu *cpu, Time idled) {
    cpu->load = load_after(cpu, idled);
    if (machine->spec.governor == GOVERNOR_PROPORTIONAL) {
        const double clock = fmax(GOVERNOR_HEADROOM * cpu->load, 1 / machine->spec.idle_slowdown);
        cpu->governor_slowdown = 1 / fmin(clock, 1);
        return;
    }
    const double slack =
        fmin(fmax((FULL_CLOCK_LOAD - cpu->load) / (FULL_CLOCK_LOAD - LOW_CLOCK_LOAD), 0), 1);
    cpu->governor_slowdown = 1 + (machine->spec.idle_slowdown - 1) * slack;
}

/*
 * The kernel picks an idle state by guessing how long the CPU will idle, from its earlier pauses.
 * If this pause and that guess are independent and exponential, the guess exceeds deep_idle_after
 * with the chance below. Taking the mean also stands for the states between shallow and deep. A
 * sharp threshold would make a convoy feed itself from one queue length on, and so give a cliff.
 */
Time idle_exit_latency(const MachineSpec *spec, Time idled) {
    const double deep = idled > 0 ? (double)idled / (double)(idled + spec->deep_idle_after) : 0;
    return spec->wake_latency + time_scaled(spec->deep_wake_latency, deep);
}

void caches_adopt(Machine *machine, Process *process) {
    Core *from = process->warm_core;
    Core *to = process->cpu->core;
    if (from != NULL) {
        from->l2.resident -= process->working_set;
        machine->domains[from->domain].l3.resident -= process->working_set;
    }
    to->l2.resident += process->working_set;
    machine->domains[to->domain].l3.resident += process->working_set;
    process->warm_core = to;
}

/* Processes that ran many times in between displace no more than their working sets. */
static double lost_share(const CacheLoad *load, uint64_t passed_then, uint64_t own, uint64_t size) {
    const uint64_t passed = load->passed - passed_then;
    const uint64_t others = load->resident - own;
    return evicted_share(passed < others ? passed : others, size);
}

/*
 * The mean time to get back one line of the working set. A line is still in the L2 of the core
 * where the process last ran, or has dropped to that core's L3, or has gone back to memory.
 */
static double refill_latency(const Machine *machine, const Process *process) {
    const MachineSpec *spec = &machine->spec;
    const Core *from = process->warm_core;
    const Core *to = process->cpu->core;
    const L3Domain *domain = &machine->domains[from->domain];
    const double beyond_l3 =
        lost_share(&domain->l3, process->l3_passed, process->working_set, domain->capacity);
    const double beyond_l2 =
        lost_share(&from->l2, process->l2_passed, process->working_set, spec->l2_size);
    const double moved =
        from == to ? 0 : (double)interconnect_latency(&machine->interconnect, from, to);
    const double from_memory =
        (double)interconnect_under_load(&machine->interconnect, spec->memory_latency);
    const double from_l3 = from->domain == to->domain ? (double)spec->l3_latency : moved;
    return beyond_l3 * fmax(from_memory, moved) +
           (1 - beyond_l3) * (beyond_l2 * from_l3 + (1 - beyond_l2) * moved);
}

void caches_resume(Machine *machine, Process *process) {
    const MachineSpec *spec = &machine->spec;
    Core *core = process->cpu->core;
    const double lines = (double)process->working_set / (double)spec->line_size;
    const Time refill = (Time)(lines * refill_latency(machine, process) / spec->refill_overlap);
    if (refill > process->refill) {
        process->refill = refill;
        process->refill_rate = (double)refill / (WARMING_WORK * fmax(spec->user_factor, 0.01));
    }
    if (core != process->warm_core)
        caches_adopt(machine, process);
    process->l2_passed = core->l2.passed += process->working_set;
    process->l3_passed = machine->domains[core->domain].l3.passed += process->working_set;
}
