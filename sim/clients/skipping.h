/*
 * What becomes of the clients when a time series skips some time.
 *
 * The scenario's clock then jumps ahead, and the machine's does not. Most clients are frozen: they
 * go on where they were, and what they would have done meanwhile is extrapolated. But a long sleep
 * is an appointment by the scenario's clock. Its transaction lives through the skipped time, and so
 * do those that are stuck behind it. No skip may pass an appointment.
 */
#pragma once

#include "clients/session.h"

/* A group's clients at one moment. */
typedef struct Census {
    uint32_t frozen;    /* by a skip */
    uint32_t unsettled; /* those of them whose start or appointment is still at work */
    uint32_t active;    /* those of them that are in a transaction */
    double backlog;     /* transactions that its rate has called for, and that have not begun */
} Census;

/* A client may count as stuck if it has waited since that time. */
Census skipping_census(const Clients *clients, uint32_t group, Time since);

/* How long it is until the first of the stuck clients gives up, which no skip may pass either. */
Time skipping_time_to_timeout(const Clients *clients, Time since);

/* Moves the scenario's clock on. In that time the server would have used that many XIDs. */
void skipping_pass(Clients *clients, Time length, int64_t xids, Time since);

/* The group falls that much further behind its rate, or catches up if it is negative. */
void skipping_add_lag(Clients *clients, uint32_t group, Time lag, Time since);
