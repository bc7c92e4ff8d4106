/* The state of one running simulation, shared by the files of this folder alone. */
#pragma once

#include "machine/scan.h"
#include "run/measure.h"

typedef struct Backend Backend;
typedef struct Client Client;
typedef struct Row Row;
typedef struct Server Server;

/* One statement of a message. */
typedef struct Request {
    const Statement *statement;
    uint64_t key;
    bool nested;
    bool syncs; /* it ends an implicit transaction */
} Request;

typedef struct Waiters {
    Backend *first;
    Backend *last;
} Waiters;

/* Who waits for one element of a field, and who has said that they hold it. */
typedef struct LockState {
    Waiters waiters;
    uint32_t sharers;
    uint32_t owners;
} LockState;

/* A field, laid out for this run's connections and line size. */
typedef struct SharedField {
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
} SharedField;

typedef struct SharedScan {
    LineSet lines;
    Time fixed_time;
    Time streaming_time;
} SharedScan;

enum { MAX_HELD_LOCKS = 64 };

typedef struct HeldLock {
    LockState *lock;
    const Step *step;
    LockMode mode;
    Time since;
} HeldLock;

typedef enum Phase {
    PHASE_AWAITING,
    PHASE_NEXT_REQUEST,
    PHASE_IN_STATEMENT,
    PHASE_IN_NESTED,
    PHASE_ENDING_STATEMENT,
    PHASE_ENDING_TRANSACTION,
    PHASE_REPLYING
} Phase;

struct Backend {
    Process process;
    Server *server;
    int64_t *registers;
    StepId step;
    Phase phase;
    Time owed;            /* the rest of a long piece of work */
    uint32_t scan_cursor; /* 0 unless it is in a scan */
    uint32_t number;

    /* Where the time since `mark` belongs, and what its wait will have cost in CPU. */
    Time mark;
    const Step *waited_at;
    Time wait_cost;

    Client *client;
    VEC(Request) message;
    const Request *request;
    const Request *outer_request;
    uint32_t repeats_done;
    bool has_message;
    Time message_since;
    const Core *sender;

    bool in_block; /* between BEGIN and its end */
    bool in_transaction;
    bool aborting;
    Isolation session_isolation;

    uint32_t posts; /* its semaphore */
    bool on_semaphore;
    LockState *queued_on;
    LockMode queued_mode;
    Backend *next_waiter;
    Backend *previous_waiter;
    Waiters picked;
    VEC(HeldLock) held;
    Row *rows;
    Row *awaited_row;

    /* The books kept by visibility.c. */
    uint32_t listed_xids;
    uint64_t commits_seen;
    uint64_t commits_due;
    uint64_t own_commit;
    bool commit_unseen;
    bool snapshot_checked;
};

struct Server {
    Machine machine;
    Memory memory;
    const Config *config;
    const Program *program;
    Arena *arena;
    Arena *counters_arena;
    Counters *counters;
    Error *error;
    bool stopped;
    Measure measure;
    Random random; /* the workload's */
    Time costs[MAX_COSTS];
    Time timeline_end;

    SharedField *fields;
    SharedScan *scans;
    uint32_t line_shift;
    Backend *backends;
    uint32_t backend_count; /* the active ones */
    uint32_t connections;

    Row **row_buckets;
    uint64_t row_mask;
    Row *spare_rows;

    bool has_commit_counter;
    uint64_t commits_visible;
    uint64_t commits_acknowledged;
};

/* Ends the run with an error. False. */
#define STOP(server, origin, hint, ...)                                                            \
    ((server)->stopped = true, BAD_INPUT((server)->error, (origin), (hint), __VA_ARGS__))

void timeline_add(Server *server, Span span);

static inline void timeline_note(Server *server, Span span) {
    if (span.start < server->timeline_end)
        timeline_add(server, span);
}
