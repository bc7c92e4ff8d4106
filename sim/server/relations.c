#include "server/relations.h"

/*
 * OIDs decide which fast-path group a relation falls in. CREATE TABLE also uses some for its types
 * and constraints, so partitions lie six apart, as measured on 18. Later indexes are consecutive.
 */
enum {
    FIRST_OID = 16384,
    OIDS_PER_TABLE = 6,
    PRIMARY_KEY_OID = 4,
    PARTITION_KEY_OID = 5, /* odd, so that it falls in other groups than the partitions do */
    OID_RANGE_OF_A_TABLE = 200003
};

void cursor_open(Worker *worker, int64_t relation) {
    const Request *request = worker->request;
    Cursor *cursor = &worker->cursor;
    if (request == NULL)
        return;
    const size_t uses = request->statement->uses.count;
    const size_t use = relation > 0 && (size_t)relation < uses ? (size_t)relation : 0;
    *cursor = (Cursor){.plan = &worker->server->plans[request->statement->id][use],
                       .key = uses > 0 ? worker->keys[request->first_key + use] : (RowKey){0},
                       .partition = NOBODY};
    worker->execution.registers[INPUT_TABLE] = cursor->plan->table;
    worker->execution.registers[INPUT_ROWS] = cursor->plan->rows_found;
}

void cursor_move(Cursor *cursor, int64_t partition, int64_t row) {
    cursor->partition =
        partition >= 0 && partition < cursor->plan->facts[FACT_PARTITIONS] ? partition : NOBODY;
    cursor->row_offset = (uint64_t)row;
}

/* Ascending keys go to the end of the table. */
static uint64_t row_number(const Cursor *cursor) {
    const AccessPlan *plan = cursor->plan;
    return plan->facts[FACT_ASCENDS] != 0 ? plan->rows - 1
                                          : (cursor->key.number + cursor->row_offset) % plan->rows;
}

int64_t cursor_partition(const Cursor *cursor) {
    const AccessPlan *plan = cursor->plan;
    return plan->facts[FACT_PARTITIONS] > 0
               ? (int64_t)(row_number(cursor) / plan->rows_per_partition)
               : NOBODY;
}

static int64_t visited_partition(const Cursor *cursor) {
    return cursor->partition != NOBODY ? cursor->partition : cursor_partition(cursor);
}

int64_t cursor_oid(const Cursor *cursor, int64_t partition, int64_t index) {
    const int64_t parts = cursor->plan->facts[FACT_PARTITIONS] + 1;
    const int64_t part = partition >= 0 && partition < parts ? partition + 1 : 0;
    const int64_t table =
        cursor->plan->table + (int64_t)(cursor->key.variant % TABLE_VARIANTS) * MAX_TABLES;
    const int64_t first = FIRST_OID + table * OID_RANGE_OF_A_TABLE;
    const int64_t key_offset = part > 0 ? PARTITION_KEY_OID : PRIMARY_KEY_OID;
    if (index <= 0 || index >= cursor->plan->facts[FACT_INDEXES])
        return first + part * OIDS_PER_TABLE + (index == 0 ? key_offset : 0);
    return first + parts * (OIDS_PER_TABLE + index - 1) + part;
}

int64_t cursor_index_root(const Cursor *cursor, int64_t index) {
    const int64_t partition = visited_partition(cursor);
    if (partition == NOBODY && index == 0 && cursor->key.variant == 0)
        return cursor->plan->table;
    return (int64_t)(scrambled((uint64_t)cursor_oid(cursor, partition, index)) >> 32);
}

static int64_t page_tag(const Cursor *cursor, int64_t index, PageKind kind, uint64_t page) {
    const uint64_t oid = (uint64_t)cursor_oid(cursor, visited_partition(cursor), index);
    const uint64_t class = (uint64_t)later(cursor->plan->table, 0) * PAGE_KINDS + kind;
    return (int64_t)(class << PAGE_HASH_BITS |
                     scrambled(oid * UINT64_C(0x9e3779b97f4a7c15) + page) >> (64 - PAGE_HASH_BITS));
}

static uint64_t row_in_partition(const Cursor *cursor) {
    const AccessPlan *plan = cursor->plan;
    const uint64_t row = row_number(cursor);
    return row < plan->rows_per_partition ? row : row % plan->rows_per_partition;
}

int64_t cursor_index_page(const Cursor *cursor, int64_t index, int64_t height) {
    /* Only the first index is in the table's order. */
    const uint64_t entry = index == 0 ? row_in_partition(cursor)
                                      : scrambled(cursor_row_key(cursor) + (uint64_t)index) %
                                            cursor->plan->rows_per_partition;
    uint64_t page = entry / KEYS_PER_LEAF;
    int64_t level = 0;
    for (; level < height && level < cursor->plan->facts[FACT_LEVELS]; level++)
        page /= KEYS_PER_INNER_PAGE;
    return page_tag(cursor, index, level == 0 ? PAGE_LEAF : PAGE_INNER,
                    page << 3 | (uint64_t)level);
}

int64_t cursor_heap_page(const Cursor *cursor, int64_t number) {
    const AccessPlan *plan = cursor->plan;
    const uint64_t rows_per_page = plan->rows_on_page;
    uint64_t page = row_in_partition(cursor) / rows_per_page;
    if (number != 0)
        page = (page + (uint64_t)number) %
               ((plan->rows_per_partition + rows_per_page - 1) / rows_per_page);
    return page_tag(cursor, NOBODY, PAGE_HEAP, page);
}
