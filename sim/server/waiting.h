/* Wait queues, semaphores, and the books on who holds which lock. */
#pragma once

#include "server/worker.h"

/* Who waits for one element of a field, and who has said that they hold it. */
struct LockState {
    Waiters waiters;
    uint32_t sharers;
    uint32_t owners;
};

enum { MAX_HELD_LOCKS = 64 };

/* The step `next_picked`. Those from a side field's queue come first. */
int64_t waiter_next_picked(Worker *worker);

/* For these, the backend has the turn. */
void semaphore_wait(Worker *worker, const Step *step);
void semaphore_post(Worker *worker, const Step *step, int64_t target);

/* The steps from `enqueue` to `pick_all`. Returns the step's result. */
int64_t lock_step(Worker *worker, const Step *step, LockState *lock, int64_t argument);

/* Stops the run if the backend, about to reply, still holds a lock or has waiters to wake. */
bool check_locks_are_released(Worker *worker);

/* The steps `acquired` and `released`. The second returns the mode in which the lock was held. */
bool lock_acquire(Worker *worker, const Step *step, LockState *lock, int64_t mode);
LockMode lock_release(Worker *worker, const Step *step, LockState *lock);
