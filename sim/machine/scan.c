#include "machine/scan.h"

#include <math.h>
#include <string.h>

/*
 * The misses that one event of a scan may ask for.
 * Assumed: a core's fill buffers, of which Skylake has 10. Range: 8 to 24.
 */
enum { BATCH_MISSES = 10 };

void memory_watch(Line *line) {
    line->watch = 1;
}

void memory_seal(Memory *memory, Arena *arena) {
    uint32_t count = 1;
    for (LineId id = 0; id < memory->line_count; id++)
        count += memory_line(memory, id)->watch;
    memory->watched = NEW_ARRAY(arena, LineId, count);
    memory->stale_words = count / 64 + 1;
    const size_t words = (size_t)memory->stale_words * memory->machine->core_count;
    memory->stale = memset(NEW_ARRAY(arena, uint64_t, words), UINT8_MAX, words * sizeof(uint64_t));
    uint32_t number = 1;
    for (LineId id = 0; id < memory->line_count; id++) {
        Line *line = memory_line(memory, id);
        if (line->watch != 0) {
            memory->watched[number] = id;
            line->watch = number++;
        }
    }
}

LineSet line_set_new(const Memory *memory, Arena *arena) {
    return (LineSet){.bits = NEW_ARRAY(arena, uint64_t, memory->stale_words)};
}

static bool set_holds(const LineSet *set, uint32_t number) {
    return (set->bits[number / 64] >> number % 64 & 1) != 0;
}

void line_set_add(LineSet *set, const Line *line) {
    if (set_holds(set, line->watch))
        return;
    set->bits[line->watch / 64] |= UINT64_C(1) << line->watch % 64;
    if (set->count++ == 0 || line->watch < set->first)
        set->first = line->watch;
    if (line->watch >= set->end)
        set->end = line->watch + 1;
}

double scan_reach(const MachineSpec *spec, Time per_entry, double lines_per_entry) {
    const double entries = (double)spec->scan_window / (double)later(per_entry, 1);
    return fmax(fmin(entries * lines_per_entry, spec->misses_in_flight), 1);
}

void line_set_warm(Memory *memory, const LineSet *set) {
    const Machine *machine = memory->machine;
    for (uint32_t number = set->first; number < set->end; number++) {
        if (!set_holds(set, number))
            continue;
        Line *line = memory_line(memory, memory->watched[number]);
        line->user = SHARED_BY_MANY;
        for (uint32_t core = 0; core < machine->core_count; core++)
            line_add_holder(memory, line, &machine->cores[core]);
    }
}

typedef struct Misses {
    double per_line; /* the share of the core's reach that one line takes */
    uint32_t count;
    uint32_t previous;
    Time stall;
} Misses;

/*
 * A core runs only so far ahead of a miss. Misses close together overlap; one that lies beyond that
 * reach is paid in full, and in a long array of few changed lines all of them do. True when the
 * batch is full.
 */
static inline bool take_miss(Memory *memory, const Core *core, uint32_t number, Misses *misses) {
    Line *line = memory_line(memory, memory->watched[number]);
    line->user = SHARED_BY_MANY;
    line_note_user(line, memory->machine->now, 0);
    const Delay delay = line_fetch(memory, line, core);
    const double exposed = (number - misses->previous) * misses->per_line;
    misses->stall =
        later(misses->stall + (exposed < 1 ? time_scaled(delay.latency, exposed) : delay.latency),
              delay.queued + delay.latency);
    misses->previous = number;
    return ++misses->count == BATCH_MISSES;
}

static ScanBatch finished(const Misses *misses, uint32_t next) {
    return (ScanBatch){next, misses->count, misses->stall};
}

/* The lines are found first, so that the host can fetch them all at once. */
__attribute__((flatten)) ScanBatch scan_batch(Memory *memory, const Core *core, const LineSet *set,
                                              uint32_t from) {
    const uint64_t *stale = &memory->stale[(size_t)core->id * memory->stale_words];
    uint32_t numbers[BATCH_MISSES];
    uint32_t count = 0;
    uint64_t ahead = UINT64_MAX << from % 64;
    for (uint32_t word = from / 64; word * 64 < set->end && count < BATCH_MISSES;
         word++, ahead = UINT64_MAX) {
        for (uint64_t bits = stale[word] & set->bits[word] & ahead;
             bits != 0 && count < BATCH_MISSES; bits &= bits - 1) {
            numbers[count] = word * 64 + (uint32_t)__builtin_ctzll(bits);
            __builtin_prefetch(memory_line(memory, memory->watched[numbers[count++]]));
        }
    }
    Misses misses = {.per_line = 1 / set->reach, .previous = from - 1};
    for (uint32_t i = 0; i < count; i++)
        if (take_miss(memory, core, numbers[i], &misses))
            return finished(&misses, numbers[i] + 1);
    return finished(&misses, set->end);
}

ScanBatch scan_batch_plainly(Memory *memory, const Core *core, const LineSet *set, uint32_t from) {
    Misses misses = {.per_line = 1 / set->reach, .previous = from - 1};
    for (uint32_t number = from; number < set->end; number++)
        if (set_holds(set, number) &&
            !line_has_bit(memory_line(memory, memory->watched[number]), core->id) &&
            take_miss(memory, core, number, &misses))
            return finished(&misses, number + 1);
    return finished(&misses, set->end);
}
