#include "server/visibility.h"

#include "server/shmem.h"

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
    if ((old != 0) == (new != 0))
        return;
    server->fields[field].nonzero += new != 0 ? 1 : UINT32_MAX;
    if (index >= server->backend_count)
        return;
    if (new != 0)
        server->workers[index]->visibility.commit_unseen = true;
    else if (!server->commits.has_counter)
        become_visible(server->workers[index]);
}

static void report(const Worker *worker, const char *problem) {
    if (worker->server->counters->incorrect == NULL)
        worker->server->counters->incorrect = problem;
}

void visibility_after_statement(Worker *worker) {
    if (worker->visibility.snapshot_checked && worker->execution.registers[INPUT_REPEATABLE] != 0)
        return;
    worker->visibility.snapshot_checked = true;
    if (worker->visibility.commits_seen < worker->visibility.commits_due)
        report(worker, "a snapshot missed a commit that was acknowledged before it was requested");
}

void visibility_after_transaction(Worker *worker, bool aborted) {
    if (worker->visibility.commit_unseen && !aborted)
        report(worker, "a commit was acknowledged while snapshots still took it to be running");
    worker->visibility.commit_unseen = worker->visibility.snapshot_checked = false;
}

void visibility_on_reply(const Worker *worker) {
    Server *server = worker->server;
    if (worker->visibility.own_commit > server->commits.acknowledged)
        server->commits.acknowledged = worker->visibility.own_commit;
}
