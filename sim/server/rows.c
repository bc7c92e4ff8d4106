#include "server/rows.h"

#include "server/history.h"
#include "server/keyed_table.h"
#include "server/lock_order.h"
#include "server/relations.h"

/*
 * So many rows that nobody holds are remembered, each in the place that its key gives it. Hint bits
 * need only the last few.
 */
enum { REMEMBERED_ROWS = 1 << 15, REMEMBERED_FOR_HINTS = 1 << 8 };

enum { CLOG_XACTS_PER_LSN_GROUP = 32 };

typedef enum Presence { PRESENCE_UNKNOWN, PRESENT, ABSENT } Presence;

struct RowClaim {
    Row *row;
    Worker *worker;
    const Statement *taker; /* that gave it its mode */
    int64_t xid;
    int64_t subxid; /* or 0 */
    Epoch epoch;
    LockMode mode;
    Presence leaves; /* the row, if it changes it */
    bool is_parent;  /* of a row that the transaction has written */
    bool inserts;    /* so only other inserts can see it */
    RowClaim *next_on_row;
    RowClaim *next_of_worker;
};

/* What committed transactions did to a row. Commits are numbered as in visibility.h. */
typedef struct RowPast {
    uint64_t key;
    uint64_t changed_by;
    uint64_t key_changed_by;
    int64_t lsn_group; /* of its latest commit's XID */
    uint32_t unhinted;
    Presence presence;
} RowPast;

/* It exists while it is claimed or awaited. */
struct Row {
    Keyed keyed;
    RowClaim *claims;
    uint32_t watchers; /* who found it taken, and will try again */
    uint32_t version;
    uint32_t children; /* that have been committed */
    RowPlace place;
    const Statement *awaited_taker; /* of the claim that was last in somebody's way */
    RowPast past;
};

struct RowTable {
    KeyedTable rows;
    RowClaim *spare;
    RowPast *remembered;
    uint64_t place_mask;
};

static bool asks_for_the_past(const Config *config) {
    bool asks = config->settings.isolation == ISOLATION_REPEATABLE_READ;
    VEC_EACH (const Statement *const, statement, config->catalog->statements) {
        asks |= (*statement)->isolation == ISOLATION_REPEATABLE_READ ||
                (*statement)->assignment.param != NULL;
        VEC_EACH (const TableUse, use, (*statement)->uses)
            asks |= use->on_conflict != CONFLICT_FAILS;
    }
    return asks;
}

void rows_init(Server *server) {
    server->rows = NEW(server->arena, RowTable);
    server->rows->rows = keyed_table_new(server->arena, sizeof(Row));
    const size_t count = asks_for_the_past(server->config) ? REMEMBERED_ROWS : REMEMBERED_FOR_HINTS;
    server->rows->remembered = NEW_ARRAY(server->arena, RowPast, count);
    server->rows->place_mask = count - 1;
    lock_order_init(server);
}

static bool is_lockable(const Worker *worker) {
    const TableId table = worker->cursor.plan->table;
    return table != NOBODY && !config_frees(worker->server->config, WHAT_IF_ROWS, (uint32_t)table);
}

static RowPast recalled(const RowTable *table, uint64_t key) {
    const RowPast *past = &table->remembered[key & table->place_mask];
    return past->key == key ? *past : (RowPast){.key = key};
}

static Row *current_row(const Worker *worker) {
    const Cursor *cursor = &worker->cursor;
    Row *row = keyed_table_enter(&worker->server->rows->rows, cursor_row_key(cursor));
    if (row->claims == NULL && row->watchers == 0) {
        row->past = recalled(worker->server->rows, row->keyed.key);
        row->place = (RowPlace){cursor->plan->table, cursor->key.number + cursor->row_offset};
    }
    return row;
}

static void forget_if_unused(RowTable *table, Row *row) {
    if (row->claims != NULL || row->watchers > 0)
        return;
    if (row->past.presence != PRESENCE_UNKNOWN)
        table->remembered[row->keyed.key & table->place_mask] = row->past;
    keyed_table_remove(&table->rows, &row->keyed);
}

static void stop_watching(Worker *worker) {
    Row *row = worker->rows.awaited;
    if (row == NULL)
        return;
    worker->rows.awaited = NULL;
    row->watchers--;
    forget_if_unused(worker->server->rows, row);
}

/* A subtransaction that has been waited for and is still in the way has passed to its parent. */
static int64_t await(Worker *worker, const RowClaim *other) {
    RowHolder *self = &worker->rows;
    if (self->awaited != other->row) {
        stop_watching(worker);
        self->awaited = other->row;
        self->awaited_table = worker->cursor.plan->table;
        self->awaited_version = other->row->version;
        self->awaited_children = other->row->children;
        self->awaited_xid = 0;
        other->row->watchers++;
        lock_order_add_wait(worker->server);
        for (const RowClaim *own = self->claims; own != NULL; own = own->next_of_worker)
            if (!own->inserts &&
                lock_order_add_pair(worker->server, own->row->place, other->row->place))
                break;
    }
    other->row->awaited_taker = other->taker;
    const bool is_known = self->awaited_xid == other->subxid || self->awaited_xid == other->xid;
    return self->awaited_xid = other->subxid == 0 || is_known ? other->xid : other->subxid;
}

/* The worker's newest claim on the row, or NULL. */
static RowClaim *own_claim(const Row *row, const Worker *worker) {
    RowClaim *claim = row != NULL ? row->claims : NULL;
    while (claim != NULL && claim->worker != worker)
        claim = claim->next_on_row;
    return claim;
}

/* Each savepoint has a claim of its own, which includes the one before it. */
static RowClaim *add_claim(Row *row, Worker *worker, LockMode mode, int64_t xid) {
    RowTable *table = worker->server->rows;
    RowClaim *claim = own_claim(row, worker);
    if (claim == NULL || claim->epoch != worker->transaction.epoch) {
        const RowClaim before = claim != NULL ? *claim : (RowClaim){.row = row, .worker = worker};
        claim = table->spare != NULL ? table->spare : NEW(worker->server->arena, RowClaim);
        table->spare = claim->next_of_worker;
        *claim = before;
        claim->xid = xid;
        claim->subxid = worker->transaction.subxid;
        claim->epoch = worker->transaction.epoch;
        claim->next_on_row = row->claims;
        claim->next_of_worker = worker->rows.claims;
        row->claims = worker->rows.claims = claim;
        lock_order_add_claim(worker->server, table->rows.count);
    }
    if (LOCK_CONFLICTS[mode] > LOCK_CONFLICTS[claim->mode]) {
        claim->mode = mode;
        claim->taker = worker->request->statement;
    }
    return claim;
}

/* The oldest claim of another worker that is in the way. An insert waits only for changes. */
static const RowClaim *claim_in_the_way(const Row *row, const Worker *worker, LockMode mode) {
    const RowClaim *found = NULL;
    for (const RowClaim *claim = row->claims; claim != NULL; claim = claim->next_on_row)
        if (claim->worker != worker && (found == NULL || found->worker == claim->worker) &&
            (mode == LOCK_NONE ? claim->leaves != PRESENCE_UNKNOWN
                               : lock_conflicts(mode, lock_mode_bit(claim->mode))))
            found = claim;
    return found;
}

static bool changed_while_awaited(const Worker *worker, const Row *row) {
    return row != NULL && worker->rows.awaited == row &&
           row->version != worker->rows.awaited_version;
}

bool row_exists(const Worker *worker) {
    const Cursor *cursor = &worker->cursor;
    const TableUse *use = cursor->plan->use;
    const RowTable *table = worker->server->rows;
    const Row *row = keyed_table_find(&table->rows, cursor_row_key(cursor));
    const RowClaim *own = own_claim(row, worker);
    if (use == NULL || (use->on_conflict == CONFLICT_FAILS && !changed_while_awaited(worker, row)))
        return false;
    const Presence presence = own != NULL && own->leaves != PRESENCE_UNKNOWN ? own->leaves
                              : row != NULL                                  ? row->past.presence
                                            : recalled(table, cursor_row_key(cursor)).presence;
    if (presence != PRESENCE_UNKNOWN)
        return presence == PRESENT;
    /* A table's rows are numbered by their keys. An upsert is mostly for a row that is there. */
    return use->on_conflict == CONFLICT_UPDATES ||
           (worker->server->config->tables[use->table].declared &&
            cursor->key.number < cursor->plan->rows);
}

static int64_t fail(Worker *worker, Failure failure) {
    worker->transaction.failure = failure;
    return NOBODY;
}

static bool is_too_new(const Worker *worker, uint64_t commit) {
    return worker->execution.registers[INPUT_REPEATABLE] != 0 &&
           commit > worker->visibility.commits_seen;
}

static int64_t claim_key(Worker *worker, Row *row, int64_t xid) {
    const RowClaim *other = claim_in_the_way(row, worker, LOCK_NONE);
    if (other != NULL)
        return await(worker, other);
    if (!row_exists(worker)) {
        RowClaim *claim = add_claim(row, worker, LOCK_ACCESS_EXCLUSIVE, xid);
        claim->inserts |= claim->leaves == PRESENCE_UNKNOWN;
        claim->leaves = PRESENT;
        return 0;
    }
    if (worker->cursor.plan->use->on_conflict == CONFLICT_FAILS)
        return fail(worker, FAILURE_CONSTRAINT);
    return is_too_new(worker, row->past.changed_by) ? fail(worker, FAILURE_SERIALIZATION) : 0;
}

/* It would take the row from under a child that it has waited for, and no cascade can see to that.
 */
static bool would_orphan(const Worker *worker, const Row *row) {
    if (worker->rows.awaited != row || worker->rows.awaited_children == row->children)
        return false;
    bool only_looks = false;
    VEC_EACH (const Statement, action, worker->request->statement->nested)
        only_looks |= action->uses.count > 0 && action->uses.items[0].action == ROW_KEY_SHARE &&
                      action->uses.items[0].rows == 0;
    return only_looks || worker->execution.registers[INPUT_REPEATABLE] != 0;
}

static int64_t claim_version(Worker *worker, Row *row, LockMode mode, int64_t xid) {
    const AccessPlan *plan = worker->cursor.plan;
    const RowPast *past = &row->past;
    /* A queue's row is drawn at random, and stands for one that nobody has touched. */
    const bool is_any = plan->use->skips_locked && plan->use->selection != SELECT_KEY;
    /* A version that the transaction wrote itself is never too new for it. */
    const RowClaim *own = own_claim(row, worker);
    const bool is_own = own != NULL && own->leaves != PRESENCE_UNKNOWN;
    if (!is_any && !is_own &&
        is_too_new(worker, mode == LOCK_ACCESS_SHARE ? past->key_changed_by : past->changed_by))
        return fail(worker, FAILURE_SERIALIZATION);
    if (changed_while_awaited(worker, row) && past->presence == ABSENT)
        return plan->use->must_exist ? fail(worker, FAILURE_CONSTRAINT) : 0;
    const RowClaim *other = claim_in_the_way(row, worker, mode);
    if (other != NULL && other->inserts && plan->use->action != ROW_INSERT)
        return 0;
    if (other != NULL)
        return plan->use->nowait         ? fail(worker, FAILURE_TIMEOUT)
               : plan->use->skips_locked ? other->xid
                                         : await(worker, other);
    RowClaim *claim = add_claim(row, worker, mode, xid);
    if (plan->facts[FACT_UPDATES] != 0 || plan->facts[FACT_DELETES] != 0) {
        /* A row that is given another key is gone from under this one. */
        claim->leaves = mode == LOCK_ACCESS_EXCLUSIVE &&
                                (plan->facts[FACT_DELETES] != 0 ||
                                 strings_meet(&plan->use->changed_columns, &plan->use->key_columns))
                            ? ABSENT
                            : PRESENT;
    }
    claim->is_parent |= plan->use->must_exist;
    return claim->leaves == ABSENT && would_orphan(worker, row) ? fail(worker, FAILURE_CONSTRAINT)
                                                                : 0;
}

int64_t row_claim(Worker *worker, LockMode mode, int64_t xid) {
    const int64_t *facts = worker->cursor.plan->facts;
    int64_t answer = 0;
    if (is_lockable(worker)) {
        Row *row = current_row(worker);
        answer =
            mode == LOCK_NONE ? claim_key(worker, row, xid) : claim_version(worker, row, mode, xid);
        if (worker->rows.awaited != row)
            forget_if_unused(worker->server->rows, row);
        else if (answer == 0 || answer == NOBODY)
            stop_watching(worker);
    }
    if (answer == 0 && mode != LOCK_NONE && (facts[FACT_UPDATES] != 0 || facts[FACT_DELETES] != 0))
        history_add_write(worker, xid);
    return answer;
}

const Statement *row_taker(const Worker *worker) {
    return worker->rows.awaited->awaited_taker;
}

uint32_t row_version(const Worker *worker) {
    const Row *row = worker->rows.awaited;
    return row != NULL ? row->version : 0;
}

uint32_t row_unhinted_versions(const Worker *worker) {
    Row *row = current_row(worker);
    /* A backend keeps the last commit that it looked up, with the LSN as it was then. So one that
     * changes a row twice running can hint the version before its own. */
    if (row->past.unhinted == 2 && row->past.changed_by == worker->visibility.own_commit &&
        row->past.changed_by == worker->server->commits.visible)
        row->past.unhinted = 1;
    const uint32_t unhinted = row->past.unhinted;
    const bool is_flushed_or_passed =
        worker->server->xids.newest / CLOG_XACTS_PER_LSN_GROUP >
        row->past.lsn_group + 1 + row->watchers / CLOG_XACTS_PER_LSN_GROUP;
    if (is_flushed_or_passed || claim_in_the_way(row, worker, LOCK_NONE) != NULL)
        row->past.unhinted = 0;
    forget_if_unused(worker->server->rows, row);
    return is_flushed_or_passed ? 0 : unhinted;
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

/* The newest claim comes first, and tells what became of the row. */
static void commit_change(const Worker *worker, const RowClaim *claim) {
    Row *row = claim->row;
    const uint64_t commit = worker->visibility.own_commit;
    row->children += claim->is_parent;
    if (claim->leaves == PRESENCE_UNKNOWN || (row->past.changed_by == commit && commit != 0))
        return;
    row->version++;
    const int64_t group = claim->xid / CLOG_XACTS_PER_LSN_GROUP;
    row->past.unhinted = worker->execution.registers[INPUT_SYNCHRONOUS_COMMIT] != 0 ? 0
                         : group > row->past.lsn_group                              ? 1
                                                       : row->past.unhinted + 1;
    row->past.lsn_group = later(row->past.lsn_group, group);
    row->past.presence = claim->leaves;
    row->past.changed_by = commit;
    if (claim->mode == LOCK_ACCESS_EXCLUSIVE && !claim->inserts)
        row->past.key_changed_by = commit;
}

void rows_unlock(Worker *worker) {
    RowTable *table = worker->server->rows;
    const Transaction *transaction = &worker->transaction;
    stop_watching(worker);
    while (worker->rows.claims != NULL && worker->rows.claims->epoch >= transaction->undone_from) {
        RowClaim *claim = worker->rows.claims;
        Row *row = claim->row;
        RowClaim **link = &row->claims;
        while (*link != claim)
            link = &(*link)->next_on_row;
        *link = claim->next_on_row;
        if (!transaction->is_aborting && transaction->undone_from == 0)
            commit_change(worker, claim);
        worker->rows.claims = claim->next_of_worker;
        claim->next_of_worker = table->spare;
        table->spare = claim;
        forget_if_unused(table, row);
    }
}
