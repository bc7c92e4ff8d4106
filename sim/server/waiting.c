#include "server/waiting.h"

#include "machine/scheduler.h"
#include "machine/speed.h"

static void waiters_link(Waiters *waiters, Worker *worker, Worker *previous, Worker *next) {
    worker->waiter.previous = previous;
    worker->waiter.next = next;
    *(previous != NULL ? &previous->waiter.next : &waiters->first) = worker;
    *(next != NULL ? &next->waiter.previous : &waiters->last) = worker;
}

static void waiters_append(Waiters *waiters, Worker *worker) {
    waiters_link(waiters, worker, waiters->last, NULL);
}

static void waiters_remove(Waiters *waiters, Worker *worker) {
    Worker *previous = worker->waiter.previous;
    Worker *next = worker->waiter.next;
    *(previous != NULL ? &previous->waiter.next : &waiters->first) = next;
    *(next != NULL ? &next->waiter.previous : &waiters->last) = previous;
    worker->waiter.queued_mode = LOCK_NONE;
}

Worker *waiters_take(Waiters *waiters) {
    Worker *worker = waiters->first;
    if (worker != NULL)
        waiters_remove(waiters, worker);
    return worker;
}

void semaphore_wait(Worker *worker, const Step *step) {
    if (worker->waiter.posts > 0) {
        worker->waiter.posts--;
        return;
    }
    worker->waiter.on_semaphore = true;
    worker_wait(worker, step, worker->server->costs[COST_SEMAPHORE_WAIT]);
}

void semaphore_post(Worker *worker, const Step *step, int64_t target) {
    Server *server = worker->server;
    Worker *sleeper = server_worker(server, target);
    if (sleeper == NULL) {
        (void)STOP(server, step->origin, "compare the number with NOBODY first",
                   "there is no backend %lld to wake", (long long)target);
        return;
    }
    if (!sleeper->waiter.on_semaphore) {
        sleeper->waiter.posts++;
        return;
    }
    sleeper->waiter.on_semaphore = false;
    process_wake(&server->machine, &sleeper->process, worker->process.cpu, WAKE_PLAIN);
    process_work(&server->machine, &worker->process, server->costs[COST_SEMAPHORE_POST]);
}

static bool enqueue(Worker *worker, const Step *step, LockState *lock, LockMode mode) {
    if (worker->waiter.queued_mode != LOCK_NONE) {
        (void)STOP(worker->server, step->origin,
                   "sleep until woken, or dequeue, before queueing again",
                   "a backend queues for %s while it is still in a queue",
                   step_field_name(worker->server, step));
        worker->server->error->subject = step_field_name(worker->server, step);
        return false;
    }
    if (step->op == OP_ENQUEUE)
        waiters_append(&lock->waiters, worker);
    else
        waiters_link(&lock->waiters, worker, NULL, lock->waiters.first);
    worker->waiter.queued_on = lock;
    worker->waiter.queued_mode = mode;
    return true;
}

static void unqueue(LockState *lock, Worker *waiter) {
    waiters_remove(&lock->waiters, waiter);
    waiter->waiter.queued_on = NULL;
}

static void pick(Worker *worker, LockState *lock, Worker *waiter) {
    const LockMode mode = waiter->waiter.queued_mode;
    unqueue(lock, waiter);
    waiters_append(&worker->waiter.picked, waiter);
    waiter->waiter.queued_mode = mode;
}

static void pick_all(Worker *worker, LockState *lock, LockMode mode) {
    for (Worker *waiter = lock->waiters.first, *next = NULL; waiter != NULL; waiter = next) {
        next = waiter->waiter.next;
        if (waiter->waiter.queued_mode == mode)
            pick(worker, lock, waiter);
    }
}

static bool check_mode(const Worker *worker, const Step *step, int64_t mode) {
    return (mode >= LOCK_SHARED && mode <= LOCK_UNTIL_FREE) ||
           STOP(worker->server, step->origin, "write SHARED, EXCLUSIVE or UNTIL_FREE",
                "%lld is not a lock mode", (long long)mode);
}

bool lock_acquire(Worker *worker, const Step *step, LockState *lock, int64_t mode) {
    Server *server = worker->server;
    if (!check_mode(worker, step, mode))
        return false;
    if (lock->owners > 0 || (mode != LOCK_SHARED && lock->sharers > 0))
        return STOP(server, step->origin,
                    "the design's lock does not exclude; is a change to it not atomic?",
                    "%s has an exclusive holder beside another holder",
                    step_field_name(worker->server, step));
    if (worker->waiter.held.count == MAX_HELD_LOCKS)
        return STOP(server, step->origin, "release each lock that is acquired",
                    "unbalanced lock: a backend takes %s while it holds %d others",
                    step_field_name(worker->server, step), MAX_HELD_LOCKS);
    *(mode == LOCK_SHARED ? &lock->sharers : &lock->owners) += 1;
    VEC_PUSH(server->arena, worker->waiter.held,
             (HeldLock){lock, step, (LockMode)mode, worker->process.cpu->clock});
    return true;
}

LockMode lock_release(Worker *worker, const Step *step, LockState *lock) {
    Server *server = worker->server;
    VEC_EACH (HeldLock, held, worker->waiter.held) {
        if (held->lock != lock)
            continue;
        const LockMode mode = held->mode;
        *(mode == LOCK_SHARED ? &lock->sharers : &lock->owners) -= 1;
        step_counts(server, step)->held += (double)(worker->process.cpu->clock - held->since);
        *held = worker->waiter.held.items[--worker->waiter.held.count];
        return mode;
    }
    (void)STOP(server, step->origin, "acquire it on every path that leads here",
               "unbalanced lock: a backend releases %s without holding it",
               step_field_name(worker->server, step));
    return LOCK_NONE;
}

static int64_t waiter_after(const Server *server, const LockState *lock, int64_t number) {
    const Worker *next = lock->waiters.first;
    const Worker *worker = server_worker(server, number);
    if (worker != NULL)
        next = worker->waiter.queued_on == lock ? worker->waiter.next : NULL;
    return next != NULL ? (int64_t)next->number : NOBODY;
}

int64_t lock_step(Worker *worker, const Step *step, LockState *lock, int64_t argument) {
    Worker *first = lock->waiters.first;
    switch (step->op) {
    case OP_FIRST_WAITER:
        return first != NULL ? first->waiter.queued_mode : LOCK_NONE;
    case OP_NEXT_WAITER:
        return waiter_after(worker->server, lock, argument);
    case OP_LAST_WAITER:
        return first != NULL ? (int64_t)lock->waiters.last->number : NOBODY;
    case OP_PICK:
        if (first != NULL)
            pick(worker, lock, first);
        return 0;
    case OP_DEQUEUE:
        if (worker->waiter.queued_on != lock)
            return false;
        unqueue(lock, worker);
        return true;
    default:
        break;
    }
    if (!check_mode(worker, step, argument))
        return false;
    const LockMode mode = (LockMode)argument;
    if (step->op != OP_PICK_ALL)
        return enqueue(worker, step, lock, mode);
    pick_all(worker, lock, mode);
    return 0;
}

bool check_locks_are_released(Worker *worker) {
    if (worker->waiter.held.count == 0)
        return true;
    const Step *step = worker->waiter.held.items[0].step;
    return STOP(worker->server, worker->server->program->fields.items[step->subject].origin,
                "release it on every path",
                "unbalanced lock: a backend still holds %s when it replies",
                step_field_name(worker->server, step));
}
