#include "server/lock_wait.h"

#include "machine/scheduler.h"
#include "server/heavyweight.h"

typedef struct Search {
    const Worker *origin;
    uint64_t number;
    bool follows_queues;
    LockRequest *queued; /* on the cycle: one that waits only because of those ahead of it */
} Search;

/*
 * A request waits for the holders that it conflicts with. It waits for the others too if it stands
 * behind a stronger request.
 */
static bool leads_back(Search *search, Worker *worker) {
    LockRequest *request = worker->heavyweight.awaited;
    if (request == NULL || worker->heavyweight.last_search == search->number)
        return false;
    worker->heavyweight.last_search = search->number;
    const HeavyweightLock *lock = request->lock;
    const bool stands_behind = search->follows_queues &&
                               request != TAILQ_FIRST(&lock->waiters.list) &&
                               lock_conflicts(request->mode, lock->waiters.modes);
    const LockRequest *holder = NULL;
    TAILQ_FOREACH (holder, &lock->holders.list, in_lock) {
        const bool conflicts = lock_conflicts(request->mode, lock_mode_bit(holder->mode));
        if (holder->worker != worker && (conflicts || stands_behind) &&
            (holder->worker == search->origin || leads_back(search, holder->worker))) {
            search->queued = conflicts ? search->queued : request;
            return true;
        }
    }
    return false;
}

/* As in PostgreSQL, whoever finds a cycle is its victim, unless another order of a queue ends it.
 */
static void look_for_deadlock(Worker *worker) {
    uint64_t *searches = &worker->server->deadlock_searches;
    Search search = {worker, ++*searches, false, NULL};
    if (leads_back(&search, worker)) {
        worker->transaction.failure = FAILURE_DEADLOCK;
        return;
    }
    search = (Search){worker, ++*searches, true, NULL};
    if (leads_back(&search, worker) && search.queued != NULL)
        heavyweight_promote(worker, search.queued);
}

static Time timeout_of(const Worker *worker) {
    const Time timeout = worker->settings->lock_timeout;
    const AccessPlan *plan = worker->cursor.plan;
    if (worker->request == NULL || worker->transaction.is_aborting)
        return NEVER;
    if (plan->use != NULL && plan->use->action == ROW_UNTOUCHED && plan->use->nowait)
        return 0;
    return earlier(worker->transaction.statement_deadline,
                   timeout > 0 ? worker->heavyweight.since + timeout : NEVER);
}

/* A wait is searched for a deadlock only once. */
static Time search_time_of(const Worker *worker) {
    const HeavyweightWaiter *waiter = &worker->heavyweight;
    return waiter->has_searched ? NEVER : waiter->since + worker->settings->deadlock_timeout;
}

static void set_alarm(Worker *worker);

static void on_alarm(void *machine, void *subject) {
    Worker *worker = subject;
    HeavyweightWaiter *waiter = &worker->heavyweight;
    const Time now = worker->server->machine.now;
    if (waiter->alarm <= now)
        waiter->alarm = 0;
    if (waiter->awaited == NULL || !waiter->is_asleep)
        return;
    if (earlier(timeout_of(worker), search_time_of(worker)) > now) {
        set_alarm(worker);
        return;
    }
    waiter->is_asleep = false;
    process_wake(machine, &worker->process, NULL, WAKE_PLAIN);
}

/* Most waits end long before their alarm, which then serves a later wait. */
static void set_alarm(Worker *worker) {
    Machine *machine = &worker->server->machine;
    const Time due = later(earlier(timeout_of(worker), search_time_of(worker)), machine->now);
    if (due == NEVER || (worker->heavyweight.alarm != 0 && worker->heavyweight.alarm <= due))
        return;
    worker->heavyweight.alarm = due;
    timers_add(&machine->timers, due, on_alarm, machine, worker);
}

void lock_wait(Worker *worker, const Step *step) {
    HeavyweightWaiter *waiter = &worker->heavyweight;
    const Time now = worker->process.cpu->clock;
    if (now >= search_time_of(worker)) {
        waiter->has_searched = true;
        look_for_deadlock(worker);
    } else if (now >= timeout_of(worker)) {
        worker->transaction.failure = FAILURE_TIMEOUT;
    } else if (worker->transaction.failure == FAILURE_NONE) {
        set_alarm(worker);
        waiter->is_asleep = true;
        worker_wait(worker, step, worker->server->costs[COST_LATCH_WAIT]);
    }
    if (worker->transaction.failure != FAILURE_NONE)
        heavyweight_leave_queue(worker);
}

Time lock_wait_timeout(const Worker *worker) {
    return worker->heavyweight.awaited != NULL ? timeout_of(worker) : NEVER;
}

void lock_wait_skip(Worker *worker, Time length) {
    HeavyweightWaiter *waiter = &worker->heavyweight;
    if (waiter->awaited == NULL)
        return;
    waiter->since -= length;
    if (worker->transaction.statement_deadline != NEVER)
        worker->transaction.statement_deadline -= length;
    set_alarm(worker);
}
