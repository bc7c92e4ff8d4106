#include "machine/memory.h"

#include "machine/spinning.h"

/* A directory remembers few holders of a line. From this many others on, it has to tell everyone.
 */
enum { BROADCAST_HOLDERS = 3 };

/* An access this soon after an atomic counts as following it at once. */
#define KEEP_TIME (10 * NANOSECOND)

void memory_init(Memory *memory, Arena *arena, Machine *machine, uint32_t line_count) {
    const uint32_t bits = machine->core_count + machine->domain_count + machine->spec.sockets;
    *memory = (Memory){.machine = machine, .line_count = line_count, .bit_words = (bits + 63) / 64};
    memory->line_stride = sizeof(Line) + memory->bit_words * sizeof(uint64_t);
    memory->lines = arena_alloc(arena, line_count, memory->line_stride);
}

void memory_interleave(Memory *memory, LineId first, LineId end, uint32_t first_turn) {
    const MachineSpec *spec = &memory->machine->spec;
    for (LineId id = first; id < end; id++)
        memory_line(memory, id)->home =
            (uint8_t)((first_turn + (id - first) * spec->line_size / spec->page_size) %
                      spec->sockets);
}

static uint32_t domain_bit(const Machine *machine, const Core *core) {
    return machine->core_count + core->domain;
}

static uint32_t socket_bit(const Machine *machine, const Core *core) {
    return machine->core_count + machine->domain_count + core->socket;
}

/* 1 if the bit was clear. */
static uint16_t set_bit(Line *line, uint32_t bit) {
    const bool was_clear = !line_has_bit(line, bit);
    line->bits[bit / 64] |= UINT64_C(1) << bit % 64;
    return was_clear;
}

static uint64_t *stale_word(const Memory *memory, const Line *line, uint32_t core) {
    return &memory->stale[(size_t)core * memory->stale_words + line->watch / 64];
}

void line_add_holder(Memory *memory, Line *line, const Core *core) {
    line->holders += set_bit(line, core->id);
    line->holder_domains += set_bit(line, domain_bit(memory->machine, core));
    line->holder_sockets += set_bit(line, socket_bit(memory->machine, core));
    if (line->watch != 0)
        *stale_word(memory, line, core->id) &= ~(UINT64_C(1) << line->watch % 64);
}

static void drop_holders(Memory *memory, Line *line) {
    const uint32_t cores = memory->machine->core_count;
    const uint64_t mark = UINT64_C(1) << line->watch % 64;
    for (uint32_t word = 0; word < memory->bit_words; word++) {
        for (uint64_t bits = line->watch != 0 ? line->bits[word] : 0; bits != 0; bits &= bits - 1) {
            const uint32_t core = word * 64 + (uint32_t)__builtin_ctzll(bits);
            if (core < cores)
                *stale_word(memory, line, core) |= mark;
        }
        line->bits[word] = 0;
    }
    line->holders = line->holder_domains = line->holder_sockets = 0;
}

/* Booked at the time of the request: a booking in the future would block the time before it. */
static Time link_wait(Machine *machine, SocketId from) {
    Socket *socket = &machine->sockets[from];
    const Time start = later(machine->now, socket->link_free_at);
    socket->link_free_at = start + machine->spec.link_time;
    socket->link_busy += machine->spec.link_time;
    return start - machine->now;
}

/* The request goes to the line's home, and a home that is neither party must pass it on. */
static Time route_wait(Machine *machine, const Line *line, const Core *core) {
    const SocketId from = machine->cores[line->writer].socket;
    const Time wait = link_wait(machine, from);
    return line->home == from || line->home == core->socket
               ? wait
               : later(wait, link_wait(machine, line->home));
}

static Time total(Delay delay) {
    return delay.queued + delay.latency;
}

/* Queues for the line. */
static Delay transfer(Machine *machine, Line *line, Time quiet_latency, Time wait_for_link) {
    const Time latency = under_load(machine, quiet_latency);
    const Time start = later(machine->now, line->free_at);
    const Time occupied = time_scaled(latency, machine->spec.line_occupancy);
    line->free_at = start + occupied;
    return (Delay){later(start - machine->now, wait_for_link), latency};
}

Delay line_fetch(Memory *memory, Line *line, const Core *core) {
    Machine *machine = memory->machine;
    const MachineSpec *spec = &machine->spec;
    const Core *writer = &machine->cores[line->writer];
    const bool remote = writer->socket != core->socket;
    const bool peers_serve = !line->owned && (writer->domain == core->domain ||
                                              random_unit(&machine->random) >= spec->refetch_share);
    Delay time = {0};
    if (line->holders == 0 || (peers_serve && line_has_bit(line, domain_bit(machine, core))))
        time.latency = spec->l3_latency;
    else if (peers_serve && line_has_bit(line, socket_bit(machine, core)))
        time = transfer(machine, line, spec->far_transfer, 0);
    else
        time = transfer(machine, line, quiet_transfer(machine, writer, core),
                        remote ? route_wait(machine, line, core) : 0);
    line->owned = false;
    line_add_holder(memory, line, core);
    return time;
}

/* Every cache must answer a broadcast, so the machine does one at a time. */
static Time broadcast_wait(Machine *machine) {
    machine->broadcast_busy += machine->spec.broadcast_time;
    machine->broadcast_free_at =
        later(machine->now, machine->broadcast_free_at) + machine->spec.broadcast_time;
    return machine->broadcast_free_at - machine->now;
}

/* Takes every other copy away; the farthest one decides how long that takes. */
static Time line_claim(Memory *memory, Line *line, const Core *core) {
    Machine *machine = memory->machine;
    const MachineSpec *spec = &machine->spec;
    const Core *writer = &machine->cores[line->writer];
    const int other_sockets = line->holder_sockets - line_has_bit(line, socket_bit(machine, core));
    Delay time = {0};
    if (other_sockets > 0) {
        const bool from_writer = writer->socket != core->socket;
        const Time latency = other_sockets > 1 ? spec->two_hop_transfer
                             : from_writer     ? quiet_transfer(machine, writer, core)
                                               : spec->socket_transfer;
        time = transfer(machine, line, latency, route_wait(machine, line, core));
    } else if (line->holder_domains > line_has_bit(line, domain_bit(machine, core))) {
        time = transfer(machine, line, spec->far_transfer, 0);
    } else if (line->holders > line_has_bit(line, core->id)) {
        time = transfer(machine, line, spec->near_transfer, 0);
    }
    if (line->holder_domains > 1 &&
        line->holders - line_has_bit(line, core->id) >= BROADCAST_HOLDERS) {
        time.queued = later(time.queued, broadcast_wait(machine));
        /* Until the writer has the line, nobody can get it from the writer. */
        line->free_at = later(line->free_at, machine->broadcast_free_at);
    }
    drop_holders(memory, line);
    line_add_holder(memory, line, core);
    line->writer = core->id;
    line->owned = true;
    return total(time);
}

static void finish_atomic(Machine *machine, Cpu *cpu, Line *line, bool shared) {
    const Time duration = machine->spec.atomic_time;
    cpu->clock += duration;
    if (!shared)
        return;
    line->free_at = later(line->free_at, machine->now) + duration;
    cpu->kept = random_unit(&machine->random) < machine->spec.line_retention ? line : NULL;
    cpu->kept_until = cpu->clock + KEEP_TIME;
}

bool memory_access(Memory *memory, Process *process, Line *line, Access access) {
    Cpu *cpu = process->cpu;
    if (line->user != process->id)
        line->user = line->user == 0 ? process->id : SHARED_BY_MANY;
    if (access == ACCESS_READ) {
        const bool miss = !line_has_bit(line, cpu->core->id);
        cpu->clock += miss ? total(line_fetch(memory, line, cpu->core)) : HIT_TIME;
        return miss;
    }
    if (line->first_spinner != 0)
        spin_interrupt_all(memory->machine, line);
    const bool miss = !line_is_owned_by(line, cpu->core);
    const Time done = cpu->clock + (miss ? line_claim(memory, line, cpu->core) : 0);
    cpu->drained_at = later(cpu->drained_at, done);
    if (access == ACCESS_WRITE) {
        cpu->clock += HIT_TIME;
    } else {
        memory_fence(cpu);
        finish_atomic(memory->machine, cpu, line, line->user == SHARED_BY_MANY);
    }
    return miss;
}

bool line_is_coherent(const Memory *memory, const Line *line) {
    uint32_t holders = 0;
    for (uint32_t core = 0; core < memory->machine->core_count; core++) {
        const bool holds = line_has_bit(line, core);
        holders += holds;
        if (line->watch != 0 && holds == (*stale_word(memory, line, core) >> line->watch % 64 & 1))
            return false;
    }
    return holders == line->holders &&
           (!line->owned || (holders == 1 && line_has_bit(line, line->writer)));
}
