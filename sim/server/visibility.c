#include "server/visibility.h"

static void become_visible(Backend *backend) {
    if (backend->commit_unseen)
        backend->own_commit = ++backend->server->commits_visible;
    backend->commit_unseen = false;
}

void visibility_on_read(Backend *backend, FieldId field) {
    if (backend->server->program->fields.items[field].orders_commits)
        backend->commits_seen = backend->server->commits_visible;
}

void visibility_on_write(Backend *backend, FieldId field, uint32_t index, int64_t old,
                         int64_t new) {
    Server *server = backend->server;
    if (server->program->fields.items[field].orders_commits) {
        become_visible(backend);
        return;
    }
    if ((old != 0) == (new != 0))
        return;
    server->fields[field].nonzero += new != 0 ? 1 : UINT32_MAX;
    if (index >= server->backend_count)
        return;
    if (new != 0)
        server->backends[index].commit_unseen = true;
    else if (!server->has_commit_counter)
        become_visible(&server->backends[index]);
}

static void report(const Backend *backend, const char *problem) {
    if (backend->server->counters->incorrect == NULL)
        backend->server->counters->incorrect = problem;
}

void visibility_after_statement(Backend *backend) {
    if (backend->snapshot_checked && backend->registers[INPUT_REPEATABLE] != 0)
        return;
    backend->snapshot_checked = true;
    if (backend->commits_seen < backend->commits_due)
        report(backend, "a snapshot missed a commit that was acknowledged before it was requested");
}

void visibility_after_transaction(Backend *backend) {
    if (backend->commit_unseen && !backend->aborting)
        report(backend, "a commit was acknowledged while snapshots still took it to be running");
    backend->commit_unseen = backend->snapshot_checked = false;
}

void visibility_on_reply(const Backend *backend) {
    Server *server = backend->server;
    if (backend->own_commit > server->commits_acknowledged)
        server->commits_acknowledged = backend->own_commit;
}
