/*
 * Clients on a schedule (pgbench -R) fix the TPS, so a design can only change their latency. A run
 * gives no interval on its mean latency, so the noise is taken from the spread of a few repeats.
 */
#pragma once

#include "predict/interval.h"
#include "predict/runner.h"

enum { LATENCY_REPEATS = 6 };

/* Every client follows a schedule. */
bool is_paced(const Config *config);

/* About a quarter of the work that the user has asked for. */
Effort effort_of_repeat(const Config *config);

/* The logarithm of one over the latency, so that more is better, as with TPS. */
double log_speed(const Result *result);

/* Of the mean of LATENCY_REPEATS runs. */
Sample mean_log_speed(const Job *repeats);

/* Of one run, whose noise follows from the repeats' and from how long it is beside them. */
Sample log_speed_beside(const Result *result, const Job *repeats);
