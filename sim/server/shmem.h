/* Shared memory: gives the program's fields their addresses, values and lines. */
#pragma once

#include "machine/scan.h"
#include "server/waiting.h"

#define UNKNOWN_ELEMENT UINT32_MAX

enum { MAX_SHARED_LINES = 8 * 1024 * 1024 };

/* A field, laid out for this run's connections and line size. */
struct SharedField {
    int64_t *values;
    LockState *locks; /* if the design queues on it or locks it */
    uint64_t address;
    uint64_t stride;
    uint64_t index_mask; /* all ones, unless the count is a power of two */
    uint32_t count;
    uint32_t first_cell;   /* elements of all fields are numbered through */
    uint32_t nonzero;      /* this and `lowest` are kept only if it is observed */
    uint32_t lowest;       /* the element with the lowest value but 0; or UNKNOWN_ELEMENT */
    uint64_t commits_seen; /* by the snapshot that was last copied to it */
    uint8_t rotation;      /* 32 for the upper half of a word, which it sees as the lower */
    bool is_observed;      /* it tells of commits, or a step asks for its lowest value */
    bool free_of_charge;
    bool private_copies;
    bool is_own; /* it is among the server's own_fields */
};

struct SharedScan {
    LineSet lines;
    Time fixed_time;
    Time streaming_time;
};

bool shmem_init(Server *server);

/* A scan takes time only for the connections that are open. */
void shmem_set_connections(Server *server, uint32_t open);

/* Called after each change to an observed field. */
void shmem_on_write(SharedField *field, uint32_t index, int64_t old, int64_t new);

/* Of a per-backend field: the lowest value but 0 that another backend has; 0 if there is none. */
int64_t shmem_lowest(const Server *server, SharedField *field, const Worker *asker);

/* For the host's sake: with many backends, each one's own elements leave its caches in between. */
void shmem_note_own(Server *server, SharedField *field);
void shmem_prefetch_own(const Worker *worker);

/* Turns a word into what the field sees of it, and back. */
static inline int64_t shmem_view(const SharedField *field, int64_t word) {
    return (int64_t)((uint64_t)word << field->rotation | (uint64_t)word >> (-field->rotation & 63));
}

static inline Line *shmem_line(const Server *server, const SharedField *field, uint32_t index) {
    return memory_line(&server->memory,
                       (LineId)((field->address + index * field->stride) >> server->line_shift));
}
