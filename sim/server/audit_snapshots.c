#include "server/audit_snapshots.h"

#include "design/rules.h"

/* The scan from which a snapshot comes. */
typedef struct Building {
    const Step *step; /* NULL if it was taken in one read */
    Time ended;
    bool was_used;
} Building;

typedef struct Observer {
    Building building;
    bool has_xmin;
    uint64_t prunable; /* commits whose dead rows could be removed before it set its xmin */
    int64_t late_xid;  /* its own, if a snapshot had passed that before it was published */
} Observer;

struct SnapshotAudit {
    Observer *observers;     /* by worker */
    Building *copies;        /* by field */
    VEC(Time) commit_times;  /* when each became visible */
    uint64_t horizon;        /* the commits that the latest scan of the xmins saw */
    int64_t newest_ended;    /* XID */
    int64_t newest_seen_end; /* the same, when a snapshot was last built */
    bool has_xmins;
};

SnapshotAudit *snapshot_audit_new(const Server *server) {
    SnapshotAudit *audit = NEW(server->arena, SnapshotAudit);
    audit->observers = NEW_ARRAY(server->arena, Observer, server->worker_slots);
    audit->copies = NEW_ARRAY(server->arena, Building, server->program->fields.count);
    for (size_t id = 0; id < server->program->fields.count; id++)
        audit->has_xmins |= server->config->rules->of_fields[id].role == ROLE_XMIN;
    return audit;
}

static void follow_scan(SnapshotAudit *audit, const Deed *deed) {
    const Worker *worker = deed->worker;
    const Server *server = worker->server;
    const Scan *scan = &server->program->scans.items[deed->step->subject];
    if (scan->builds_snapshot) {
        audit->observers[worker->number].building =
            (Building){deed->step, worker->process.cpu->clock, false};
        audit->newest_seen_end = audit->newest_ended;
    }
    VEC_EACH (const FieldId, id, scan->reads)
        if (server->config->rules->of_fields[*id].role == ROLE_XMIN)
            audit->horizon = server->commits.visible;
}

/* A design may publish a guess first, so only the XID with which the transaction ends counts. */
static void follow_xid(SnapshotAudit *audit, Observer *owner, const Deed *deed) {
    const int64_t xid = *deed->cell;
    if (xid != 0) {
        owner->late_xid = deed->old == 0 && xid < audit->newest_seen_end ? xid : 0;
        return;
    }
    audit->newest_ended = later(audit->newest_ended, deed->old);
    if (owner->late_xid != 0)
        report_incorrect(deed->worker->server, NULL,
                         "publish an XID before a later one can be given out",
                         "a snapshot took a running XID to have ended, since a later one had ended "
                         "before it was published");
}

static void follow_write(SnapshotAudit *audit, const Deed *deed) {
    const Server *server = deed->worker->server;
    while (audit->commit_times.count < server->commits.visible)
        VEC_PUSH(server->arena, audit->commit_times, deed->worker->process.cpu->clock);
    if (deed->index >= server->worker_slots)
        return;
    Observer *owner = &audit->observers[deed->index];
    if (server->program->fields.items[deed->step->subject].marks_running)
        follow_xid(audit, owner, deed);
    if (server->config->rules->of_fields[deed->step->subject].role != ROLE_XMIN)
        return;
    if (!owner->has_xmin)
        owner->prunable =
            (uint64_t)later((int64_t)audit->horizon, (int64_t)server->commits.acknowledged);
    owner->has_xmin = *deed->cell != 0;
}

void snapshot_audit_follow(SnapshotAudit *audit, const Deed *deed) {
    const Step *step = deed->step;
    Building *building = &audit->observers[deed->worker->number].building;
    if (step->op == OP_SCAN)
        follow_scan(audit, deed);
    else if (step->op == OP_COPY_TO)
        audit->copies[step->subject] = *building;
    else if (step->op == OP_COPY_FROM)
        *building = audit->copies[step->subject];
    else if (step->op == OP_READ &&
             deed->worker->server->program->fields.items[step->subject].orders_commits)
        *building = (Building){0};
    else if (step_writes(step))
        follow_write(audit, deed);
}

void snapshot_audit_use(const SnapshotAudit *audit, const Worker *worker) {
    Observer *observer = &audit->observers[worker->number];
    const uint64_t seen = worker->visibility.commits_seen;
    /* With one commit during the scan, the snapshot is right whether it sees that or not. */
    if (seen + 1 < audit->commit_times.count &&
        audit->commit_times.items[seen + 1] < observer->building.ended)
        report_incorrect(
            worker->server, observer->building.step,
            "keep XIDs from ending during the scan, or scan again if one has",
            "a snapshot is inconsistent: two transactions ended while it was built, so "
            "it can see the later and not the earlier");
    if (observer->has_xmin && observer->prunable > seen && observer->building.was_used)
        report_incorrect(
            worker->server, NULL,
            "does every end of an XID invalidate what is cached, and is that tested after xmin is "
            "set?",
            "a snapshot that was used again missed a commit that came before its xmin was set");
    observer->building.was_used = true;
    if (audit->has_xmins && (!observer->has_xmin || observer->prunable > seen))
        report_incorrect(worker->server, NULL,
                         "set xmin before any later commit can be seen, and keep it set while the "
                         "snapshot is used",
                         "a snapshot is not protected by its xmin, which was %s, so pruning could "
                         "remove rows that it sees",
                         observer->has_xmin ? "set too late" : "not set");
}
