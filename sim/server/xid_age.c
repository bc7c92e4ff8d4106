#include "server/xid_age.h"

void xid_age_on_change(Worker *worker, int64_t xid) {
    Server *server = worker->server;
    const bool was_old = worker->xid_holder.skipped > 0;
    worker->xid_holder.xid = xid;
    worker->xid_holder.skipped = 0;
    xid_age_use(server, xid);
    if (!was_old)
        return;
    server->xids.skipped = 0;
    for (uint32_t number = 0; number < server->backend_count; number++)
        xid_age_skip(server->workers[number], 0);
}

void xid_age_skip(Worker *worker, int64_t xids) {
    XidAge *age = &worker->server->xids;
    if (worker->xid_holder.xid != 0)
        worker->xid_holder.skipped += xids;
    if (worker->xid_holder.snapshot_xid != 0)
        worker->xid_holder.skipped_since_snapshot += xids;
    age->horizon_found_at = 0;
    age->skipped = later(age->skipped, worker->xid_holder.skipped);
}

static int64_t oldest_running(const Server *server) {
    int64_t oldest = 0;
    for (uint32_t number = 0; number < server->backend_count; number++) {
        const int64_t xid = server->workers[number]->xid_holder.xid;
        oldest = xid != 0 && (oldest == 0 || xid < oldest) ? xid : oldest;
    }
    return oldest;
}

int64_t xid_age(const Server *server) {
    const int64_t oldest = oldest_running(server);
    return xid_age_unseen(server) + (oldest != 0 ? server->xids.newest - oldest : 0);
}

void xid_age_on_snapshot(Worker *worker, bool keeps_one) {
    XidHolder *holder = &worker->xid_holder;
    if (!keeps_one)
        holder->snapshot_xid = holder->skipped_since_snapshot = 0;
    else if (holder->snapshot_xid == 0)
        holder->snapshot_xid = worker->server->xids.newest + 1;
}

/* It is looked for once in as many XIDs as there are backends, so that each pays for one. */
int64_t xid_age_of_horizon(Server *server) {
    XidAge *age = &server->xids;
    if (age->horizon_found_at == 0 || age->newest - age->horizon_found_at > server->backend_count) {
        age->horizon = age->horizon_found_at = age->newest;
        for (uint32_t number = 0; number < server->backend_count; number++) {
            const XidHolder *holder = &server->workers[number]->xid_holder;
            if (holder->xid != 0)
                age->horizon = earlier(age->horizon, holder->xid - holder->skipped);
            if (holder->snapshot_xid != 0)
                age->horizon =
                    earlier(age->horizon, holder->snapshot_xid - holder->skipped_since_snapshot);
        }
    }
    return server->config->load.xmin_age + age->horizon_found_at - age->horizon;
}
