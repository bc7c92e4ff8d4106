/*
 * A server process that runs a design's routines. It needs no client: backend.h adds the protocol
 * on top. Each role that it plays has a struct here, and a file that alone changes that struct.
 */
#pragma once

#include "server/server.h"

typedef struct LockState LockState;
typedef struct Row Row;

/* One statement of a client's message. */
typedef struct Request {
    const Statement *statement;
    uint64_t key;
    bool nested;
    bool syncs; /* it ends an implicit transaction */
} Request;

/* Where it stands in a routine; see interpret.h. */
typedef struct Execution {
    int64_t *registers;
    StepId step;
    uint32_t scan_cursor; /* 0 unless it is in a scan */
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

/* Its semaphore, its place in a wait queue and the locks that it holds; see waiting.h. */
typedef struct Waiter {
    uint32_t posts;
    bool on_semaphore;
    LockState *queued_on;
    LockMode queued_mode;
    Worker *next;
    Worker *previous;
    Waiters picked; /* those that it has taken off a queue, and is about to wake */
    VEC(HeldLock) held;
} Waiter;

/* See rows.h. */
typedef struct RowHolder {
    Row *held;
    Row *awaited;
} RowHolder;

/* What its snapshot has seen, and what it should have; see visibility.h. */
typedef struct Visibility {
    uint32_t listed_xids;
    uint64_t commits_seen;
    uint64_t commits_due;
    uint64_t own_commit;
    bool commit_unseen;
    bool snapshot_checked;
} Visibility;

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
    Execution execution;
    Absence absence;
    Waiter waiter;
    RowHolder rows;
    Visibility visibility;
};

/* The worker begins blocked. */
void worker_init(Worker *worker, Server *server, uint32_t number, ProcessBody *resume, Cpu *cpu);

/* Blocks it. The time until it runs again, and then `cpu_cost`, are charged to the step. */
void worker_wait(Worker *worker, const Step *step, Time cpu_cost);

/* Books the wait, as the worker runs again. */
void worker_end_wait(Worker *worker);

static inline bool worker_has_turn(const Worker *worker) {
    return cpu_has_turn(&worker->server->machine, worker->process.cpu);
}
