#include "server/planner.h"

#include <assert.h>
#include <math.h>

enum { PAGE_HEADER_BYTES = 24, TUPLE_HEADER_BYTES = 24, LINE_POINTER_BYTES = 4, ALIGNMENT = 8 };

/* The costs were measured on a table with so many. */
enum { USUAL_COLUMNS = 4 };

/*
 * Under many clients a hot page fills with versions that cannot be pruned yet, and its rows move to
 * new pages. Measured on 15: after 6 s of TPC-B, 16 to 200 clients had spread the 200 tellers over
 * one page for every 1.1 to 2.6 clients, and 64 had spread the 20 branches over 14 pages.
 */
enum { CLIENTS_PER_UPDATED_PAGE = 3 };

/* PostgreSQL's default from 14 on. */
static const double CHECKPOINT_COMPLETION_TARGET = 0.9;

/* Measured: the bytes that TPC-B logs for each update of its large table, without images. */
static const double WAL_OF_AN_UPDATE = 450;
enum { IMAGE_ITERATIONS = 100 };

/* PostgreSQL's default costs: a page and a row of a sequential scan, and one look-up in an index.
 */
static const double SEQUENTIAL_PAGE_COST = 1;
static const double SEQUENTIAL_ROW_COST = 0.0125;
static const double LOOKUP_COST = 8.3;

static uint64_t divided_up(uint64_t amount, uint64_t unit) {
    assert(unit > 0);
    return (amount + unit - 1) / unit;
}

AccessPlan plan_without_statement(const Config *config) {
    AccessPlan plan = {.table = NOBODY,
                       .rows = 1,
                       .heap_pages = 1,
                       .rows_on_page = 1,
                       .leaf_pages = 1,
                       .rows_per_partition = 1};
    int64_t *facts = plan.facts;
    facts[FACT_EVICTS] = config->settings.shared_buffers > 0;
    facts[FACT_IN_RECOVERY] = config->role == SERVER_STANDBY;
    facts[FACT_UPDATES_PER_PRUNE] = 1;
    return plan;
}

static bool has_column(const Strings *columns, const char *name) {
    return name != NULL && strings_find(columns, name) < columns->count;
}

/* Where the schema does not name the key, any condition is taken to be on it. */
static bool restricts(const TableUse *use, const char *column) {
    return use->selection != SELECT_ALL && (column == NULL || has_column(&use->columns, column));
}

static bool is_pruned(const TableSpec *spec, const TableUse *use) {
    return spec->partitions > 0 &&
           (use->action == ROW_INSERT || has_column(&use->columns, spec->partition_key));
}

/*
 * A generic plan cannot prune while planning, so it looks dearer than a custom plan that can, and
 * PostgreSQL goes on planning. Otherwise it settles on the generic plan at the sixth execution.
 */
static bool prefers_custom_plan(const Config *config, const Statement *statement) {
    VEC_EACH (const TableUse, use, statement->uses)
        if (use->action != ROW_INSERT && is_pruned(&config->tables[use->table], use))
            return true;
    return false;
}

static AccessPlan plan_statement(const Config *config, const Statement *statement) {
    const Advisory *advisory = &statement->advisory;
    AccessPlan plan = plan_without_statement(config);
    int64_t *facts = plan.facts;
    plan.rows_found = statement->rows;
    plan.stated_time =
        statement->stated ? statement->cpu : config_statement_time(config, statement);
    facts[FACT_STATEMENT_ID] = statement->id;
    facts[FACT_RELATIONS] = (int64_t)statement->uses.count;
    facts[FACT_JOINS] = statement->joins;
    facts[FACT_IS_PREPARED] = statement->executes_prepared;
    plan.prefers_custom_plan = prefers_custom_plan(config, statement);
    facts[FACT_CALLS] = statement->call;
    facts[FACT_SEQUENCES] = statement->sequences;
    facts[FACT_SEQUENCE] = statement->sequence;
    facts[FACT_ADVISORY_MODE] = advisory->action == ADVISORY_NONE ? LOCK_NONE
                                : advisory->shared                ? LOCK_SHARED
                                                                  : LOCK_EXCLUSIVE;
    facts[FACT_ADVISORY_TRIES] = advisory->action == ADVISORY_TRY;
    facts[FACT_ADVISORY_UNLOCKS] = advisory->action == ADVISORY_UNLOCK;
    facts[FACT_ADVISORY_FOR_SESSION] = advisory->for_session;
    facts[FACT_RELEASES] =
        statement->savepoint == SAVEPOINT_RELEASE || statement->in_subtransaction;
    facts[FACT_ROLLS_BACK] = statement->savepoint == SAVEPOINT_ROLLBACK;
    return plan;
}

static void plan_geometry(const TableSpec *spec, uint64_t least_pages, AccessPlan *plan) {
    const uint64_t parts = spec->partitions > 0 ? spec->partitions : 1;
    const uint64_t row_bytes =
        divided_up(TUPLE_HEADER_BYTES + spec->row_bytes, ALIGNMENT) * ALIGNMENT +
        LINE_POINTER_BYTES;
    const uint64_t rows_per_page =
        (uint64_t)later((int64_t)((PAGE_BYTES - PAGE_HEADER_BYTES) / row_bytes), 1);
    int64_t *facts = plan->facts;
    plan->rows = spec->rows > 0 ? spec->rows : 1;
    plan->rows_per_partition = divided_up(plan->rows, parts);
    const uint64_t spread_rows = least_pages > 0 ? divided_up(plan->rows, least_pages) : plan->rows;
    plan->rows_on_page = spread_rows < rows_per_page ? spread_rows : rows_per_page;
    plan->heap_pages = parts * divided_up(plan->rows_per_partition, plan->rows_on_page);
    const uint64_t leaves = divided_up(plan->rows_per_partition, KEYS_PER_LEAF);
    plan->leaf_pages = parts * leaves;
    /* A root can hold somewhat more keys than the pages below it are filled with. */
    facts[FACT_LEVELS] = 2;
    for (uint64_t pages = leaves; pages > KEYS_PER_LEAF;
         pages = divided_up(pages, KEYS_PER_INNER_PAGE))
        facts[FACT_LEVELS]++;
    facts[FACT_INDEXES] = spec->indexes;
    facts[FACT_PARTITIONS] = spec->partitions;
    facts[FACT_IS_UNLOGGED] = spec->unlogged;
    facts[FACT_ROW_BYTES] = spec->row_bytes;
    facts[FACT_FURTHER_COLUMNS] = later((int64_t)spec->columns - USUAL_COLUMNS, 0);
    /* A page is pruned when it is nearly full, and the pages of a loaded table are full already. */
    facts[FACT_UPDATES_PER_PRUNE] = later((int64_t)(rows_per_page - plan->rows_on_page), 1);
}

/*
 * The first change to a page after a checkpoint logs the whole page. n updates spread over N pages
 * touch N (1 - exp(-n / N)) of them, and n is what fills the WAL between two checkpoints.
 */
static double share_with_image(uint64_t max_wal_size, uint64_t pages) {
    const double between_checkpoints = (double)max_wal_size / (1 + CHECKPOINT_COMPLETION_TARGET);
    double share = 1;
    for (int i = 0; i < IMAGE_ITERATIONS; i++) {
        const double per_page =
            between_checkpoints / (WAL_OF_AN_UPDATE + share * PAGE_BYTES) / (double)pages;
        share = -expm1(-per_page) / per_page;
    }
    return share;
}

static void plan_path(const TableSpec *spec, const Statement *statement, const TableUse *use,
                      AccessPlan *plan) {
    int64_t *facts = plan->facts;
    const uint64_t pages = divided_up(plan->rows_per_partition, plan->rows_on_page);
    const bool is_small = (double)pages * SEQUENTIAL_PAGE_COST +
                              (double)plan->rows_per_partition * SEQUENTIAL_ROW_COST <
                          LOOKUP_COST;
    /* `tables` does not say which columns the other indexes are on, so they serve any condition. */
    const bool has_index =
        spec->has_known_indexes
            ? use->has_index
            : spec->indexes > 0 && restricts(use, spec->indexes > 1 ? NULL : spec->key);
    /* A scan of a table whose size nobody gave would be a guess, and a note has priced it already.
     */
    const bool scans = is_small || (!has_index && spec->declared && !statement->stated);
    facts[FACT_USES_INDEX] = use->action != ROW_INSERT && !scans && spec->indexes > 0;
    facts[FACT_ROWS_READ] = (int64_t)(scans ? plan->rows_per_partition : use->rows);
    /* A nested loop searches its inner table once for each of the rows that a note gives. */
    const bool is_inner = use != statement->uses.items && use->selection == SELECT_SPREAD &&
                          use->action == ROW_READ && statement->rows_stated &&
                          statement->kind == STATEMENT_SELECT;
    if (facts[FACT_USES_INDEX] != 0 && is_inner)
        facts[FACT_ROWS_READ] *= statement->rows;
    facts[FACT_PAGES_READ] = (int64_t)(scans ? pages : divided_up(use->rows, plan->rows_on_page));
}

/* What all statements together do to one table. */
typedef struct Treatment {
    LockModes locks;
    bool is_updated;
    bool is_written;
} Treatment;

static Treatment *treatments_of(Arena *arena, const Catalog *catalog) {
    Treatment *treatments = NEW_ARRAY(arena, Treatment, catalog->tables.count);
    VEC_EACH (const Statement *const, statement, catalog->statements) {
        VEC_EACH (const TableUse, use, (*statement)->uses) {
            Treatment *treatment = &treatments[use->table];
            treatment->locks |= lock_mode_bit(use_table_lock(use));
            treatment->is_updated |= use_updates(use);
            treatment->is_written |= use_updates(use) || use->action == ROW_DELETE;
        }
    }
    return treatments;
}

static LockMode row_lock_of(const TableUse *use, bool changes_key) {
    static const LockMode MODES[] = {
        [ROW_KEY_SHARE] = LOCK_ACCESS_SHARE, [ROW_SHARE] = LOCK_SHARED,
        [ROW_NO_KEY_LOCK] = LOCK_EXCLUSIVE,  [ROW_LOCK] = LOCK_ACCESS_EXCLUSIVE,
        [ROW_UPDATE] = LOCK_EXCLUSIVE,       [ROW_DELETE] = LOCK_ACCESS_EXCLUSIVE,
        [ROW_INSERT] = LOCK_EXCLUSIVE};
    if (use->action == ROW_INSERT && use->selection != SELECT_KEY)
        return LOCK_NONE;
    return changes_key ? LOCK_ACCESS_EXCLUSIVE : MODES[use->action];
}

static void plan_use(const TableSpec *spec, const Statement *statement, const TableUse *use,
                     uint64_t least_pages, AccessPlan *plan) {
    int64_t *facts = plan->facts;
    plan->use = use;
    plan->table = use->table;
    plan->rows_found = use->rows;
    facts[FACT_INSERTS] = use->action == ROW_INSERT;
    facts[FACT_UPDATES] = use_updates(use);
    facts[FACT_DELETES] = use->action == ROW_DELETE;
    facts[FACT_SKIPS_LOCKED] = use->skips_locked;
    facts[FACT_IS_FILTERED] = use->selection != SELECT_ALL;
    facts[FACT_IS_PRUNED] = is_pruned(spec, use);
    const bool sets_key = spec->indexes > 0 && has_column(&use->changed_columns, spec->key);
    facts[FACT_CHANGES_INDEX] = sets_key || use->changes_index;
    facts[FACT_ROW_LOCK] = row_lock_of(use, use->changes_key || sets_key);
    facts[FACT_ASCENDS] = use->action == ROW_INSERT && (spec->serial || use->calls_nextval);
    plan_geometry(spec, least_pages, plan);
    plan_path(spec, statement, use, plan);
}

const AccessPlan **plan_statements(Arena *arena, const Config *config) {
    const Catalog *catalog = config->catalog;
    const AccessPlan **all = NEW_ARRAY(arena, const AccessPlan *, catalog->statements.count);
    const Treatment *treatments = treatments_of(arena, catalog);
    VEC_EACH (const Statement *const, listed, catalog->statements) {
        const Statement *statement = *listed;
        AccessPlan *plans =
            NEW_ARRAY(arena, AccessPlan, statement->uses.count + (statement->uses.count == 0));
        const AccessPlan common = plans[0] = plan_statement(config, statement);
        for (size_t i = 0; i < statement->uses.count; i++) {
            const TableUse *use = &statement->uses.items[i];
            const Treatment *treatment = &treatments[use->table];
            plans[i] = common;
            plan_use(&config->tables[use->table], statement, use,
                     treatment->is_updated ? config_clients(config) / CLIENTS_PER_UPDATED_PAGE : 0,
                     &plans[i]);
            if (config->settings.max_wal_size > 0)
                plans[i].facts[FACT_IMAGES_PER_THOUSAND] = lround(
                    1000 * share_with_image(config->settings.max_wal_size, plans[i].heap_pages));
            plans[i].facts[FACT_IS_WRITTEN] = treatment->is_written;
            /* A lock that nothing in the load conflicts with needs no books. */
            if (lock_conflicts(use_table_lock(use), treatment->locks))
                plans[i].facts[FACT_TABLE_LOCK] = use_table_lock(use);
        }
        all[statement->id] = plans;
    }
    return all;
}
