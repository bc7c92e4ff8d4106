/*
 * A server process that runs a design's routines. It needs no client: backend.h adds the protocol
 * on top. Each role that it plays has a struct here, and a file that alone changes that struct.
 */
#pragma once

#include "server/server.h"

typedef struct HeavyweightLock HeavyweightLock;
typedef struct Instruction Instruction;
typedef struct LockRequest LockRequest;
typedef struct LockState LockState;
typedef struct OwnSettings OwnSettings;
typedef struct Row Row;
typedef struct RowClaim RowClaim;

/* Which row of a table a statement means. */
typedef struct RowKey {
    uint64_t table;   /* a hash of it */
    uint64_t number;  /* its place in the table, modulo the table's rows */
    uint64_t variant; /* of the table, if its name holds a variable; else 0 */
} RowKey;

/* One statement of a client's message. */
typedef struct Request {
    const Statement *statement;
    uint64_t advisory_key;
    int64_t argument;   /* of its ServerCall */
    Time delay;         /* that it sleeps, or waits for what is not modelled */
    uint32_t first_key; /* among the message's; it has one for each table that it uses */
    bool nested;
    bool syncs; /* it ends an implicit transaction */
} Request;

/* Where it stands in a routine; see interpret.h. */
typedef struct Execution {
    int64_t *registers;
    const Instruction *next;
    uint32_t scan_cursor; /* 0 unless it is in a scan */
    bool has_spun;        /* since it last had the turn */
    Time owed;            /* the rest of a long piece of work */
} Execution;

typedef struct Waiters {
    Worker *first;
    Worker *last;
} Waiters;

typedef struct HeldLock {
    LockState *lock;
    const Step *step;
    LockMode mode;
    Time since;
} HeldLock;

/* Its place in a wait queue of one kind, with the semaphore on which it waits there. */
typedef struct WaitLink {
    uint32_t posts;
    LockMode queued_mode;
    LockState *queued_on;
    Worker *next;
    Worker *previous;
    Waiters picked; /* those that it has taken off a queue, and is about to wake */
} WaitLink;

/* What it waits for, and the locks that it holds; see waiting.h. */
typedef struct Waiter {
    bool on_semaphore;
    uint8_t semaphore_kind;
    uint8_t last_picked_kind;
    const Worker *last_picked; /* until it has woken somebody */
    VEC(HeldLock) held;
    WaitLink links[MAX_QUEUE_KINDS];
} Waiter;

/* Why a transaction was aborted. pgbench tries again only after the first two. */
typedef enum Failure {
    FAILURE_NONE,
    FAILURE_DEADLOCK,
    FAILURE_SERIALIZATION,
    FAILURE_TIMEOUT, /* also NOWAIT */
    FAILURE_CONSTRAINT
} Failure;

/* The number of savepoints that a transaction has defined so far. */
typedef uint32_t Epoch;

typedef struct Transaction {
    Failure failure;
    bool is_aborting;
    bool must_last; /* it has changed a logged table, or emitted a transactional message */
    Epoch epoch;
    Epoch undone_from; /* during ROLLBACK TO, the savepoint's; else 0 */
    int64_t subxid;    /* of the innermost savepoint that has one, or 0 */
    Time statement_deadline;
} Transaction;

/* See rows.h. */
typedef struct RowHolder {
    RowClaim *claims;
    Row *awaited;
    TableId awaited_table;
    uint32_t awaited_version; /* when it began to wait */
    uint32_t awaited_children;
    int64_t awaited_xid;
} RowHolder;

/* A worker's time so far, in two parts. Its waits for heavyweight locks are in neither. */
typedef struct Pauses {
    Time stated; /* by its script: \sleep, pg_sleep and `waits` */
    Time other;
} Pauses;

/* See heavyweight.h. */
typedef struct HeavyweightWaiter {
    LockRequest *held; /* the newest first */
    LockRequest *awaited;
    Time since;
    Time waited;          /* in all its waits that have ended */
    bool has_searched;    /* for a deadlock, in this wait */
    Time alarm;           /* its earliest timer, or 0 */
    uint64_t last_search; /* that passed it */
    bool is_asleep;
    Worker *to_wake; /* the first that it has granted a lock to; of one of those, the next */
} HeavyweightWaiter;

/* The table, partition and row that it works on; see relations.h. */
typedef struct Cursor {
    const AccessPlan *plan;
    RowKey key;
    int64_t partition; /* NOBODY for the key's own */
    uint64_t row_offset;
} Cursor;

/* See tally.h. */
typedef struct Tally {
    int64_t key;
    int32_t count;
    uint32_t set;
} Tally;

typedef VEC(Tally) Tallies;

/* What its snapshot has seen, and what it should have; see visibility.h. */
typedef struct Visibility {
    uint32_t listed_xids;
    uint64_t commits_seen;
    uint64_t commits_due;
    uint64_t own_commit;
    Time needs_flush_from;
    bool commit_unseen;
    bool snapshot_checked;
} Visibility;

/* See xid_age.h. */
typedef struct XidHolder {
    int64_t xid;          /* 0 if its transaction has none */
    int64_t snapshot_xid; /* the newest when it took a snapshot that it keeps, plus one; or 0 */
    int64_t skipped_since_snapshot;
    int64_t skipped; /* XIDs that were used since then, in time that was not simulated */
} XidHolder;

/* The time off the CPU belongs to the step that blocked, or else to preemption. */
typedef struct Absence {
    Time since;
    const Step *waits_at;
    Time cpu_cost; /* of going to sleep and waking, which is paid on waking */
} Absence;

struct Worker {
    Process process;
    Server *server;
    uint32_t number;        /* its index in each per-backend array */
    const Request *request; /* the statement that it serves */
    const RowKey *keys;     /* of the message that holds it */
    uint32_t savepoint_depth;
    bool is_signalled;
    bool awaits_client;             /* it is blocked for nothing else */
    const ServerSettings *settings; /* as its session has them now; see session_settings.h */
    OwnSettings *own_settings;
    Transaction transaction;
    Time stated_pauses;
    Execution execution;
    Cursor cursor;
    Tallies tallies;
    Absence absence;
    Waiter waiter;
    HeavyweightWaiter heavyweight;
    RowHolder rows;
    Visibility visibility;
    XidHolder xid_holder;
};

/* The worker begins blocked. */
void worker_init(Worker *worker, Server *server, uint32_t number, ProcessBody *resume, Cpu *cpu);

/* Blocks it. The time until it runs again, and then `cpu_cost`, are charged to the step. */
void worker_wait(Worker *worker, const Step *step, Time cpu_cost);

/* Books the wait, as the worker runs again. */
void worker_end_wait(Worker *worker);

/* Its number, as if there were no idle connections. */
static inline uint32_t worker_ordinal(const Worker *worker) {
    const Server *server = worker->server;
    return worker->number < server->backend_count
               ? worker->number
               : worker->number - server->connections + server->backend_count;
}

static inline bool worker_has_turn(const Worker *worker) {
    return cpu_has_turn(&worker->server->machine, worker->process.cpu);
}

/* As much of that time as statement_timeout leaves, but some, so that work that has begun ends. */
static inline Time worker_within_deadline(const Worker *worker, Time time) {
    return earlier(time,
                   later(worker->transaction.statement_deadline - worker->process.cpu->clock, 1));
}
