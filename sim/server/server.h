/* One running server: its machine, its shared memory and its processes. */
#pragma once

#include "machine/memory.h"
#include "server/counters.h"
#include "server/planner.h"

typedef struct Audit Audit;
typedef struct BufferPool BufferPool;
typedef struct History History;
typedef struct LockOrder LockOrder;
typedef struct LockTable LockTable;
typedef struct Postmaster Postmaster;
typedef struct RowTable RowTable;
typedef struct SharedField SharedField;
typedef struct SharedScan SharedScan;
typedef struct Specialiser Specialiser;
typedef struct WalStream WalStream;
typedef struct Worker Worker;

/* Commits are numbered in the order in which they become visible; see visibility.h. */
typedef struct CommitOrder {
    bool has_counter; /* the design has a field with `orders_commits` */
    uint64_t visible;
    uint64_t acknowledged;
} CommitOrder;

/* See xid_age.h. */
typedef struct XidAge {
    int64_t newest;  /* the last XID that was used */
    int64_t skipped; /* the most that any open transaction has seen skipped */
    int64_t horizon; /* the oldest XID that a snapshot could see as running, less those skipped */
    int64_t horizon_found_at; /* `newest` at that time */
} XidAge;

/* Its latest flush, which may lie ahead; see sync_standby.h. */
typedef struct SyncStandby {
    Time flush_begins;
    Time flush_ends;
} SyncStandby;

/* The stretch of the run that is recorded span by span. */
typedef struct Recording {
    Time start;
    Time end;
} Recording;

typedef struct Server {
    Machine machine;
    Memory memory;
    const Config *config;
    const Program *program;
    Arena *arena;
    Error *error;
    bool stopped;
    bool takes_shortcuts;
    Time costs[MAX_COSTS]; /* on this machine */

    Counters *counters;
    Arena *counters_arena; /* which outlives the run */
    Recording recording;

    Specialiser *specialiser; /* NULL until a routine is called */
    SharedField *fields;
    VEC(const SharedField *) own_fields; /* those of which a worker has used its own element */
    SharedScan *scans;
    uint32_t line_shift;
    const AccessPlan **plans; /* by statement */
    AccessPlan idle_plan;
    BufferPool *buffer_pool;
    History *history;
    LockTable *locks;
    uint64_t deadlock_searches;
    RowTable *rows;
    LockOrder *lock_order;
    SyncStandby sync_standby;
    CommitOrder commits;
    XidAge xids;
    Time flushed_from; /* when the latest flush that has ended began */
    Audit *audit;      /* NULL unless the design is being checked */

    Worker **workers;       /* by number; NULL for an idle connection */
    uint32_t backend_count; /* the active ones, which come first */
    uint32_t connections;   /* with the idle ones, which have shared memory but no process */
    uint32_t worker_slots;  /* with the background processes, which come last */
    uint32_t client_count;
    uint32_t open_connections;    /* `connections`, less the postmaster's spare backends */
    Postmaster *postmaster;       /* NULL if no backend starts or exits */
    WalStream *wal_stream;        /* NULL unless it has a standby, or is one */
    const struct Server *primary; /* itself, unless it is a standby */
} Server;

/* Its memory comes from `arena`, and that of its counters from `counters_arena`. */
Server *server_new(Arena *arena, const Config *config, Random random, Counters *counters,
                   Arena *counters_arena, Error *error);

/* Ends the run with an error. False. */
#define STOP(server, origin, hint, ...)                                                            \
    ((server)->stopped = true, BAD_INPUT((server)->error, (origin), (hint), __VA_ARGS__))

/* NULL if no process has that number. */
static inline Worker *server_worker(const Server *server, int64_t number) {
    return number >= 0 && number < server->worker_slots ? server->workers[number] : NULL;
}

static inline bool server_syncs(const Server *server) {
    return server->config->settings.fsync && !config_frees(server->config, WHAT_IF_DISK, 0);
}

void timeline_add(Server *server, Span span);

static inline void timeline_note(Server *server, Span span) {
    if (span.start < server->recording.end)
        timeline_add(server, span);
}

static inline StepCounts *step_counts(const Server *server, const Step *step) {
    return &server->counters->steps[step - server->program->steps.items];
}

/* Of the field that the step names. */
static inline const char *step_field_name(const Server *server, const Step *step) {
    return server->program->fields.items[step->subject].name;
}
