#include "server/heavyweight.h"

#include "machine/scheduler.h"
#include "machine/speed.h"

struct LockTable {
    KeyedTable locks;
    LockRequest *spare;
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

/* `before` is NULL for the end. */
static void add_request(LockRequests *requests, LockRequest *request, LockRequest *before) {
    if (requests->count++ == 0)
        TAILQ_INIT(&requests->list);
    if (before != NULL)
        TAILQ_INSERT_BEFORE(before, request, in_lock);
    else
        TAILQ_INSERT_TAIL(&requests->list, request, in_lock);
    requests->count_in_mode[request->mode]++;
    requests->modes |= lock_mode_bit(request->mode);
}

static void remove_request(LockRequests *requests, LockRequest *request) {
    TAILQ_REMOVE(&requests->list, request, in_lock);
    requests->count--;
    if (--requests->count_in_mode[request->mode] == 0)
        requests->modes &= ~lock_mode_bit(request->mode);
}

static bool is_blocked(const HeavyweightLock *lock, const Worker *worker, LockMode mode) {
    if (!lock_conflicts(mode, lock->holders.modes))
        return false;
    const LockRequest *holder = NULL;
    TAILQ_FOREACH (holder, &lock->holders.list, in_lock)
        if (holder->worker != worker && lock_conflicts(mode, lock_mode_bit(holder->mode)))
            return true;
    return false;
}

static Pauses pauses_of(const Worker *worker) {
    return (Pauses){worker->stated_pauses, worker->server->machine.now - worker->stated_pauses -
                                               worker->heavyweight.waited};
}

static void end_wait(Worker *worker) {
    const Time waited = later(worker->server->machine.now - worker->heavyweight.since, 0);
    worker->heavyweight.awaited = NULL;
    worker->heavyweight.waited += waited;
    worker->server->counters->lock_waits += (double)waited;
}

static void grant(LockRequest *request) {
    HeavyweightWaiter *owner = &request->worker->heavyweight;
    request->pauses = pauses_of(request->worker);
    add_request(&request->lock->holders, request, NULL);
    request->next_held = owner->held;
    owner->held = request;
}

/* Counts the request if it repeats one that was granted. Tells in which modes it has the lock. */
static bool holds_already(const Worker *worker, const HeavyweightLock *lock, LockMode mode,
                          LockModes *own) {
    for (LockRequest *hold = lock->holders.count > 0 ? worker->heavyweight.held : NULL;
         hold != NULL; hold = hold->next_held) {
        if (hold->lock == lock && hold->mode == mode) {
            hold->count++;
            return true;
        }
        *own |= hold->lock == lock ? lock_mode_bit(hold->mode) : 0;
    }
    return false;
}

/* A holder must not queue behind those who wait for it. Returns the first of them, or NULL. */
static LockRequest *first_to_pass(const HeavyweightLock *lock, LockModes own, LockModes *ahead) {
    *ahead = own == 0 ? lock->waiters.modes : 0;
    LockRequest *waiter = own != 0 ? TAILQ_FIRST(&lock->waiters.list) : NULL;
    for (; waiter != NULL && !lock_conflicts(waiter->mode, own);
         waiter = TAILQ_NEXT(waiter, in_lock))
        *ahead |= lock_mode_bit(waiter->mode);
    return waiter;
}

static bool may_request(const Worker *worker, const Step *step, int64_t mode) {
    Server *server = worker->server;
    if (mode < 0 || mode >= LOCK_MODE_COUNT || !lock_conflicts((LockMode)mode, ANY_LOCK_MODE))
        return STOP(server, step->origin, "write SHARED, EXCLUSIVE or one of a table's modes",
                    "%lld is not a lock mode", (long long)mode);
    return worker->heavyweight.awaited == NULL ||
           STOP(server, step->origin, "await_lock must follow a request that was not granted",
                "a backend requests %s while it is still in a queue",
                step_field_name(server, step));
}

bool heavyweight_request(Worker *worker, const Step *step, int64_t tag, int64_t mode) {
    if (!may_request(worker, step, mode))
        return false;
    LockTable *table = worker->server->locks;
    HeavyweightLock *lock = keyed_table_enter(&table->locks, key_of(worker, step, tag));
    LockModes own = 0;
    LockModes ahead = 0;
    if (holds_already(worker, lock, (LockMode)mode, &own))
        return true;
    LockRequest *passed = first_to_pass(lock, own, &ahead);
    const bool must_wait =
        lock_conflicts((LockMode)mode, ahead) || is_blocked(lock, worker, (LockMode)mode);
    if (must_wait && step->op == OP_TRY_LOCK)
        return false;
    LockRequest *request =
        table->spare != NULL ? table->spare : NEW(worker->server->arena, LockRequest);
    table->spare = request->next_held;
    *request = (LockRequest){.lock = lock,
                             .worker = worker,
                             .mode = (LockMode)mode,
                             .type = (FieldId)step->subject,
                             .tag = tag,
                             .count = 1,
                             .epoch = worker->transaction.epoch};
    if (!must_wait) {
        grant(request);
        return true;
    }
    add_request(&lock->waiters, request, passed);
    worker->heavyweight.awaited = request;
    worker->heavyweight.since = worker->process.cpu->clock;
    worker->heavyweight.has_searched = false;
    /* Each holds what the other wants, which PostgreSQL sees without its timeout. */
    if (passed != NULL && is_blocked(lock, worker, (LockMode)mode)) {
        const LockRequest *hold = passed->worker->heavyweight.held;
        for (; hold != NULL; hold = hold->next_held)
            if (hold->lock == lock && lock_conflicts((LockMode)mode, lock_mode_bit(hold->mode)))
                worker->transaction.failure = FAILURE_DEADLOCK;
    }
    return false;
}

uint32_t heavyweight_waiters(const Worker *worker, const Step *step, int64_t tag) {
    uint32_t waiters = 0;
    if (tag == NOBODY) {
        for (const LockRequest *hold = worker->heavyweight.held; hold != NULL;
             hold = hold->next_held)
            waiters += hold->type == step->subject ? hold->lock->waiters.count : 0;
        return waiters;
    }
    const HeavyweightLock *lock =
        keyed_table_find(&worker->server->locks->locks, key_of(worker, step, tag));
    return lock != NULL ? lock->waiters.count : 0;
}

/* Every mode in the queue conflicts with one of those. */
static bool bars_all(const HeavyweightLock *lock, LockModes modes) {
    for (LockMode mode = 0; mode < LOCK_MODE_COUNT; mode++)
        if (lock->waiters.count_in_mode[mode] > 0 && !lock_conflicts(mode, modes))
            return false;
    return true;
}

static void hand_over(Worker *releaser, HeavyweightLock *lock) {
    Worker **last = &releaser->heavyweight.to_wake;
    while (*last != NULL)
        last = &(*last)->heavyweight.to_wake;
    LockModes ahead = 0;
    LockRequest *next = TAILQ_FIRST(&lock->waiters.list);
    while (next != NULL && !bars_all(lock, ahead)) {
        LockRequest *request = next;
        Worker *heir = request->worker;
        next = TAILQ_NEXT(request, in_lock);
        if (lock_conflicts(request->mode, ahead) || is_blocked(lock, heir, request->mode)) {
            ahead |= lock_mode_bit(request->mode);
            continue;
        }
        remove_request(&lock->waiters, request);
        end_wait(heir);
        grant(request);
        if (heir->heavyweight.is_asleep) {
            *last = heir;
            last = &heir->heavyweight.to_wake;
        }
    }
}

static void drop(Worker *worker, LockRequests *among, LockRequest *request) {
    LockTable *table = worker->server->locks;
    HeavyweightLock *lock = request->lock;
    remove_request(among, request);
    request->next_held = table->spare;
    table->spare = request;
    hand_over(worker, lock);
    if (lock->holders.count == 0)
        keyed_table_remove(&table->locks, &lock->keyed);
}

static void count_hold(const LockRequest *hold) {
    if (hold->lock->waiters.count == 0)
        return;
    Counters *counters = hold->worker->server->counters;
    const Pauses now = pauses_of(hold->worker);
    counters->held_in_pauses += (double)(now.stated - hold->pauses.stated);
    counters->held_at_work += (double)later(now.other - hold->pauses.other, 0);
}

void heavyweight_release(Worker *worker, const Step *step, int64_t tag) {
    const HeavyweightLock *lock =
        tag != NOBODY ? keyed_table_find(&worker->server->locks->locks, key_of(worker, step, tag))
                      : NULL;
    for (LockRequest **link = &worker->heavyweight.held; *link != NULL;) {
        LockRequest *hold = *link;
        const bool is_meant = tag != NOBODY ? hold->lock == lock
                                            : hold->type == step->subject &&
                                                  hold->epoch >= worker->transaction.undone_from;
        if (!is_meant) {
            link = &hold->next_held;
            continue;
        }
        if (tag == NOBODY || --hold->count == 0) {
            *link = hold->next_held;
            count_hold(hold);
            drop(worker, &hold->lock->holders, hold);
        }
        if (tag != NOBODY)
            return;
    }
}

void heavyweight_leave_queue(Worker *worker) {
    LockRequest *request = worker->heavyweight.awaited;
    end_wait(worker);
    drop(worker, &request->lock->waiters, request);
}

void heavyweight_promote(Worker *worker, LockRequest *request) {
    LockRequests *waiters = &request->lock->waiters;
    remove_request(waiters, request);
    add_request(waiters, request, TAILQ_FIRST(&waiters->list));
    hand_over(worker, request->lock);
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
