/*
 * Scans: reading many lines in address order. Each core keeps a bit for each scanned line that it
 * has lost, so a scan costs the simulator the lines that changed, not the lines that it covers.
 */
#pragma once

#include "machine/memory.h"

/* The lines that one kind of scan reads, as bits by watch number. */
typedef struct LineSet {
    uint64_t *bits;
    uint32_t first; /* watch numbers */
    uint32_t end;
    uint32_t count;
    double reach; /* how many of its lines the core can have in flight behind a miss; at least 1 */
} LineSet;

/* Call memory_watch for every scanned line, then memory_seal, and only then build the sets. */
void memory_watch(Line *line);
void memory_seal(Memory *memory, Arena *arena);
LineSet line_set_new(const Memory *memory, Arena *arena);
void line_set_add(LineSet *set, const Line *line);

/* A set's reach, if each entry takes that long on the reference machine and that many lines. */
double scan_reach(const MachineSpec *spec, Time per_entry, double lines_per_entry);

/* Gives every core a copy, as it would have on a server that has been running. */
void line_set_warm(Memory *memory, const LineSet *set);

typedef struct ScanBatch {
    uint32_t next; /* the watch number to go on from; the set's end when it is done */
    uint32_t misses;
    Time stall;
} ScanBatch;

/*
 * Fetches the next few lines that the core lacks. A whole scan in one event would book lines and
 * links far into the future, and make queues that do not exist.
 */
ScanBatch scan_batch(Memory *memory, const Core *core, const LineSet *set, uint32_t from);

/* The same, by asking every line. For checking the short cut. */
ScanBatch scan_batch_plainly(Memory *memory, const Core *core, const LineSet *set, uint32_t from);
