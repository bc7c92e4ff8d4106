/*
 * Shared cache lines: who holds them, and what it costs to get them. An access takes effect when
 * it is requested, and the CPU's clock moves on to when it is done. Values are the caller's.
 *
 * The protocol is MSI. A line is either owned, when its last writer holds the only copy, or shared.
 * A read fetches a copy, and a write first takes all other copies away. Shared lines are never
 * evicted, so every miss here but the first is caused by another core's write.
 */
#pragma once

#include "machine/machine.h"

typedef uint32_t LineId;

#define SHARED_BY_MANY UINT32_MAX

/*
 * A load or a buffered store that does not miss.
 * Assumed: an L1 hit takes 4 or 5 cycles, and overlaps with other work. Range: 0.3 to 2 ns.
 */
#define HIT_TIME (1 * NANOSECOND)

struct Line {
    Time free_at;        /* when it can serve the next transfer */
    ProcessId user;      /* the only process that has touched it; 0 if none has */
    uint32_t watch;      /* its number among the scanned lines, from 1; 0 if it is not scanned */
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

/* The CPU's last step was an atomic on the line, and it has not let go yet. */
static inline bool line_is_kept(const Line *line, const Cpu *cpu) {
    return cpu->kept == line && cpu->clock <= cpu->kept_until;
}

typedef enum Access { ACCESS_READ, ACCESS_WRITE, ACCESS_ATOMIC } Access;

/* True if it missed. A write is buffered; an atomic first waits for the buffered writes. */
bool memory_access(Memory *memory, Process *process, Line *line, Access access);

/* Waits for the CPU's buffered writes. */
static inline void memory_fence(Cpu *cpu) {
    cpu->clock = later(cpu->clock, cpu->drained_at);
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
