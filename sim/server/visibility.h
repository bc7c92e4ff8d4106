/*
 * Checks that no snapshot misses a commit that was acknowledged before its statement was sent.
 * Commits are numbered as they become visible, and each snapshot carries the number that it has
 * seen.
 */
#pragma once

#include "server/worker.h"

/* For accesses to a field that marks running XIDs or orders commits. */
void visibility_on_read(Worker *worker, FieldId field);
void visibility_on_write(Worker *worker, FieldId field, uint32_t index, int64_t old, int64_t new);

void visibility_after_statement(Worker *worker);

/* A transaction with an XID may end only after a flush that began after its commit did. */
void visibility_before_commit(Worker *worker);
void visibility_after_transaction(Worker *worker, bool aborted);
void visibility_on_reply(const Worker *worker);
