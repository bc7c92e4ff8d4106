/* What a run counted, for each transaction. */
#pragma once

#include "explain/breakdown.h"
#include "support.h"

Breakdown breakdown_of_point(const Point *point);

/* Of the first point of a scenario's text. */
Breakdown breakdown_of_text(const char *scenario);

/* Zero if it was never counted. */
double breakdown_count(const Breakdown *breakdown, const char *name);

/* Zero if the lock was never taken. */
LockUse lock_named(const Breakdown *breakdown, const char *name);

/* A file of tests/measured. */
const char *measured_table(const char *name);

/* The guest on which those were taken. Costs are its times, so it has no factor and no governor. */
#define MEASURED_CPUS                                                                              \
    "machine: {extends: generic, cores_per_socket: 2, threads_per_core: 1, user_factor: 1, "       \
    "kernel_factor: 1, plan_factor: 1, write_factor: 1, idle_slowdown: 1, wake_cost: 1us, "        \
    "wake_latency: 3us, transfer_factor: 1.3, load_slowdown: 1.3, working_set: 48kB}\n"
#define MEASURED_MACHINE MEASURED_CPUS "fsync: off\n"
