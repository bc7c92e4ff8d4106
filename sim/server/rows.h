/*
 * Row locks, which a real server keeps in each tuple's xmax. A claim lasts until the transaction
 * ends. The design decides how to wait for a row that is taken.
 */
#pragma once

#include "server/worker.h"

void rows_init(Server *server);

/* Claims the current row for that XID. Returns 0, or else the XID of a transaction in the way. */
int64_t row_claim(Worker *worker, LockMode mode, int64_t xid);

/* Of the row that it awaits: a number that grows whenever a transaction that updated it ends. */
uint32_t row_version(const Worker *worker);

/* The claims on the current row: the worker's own, or those of the others. */
uint32_t row_claims(const Worker *worker, bool own);

/*
 * The simplest way to wait: in order of arrival, with no memory traffic. True if the worker has
 * blocked; it then wakes as the holder.
 */
bool row_lock(Worker *worker, const Step *step);

/* Someone waits for one of the worker's rows, so giving them up needs the turn. */
bool rows_are_awaited(const Worker *worker);

/* Gives up rows, up to the first one that someone sleeps for. True when none is left. */
bool rows_unlock(Worker *worker);
