#include "server/rows.h"

#include "server/history.h"
#include "server/keyed_table.h"
#include "server/relations.h"

struct RowClaim {
    Row *row;
    Worker *worker;
    int64_t xid;
    bool exclusive;
    bool updates;
    RowClaim *next_on_row;
    RowClaim *next_of_worker;
};

/* It exists while it is claimed or awaited. */
struct Row {
    Keyed keyed;
    RowClaim *claims;
    uint32_t watchers; /* who found it taken, and will try again */
    uint32_t version;
};

struct RowTable {
    KeyedTable rows;
    RowClaim *spare;
};

void rows_init(Server *server) {
    server->rows = NEW(server->arena, RowTable);
    server->rows->rows = keyed_table_new(server->arena, sizeof(Row));
}

static bool is_lockable(const Worker *worker) {
    const TableId table = worker->cursor.plan->table;
    return table != NOBODY && !config_frees(worker->server->config, WHAT_IF_ROWS, (uint32_t)table);
}

static RowClaim *own_claim(Row *row, Worker *worker) {
    RowTable *table = worker->server->rows;
    for (RowClaim *claim = row->claims; claim != NULL; claim = claim->next_on_row)
        if (claim->worker == worker)
            return claim;
    RowClaim *claim = table->spare != NULL ? table->spare : NEW(worker->server->arena, RowClaim);
    table->spare = claim->next_of_worker;
    *claim = (RowClaim){.row = row,
                        .worker = worker,
                        .xid = NOBODY,
                        .next_on_row = row->claims,
                        .next_of_worker = worker->rows.claims};
    row->claims = worker->rows.claims = claim;
    return claim;
}

static const RowClaim *claim_in_the_way(const Row *row, const Worker *worker, bool exclusive) {
    for (const RowClaim *claim = row->claims; claim != NULL; claim = claim->next_on_row)
        if (claim->worker != worker && (exclusive || claim->exclusive))
            return claim;
    return NULL;
}

static void forget_if_unused(RowTable *table, Row *row) {
    if (row->claims == NULL && row->watchers == 0)
        keyed_table_remove(&table->rows, &row->keyed);
}

static void watch(Worker *worker, Row *row) {
    Row *before = worker->rows.awaited;
    if (before == row)
        return;
    worker->rows.awaited = row;
    if (row != NULL) {
        row->watchers++;
        worker->rows.awaited_table = worker->cursor.plan->table;
    }
    if (before != NULL) {
        before->watchers--;
        forget_if_unused(worker->server->rows, before);
    }
}

int64_t row_claim(Worker *worker, LockMode mode, int64_t xid) {
    const int64_t *facts = worker->cursor.plan->facts;
    const bool updates = facts[FACT_UPDATES] != 0 || facts[FACT_DELETES] != 0;
    if (is_lockable(worker)) {
        Row *row = keyed_table_enter(&worker->server->rows->rows, cursor_row_key(&worker->cursor));
        const RowClaim *other = claim_in_the_way(row, worker, mode != LOCK_SHARED);
        if (other != NULL) {
            watch(worker, facts[FACT_SKIPS_LOCKED] != 0 ? NULL : row);
            return other->xid;
        }
        RowClaim *claim = own_claim(row, worker);
        claim->xid = xid != 0 ? xid : NOBODY;
        claim->exclusive |= mode != LOCK_SHARED;
        claim->updates |= updates;
        watch(worker, NULL);
    }
    if (updates)
        history_add_write(worker, xid);
    return 0;
}

uint32_t row_version(const Worker *worker) {
    const Row *row = worker->rows.awaited;
    return row != NULL ? row->version : 0;
}

uint32_t row_claims(const Worker *worker, bool own) {
    const Row *row = keyed_table_find(&worker->server->rows->rows, cursor_row_key(&worker->cursor));
    uint32_t claims = 0;
    for (const RowClaim *claim = row != NULL ? row->claims : NULL; claim != NULL;
         claim = claim->next_on_row)
        claims += (claim->worker == worker) == own;
    return claims;
}

bool rows_are_awaited(const Worker *worker) {
    for (const RowClaim *claim = worker->rows.claims; claim != NULL; claim = claim->next_of_worker)
        if (claim->row->watchers > 0)
            return true;
    return false;
}

void rows_unlock(Worker *worker) {
    RowTable *table = worker->server->rows;
    while (worker->rows.claims != NULL) {
        RowClaim *claim = worker->rows.claims;
        Row *row = claim->row;
        RowClaim **link = &row->claims;
        while (*link != claim)
            link = &(*link)->next_on_row;
        *link = claim->next_on_row;
        row->version += claim->updates;
        worker->rows.claims = claim->next_of_worker;
        claim->next_of_worker = table->spare;
        table->spare = claim;
        forget_if_unused(table, row);
    }
}
