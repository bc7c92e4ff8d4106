/*
 * Who holds and who awaits each heavyweight lock that can conflict. Unlike an LWLock's, its queue
 * is fair: a newcomer waits behind any waiter that it conflicts with, and a releaser hands the lock
 * over. The memory traffic of the lock table is the design's; these steps only keep the books.
 *
 * A lock is named by a step's field, which stands for its type, together with a tag.
 */
#pragma once

#include <sys/queue.h>

#include "server/keyed_table.h"
#include "server/worker.h"

/* One worker's hold on a lock, or its place in the queue. */
struct LockRequest {
    HeavyweightLock *lock;
    Worker *worker;
    LockMode mode;
    FieldId type;
    int64_t tag;
    uint32_t count; /* of times that it was granted */
    Epoch epoch;
    Pauses pauses; /* its worker's, when it was granted */
    TAILQ_ENTRY(LockRequest) in_lock;
    LockRequest *next_held; /* by that worker */
};

typedef struct LockRequests {
    TAILQ_HEAD(, LockRequest) list;
    uint32_t count;
    uint32_t count_in_mode[LOCK_MODE_COUNT];
    LockModes modes;
} LockRequests;

struct HeavyweightLock {
    Keyed keyed;
    LockRequests holders;
    LockRequests waiters;
};

void heavyweight_init(Server *server);

/* True if it is granted. If not, `request_lock` joins the queue, and `try_lock` does not. */
bool heavyweight_request(Worker *worker, const Step *step, int64_t tag, int64_t mode);

uint32_t heavyweight_waiters(const Worker *worker, const Step *step, int64_t tag);

/*
 * Drops one hold, if the worker has any, and grants the lock to those whose turn it is. With the
 * tag NOBODY it drops all of that type that are being rolled back, or whose transaction has ended.
 */
void heavyweight_release(Worker *worker, const Step *step, int64_t tag);

/* The worker gives up its place in the queue. */
void heavyweight_leave_queue(Worker *worker);

/* The worker moves a request to the front of its queue. */
void heavyweight_promote(Worker *worker, LockRequest *request);

/* Wakes one of those that it granted a lock to. The worker has the turn. */
void heavyweight_wake_next(Worker *worker);
