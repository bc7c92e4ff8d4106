#include "machine/machine.h"

/*
 * A flush takes flush_time, give or take this share, so that commits do not fall into step.
 * Assumed: no disk was measured for it. Range: 0.1 to 0.9.
 */
static const double FLUSH_SPREAD = 0.3;

static void scale_transfers(MachineSpec *spec) {
    spec->two_hop_transfer = later(spec->two_hop_transfer, spec->socket_transfer);
    Time *const transfers[] = {&spec->near_transfer, &spec->far_transfer, &spec->socket_transfer,
                               &spec->two_hop_transfer};
    for (size_t i = 0; i < COUNT_OF(transfers); i++)
        *transfers[i] = time_scaled(*transfers[i], spec->transfer_factor);
}

static void add_cpu(Machine *machine, Core *core) {
    const CpuId id = (CpuId)machine->cpu_count++;
    L3Domain *domain = &machine->domains[core->domain];
    if (domain->cpu_count == 0)
        domain->first_cpu = id;
    domain->cpu_count++;
    domain->idle_cpus++;
    machine->cpus[id] = (Cpu){.id = id,
                              .core = core,
                              .socket = &machine->sockets[core->socket],
                              .idle = true,
                              .governor_slowdown = 1};
}

static void build_topology(Machine *machine, Arena *arena) {
    const MachineSpec *spec = &machine->spec;
    const uint32_t domain_size =
        spec->cores_per_l3 > 0 ? spec->cores_per_l3 : spec->cores_per_socket;
    const uint32_t domains_per_socket = (spec->cores_per_socket + domain_size - 1) / domain_size;
    machine->core_count = spec->sockets * spec->cores_per_socket;
    machine->domain_count = spec->sockets * domains_per_socket;
    machine->sockets = NEW_ARRAY(arena, Socket, spec->sockets);
    machine->domains = NEW_ARRAY(arena, L3Domain, machine->domain_count);
    machine->cores = NEW_ARRAY(arena, Core, machine->core_count);
    machine->cpus = NEW_ARRAY(arena, Cpu, spec_cpus(spec));
    for (uint32_t id = 0; id < machine->core_count; id++) {
        const uint32_t socket = id / spec->cores_per_socket;
        /* Consecutive domains lie on different sockets, so that filling them in order spreads. */
        const uint32_t domain = id % spec->cores_per_socket / domain_size * spec->sockets + socket;
        machine->cores[id] =
            (Core){.id = (CoreId)id, .domain = (L3DomainId)domain, .socket = (SocketId)socket};
        machine->domains[domain].capacity =
            spec->l3_size + ++machine->domains[domain].idle_cores * spec->l2_size;
        for (uint32_t thread = 0; thread < spec->threads_per_core; thread++)
            add_cpu(machine, &machine->cores[id]);
    }
}

void machine_init(Machine *machine, Arena *arena, const MachineSpec *spec, Random random) {
    *machine = (Machine){.spec = *spec, .random = random};
    scale_transfers(&machine->spec);
    build_topology(machine, arena);
    interconnect_init(&machine->interconnect, arena, &machine->spec);
    event_queue_init(&machine->events, arena, machine->cpu_count);
    timers_init(&machine->timers, arena);
}

double machine_spent(const Machine *machine, CpuUse use) {
    double sum = 0;
    for (const Cpu *cpu = machine->cpus; cpu < machine->cpus + machine->cpu_count; cpu++)
        sum += (double)cpu->spent[use];
    return sum;
}

static Time disk_occupy(Machine *machine, Time from, Time duration) {
    machine->disk_busy += duration;
    machine->disk_free_at = later(machine->disk_free_at, from) + duration;
    return machine->disk_free_at;
}

void disk_write(Machine *machine, Time from, int64_t bytes) {
    const double duration = (double)machine->spec.disk_write_time * (double)bytes / 0x1p20;
    disk_occupy(machine, from, duration < (double)HOUR ? (Time)duration : HOUR);
}

Time disk_flush(Machine *machine, Time from) {
    const Time duration =
        time_scaled(machine->spec.flush_time, random_jitter(&machine->random, FLUSH_SPREAD));
    return disk_occupy(machine, from, duration);
}
