#include "server/lock_order.h"

#include "server/keyed_table.h"

struct LockOrder {
    KeyedTable orders;  /* that have been seen */
    double rows_in_use; /* summed over the claims */
    double waits;
    double crossing_waits;
};

void lock_order_init(Server *server) {
    server->lock_order = NEW(server->arena, LockOrder);
    server->lock_order->orders = keyed_table_new(server->arena, sizeof(Keyed));
}

void lock_order_add_claim(Server *server, uint64_t rows_in_use) {
    server->lock_order->rows_in_use += (double)rows_in_use;
}

void lock_order_add_wait(Server *server) {
    server->lock_order->waits++;
}

static uint64_t order_of(RowPlace first, RowPlace second) {
    const bool rises = first.table == second.table && first.number < second.number;
    return scrambled(((uint64_t)first.table * MAX_TABLES + (uint64_t)second.table) * 2 + rises);
}

bool lock_order_add_pair(Server *server, RowPlace held, RowPlace wanted) {
    LockOrder *self = server->lock_order;
    keyed_table_enter(&self->orders, order_of(held, wanted));
    const bool crosses = keyed_table_find(&self->orders, order_of(wanted, held)) != NULL;
    self->crossing_waits += crosses;
    return crosses;
}

/* If the holder locks another row, that is the waiter's as often as any claim meets one given row.
 */
double lock_order_expected_deadlocks(const Server *server) {
    const LockOrder *self = server->lock_order;
    return self->crossing_waits > 0 ? self->crossing_waits * self->waits / self->rows_in_use : 0;
}
