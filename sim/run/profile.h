/* What perf and pg_stat_activity would show of a run. */
#pragma once

#include "machine/machine.h"
#include "run/result.h"
#include "server/counters.h"

#define SNAPSHOT_ROUTINE "GetSnapshotData"

/* Of the machine's busy CPU time, the share in that routine itself. */
double profile_cpu_share(const Config *config, const Counters *counters, const char *routine);

/* Of all samples of the clients' backends, the share in that wait event; NULL for any but
 * ClientRead. */
double profile_wait_share(const Config *config, const Counters *counters, const char *event);

/* The sleeps in that wait event for each acquisition of its locks, as LWLOCK_STATS counts them. */
double profile_block_share(const Config *config, const Counters *counters, const char *event);

/* The name is the event's, its type's, or both: "ProcArray", "LWLock" or "LWLock/ProcArray". */
bool wait_event_is(const char *event, const char *name);

/* Since the run began, summed over the CPUs. */
double profile_busy_time(const Machine *machine);

/* Fills in the result's shares, its counts for each transaction, and whether it is incorrect. */
void profile_describe(const Config *config, const Counters *counters, Result *result);
