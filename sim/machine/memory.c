#include "machine/memory.h"

#include <assert.h>

void memory_init(Memory *memory, Arena *arena, Machine *machine, uint32_t line_count) {
    const uint32_t bits = machine->core_count + machine->domain_count + machine->spec.sockets;
    *memory = (Memory){.machine = machine, .line_count = line_count, .bit_words = (bits + 63) / 64};
    /* On most machines a Line fits one of the host's own lines, and should not straddle two. */
    const size_t bytes = sizeof(Line) + memory->bit_words * sizeof(uint64_t);
    memory->line_stride = bytes < HOST_LINE_BYTES ? HOST_LINE_BYTES : bytes;
    memory->lines = arena_alloc(arena, (size_t)line_count + 1, memory->line_stride);
    memory->lines += -(uintptr_t)memory->lines % HOST_LINE_BYTES;
}

void memory_interleave(Memory *memory, LineId first, LineId end, uint32_t first_page) {
    const Machine *machine = memory->machine;
    for (LineId id = first; id < end; id++) {
        const uint64_t offset = (id - first) * machine->spec.line_size;
        memory_line(memory, id)->home = (uint8_t)interconnect_home(
            &machine->interconnect, first_page + offset / machine->spec.page_size);
    }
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

static void clear_stale_bit(Memory *memory, const Line *line, const Core *core) {
    if (line->watch != 0)
        *stale_word(memory, line, core->id) &= ~(UINT64_C(1) << line->watch % 64);
}

void line_add_holder(Memory *memory, Line *line, const Core *core) {
    line->holders += set_bit(line, core->id);
    line->holder_domains += set_bit(line, domain_bit(memory->machine, core));
    line->holder_sockets += set_bit(line, socket_bit(memory->machine, core));
    clear_stale_bit(memory, line, core);
}

/* Each core that loses a scanned line gets its stale bit set, for its next scan to find. */
static void drop_holders(Memory *memory, Line *line) {
    const uint32_t cores = memory->machine->core_count;
    const uint64_t mark = UINT64_C(1) << line->watch % 64;
    for (uint32_t word = 0; word < memory->bit_words; word++) {
        for (uint64_t bits = line->watch != 0 ? line->bits[word] : 0; bits != 0; bits &= bits - 1) {
            const uint32_t core = word * 64 + (uint32_t)__builtin_ctzll(bits);
            if (core >= cores)
                break;
            *stale_word(memory, line, core) |= mark;
        }
        line->bits[word] = 0;
    }
}

/* The part of line_is_coherent that is cheap enough to assert whenever a line changes its owner. */
static inline bool counts_agree(const Line *line) {
    return line->holder_sockets <= line->holder_domains && line->holder_domains <= line->holders &&
           (!line->owned || line->holders == 1);
}

/* A queue is measured from `now`. A CPU whose clock is ahead has outlived that much of it. */
static Time total(const Machine *machine, const Cpu *cpu, Delay delay) {
    return later(delay.queued - later(cpu->clock - machine->now - TURN_SLACK, 0), 0) +
           delay.latency;
}

/*
 * Transfers of one line take turns, which is why a hot line limits throughput. They overlap in
 * part: each keeps the next one waiting for only line_occupancy of its latency.
 */
__attribute__((always_inline)) static inline Delay
transfer(Machine *machine, Line *line, const Core *core, Time quiet_latency, Crossing crossing) {
    Interconnect *interconnect = &machine->interconnect;
    const double occupancy = machine->spec.line_occupancy;
    const Time wait = later(line->free_at - machine->now, 0);
    const Route route = {.writer = machine->cores[line->writer].socket,
                         .requester = core->socket,
                         .home = line->home,
                         .crossing = crossing};
    Time latency = interconnect_under_load(
        interconnect,
        quiet_latency + (crossing != CROSSING_NONE ? interconnect_detour(interconnect, route) : 0));
    double far_share = 1;
    if (wait > 0) {
        const Time near = interconnect_under_load(interconnect, machine->spec.near_transfer);
        far_share =
            interconnect_far_share(interconnect, machine->domain_count, wait,
                                   time_scaled(near, occupancy), time_scaled(latency, occupancy));
        latency = near + time_scaled(latency - near, far_share);
    }
    line->free_at = machine->now + wait +
                    interconnect_crowded(interconnect, time_scaled(latency, occupancy), wait);
    if (crossing == CROSSING_NONE)
        return (Delay){wait, latency};
    return (Delay){later(wait, interconnect_cross(interconnect, machine->now, route, far_share)),
                   latency};
}

/*
 * The nearest copy serves a read: one under the core's own L3, then one on its socket, and else the
 * writer's. A neighbour's copy may itself be still on its way, so no read overtakes the line's
 * queue. That is what makes a spinlock's waiters a herd.
 */
Delay line_fetch(Memory *memory, Line *line, const Core *core) {
    assert(!line->owned || line->writer != core->id);
    Machine *machine = memory->machine;
    const MachineSpec *spec = &machine->spec;
    const Core *writer = &machine->cores[line->writer];
    const Crossing crossing = writer->socket != core->socket ? CROSSING_SHARED : CROSSING_NONE;
    const bool from_domain = !line->owned & line_has_bit(line, domain_bit(machine, core));
    const bool from_socket = !line->owned & line_has_bit(line, socket_bit(machine, core));
    const Time from_writer = interconnect_quiet_latency(&machine->interconnect, writer, core);
    const Delay time =
        line->holders == 0 || from_domain
            ? (Delay){later(line->free_at - machine->now, 0), spec->l3_latency}
            : transfer(machine, line, core, from_socket ? spec->far_transfer : from_writer,
                       from_socket ? CROSSING_NONE : crossing);
    line->owned = false;
    line_add_holder(memory, line, core);
    return time;
}

/* The other copies are invalidated all at once, so the farthest one decides how long that takes. */
static Delay reach_farthest_copy(Machine *machine, Line *line, const Core *core) {
    const MachineSpec *spec = &machine->spec;
    const Core *writer = &machine->cores[line->writer];
    const int other_sockets = line->holder_sockets - line_has_bit(line, socket_bit(machine, core));
    Time latency = spec->near_transfer;
    Crossing crossing = CROSSING_NONE;
    if (other_sockets > 0) {
        latency = spec->socket_transfer;
        if (other_sockets > 1)
            latency = spec->two_hop_transfer;
        else if (writer->socket != core->socket)
            latency = interconnect_quiet_latency(&machine->interconnect, writer, core);
        /* A compare-and-swap reads first, so the core may hold one of the two copies itself. */
        const bool migrates = line->holders == 1 + line_has_bit(line, core->id);
        crossing = migrates ? CROSSING_MIGRATING : CROSSING_SHARED;
    } else if (line->holder_domains > line_has_bit(line, domain_bit(machine, core))) {
        latency = spec->far_transfer;
    } else if (line->holders <= line_has_bit(line, core->id)) {
        return (Delay){0};
    }
    return transfer(machine, line, core, latency, crossing);
}

/* Makes the core the line's owner, and returns how long that takes. */
static Delay line_claim(Memory *memory, Line *line, const Core *core) {
    assert(counts_agree(line));
    const Delay time = reach_farthest_copy(memory->machine, line, core);
    drop_holders(memory, line);
    line->holders = set_bit(line, core->id);
    line->holder_domains = set_bit(line, domain_bit(memory->machine, core));
    line->holder_sockets = set_bit(line, socket_bit(memory->machine, core));
    clear_stale_bit(memory, line, core);
    line->writer = core->id;
    line->owned = true;
    return time;
}

void memory_read_miss(Memory *memory, const Process *process, Line *line) {
    Cpu *cpu = process->cpu;
    line_note_user(line, memory->machine->now, process->id);
    cpu->clock += total(memory->machine, cpu, line_fetch(memory, line, cpu->core));
}

Time memory_write_miss(Memory *memory, const Cpu *cpu, Line *line) {
    return total(memory->machine, cpu, line_claim(memory, line, cpu->core));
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
