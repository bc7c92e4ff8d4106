/*
 * A running machine: its CPUs, their clocks and the processes on them. scheduler.h runs it.
 *
 * Each CPU has one slot in the event queue, and a clock of its own that runs ahead of `now` while
 * its process does private work. Before a step that others can see, the process must have the turn
 * (cpu_has_turn); if it has not, it returns, and is resumed when `now` has caught up.
 */
#pragma once

#include "engine/event_queue.h"
#include "engine/random.h"
#include "engine/timers.h"
#include "machine/interconnect.h"

typedef uint32_t ProcessId; /* from 1 */

typedef struct Cpu Cpu;
typedef struct Line Line;
typedef struct Machine Machine;
typedef struct Process Process;

/* A cache line of the computer that runs the simulator. It matters only to speed. */
enum { HOST_LINE_BYTES = 64 };

typedef enum CpuUse { CPU_IDLE, CPU_SWITCHING, CPU_RUNNING, CPU_USE_COUNT } CpuUse;

struct Cpu {
    Time clock;
    Process *running;
    Core *core;
    Socket *socket;
    Time drained_at;  /* when its buffered stores will have reached their lines */
    const Line *kept; /* the line of its last atomic, if it still has it */
    Time kept_until;
    Time spin_end; /* 0 unless it spins on a line; see spinning.h */
    Time spin_turn;
    CpuId next_spinner;       /* on that line; as Line's first_spinner */
    double governor_slowdown; /* 1 at the full clock */
    Time next_stall;          /* in its running time */
    Time slice_end;
    Process *first_queued;
    Process *last_queued;
    uint32_t queued;
    CpuId id;
    bool idle;
    double load; /* the recent share of time not idle */
    Time busy_since;
    Time spent[CPU_USE_COUNT];
};

/* Runs the process until it blocks or lacks the turn. */
typedef void ProcessBody(Process *process);

struct Process {
    ProcessBody *resume;
    Cpu *cpu; /* where it runs, queues or last ran */
    Process *next_queued;
    ProcessId id;
    bool blocked;
    Time head_start; /* what it had done towards its next message before it slept */

    uint64_t working_set;
    Core *warm_core;    /* where it last ran */
    uint64_t l2_passed; /* its caches' counts when it last ran */
    uint64_t l3_passed;
    Time refill;        /* cache misses that it has yet to pay for */
    double refill_rate; /* how much of them falls on each unit of work */
};

struct Machine {
    Time now;
    EventQueue events;
    Timers timers;
    Random random;
    uint64_t event_count;
    uint64_t stalls;
    uint64_t switches; /* as Linux counts them, so also those to an idle CPU's own task */
    MachineSpec spec;

    Cpu *cpus;
    Core *cores;
    L3Domain *domains;
    Socket *sockets;
    uint32_t cpu_count;
    uint32_t core_count;
    uint32_t domain_count;
    ProcessId process_count;

    uint32_t busy_cores;
    Interconnect interconnect;
    bool balance_due;
    Time disk_free_at;
    Time disk_busy;
};

/* The machine must not move afterwards. */
void machine_init(Machine *machine, Arena *arena, const MachineSpec *spec, Random random);

/*
 * Steps closer together than this are not worth an event, and may take effect out of order.
 * Assumed: well below the shortest transfer between cores, 20 ns. Range: 0 to 10 ns.
 */
#define TURN_SLACK (5 * NANOSECOND)

static inline bool cpu_has_turn(const Machine *machine, const Cpu *cpu) {
    return cpu->clock <= machine->now + TURN_SLACK;
}

/* The running process's time slice is over, and another one waits. */
static inline bool cpu_owes_switch(const Cpu *cpu) {
    return cpu->clock >= cpu->slice_end && cpu->queued > 0;
}

static inline bool cpu_owes_stall(const Machine *machine, const Cpu *cpu) {
    return machine->spec.stall_rate > 0 && cpu->spent[CPU_RUNNING] >= cpu->next_stall;
}

/* In picoseconds, summed over all CPUs up to each one's clock. */
double machine_spent(const Machine *machine, CpuUse use);

/* Queues that many bytes on the disk, ahead of the next flush. */
void disk_write(Machine *machine, Time from, int64_t bytes);

/* Queues one flush on the disk, and tells when it will be done. */
Time disk_flush(Machine *machine, Time from);
