#include "server/waiting.h"

#include "machine/scheduler.h"
#include "machine/speed.h"

static void waiters_link(Waiters *waiters, Backend *backend, Backend *previous, Backend *next) {
    backend->previous_waiter = previous;
    backend->next_waiter = next;
    *(previous != NULL ? &previous->next_waiter : &waiters->first) = backend;
    *(next != NULL ? &next->previous_waiter : &waiters->last) = backend;
}

void waiters_append(Waiters *waiters, Backend *backend) {
    waiters_link(waiters, backend, waiters->last, NULL);
}

void waiters_remove(Waiters *waiters, Backend *backend) {
    Backend *previous = backend->previous_waiter;
    Backend *next = backend->next_waiter;
    *(previous != NULL ? &previous->next_waiter : &waiters->first) = next;
    *(next != NULL ? &next->previous_waiter : &waiters->last) = previous;
    backend->queued_mode = LOCK_NONE;
}

Backend *waiters_take(Waiters *waiters) {
    Backend *backend = waiters->first;
    if (backend != NULL)
        waiters_remove(waiters, backend);
    return backend;
}

void backend_wait(Backend *backend, const Step *step, Time cpu_cost) {
    backend->waited_at = step;
    backend->wait_cost = cpu_cost;
    process_block(&backend->process);
}

void semaphore_wait(Backend *backend, const Step *step) {
    if (backend->posts > 0) {
        backend->posts--;
        return;
    }
    backend->on_semaphore = true;
    backend_wait(backend, step, backend->server->costs[COST_SEMAPHORE_WAIT]);
}

void semaphore_post(Backend *backend, const Step *step, int64_t target) {
    Server *server = backend->server;
    if (target < 0 || target >= server->backend_count) {
        (void)STOP(server, step->origin, "compare the number with NOBODY first",
                   "there is no backend %lld to wake", (long long)target);
        return;
    }
    Backend *sleeper = &server->backends[target];
    if (!sleeper->on_semaphore) {
        sleeper->posts++;
        return;
    }
    sleeper->on_semaphore = false;
    process_wake(&server->machine, &sleeper->process, backend->process.cpu, WAKE_PLAIN);
    process_work(&server->machine, &backend->process, server->costs[COST_SEMAPHORE_POST]);
}

static const char *lock_name(const Backend *backend, const Step *step) {
    return backend->server->program->fields.items[step->subject].name;
}

static bool enqueue(Backend *backend, const Step *step, LockState *lock, LockMode mode) {
    if (backend->queued_mode != LOCK_NONE)
        return STOP(
            backend->server, step->origin, "sleep until woken, or dequeue, before queueing again",
            "a backend queues for %s while it is still in a queue", lock_name(backend, step));
    if (step->op == OP_ENQUEUE)
        waiters_append(&lock->waiters, backend);
    else
        waiters_link(&lock->waiters, backend, NULL, lock->waiters.first);
    backend->queued_on = lock;
    backend->queued_mode = mode;
    return true;
}

static void unqueue(LockState *lock, Backend *waiter) {
    waiters_remove(&lock->waiters, waiter);
    waiter->queued_on = NULL;
}

static void pick(Backend *backend, LockState *lock, Backend *waiter) {
    const LockMode mode = waiter->queued_mode;
    unqueue(lock, waiter);
    waiters_append(&backend->picked, waiter);
    waiter->queued_mode = mode;
}

static void pick_all(Backend *backend, LockState *lock, LockMode mode) {
    for (Backend *waiter = lock->waiters.first, *next = NULL; waiter != NULL; waiter = next) {
        next = waiter->next_waiter;
        if (waiter->queued_mode == mode)
            pick(backend, lock, waiter);
    }
}

static bool acquire(Backend *backend, const Step *step, LockState *lock, LockMode mode) {
    Server *server = backend->server;
    if (lock->owners > 0 || (mode != LOCK_SHARED && lock->sharers > 0))
        return STOP(server, step->origin,
                    "the design's lock does not exclude; is a change to it not atomic?",
                    "%s has an exclusive holder beside another holder", lock_name(backend, step));
    if (backend->held.count == MAX_HELD_LOCKS)
        return STOP(server, step->origin, "release each lock that is acquired",
                    "unbalanced lock: a backend takes %s while it holds %d others",
                    lock_name(backend, step), MAX_HELD_LOCKS);
    *(mode == LOCK_SHARED ? &lock->sharers : &lock->owners) += 1;
    VEC_PUSH(server->arena, backend->held,
             (HeldLock){lock, step, mode, backend->process.cpu->clock});
    return true;
}

static LockMode release(Backend *backend, const Step *step, LockState *lock) {
    Server *server = backend->server;
    VEC_EACH (HeldLock, held, backend->held) {
        if (held->lock != lock)
            continue;
        const LockMode mode = held->mode;
        *(mode == LOCK_SHARED ? &lock->sharers : &lock->owners) -= 1;
        server->counters->steps[step - server->program->steps.items].held +=
            (double)(backend->process.cpu->clock - held->since);
        *held = backend->held.items[--backend->held.count];
        return mode;
    }
    (void)STOP(server, step->origin, "acquire it on every path that leads here",
               "unbalanced lock: a backend releases %s without holding it",
               lock_name(backend, step));
    return LOCK_NONE;
}

static int64_t waiter_after(const Server *server, const LockState *lock, int64_t number) {
    const Backend *next = lock->waiters.first;
    if (number >= 0 && number < server->backend_count)
        next = server->backends[number].queued_on == lock ? server->backends[number].next_waiter
                                                          : NULL;
    return next != NULL ? (int64_t)next->number : NOBODY;
}

int64_t lock_step(Backend *backend, const Step *step, LockState *lock, int64_t argument) {
    Backend *first = lock->waiters.first;
    switch (step->op) {
    case OP_RELEASED:
        return release(backend, step, lock);
    case OP_FIRST_WAITER:
        return first != NULL ? first->queued_mode : LOCK_NONE;
    case OP_NEXT_WAITER:
        return waiter_after(backend->server, lock, argument);
    case OP_LAST_WAITER:
        return first != NULL ? (int64_t)lock->waiters.last->number : NOBODY;
    case OP_PICK:
        if (first != NULL)
            pick(backend, lock, first);
        return 0;
    case OP_DEQUEUE:
        if (backend->queued_on != lock)
            return false;
        unqueue(lock, backend);
        return true;
    default:
        break;
    }
    if (argument < LOCK_SHARED || argument > LOCK_UNTIL_FREE)
        return STOP(backend->server, step->origin, "write SHARED, EXCLUSIVE or UNTIL_FREE",
                    "%lld is not a lock mode", (long long)argument);
    const LockMode mode = (LockMode)argument;
    if (step->op == OP_ACQUIRED)
        return acquire(backend, step, lock, mode);
    if (step->op != OP_PICK_ALL)
        return enqueue(backend, step, lock, mode);
    pick_all(backend, lock, mode);
    return 0;
}

bool check_locks_are_released(Backend *backend) {
    if (backend->held.count == 0)
        return true;
    const Step *step = backend->held.items[0].step;
    return STOP(backend->server, backend->server->program->fields.items[step->subject].origin,
                "release it on every path",
                "unbalanced lock: a backend still holds %s when it replies",
                lock_name(backend, step));
}
