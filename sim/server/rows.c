#include "server/rows.h"

#include "machine/scheduler.h"
#include "machine/speed.h"
#include "server/waiting.h"

struct Row {
    uint64_t key; /* a hash of the table and the key's values */
    Backend *holder;
    Waiters waiters;
    Row *next_in_bucket;
    Row *next_held;
};

void rows_init(Server *server) {
    uint64_t buckets = 1024;
    while (buckets < 4 * (uint64_t)server->backend_count)
        buckets *= 2;
    server->row_buckets = NEW_ARRAY(server->arena, Row *, buckets);
    server->row_mask = buckets - 1;
}

static Row **find_row(const Server *server, uint64_t key) {
    Row **link = &server->row_buckets[key & server->row_mask];
    while (*link != NULL && (*link)->key != key)
        link = &(*link)->next_in_bucket;
    return link;
}

static void give(Row *row, Backend *backend) {
    row->holder = backend;
    row->next_held = backend->rows;
    backend->rows = row;
    backend->awaited_row = NULL;
}

static bool would_deadlock(const Backend *backend, const Row *row) {
    while (row != NULL && row->holder != backend)
        row = row->holder->awaited_row;
    return row != NULL;
}

bool row_lock(Backend *backend, const Step *step) {
    Server *server = backend->server;
    const Statement *statement = backend->request->statement;
    const WhatIf what_if = server->config->what_if;
    if (statement->table == NOBODY ||
        (what_if.kind == WHAT_IF_ROWS && what_if.subject == (uint32_t)statement->table))
        return false;
    Row **link = find_row(server, backend->request->key);
    Row *row = *link;
    if (row == NULL) {
        row = server->spare_rows != NULL ? server->spare_rows : NEW(server->arena, Row);
        server->spare_rows = row->next_held;
        *row = (Row){.key = backend->request->key};
        give(*link = row, backend);
    }
    if (row->holder == backend)
        return false;
    if (would_deadlock(backend, row))
        return STOP(server, statement->origin,
                    "pgbench would abort here too; lock rows in one order",
                    "deadlock between transactions over rows of %.100s",
                    server->config->catalog->tables.items[statement->table]);
    waiters_append(&row->waiters, backend);
    backend->awaited_row = row;
    backend_wait(backend, step, server->costs[COST_SEMAPHORE_WAIT]);
    return true;
}

bool rows_unlock(Backend *backend) {
    Server *server = backend->server;
    while (backend->rows != NULL) {
        Row *row = backend->rows;
        backend->rows = row->next_held;
        Backend *heir = waiters_take(&row->waiters);
        if (heir != NULL) {
            give(row, heir);
            process_wake(&server->machine, &heir->process, backend->process.cpu, WAKE_PLAIN);
            process_work(&server->machine, &backend->process, server->costs[COST_SEMAPHORE_POST]);
            break;
        }
        *find_row(server, row->key) = row->next_in_bucket;
        row->next_held = server->spare_rows;
        server->spare_rows = row;
    }
    return backend->rows == NULL;
}
