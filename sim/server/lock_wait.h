/* Sleeping for a heavyweight lock, until it is granted, a timeout ends or a deadlock is found. */
#pragma once

#include "server/worker.h"

/*
 * Goes on with the wait; the worker has the turn. It blocks, or it leaves the queue and fails its
 * transaction. On waking it must call this again, unless the lock has been granted.
 */
void lock_wait(Worker *worker, const Step *step);

/* When its wait will fail for a timeout, by the machine's clock; NEVER if it is in no such wait. */
Time lock_wait_timeout(const Worker *worker);

/* It has gone on waiting through that much time that was not simulated. */
void lock_wait_skip(Worker *worker, Time length);
