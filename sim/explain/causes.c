#include "explain/causes.h"

#include <string.h>

static uint32_t causes_of_lock(const char *wait_event) {
    static const struct {
        const char *part;
        Cause cause;
    } EVENTS[] = {{"LockManager", CAUSE_LOCK_MANAGER}, {"SLRU", CAUSE_SLRU},
                  {"MultiXact", CAUSE_MULTIXACTS},     {"WAL", CAUSE_WAL},
                  {"BufferMapping", CAUSE_BUFFERS},    {"buffer_strategy", CAUSE_BUFFERS}};
    uint32_t set = CAUSE_SHARED_MEMORY;
    for (size_t i = 0; i < COUNT_OF(EVENTS); i++)
        set |= strstr(wait_event, EVENTS[i].part) != NULL ? (uint32_t)EVENTS[i].cause : 0;
    return set;
}

static void add(Causes *causes, const Program *program, const Suspect *suspect) {
    static const Cause OF_HOLDS[] = {
        [HOLD_ROWS] = CAUSE_ROWS, [HOLD_TABLE] = CAUSE_TABLE, [HOLD_ADVISORY] = CAUSE_ADVISORY};
    static const Cause OF_KINDS[] = {
        [WHAT_IF_NONE] = CAUSE_CPUS,          [WHAT_IF_LINES] = CAUSE_SHARED_MEMORY,
        [WHAT_IF_DISK] = CAUSE_DISK,          [WHAT_IF_PGBENCH] = CAUSE_PGBENCH,
        [WHAT_IF_POOL] = CAUSE_POOL,          [WHAT_IF_POOLER] = CAUSE_POOLER,
        [WHAT_IF_POSTMASTER] = CAUSE_LOGINS,  [WHAT_IF_MAX_CONNECTIONS] = CAUSE_REFUSALS,
        [WHAT_IF_LINK] = CAUSE_SHARED_MEMORY, [WHAT_IF_NETWORK] = CAUSE_NETWORK,
        [WHAT_IF_STANDBY] = CAUSE_STANDBY,    [WHAT_IF_READS] = CAUSE_READS};
    if (suspect->hold.kind == HOLD_NONE) {
        causes->set |=
            suspect->what_if.kind == WHAT_IF_LOCK
                ? causes_of_lock(program->fields.items[suspect->what_if.subject].wait_event)
                : (uint32_t)OF_KINDS[suspect->what_if.kind];
    } else if (causes->hold.kind == HOLD_NONE) {
        causes->set |= (uint32_t)OF_HOLDS[suspect->hold.kind];
        causes->hold = suspect->hold;
    }
}

Causes causes_of(const Explanation *explanation) {
    const Program *program = explanation->point->config.program;
    const Trial *plain = explanation->plain;
    Causes causes = {plain->cpu_use > SATURATED ? CAUSE_CPUS : 0, {HOLD_NONE, NOBODY, NULL}};
    VEC_EACH (const Limit, limit, explanation->chain.limits)
        if (limit->step == 1)
            add(&causes, program, &limit->suspect);
    const uint32_t of_limit = causes.set;
    VEC_EACH (const Trial *const, alone, explanation->alone)
        if (gain_reaches(trial_gain(*alone, plain), LARGE_GAIN))
            add(&causes, program, (*alone)->freed.items);
    /* A commit's waits then matter only as they prolong the lock, and no more backends can share
     * them. */
    if ((of_limit & CAUSE_HOLDS) != 0)
        causes.set &= of_limit | ~(uint32_t)(CAUSE_DISK | CAUSE_STANDBY);
    if (causes.set == 0 && explanation->chain.rest != NULL)
        add(&causes, program, explanation->chain.rest);
    if (causes.set == 0 || plain->paused > MOST)
        causes.set |= CAUSE_LOAD;
    return causes;
}
