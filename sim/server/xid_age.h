/*
 * How many XIDs have been used since the oldest open transaction took its own. A time series skips
 * most of its time, and the XIDs of that time never reach the design's counter. They are kept here,
 * and routines add them to a snapshot's span as `setting.xmin_age`.
 */
#pragma once

#include "server/worker.h"

static inline void xid_age_use(Server *server, int64_t xid) {
    server->xids.newest = later(server->xids.newest, xid);
}

/* The worker's transaction has taken that XID, or with 0 has ended. */
void xid_age_on_change(Worker *worker, int64_t xid);

/* The worker's transaction stays open while that many XIDs are skipped. */
void xid_age_skip(Worker *worker, int64_t xids);

/* The part of the age that the design's own counter does not show. */
static inline int64_t xid_age_unseen(const Server *server) {
    return server->config->load.xmin_age + server->primary->xids.skipped;
}

/* The whole age. */
int64_t xid_age(const Server *server);

/* The worker keeps a snapshot between its statements, or no longer does. */
void xid_age_on_snapshot(Worker *worker, bool keeps_one);

/* The XIDs whose dead row versions cannot be pruned, since an open transaction might see them. */
int64_t xid_age_of_horizon(Server *server);
