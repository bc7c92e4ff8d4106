#include "server/visibility.h"

#include "server/audit.h"
#include "server/xid_age.h"

static void become_visible(Worker *worker) {
    if (worker->visibility.commit_unseen)
        worker->visibility.own_commit = ++worker->server->commits.visible;
    worker->visibility.commit_unseen = false;
}

void visibility_on_read(Worker *worker, FieldId field) {
    if (worker->server->program->fields.items[field].orders_commits)
        worker->visibility.commits_seen = worker->server->commits.visible;
}

void visibility_on_write(Worker *worker, FieldId field, uint32_t index, int64_t old, int64_t new) {
    Server *server = worker->server;
    if (server->program->fields.items[field].orders_commits) {
        become_visible(worker);
        return;
    }
    if (!server->program->fields.items[field].marks_running || (old != 0) == (new != 0) ||
        index >= server->backend_count)
        return;
    xid_age_on_change(server->workers[index], new);
    if (new != 0)
        server->workers[index]->visibility.commit_unseen = true;
    else if (!server->commits.has_counter)
        become_visible(server->workers[index]);
}

void visibility_after_statement(Worker *worker) {
    const bool keeps_snapshot =
        worker->visibility.snapshot_checked && worker->execution.registers[INPUT_REPEATABLE] != 0;
    worker->visibility.snapshot_checked = true;
    if (!keeps_snapshot && worker->visibility.commits_seen < worker->visibility.commits_due)
        report_incorrect(
            worker->server, NULL, "does every end of an XID invalidate what is cached?",
            "a snapshot missed a commit that was acknowledged before it was requested");
    if (worker->server->audit != NULL)
        audit_after_statement(worker);
}

void visibility_before_commit(Worker *worker) {
    const Server *server = worker->server;
    const bool must_flush = worker->visibility.commit_unseen &&
                            worker->execution.registers[INPUT_SYNCHRONOUS_COMMIT] != 0 &&
                            server_syncs(server);
    worker->visibility.needs_flush_from = must_flush ? server->machine.now : 0;
}

void visibility_after_transaction(Worker *worker, bool aborted) {
    if (worker->server->audit != NULL)
        audit_after_transaction(worker);
    if (!aborted && worker->server->flushed_from < worker->visibility.needs_flush_from)
        report_incorrect(worker->server, NULL,
                         "does every path through XLogFlush wait for a flush that began after the "
                         "commit record was inserted?",
                         "a synchronous commit was acknowledged before its WAL was flushed");
    if (worker->visibility.commit_unseen && !aborted)
        report_incorrect(worker->server, NULL,
                         "does every path through a commit clear the backend's XID?",
                         "a commit was acknowledged while snapshots still took it to be running");
    worker->visibility.commit_unseen = worker->visibility.snapshot_checked = false;
}

void visibility_on_reply(const Worker *worker) {
    Server *server = worker->server;
    if (worker->visibility.own_commit > server->commits.acknowledged)
        server->commits.acknowledged = worker->visibility.own_commit;
}
