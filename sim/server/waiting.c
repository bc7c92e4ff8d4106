#include "server/waiting.h"

#include "machine/scheduler.h"
#include "machine/speed.h"

static uint8_t kind_at(const Worker *worker, const Step *step) {
    return worker->server->program->fields.items[step->subject].queue_kind;
}

static void waiters_link(Waiters *waiters, uint8_t kind, Worker *worker, Worker *previous,
                         Worker *next) {
    worker->waiter.links[kind].previous = previous;
    worker->waiter.links[kind].next = next;
    *(previous != NULL ? &previous->waiter.links[kind].next : &waiters->first) = worker;
    *(next != NULL ? &next->waiter.links[kind].previous : &waiters->last) = worker;
}

static void waiters_remove(Waiters *waiters, uint8_t kind, Worker *worker) {
    WaitLink *link = &worker->waiter.links[kind];
    *(link->previous != NULL ? &link->previous->waiter.links[kind].next : &waiters->first) =
        link->next;
    *(link->next != NULL ? &link->next->waiter.links[kind].previous : &waiters->last) =
        link->previous;
    link->queued_mode = LOCK_NONE;
    link->queued_on = NULL;
}

int64_t waiter_next_picked(Worker *worker) {
    for (uint8_t kind = MAX_QUEUE_KINDS; kind-- > 0;) {
        Waiters *picked = &worker->waiter.links[kind].picked;
        Worker *first = picked->first;
        if (first == NULL)
            continue;
        waiters_remove(picked, kind, first);
        worker->waiter.last_picked = first;
        worker->waiter.last_picked_kind = kind;
        return first->number;
    }
    return NOBODY;
}

void semaphore_wait(Worker *worker, const Step *step) {
    const uint8_t kind = kind_at(worker, step);
    if (worker->waiter.links[kind].posts > 0) {
        worker->waiter.links[kind].posts--;
        return;
    }
    worker->waiter.on_semaphore = true;
    worker->waiter.semaphore_kind = kind;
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
    const uint8_t kind =
        sleeper == worker->waiter.last_picked ? worker->waiter.last_picked_kind : OWN_QUEUE;
    worker->waiter.last_picked = NULL;
    if (!sleeper->waiter.on_semaphore || sleeper->waiter.semaphore_kind != kind) {
        sleeper->waiter.links[kind].posts++;
        return;
    }
    sleeper->waiter.on_semaphore = false;
    process_wake(&server->machine, &sleeper->process, worker->process.cpu, WAKE_PLAIN);
    process_work(&server->machine, &worker->process, server->costs[COST_SEMAPHORE_POST]);
}

static bool enqueue(Worker *worker, const Step *step, LockState *lock, LockMode mode) {
    const uint8_t kind = kind_at(worker, step);
    WaitLink *link = &worker->waiter.links[kind];
    if (link->queued_mode != LOCK_NONE) {
        (void)STOP(worker->server, step->origin,
                   "sleep until woken, or dequeue, before queueing again",
                   "a backend queues for %s while it is still in a queue",
                   step_field_name(worker->server, step));
        worker->server->error->subject = step_field_name(worker->server, step);
        return false;
    }
    if (step->op == OP_ENQUEUE)
        waiters_link(&lock->waiters, kind, worker, lock->waiters.last, NULL);
    else
        waiters_link(&lock->waiters, kind, worker, NULL, lock->waiters.first);
    link->queued_on = lock;
    link->queued_mode = mode;
    return true;
}

static void pick(Worker *worker, LockState *lock, uint8_t kind, Worker *waiter) {
    const LockMode mode = waiter->waiter.links[kind].queued_mode;
    Waiters *picked = &worker->waiter.links[kind].picked;
    waiters_remove(&lock->waiters, kind, waiter);
    waiters_link(picked, kind, waiter, picked->last, NULL);
    waiter->waiter.links[kind].queued_mode = mode;
}

static void pick_all(Worker *worker, LockState *lock, uint8_t kind, LockMode mode) {
    for (Worker *waiter = lock->waiters.first, *next = NULL; waiter != NULL; waiter = next) {
        next = waiter->waiter.links[kind].next;
        if (waiter->waiter.links[kind].queued_mode == mode)
            pick(worker, lock, kind, waiter);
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

static int64_t waiter_after(const Server *server, const LockState *lock, uint8_t kind,
                            int64_t number) {
    const Worker *next = lock->waiters.first;
    const Worker *worker = server_worker(server, number);
    if (worker != NULL)
        next =
            worker->waiter.links[kind].queued_on == lock ? worker->waiter.links[kind].next : NULL;
    return next != NULL ? (int64_t)next->number : NOBODY;
}

int64_t lock_step(Worker *worker, const Step *step, LockState *lock, int64_t argument) {
    const uint8_t kind = kind_at(worker, step);
    Worker *first = lock->waiters.first;
    switch (step->op) {
    case OP_FIRST_WAITER:
        return first != NULL ? first->waiter.links[kind].queued_mode : LOCK_NONE;
    case OP_NEXT_WAITER:
        return waiter_after(worker->server, lock, kind, argument);
    case OP_LAST_WAITER:
        return first != NULL ? (int64_t)lock->waiters.last->number : NOBODY;
    case OP_PICK:
        if (first != NULL)
            pick(worker, lock, kind, first);
        return 0;
    case OP_DEQUEUE:
        if (worker->waiter.links[kind].queued_on != lock)
            return false;
        waiters_remove(&lock->waiters, kind, worker);
        return true;
    default:
        break;
    }
    if (!check_mode(worker, step, argument))
        return false;
    const LockMode mode = (LockMode)argument;
    if (step->op != OP_PICK_ALL)
        return enqueue(worker, step, lock, mode);
    pick_all(worker, lock, kind, mode);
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
