/* Which relation, page and row a worker is at. All of them follow from the key and the plan. */
#pragma once

#include "server/worker.h"

typedef enum PageKind { PAGE_HEAP, PAGE_LEAF, PAGE_INNER, PAGE_KINDS } PageKind;

/* A page's tag is a hash of the page. Above these bits it says which table's it is, and its kind.
 */
enum { PAGE_HASH_BITS = 48 };

/* Of a table whose name holds a variable, so many are told apart. */
enum { TABLE_VARIANTS = 4096 };

/* Turns to one of the tables of the worker's statement, at the row that its key names. */
void cursor_open(Worker *worker, int64_t relation);

/* Moves to a partition, NOBODY for the key's own, and to that many rows after the key's. */
void cursor_move(Cursor *cursor, int64_t partition, int64_t row);

/* Ranges may overlap, but the rows that one value finds are never those of the next value. */
static inline uint64_t cursor_row_key(const Cursor *cursor) {
    enum { BITS_OF_A_VALUE = 40 };
    const TableUse *use = cursor->row_offset > 0 ? cursor->plan->use : NULL;
    const int shift = use != NULL && use->selection == SELECT_KEY ? BITS_OF_A_VALUE : 0;
    return scrambled(cursor->key.table + cursor->key.number + (cursor->row_offset << shift));
}

/* The partition that the row lies in; NOBODY if the table has none. */
int64_t cursor_partition(const Cursor *cursor);

/* Of the table, a partition or an index. NOBODY stands for the table itself, and for no index. */
int64_t cursor_oid(const Cursor *cursor, int64_t partition, int64_t index);

/* A small number for the root of an index. That of a plain table's first index is the table's. */
int64_t cursor_index_root(const Cursor *cursor, int64_t index);

/* The page on the way to the row, that many levels above the leaves. */
int64_t cursor_index_page(const Cursor *cursor, int64_t index, int64_t height);

/* The row's page, or one that many pages on. */
int64_t cursor_heap_page(const Cursor *cursor, int64_t number);
