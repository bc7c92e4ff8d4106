/*
 * Row locks, which a real server keeps in each tuple's xmax. A claim lasts until its transaction
 * ends or its savepoint is rolled back. The design decides how to wait for a row that is taken.
 *
 * No data is kept, so a row that a statement names is taken to exist, and one that it inserts to be
 * new. Only what other transactions did to it lately says otherwise.
 */
#pragma once

#include "server/worker.h"

void rows_init(Server *server);

/*
 * Claims the current row for the transaction with that XID. With LOCK_NONE it claims the row's key
 * for an insert, unless the row exists. Returns 0 if the worker may go on, the XID of a transaction
 * in the way, or NOBODY if its own has failed.
 */
int64_t row_claim(Worker *worker, LockMode mode, int64_t xid);

/* An insert of the current row's key would meet a row. */
bool row_exists(const Worker *worker);

/* Of the row that it awaits: a number that grows whenever a change to it is committed. */
uint32_t row_version(const Worker *worker);

/*
 * How many of the current row's newest versions lack a hint bit; asking sets those that can be set.
 * That must wait until the commit has been flushed, or the page's LSN has passed it. CLOG keeps one
 * LSN for 32 XIDs, that of their latest commit, so the page is ahead only during another change.
 */
uint32_t row_unhinted_versions(const Worker *worker);

/* The claims on the current row: the worker's own, or those of the others. */
uint32_t row_claims(const Worker *worker, bool own);

/* The statement whose lock on the awaited row is in the way. */
const Statement *row_taker(const Worker *worker);

/* Someone waits for one of the worker's rows, so giving them up needs the turn. */
bool rows_are_awaited(const Worker *worker);

/* Gives up the rows that are being rolled back, or all as the transaction ends. */
void rows_unlock(Worker *worker);
