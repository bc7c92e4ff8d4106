#include "server/heavyweight.h"

#include "machine/scheduler.h"
#include "machine/speed.h"
#include "server/keyed_table.h"

/* One worker's hold on a lock, or its place in the queue. */
struct LockRequest {
    HeavyweightLock *lock;
    Worker *worker;
    LockMode mode;
    LockRequest *next;
};

struct HeavyweightLock {
    Keyed keyed;
    LockRequest *holders;
    LockRequest *first_waiter;
    LockRequest *last_waiter;
    uint32_t waiters;
    uint64_t last_search; /* for a deadlock */
};

struct LockTable {
    KeyedTable locks;
    LockRequest *spare;
    uint64_t searches;
};

void heavyweight_init(Server *server) {
    server->locks = NEW(server->arena, LockTable);
    server->locks->locks = keyed_table_new(server->arena, sizeof(HeavyweightLock));
}

/* A lock that `explain` has made free is a different one for each worker. */
static uint64_t key_of(const Worker *worker, const Step *step, int64_t tag) {
    const bool is_free = config_frees(worker->server->config, WHAT_IF_LOCK, step->subject);
    const uint64_t type = step->subject + (is_free ? (uint64_t)(worker->number + 1) << 16 : 0);
    return scrambled((uint64_t)tag + (type << 32) * UINT64_C(0x9e3779b9));
}

static bool conflicts(const LockRequest *holder, const Worker *worker, LockMode mode) {
    return holder->worker != worker && (mode != LOCK_SHARED || holder->mode != LOCK_SHARED);
}

static bool is_blocked(const HeavyweightLock *lock, const Worker *worker, LockMode mode) {
    for (const LockRequest *holder = lock->holders; holder != NULL; holder = holder->next)
        if (conflicts(holder, worker, mode))
            return true;
    return false;
}

static LockRequest **hold_of(HeavyweightLock *lock, const Worker *worker) {
    LockRequest **link = &lock->holders;
    while (*link != NULL && (*link)->worker != worker)
        link = &(*link)->next;
    return link;
}

static void grant(LockRequest *request) {
    request->next = request->lock->holders;
    request->lock->holders = request;
}

/* Some holder in the request's way is `worker`, or waits for it through other locks. */
static bool waits_for(const LockRequest *request, const Worker *worker, uint64_t search) {
    if (request->lock->last_search == search)
        return false;
    request->lock->last_search = search;
    for (const LockRequest *holder = request->lock->holders; holder != NULL;
         holder = holder->next) {
        const LockRequest *awaited = holder->worker->heavyweight.awaited;
        if (conflicts(holder, request->worker, request->mode) &&
            (holder->worker == worker || (awaited != NULL && waits_for(awaited, worker, search))))
            return true;
    }
    return false;
}

static void report_deadlock(const Worker *worker, const Step *step) {
    Server *server = worker->server;
    const Origin origin =
        worker->request != NULL ? worker->request->statement->origin : step->origin;
    if (worker->rows.awaited != NULL)
        (void)STOP(server, origin, "pgbench would abort here too; lock rows in one order",
                   "deadlock between transactions over rows of %.100s",
                   server->config->catalog->tables.items[worker->rows.awaited_table]);
    else
        (void)STOP(server, origin, "pgbench would abort here too; take locks in one order",
                   "deadlock between transactions over %s", step_field_name(server, step));
}

bool heavyweight_request(Worker *worker, const Step *step, int64_t tag, int64_t mode) {
    Server *server = worker->server;
    LockTable *table = server->locks;
    if (mode != LOCK_SHARED && mode != LOCK_EXCLUSIVE)
        return STOP(server, step->origin, "write SHARED or EXCLUSIVE", "%lld is not a lock mode",
                    (long long)mode);
    if (worker->heavyweight.awaited != NULL)
        return STOP(server, step->origin, "await_lock must follow a request that was not granted",
                    "a backend requests %s while it is still in a queue",
                    step_field_name(server, step));
    HeavyweightLock *lock = keyed_table_enter(&table->locks, key_of(worker, step, tag));
    /* A holder that asks again must not queue behind those who wait for it. */
    const bool must_wait = is_blocked(lock, worker, (LockMode)mode) ||
                           (lock->waiters > 0 && *hold_of(lock, worker) == NULL);
    if (must_wait && step->op == OP_TRY_LOCK)
        return false;
    LockRequest *request = table->spare != NULL ? table->spare : NEW(server->arena, LockRequest);
    table->spare = request->next;
    *request = (LockRequest){lock, worker, (LockMode)mode, NULL};
    if (!must_wait) {
        grant(request);
        return true;
    }
    *(lock->waiters++ == 0 ? &lock->first_waiter : &lock->last_waiter->next) = request;
    lock->last_waiter = request;
    worker->heavyweight.awaited = request;
    if (waits_for(request, worker, ++table->searches))
        report_deadlock(worker, step);
    return false;
}

uint32_t heavyweight_waiters(const Worker *worker, const Step *step, int64_t tag) {
    const HeavyweightLock *lock =
        keyed_table_find(&worker->server->locks->locks, key_of(worker, step, tag));
    return lock != NULL ? lock->waiters : 0;
}

void heavyweight_await(Worker *worker, const Step *step) {
    if (worker->heavyweight.awaited == NULL)
        return;
    worker->heavyweight.is_asleep = true;
    worker_wait(worker, step, worker->server->costs[COST_LATCH_WAIT]);
}

static void hand_over(Worker *releaser, HeavyweightLock *lock) {
    Worker **last = &releaser->heavyweight.to_wake;
    while (lock->waiters > 0 &&
           !is_blocked(lock, lock->first_waiter->worker, lock->first_waiter->mode)) {
        LockRequest *request = lock->first_waiter;
        Worker *heir = request->worker;
        lock->first_waiter = request->next;
        lock->waiters--;
        grant(request);
        heir->heavyweight.awaited = NULL;
        if (heir->heavyweight.is_asleep) {
            *last = heir;
            last = &heir->heavyweight.to_wake;
        }
    }
}

void heavyweight_release(Worker *worker, const Step *step, int64_t tag) {
    LockTable *table = worker->server->locks;
    HeavyweightLock *lock = keyed_table_find(&table->locks, key_of(worker, step, tag));
    LockRequest **link = lock != NULL ? hold_of(lock, worker) : NULL;
    if (link == NULL || *link == NULL)
        return;
    LockRequest *hold = *link;
    *link = hold->next;
    hold->next = table->spare;
    table->spare = hold;
    hand_over(worker, lock);
    if (lock->holders == NULL)
        keyed_table_remove(&table->locks, &lock->keyed);
}

void heavyweight_wake_next(Worker *worker) {
    Server *server = worker->server;
    Worker *heir = worker->heavyweight.to_wake;
    worker->heavyweight.to_wake = heir->heavyweight.to_wake;
    heir->heavyweight.to_wake = NULL;
    heir->heavyweight.is_asleep = false;
    process_wake(&server->machine, &heir->process, worker->process.cpu, WAKE_PLAIN);
    process_work(&server->machine, &worker->process, server->costs[COST_LATCH_SET]);
}
