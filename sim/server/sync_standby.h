/*
 * A synchronous standby, as the time that a commit waits for it. Its processes have no CPUs to
 * compete for. Its disk is like the primary's, and one flush serves all WAL that has arrived.
 */
#pragma once

#include "server/worker.h"

/* The worker's commit has been flushed, and is sent now. 0 if it waits for no standby. */
Time sync_standby_delay(const Worker *worker);
