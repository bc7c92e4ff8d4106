/* What was measured of a run beside its TPS: a profile, waits, and the system's own counts. */
#pragma once

#include "run/result.h"
#include "server/counters.h"

typedef enum EvidenceKind {
    EVIDENCE_ROUTINE_CPU,
    EVIDENCE_IDLE_CPU,
    EVIDENCE_WAIT,
    EVIDENCE_BLOCKS,   /* sleeps on a lock, as a share of its acquisitions */
    EVIDENCE_SWITCHES, /* these two are for each transaction */
    EVIDENCE_CPU_MICROSECONDS
} EvidenceKind;

typedef struct Evidence {
    EvidenceKind kind;
    const char *name; /* of the routine or wait event */
    double value;
} Evidence;

/* Its value is a fraction of a whole, and is written as a percentage. */
static inline bool evidence_is_share(const Evidence *evidence) {
    return evidence->kind < EVIDENCE_SWITCHES;
}

/* The same figure of a simulated run. */
double evidence_simulated(const Evidence *evidence, const Config *config, const Result *result,
                          const Counters *counters);

/* "30% idle CPU, and the model gives 5%", where `source` is "the model". */
const char *evidence_against(Arena *arena, const Evidence *evidence, const char *source,
                             double simulated);
