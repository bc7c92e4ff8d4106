/*
 * A running machine: its topology, its clocks and its event loop.
 *
 * Each CPU has one slot in the event queue, and a clock of its own that runs ahead of `now` while
 * its process does private work. Before a step that others can see, the process must have the turn
 * (cpu_has_turn); if it has not, it returns, and is resumed when `now` has caught up.
 */
#pragma once

#include "engine/event_queue.h"
#include "engine/random.h"
#include "engine/timers.h"
#include "machine/spec.h"

typedef uint16_t CpuId;
typedef uint16_t CoreId;
typedef uint16_t L3DomainId;
typedef uint16_t SocketId;
typedef uint32_t ProcessId; /* from 1 */

typedef struct Cpu Cpu;
typedef struct Line Line;
typedef struct Machine Machine;
typedef struct Process Process;

/* Bytes that have passed through a cache, and the working sets of the processes that use it. */
typedef struct CacheLoad {
    uint64_t passed;
    uint64_t resident;
} CacheLoad;

typedef struct Socket {
    uint32_t busy_cores;
    double turbo_slowdown; /* time per unit of work at its present clock; 1 with all cores busy */
    Time link_free_at;
    Time link_busy;
} Socket;

/* The cores that share an L3. Their CPUs are consecutive. */
typedef struct L3Domain {
    CpuId first_cpu;
    uint32_t cpu_count;
    uint32_t idle_cpus;
    uint32_t idle_cores;
    uint32_t placed;
    uint64_t capacity; /* of its L3 and L2s together */
    CacheLoad l3;
} L3Domain;

typedef struct Core {
    CoreId id;
    L3DomainId domain;
    SocketId socket;
    uint32_t busy_threads;
    CacheLoad l2;
} Core;

typedef enum CpuUse { CPU_IDLE, CPU_SWITCHING, CPU_RUNNING, CPU_USE_COUNT } CpuUse;

struct Cpu {
    Time clock;
    Process *running;
    Core *core;
    Socket *socket;
    Time drained_at;  /* when its buffered stores will have reached their lines */
    const Line *kept; /* see line_retention */
    Time kept_until;
    Time spin_end; /* 0 unless it spins on a line; see spinning.h */
    Time spin_turn;
    CpuId next_spinner;       /* on that line; as Line's first_spinner */
    double governor_slowdown; /* 1 at the full clock */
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

    uint64_t working_set;
    Core *warm_core;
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
    double transfer_pace; /* of all transfers, at the present load */
    Time broadcast_free_at;
    Time broadcast_busy;
    bool balance_due;
    Time disk_free_at;
    Time disk_busy;
};

/* The machine must not move afterwards. */
void machine_init(Machine *machine, Arena *arena, const MachineSpec *spec, Random random);

/* Handles the next event. False if there is none. */
bool machine_step(Machine *machine);

/* Steps closer together than this are not worth an event. */
#define TURN_SLACK (5 * NANOSECOND)

static inline bool cpu_has_turn(const Machine *machine, const Cpu *cpu) {
    return cpu->clock <= machine->now + TURN_SLACK;
}

/* Moving a line from one core to another, on a quiet machine. */
static inline Time quiet_transfer(const Machine *machine, const Core *from, const Core *to) {
    const MachineSpec *spec = &machine->spec;
    if (from->socket == to->socket)
        return from->domain == to->domain ? spec->near_transfer : spec->far_transfer;
    /* Sockets are the corners of a cube: neighbours differ in one bit. */
    const unsigned differing = (unsigned)(from->socket ^ to->socket);
    return (differing & (differing - 1)) == 0 ? spec->socket_transfer : spec->two_hop_transfer;
}

/* The cores' private misses, which are not simulated one by one, share the interconnect. */
static inline Time under_load(const Machine *machine, Time transfer) {
    return time_scaled(transfer, machine->transfer_pace);
}

static inline Time transfer_time(const Machine *machine, const Core *from, const Core *to) {
    return under_load(machine, quiet_transfer(machine, from, to));
}

/* In picoseconds, summed over all CPUs up to each one's clock. */
double machine_spent(const Machine *machine, CpuUse use);

/* Queues one flush on the disk, and tells when it will be done. */
Time disk_flush(Machine *machine, Time from);
