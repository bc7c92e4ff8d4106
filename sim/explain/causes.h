/* The kinds of limit, as far as they have different remedies. */
#pragma once

#include "explain/explain.h"

typedef enum Cause {
    CAUSE_ROWS = 1 << 0,
    CAUSE_TABLE = 1 << 1,
    CAUSE_ADVISORY = 1 << 2,
    CAUSE_DISK = 1 << 3,
    CAUSE_STANDBY = 1 << 4,
    CAUSE_READS = 1 << 5,
    CAUSE_CPUS = 1 << 6,
    CAUSE_SHARED_MEMORY = 1 << 7, /* any of the server's own locks and lines, the next five too */
    CAUSE_LOCK_MANAGER = 1 << 8,
    CAUSE_SLRU = 1 << 9,
    CAUSE_MULTIXACTS = 1 << 10,
    CAUSE_WAL = 1 << 11,
    CAUSE_BUFFERS = 1 << 12,
    CAUSE_POOL = 1 << 13,
    CAUSE_POOLER = 1 << 14,
    CAUSE_LOGINS = 1 << 15,
    CAUSE_REFUSALS = 1 << 16,
    CAUSE_NETWORK = 1 << 17,
    CAUSE_PGBENCH = 1 << 18,
    CAUSE_LOAD = 1 << 19, /* nothing is saturated */

    CAUSE_HOLDS = CAUSE_ROWS | CAUSE_TABLE | CAUSE_ADVISORY,
    CAUSE_WORK = CAUSE_CPUS | CAUSE_SHARED_MEMORY,

    /* Those that a quicker commit may ease, and those in which more backends can wait side by side.
     */
    CAUSE_COMMITS = CAUSE_HOLDS | CAUSE_DISK | CAUSE_STANDBY | CAUSE_WAL | CAUSE_POOL | CAUSE_LOAD,
    CAUSE_WAITING = CAUSE_DISK | CAUSE_STANDBY | CAUSE_READS | CAUSE_NETWORK | CAUSE_LOAD
} Cause;

typedef struct Causes {
    uint32_t set;
    Hold hold; /* the first that is among them */
} Causes;

/* Those of the chain's first step, and of whatever else gains clearly if it alone is free. */
Causes causes_of(const Explanation *explanation);
