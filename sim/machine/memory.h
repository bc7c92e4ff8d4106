/*
 * Shared cache lines: who holds them, and what it costs to get them. An access takes effect when
 * it is requested, and the CPU's clock moves on to when it is done. Values are the caller's.
 *
 * The protocol is MSI. A line is either owned, when its last writer holds the only copy, or shared.
 * A read fetches a copy, and a write first takes all other copies away. Shared lines are never
 * evicted, so every miss here but the first is caused by another core's write.
 */
#pragma once

#include <assert.h>

#include "machine/spinning.h"

typedef uint32_t LineId;

#define SHARED_BY_MANY UINT32_MAX

/*
 * A load or a buffered store that does not miss.
 * Assumed: an L1 hit takes 4 or 5 cycles, and overlaps with other work. Range: 0.3 to 2 ns.
 */
#define HIT_TIME (1 * NANOSECOND)

/*
 * An access this soon after an atomic counts as following it at once, so the core may still have
 * the line. Assumed: a few instructions, and less than any transfer. Range: 2 to 20 ns.
 */
#define KEEP_TIME (10 * NANOSECOND)

/*
 * A line's mean stay is over about so many users. It is quiet if that stay is so many times what
 * the CPU is ahead. Neither is physics: with `shortcuts: off` results must be the same.
 */
enum { STAY_MEMORY = 8, QUIET_FACTOR = 64 };

struct Line {
    Time free_at;        /* when it can serve the next transfer */
    Time moved_at;       /* when it last changed its user */
    ProcessId user;      /* the only process that has touched it; 0 if none has */
    uint32_t watch;      /* its number among the scanned lines, from 1; 0 if it is not scanned */
    ProcessId last_user; /* the last that wrote it or missed on it; 0 after a scan */
    float mean_stay;     /* how long it has lately stayed with one user, in picoseconds */
    uint32_t last_write; /* the caller's name for what was last written */
    CoreId writer;
    uint16_t holders; /* cores, and the domains and sockets that they lie in */
    uint16_t holder_domains;
    uint16_t holder_sockets;
    CpuId first_spinner; /* its id plus one; 0 if no CPU spins on the line */
    uint8_t home;        /* the socket whose memory it belongs to */
    bool owned;          /* the writer holds the only copy */
    uint64_t bits[];     /* one for each core, then each domain, then each socket */
};

typedef struct Memory {
    Machine *machine;
    unsigned char *lines;
    size_t line_stride;
    uint32_t line_count;
    uint32_t bit_words;

    LineId *watched;      /* by watch number */
    uint64_t *stale;      /* for each core, a bit for each watched line that it does not hold */
    uint32_t stale_words; /* per core */
} Memory;

void memory_init(Memory *memory, Arena *arena, Machine *machine, uint32_t line_count);

/* Gives those lines their homes, page by page. The first begins page number `first_page`. */
void memory_interleave(Memory *memory, LineId first, LineId end, uint32_t first_page);

static inline Line *memory_line(const Memory *memory, LineId id) {
    return (Line *)(void *)(memory->lines + id * memory->line_stride);
}

static inline bool line_has_bit(const Line *line, uint32_t bit) {
    return (line->bits[bit / 64] >> bit % 64 & 1) != 0;
}

static inline bool line_is_owned_by(const Line *line, const Core *core) {
    return line->owned && line->writer == core->id;
}

/* Nobody else can see an access to such a line, so it needs no turn. */
static inline bool line_is_private(const Line *line, const Process *process) {
    return line->user == process->id && line_is_owned_by(line, process->cpu->core);
}

/* The CPU has just done an atomic, and has not let go of its line yet. */
static inline bool cpu_keeps_line(const Cpu *cpu) {
    return cpu->kept != NULL && cpu->clock <= cpu->kept_until;
}

static inline bool line_is_kept(const Line *line, const Cpu *cpu) {
    return cpu->kept == line && cpu_keeps_line(cpu);
}

typedef enum Access { ACCESS_READ, ACCESS_WRITE, ACCESS_ATOMIC } Access;

static inline bool line_hits(const Line *line, const Core *core, Access access) {
    return access == ACCESS_READ ? line_has_bit(line, core->id) : line_is_owned_by(line, core);
}

/* The parts of memory_access that are not worth having inline. */
void memory_read_miss(Memory *memory, const Process *process, Line *line);
Time memory_write_miss(Memory *memory, const Cpu *cpu, Line *line);

/* Takes note that the line is used by that process, or by a scan if it is 0. */
static inline void line_note_user(Line *line, Time now, ProcessId user) {
    if (line->last_user == user && user != 0)
        return;
    line->mean_stay += ((float)(now - line->moved_at) - line->mean_stay) / STAY_MEMORY;
    line->moved_at = now;
    line->last_user = user;
}

/*
 * A CPU whose clock is ahead may use a line without waiting for the turn, if others use it so
 * seldom that hardly any would have come in between. That is true of most pages and partitions. A
 * miss that the interconnect may have to queue always waits, or it would be booked too early.
 */
__attribute__((always_inline)) static inline bool
line_is_quiet(const Machine *machine, const Line *line, const Cpu *cpu, Access access) {
    /* A process can lose its CPU only at an event. */
    if (cpu_owes_switch(cpu) || machine->spec.stall_rate > 0)
        return false;
    const float bound = QUIET_FACTOR * (float)(cpu->clock - machine->now);
    if (line->mean_stay < bound && (float)(machine->now - line->moved_at) < bound * STAY_MEMORY)
        return false;
    const Core *core = cpu->core;
    if (line_hits(line, core, access))
        return true;
    return line->holders <= 2 && line->holder_sockets <= 1 &&
           machine->cores[line->writer].socket == core->socket;
}

/* An access that costs no more than a hit, whoever holds the line. */
static inline void memory_access_for_free(const Machine *machine, Process *process, Line *line) {
    line_note_user(line, machine->now, process->id);
    process->cpu->clock += HIT_TIME;
}

/* Waits for the CPU's buffered writes. */
static inline void memory_fence(Cpu *cpu) {
    cpu->clock = later(cpu->clock, cpu->drained_at);
}

/*
 * The line serves nobody else while the atomic executes. Afterwards the core often gets its next
 * step in before a rival's request arrives, so a compare-and-swap that has just failed tends to
 * succeed when it is tried again.
 */
__attribute__((always_inline)) static inline void finish_atomic(Machine *machine, Cpu *cpu,
                                                                Line *line, bool shared) {
    assert(line_is_owned_by(line, cpu->core) && cpu->drained_at <= cpu->clock);
    const Time duration = machine->spec.atomic_time;
    cpu->clock += duration;
    if (!shared)
        return;
    line->free_at = later(line->free_at, machine->now) + duration;
    cpu->kept = random_unit(&machine->random) < machine->spec.line_retention ? line : NULL;
    cpu->kept_until = cpu->clock + KEEP_TIME;
}

/* True if it missed. A write is buffered; an atomic first waits for the buffered writes. */
__attribute__((always_inline)) static inline bool memory_access(Memory *memory, Process *process,
                                                                Line *line, Access access) {
    Cpu *cpu = process->cpu;
    if (line->user != SHARED_BY_MANY && line->user != process->id)
        line->user = line->user == 0 ? process->id : SHARED_BY_MANY;
    const bool miss = !line_hits(line, cpu->core, access);
    if (access == ACCESS_READ) {
        if (miss)
            memory_read_miss(memory, process, line);
        else
            cpu->clock += HIT_TIME;
        return miss;
    }
    line_note_user(line, memory->machine->now, process->id);
    if (line->first_spinner != 0)
        spin_interrupt_all(memory->machine, &line->first_spinner);
    const Time done = cpu->clock + (miss ? memory_write_miss(memory, cpu, line) : 0);
    cpu->drained_at = later(cpu->drained_at, done);
    if (access == ACCESS_WRITE) {
        cpu->clock += HIT_TIME;
    } else {
        memory_fence(cpu);
        finish_atomic(memory->machine, cpu, line, line->user == SHARED_BY_MANY);
    }
    return miss;
}

typedef struct Delay {
    Time queued; /* for the line or the interconnect, from now */
    Time latency;
} Delay;

/* Gets the core a copy. The core must not hold it. */
Delay line_fetch(Memory *memory, Line *line, const Core *core);

/* Records a copy, at no cost. */
void line_add_holder(Memory *memory, Line *line, const Core *core);

/* The counts match the bits, and an owned line has one holder. */
bool line_is_coherent(const Memory *memory, const Line *line);
