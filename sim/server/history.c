#include "server/history.h"

#include <gsl/gsl_randist.h>
#include <math.h>

#include "server/relations.h"
#include "server/xid_age.h"

/* Fewer repeats than this may be chance. */
enum { TELLING_REPEATS = 4 };

/* More than this would not fit on the pages that the model reads anyway. */
static const double MAX_VERSIONS = 1e5;

typedef struct TableHistory {
    uint64_t writes;
    uint64_t depths;  /* summed over the writes */
    uint64_t repeats; /* writes to the same row as the write before, by another transaction */
    uint64_t last_row;
    int64_t last_xid;
    uint64_t variants_seen[TABLE_VARIANTS / 64]; /* a bit for each table that its name stands for */
    uint32_t variants;
} TableHistory;

struct History {
    TableHistory *tables;
    int64_t first_xid;
    int64_t latest_xid;
    int64_t most_dead; /* versions that one scan has met */
};

void history_init(Server *server) {
    server->history = NEW(server->arena, History);
    server->history->tables =
        NEW_ARRAY(server->arena, TableHistory, server->config->catalog->tables.count);
}

void history_add_write(const Worker *worker, int64_t xid) {
    History *history = worker->server->history;
    if (worker->cursor.plan->table == NOBODY || xid <= 0)
        return;
    TableHistory *table = &history->tables[worker->cursor.plan->table];
    const uint64_t row = cursor_row_key(&worker->cursor);
    const uint64_t variant = worker->cursor.key.variant % TABLE_VARIANTS;
    uint64_t *seen = &table->variants_seen[variant / 64];
    table->variants += (*seen >> variant % 64 & 1) == 0;
    *seen |= UINT64_C(1) << variant % 64;
    table->writes++;
    table->depths += worker->savepoint_depth;
    table->repeats += row == table->last_row && xid != table->last_xid;
    table->last_row = row;
    table->last_xid = xid;
    history->first_xid = history->first_xid == 0 ? xid : history->first_xid;
    history->latest_xid = later(history->latest_xid, xid);
}

/* NULL if nothing has written the current table. */
static const TableHistory *history_of(const Worker *worker) {
    const TableId id = worker->cursor.plan->table;
    const TableHistory *table = id != NOBODY ? &worker->server->history->tables[id] : NULL;
    return table != NULL && table->writes > 0 ? table : NULL;
}

static double writes_per_xid(const Worker *worker, const TableHistory *table) {
    const History *history = worker->server->history;
    return (double)table->writes / (double)(history->latest_xid - history->first_xid + 1);
}

/* If one write in n hits the row of the write before, the writes fall on about n rows. */
static double rows_written(const Worker *worker, const TableHistory *table) {
    const double rows = (double)worker->cursor.plan->rows * table->variants;
    return table->repeats >= TELLING_REPEATS
               ? fmin((double)table->writes / (double)table->repeats, rows)
               : rows;
}

static double share_read(const Worker *worker, const TableHistory *table) {
    return fmin((double)worker->cursor.plan->facts[FACT_ROWS_READ] / rows_written(worker, table),
                1);
}

int64_t history_recent_versions(const Worker *worker, int64_t xids) {
    const TableHistory *table = history_of(worker);
    if (table == NULL || xids <= 0)
        return 0;
    const gsl_rng generator = random_as_gsl(&worker->server->machine.random);
    return gsl_ran_poisson(
        &generator, fmin((double)xids * writes_per_xid(worker, table) * share_read(worker, table),
                         MAX_VERSIONS));
}

int64_t history_dead_versions(const Worker *worker) {
    const TableHistory *table = history_of(worker);
    if (table == NULL)
        return 0;
    /* A queue's consumer starts at its head, where all the finished jobs lie. */
    const TableUse *use = worker->cursor.plan->use;
    const double share = use->skips_locked && use->action <= ROW_LOCK ? 1.0 / table->variants
                                                                      : share_read(worker, table);
    const int64_t dead = (int64_t)((double)xid_age_of_horizon(worker->server) *
                                   writes_per_xid(worker, table) * share);
    worker->server->history->most_dead = later(worker->server->history->most_dead, dead);
    return dead;
}

int64_t history_take_most_dead(const Server *server) {
    const int64_t dead = server->history->most_dead;
    server->history->most_dead = 0;
    return dead;
}

int64_t history_page_age(const Worker *worker) {
    const TableHistory *table = history_of(worker);
    if (table == NULL)
        return 0;
    const double pages = fmin((double)worker->cursor.plan->heap_pages * table->variants,
                              rows_written(worker, table));
    /* One page is changed by the transaction just before, and many by one ever further back. */
    return random_exponential(&worker->server->machine.random,
                              fmax(pages / writes_per_xid(worker, table) - 1, 0));
}

int64_t history_writer_depth(const Worker *worker) {
    const TableHistory *table = history_of(worker);
    if (table == NULL)
        return 0;
    return (
        int64_t)((table->depths + random_below(&worker->server->machine.random, table->writes)) /
                 table->writes);
}
