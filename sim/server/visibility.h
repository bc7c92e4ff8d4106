/*
 * Checks that no snapshot misses a commit that was acknowledged before its statement was sent.
 * Commits are numbered as they become visible, and each snapshot carries the number that it has
 * seen.
 */
#pragma once

#include "server/server.h"

/* For accesses to a field that marks running XIDs or orders commits. */
void visibility_on_read(Backend *backend, FieldId field);
void visibility_on_write(Backend *backend, FieldId field, uint32_t index, int64_t old, int64_t new);

void visibility_after_statement(Backend *backend);
void visibility_after_transaction(Backend *backend);
void visibility_on_reply(const Backend *backend);
