/* What may limit a run, by where its time goes. Only freeing a suspect shows whether it does. */
#pragma once

#include "explain/breakdown.h"
#include "explain/hold.h"

/* The share of its capacity from which a resource counts as saturated. */
#define SATURATED 0.85

/* The share of the time from which one thing takes most of it. */
#define MOST 0.5

typedef struct Suspect {
    const char *name;
    const char *brief; /* for a cell of a map */
    Hold hold;
    WhatIf what_if; /* WHAT_IF_NONE stands for the CPUs, which are freed by doubling the cores */
    double share;   /* of the latency, leaving out the time in queues */
    double microseconds;
} Suspect;

typedef VEC(Suspect) Suspects;

/* The costliest first. The CPUs are not among them. */
Suspects suspects_of(Arena *arena, const Config *config, const Counters *counters,
                     const Breakdown *breakdown);

#define THE_CPUS "the CPUs"

Suspect the_cpus(const Config *config);

/* Whether the clients are too few to keep twice the cores busy, and so are doubled with them. */
bool needs_more_clients(const Config *config);
bool needs_larger_pool(const Config *config);

static inline bool is_the_cpus(const Suspect *suspect) {
    return suspect->what_if.kind == WHAT_IF_NONE;
}

/* It is one of the server's own locks or lines, which a patch can change. */
static inline bool is_in_the_design(const Suspect *suspect) {
    const WhatIfKind kind = suspect->what_if.kind;
    return suspect->hold.kind == HOLD_NONE &&
           (kind == WHAT_IF_LINES || kind == WHAT_IF_LOCK || kind == WHAT_IF_LINK);
}

/* Its name for programs, such as "disk" or "rows:TABLE". */
const char *suspect_id(Arena *arena, const Config *config, const Suspect *suspect);

/* The index of the one that is freed in the same way, or the list's count. */
size_t suspects_find(const Suspects *suspects, const Suspect *suspect);
