/* SET and SET LOCAL. A worker shares the server's settings until it first changes one. */
#pragma once

#include "server/worker.h"

void session_settings_assign(Worker *worker, const Assignment *assignment);

/* SET LOCAL ends with the transaction, and a SET too if that is aborted. */
void session_settings_end_transaction(Worker *worker);

/* For a new session. */
void session_settings_reset(Worker *worker);
