/*
 * How often deadlocks are to be expected. One may come only once in a million transactions, and yet
 * stall the server for a whole deadlock_timeout, so a run that has seen none must not stop too
 * soon. They can happen once transactions have waited for the same tables' rows in both orders.
 */
#pragma once

#include "server/server.h"

typedef struct RowPlace {
    TableId table;
    uint64_t number;
} RowPlace;

void lock_order_init(Server *server);

/* A row is claimed while that many are held or awaited in all. */
void lock_order_add_claim(Server *server, uint64_t rows_in_use);
void lock_order_add_wait(Server *server);

/* A waiter holds one row and wants another. True if others have waited in the opposite order. */
bool lock_order_add_pair(Server *server, RowPlace held, RowPlace wanted);

/* How many deadlocks a run like this one has up to now, if every holder goes on to lock more. */
double lock_order_expected_deadlocks(const Server *server);
