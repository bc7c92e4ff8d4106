#include "machine/scheduler.h"

#include <assert.h>

#include "machine/placement.h"
#include "machine/speed.h"
#include "machine/spinning.h"

void process_init(Machine *machine, Process *process, ProcessBody *resume, Cpu *cpu,
                  uint64_t working_set) {
    *process = (Process){.resume = resume,
                         .cpu = cpu,
                         .id = ++machine->process_count,
                         .blocked = true,
                         .working_set = working_set};
    caches_adopt(machine, process);
}

static void spend(Cpu *cpu, CpuUse use, Time duration) {
    cpu->clock += duration;
    cpu->spent[use] += duration;
}

static void leave_idle(Machine *machine, Cpu *cpu) {
    const Time idled = later(machine->now - cpu->clock, 0);
    const Time latency = idle_exit_latency(&machine->spec, idled);
    L3Domain *domain = &machine->domains[cpu->core->domain];
    cpu->idle = false;
    domain->idle_cpus--;
    if (cpu->core->busy_threads++ == 0) {
        domain->idle_cores--;
        busy_cores_change(machine, cpu->socket, +1);
    }
    governor_update(machine, cpu, idled + latency);
    spend(cpu, CPU_IDLE, idled + latency);
    cpu->busy_since = cpu->clock;
    event_queue_set(&machine->events, cpu->id, cpu->clock);
}

static void enter_idle(Machine *machine, Cpu *cpu) {
    L3Domain *domain = &machine->domains[cpu->core->domain];
    cpu->idle = true;
    machine->switches++;
    domain->idle_cpus++;
    if (--cpu->core->busy_threads == 0) {
        domain->idle_cores++;
        busy_cores_change(machine, cpu->socket, -1);
    }
    event_queue_set(&machine->events, cpu->id, NEVER);
}

static void balance(void *context, void *subject);

static void enqueue(Machine *machine, Cpu *cpu, Process *process) {
    process->cpu = cpu;
    if (cpu->queued++ == 0)
        cpu->first_queued = process;
    else
        cpu->last_queued->next_queued = process;
    cpu->last_queued = process;
    if (cpu->spin_end > cpu->slice_end)
        spin_interrupt(machine, cpu, later(machine->now, cpu->slice_end));
    if (cpu->idle) {
        leave_idle(machine, cpu);
    } else if (!machine->balance_due) {
        machine->balance_due = true;
        timers_add(&machine->timers, machine->now + machine->spec.balance_interval, balance,
                   machine, NULL);
    }
}

static Process *dequeue(Cpu *cpu) {
    Process *process = cpu->first_queued;
    cpu->first_queued = process->next_queued;
    cpu->queued--;
    return process;
}

/*
 * Moves queued processes from CPUs above the mean to those below it. Linux balances each level of
 * the topology at a rate of its own; this treats the whole machine as one level.
 */
static void balance(void *context, void *subject) {
    (void)subject;
    Machine *machine = context;
    const uint32_t count = machine->cpu_count;
    assert(count > 0);
    uint32_t total = 0;
    for (uint32_t id = 0; id < count; id++)
        total += cpu_runnable(&machine->cpus[id]);
    const uint32_t fair = (total + count - 1) / count;
    const uint32_t first = (uint32_t)random_below(&machine->random, count);
    uint32_t tried = 0;
    for (Cpu *giver = machine->cpus; giver < machine->cpus + count; giver++) {
        while (cpu_runnable(giver) > fair && tried < count) {
            Cpu *taker = &machine->cpus[(first + tried) % count];
            if (cpu_runnable(taker) < fair)
                enqueue(machine, taker, dequeue(giver));
            else
                tried++;
        }
    }
    machine->balance_due = false;
}

void process_block(Process *process) {
    assert(process->cpu->running == process);
    process->blocked = true;
    process->cpu->running = NULL;
}

/*
 * A process that has sent a message goes on to read, poll and switch out while its peer already
 * runs. Those costs are charged when it wakes, so it gets back what an idle CPU had time for.
 */
static Time take_head_start(const Machine *machine, Cpu *cpu) {
    const Time done = earlier(time_scaled(machine->spec.before_sleep, machine->spec.kernel_factor),
                              later(machine->now - cpu->clock, 0));
    cpu->spent[CPU_IDLE] -= done;
    cpu->spent[CPU_SWITCHING] += done;
    return done;
}

void process_wake(Machine *machine, Process *process, Cpu *waker, WakeKind kind) {
    assert(process->blocked);
    process->blocked = false;
    Cpu *target = placement_on_wake(machine, process->cpu, waker, kind == WAKE_SYNC);
    if (waker != NULL && target->idle)
        waker->clock += machine->spec.wake_cost;
    process->head_start = kind == WAKE_SYNC && target->idle ? take_head_start(machine, target) : 0;
    enqueue(machine, target, process);
}

static void wake_by_timer(void *machine, void *process) {
    process_wake(machine, process, NULL, WAKE_PLAIN);
}

void process_wake_at(Machine *machine, Process *process, Time time) {
    timers_add(&machine->timers, time, wake_by_timer, machine, process);
}

/*
 * With thousands of processes, each has left the host's caches by the time that it runs again. A
 * Process begins a larger struct, and what its owner allocated next lies right behind that.
 */
static void prefetch_process(const Process *process) {
    enum { PREFETCHED_BYTES = 1536 };
    for (size_t offset = 0; offset < PREFETCHED_BYTES; offset += HOST_LINE_BYTES)
        __builtin_prefetch((const char *)process + offset, 0, 2);
}

static void dispatch(Machine *machine, Cpu *cpu) {
    const MachineSpec *spec = &machine->spec;
    cpu->running = dequeue(cpu);
    machine->switches++;
    if (cpu->queued > 0)
        prefetch_process(cpu->first_queued);
    caches_resume(machine, cpu->running);
    spend(cpu, CPU_SWITCHING,
          time_scaled(
              less_head_start(cpu->running, time_scaled(spec->switch_time, spec->kernel_factor)),
              cpu_slowdown(machine, cpu)));
    cpu->slice_end = cpu->clock + spec->time_slice;
    /* A CPU that has been busy for the whole of the governor's window is at its full clock. */
    if (cpu->clock - cpu->busy_since > governor_window(cpu->clock))
        cpu->governor_slowdown = 1;
}

/*
 * Stalls come at random in the time that a CPU runs. One takes effect at the process's next step
 * that others can see, so it is as likely to fall under a lock as the lock is to be held.
 */
static bool stall(Machine *machine, Cpu *cpu) {
    if (cpu->running == NULL || cpu->spin_end != 0)
        return false;
    const bool is_first_draw = cpu->next_stall == 0;
    cpu->next_stall +=
        1 + random_exponential(&machine->random, (double)SECOND / machine->spec.stall_rate);
    if (is_first_draw)
        return false;
    machine->stalls++;
    spend(cpu, CPU_SWITCHING, machine->spec.stall_time);
    event_queue_set(&machine->events, cpu->id, cpu->clock);
    return true;
}

/* A spin lasts no longer than until the next switch or stall. */
static void limit_spin(Machine *machine, Cpu *cpu) {
    Time limit = cpu->queued > 0 ? cpu->slice_end : NEVER;
    if (machine->spec.stall_rate > 0)
        limit = earlier(limit, cpu->clock + cpu->next_stall - cpu->spent[CPU_RUNNING]);
    if (limit < cpu->spin_end)
        spin_interrupt(machine, cpu, limit);
}

/*
 * Handles the CPU's event. A process whose slice is over goes to the back of the queue, even if it
 * holds a lock. Processes then run until one has to wait for the turn, or none is left.
 */
static void run_cpu(Machine *machine, Cpu *cpu) {
    cpu->kept = NULL;
    if (cpu_owes_stall(machine, cpu) && stall(machine, cpu))
        return;
    if (cpu->clock >= cpu->slice_end && cpu->running != NULL && cpu->spin_end == 0) {
        cpu->governor_slowdown = 1;
        if (cpu->queued > 0) {
            enqueue(machine, cpu, cpu->running);
            cpu->running = NULL;
        }
    }
    do {
        if (cpu->running == NULL) {
            if (cpu->queued == 0) {
                enter_idle(machine, cpu);
                return;
            }
            dispatch(machine, cpu);
        }
        const Time began = cpu->clock;
        cpu->running->resume(cpu->running);
        cpu->spent[CPU_RUNNING] += cpu->clock - began;
    } while (cpu->running == NULL);
    event_queue_set(&machine->events, cpu->id, later(cpu->clock, cpu->spin_end));
    if (cpu->spin_end != 0)
        limit_spin(machine, cpu);
}

bool machine_step(Machine *machine) {
    const Time first_cpu = event_queue_first_time(&machine->events);
    machine->event_count++;
    if (first_cpu < machine->timers.first_time) {
        machine->now = first_cpu;
        run_cpu(machine, &machine->cpus[event_queue_first_slot(&machine->events)]);
        return true;
    }
    if (machine->timers.first_time == NEVER)
        return false;
    machine->now = machine->timers.first_time;
    timers_fire(&machine->timers);
    return true;
}
