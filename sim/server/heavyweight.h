/*
 * Who holds and who awaits each heavyweight lock that can conflict. Unlike an LWLock's, its queue
 * is fair: a newcomer waits behind whoever waits already, and a releaser hands the lock over. The
 * memory traffic of the lock table is the design's; these steps only keep the books.
 *
 * A lock is named by a step's field, which stands for its type, together with a tag.
 */
#pragma once

#include "server/worker.h"

void heavyweight_init(Server *server);

/* True if it is granted. If not, `request_lock` joins the queue, and `try_lock` does not. */
bool heavyweight_request(Worker *worker, const Step *step, int64_t tag, int64_t mode);

uint32_t heavyweight_waiters(const Worker *worker, const Step *step, int64_t tag);

/* Blocks the worker, which has the turn, unless its request has been granted meanwhile. */
void heavyweight_await(Worker *worker, const Step *step);

/* Drops one hold, if the worker has any, and grants the lock to those whose turn it is. */
void heavyweight_release(Worker *worker, const Step *step, int64_t tag);

/* Wakes one of those that it granted a lock to. The worker has the turn. */
void heavyweight_wake_next(Worker *worker);
