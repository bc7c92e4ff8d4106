/* Shared memory: gives the program's fields their addresses, values and lines. */
#pragma once

#include "machine/scan.h"
#include "server/waiting.h"

enum { MAX_SHARED_LINES = 8 * 1024 * 1024 };

/* A field, laid out for this run's connections and line size. */
struct SharedField {
    int64_t *values;
    LockState *locks; /* if the design queues on it or locks it */
    uint64_t address;
    uint64_t stride;
    uint32_t count;
    uint32_t first_cell;   /* elements of all fields are numbered through */
    uint32_t nonzero;      /* counted only if it marks running XIDs */
    uint64_t commits_seen; /* by the snapshot that was last copied to it */
    bool tells_of_commits;
    bool free_of_charge;
    bool private_copies;
};

struct SharedScan {
    LineSet lines;
    Time fixed_time;
    Time streaming_time;
};

bool shmem_init(Server *server);

static inline Line *shmem_line(const Server *server, const SharedField *field, uint32_t index) {
    return memory_line(&server->memory,
                       (LineId)((field->address + index * field->stride) >> server->line_shift));
}
