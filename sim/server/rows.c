#include "server/rows.h"

#include "machine/scheduler.h"
#include "machine/speed.h"
#include "server/waiting.h"

struct Row {
    uint64_t key; /* a hash of the table and the key's values */
    Worker *holder;
    Waiters waiters;
    Row *next_in_bucket;
    Row *next_held;
};

/* Only the rows that are locked now are in it. */
struct RowTable {
    Row **buckets;
    uint64_t mask;
    Row *spare;
};

void rows_init(Server *server) {
    uint64_t buckets = 1024;
    while (buckets < 4 * (uint64_t)server->backend_count)
        buckets *= 2;
    server->rows = NEW(server->arena, RowTable);
    server->rows->buckets = NEW_ARRAY(server->arena, Row *, buckets);
    server->rows->mask = buckets - 1;
}

static Row **find_row(const Server *server, uint64_t key) {
    Row **link = &server->rows->buckets[key & server->rows->mask];
    while (*link != NULL && (*link)->key != key)
        link = &(*link)->next_in_bucket;
    return link;
}

static void give(Row *row, Worker *worker) {
    row->holder = worker;
    row->next_held = worker->rows.held;
    worker->rows.held = row;
    worker->rows.awaited = NULL;
}

static bool would_deadlock(const Worker *worker, const Row *row) {
    while (row != NULL && row->holder != worker)
        row = row->holder->rows.awaited;
    return row != NULL;
}

bool row_lock(Worker *worker, const Step *step) {
    Server *server = worker->server;
    const Statement *statement = worker->request->statement;
    const WhatIf what_if = server->config->what_if;
    if (statement->table == NOBODY ||
        (what_if.kind == WHAT_IF_ROWS && what_if.subject == (uint32_t)statement->table))
        return false;
    Row **link = find_row(server, worker->request->key);
    Row *row = *link;
    if (row == NULL) {
        row = server->rows->spare != NULL ? server->rows->spare : NEW(server->arena, Row);
        server->rows->spare = row->next_held;
        *row = (Row){.key = worker->request->key};
        give(*link = row, worker);
    }
    if (row->holder == worker)
        return false;
    if (would_deadlock(worker, row))
        return STOP(server, statement->origin,
                    "pgbench would abort here too; lock rows in one order",
                    "deadlock between transactions over rows of %.100s",
                    server->config->catalog->tables.items[statement->table]);
    waiters_append(&row->waiters, worker);
    worker->rows.awaited = row;
    worker_wait(worker, step, server->costs[COST_SEMAPHORE_WAIT]);
    return true;
}

bool rows_unlock(Worker *worker) {
    Server *server = worker->server;
    while (worker->rows.held != NULL) {
        Row *row = worker->rows.held;
        worker->rows.held = row->next_held;
        Worker *heir = waiters_take(&row->waiters);
        if (heir != NULL) {
            give(row, heir);
            process_wake(&server->machine, &heir->process, worker->process.cpu, WAKE_PLAIN);
            process_work(&server->machine, &worker->process, server->costs[COST_SEMAPHORE_POST]);
            break;
        }
        *find_row(server, row->key) = row->next_in_bucket;
        row->next_held = server->rows->spare;
        server->rows->spare = row;
    }
    return worker->rows.held == NULL;
}
