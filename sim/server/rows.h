/* Row locks: held until the transaction ends, and passed on in order of arrival. */
#pragma once

#include "server/worker.h"

void rows_init(Server *server);

/* Locks the current request's row. True if the backend has blocked; it then wakes as the holder. */
bool row_lock(Worker *worker, const Step *step);

/* Releases rows up to the first one that someone waits for. True when none is left. */
bool rows_unlock(Worker *worker);
