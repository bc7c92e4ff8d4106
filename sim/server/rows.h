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

/* Someone waits for one of the worker's rows, so giving them up needs the turn. */
bool rows_are_awaited(const Worker *worker);

void rows_unlock(Worker *worker);
