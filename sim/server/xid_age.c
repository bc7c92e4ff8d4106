#include "server/xid_age.h"

void xid_age_on_change(Worker *worker, int64_t xid) {
    Server *server = worker->server;
    const bool was_old = worker->xid_holder.skipped > 0;
    worker->xid_holder = (XidHolder){.xid = xid};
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
