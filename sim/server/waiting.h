/* Wait queues, semaphores, and the books on who holds which lock. */
#pragma once

#include "server/server.h"

void waiters_append(Waiters *waiters, Backend *backend);
void waiters_remove(Waiters *waiters, Backend *backend);
Backend *waiters_take(Waiters *waiters);

/* Blocks the backend. The time until it runs again, and then `cpu_cost`, are charged to the step.
 */
void backend_wait(Backend *backend, const Step *step, Time cpu_cost);

/* For these, the backend has the turn. */
void semaphore_wait(Backend *backend, const Step *step);
void semaphore_post(Backend *backend, const Step *step, int64_t target);

/* The steps from `enqueue` to `pick_all`, `acquired` and `released`. Returns the step's result. */
int64_t lock_step(Backend *backend, const Step *step, LockState *lock, int64_t argument);

/* Stops the run if the backend, about to reply, still holds a lock or has waiters to wake. */
bool check_locks_are_released(Backend *backend);
