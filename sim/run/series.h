/*
 * A time series. Minutes of a large machine cannot be simulated, so the run goes on in short
 * stretches and skips the time between them. The machines keep their whole state across a skip,
 * with their caches and connections. What changes slowly is moved on at the rate just seen: the age
 * of open transactions, backlogs, and replay lag. Nothing is skipped while the load is changing.
 */
#pragma once

#include "run/result.h"
#include "server/server.h"

/* The server is the primary, and has not been started yet. The result's slices go with its
 * counters. */
bool series_run(const Config *config, Server *server, uint64_t stream, Result *result);
