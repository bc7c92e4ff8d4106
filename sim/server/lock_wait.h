/* Sleeping for a heavyweight lock, until it is granted, a timeout ends or a deadlock is found. */
#pragma once

#include "server/worker.h"

/*
 * Goes on with the wait; the worker has the turn. It blocks, or it leaves the queue and fails its
 * transaction. On waking it must call this again, unless the lock has been granted.
 */
void lock_wait(Worker *worker, const Step *step);
