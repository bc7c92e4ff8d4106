/* What all clients of one run share. */
#pragma once

#include "server/server.h"

typedef void CompletionHandler(void *observer, Time latency);

typedef struct Clients {
    Server *server;
    Random random;     /* for the scripts; the machine has its own */
    Time schedule_lag; /* how far transactions have lately started behind pgbench's -R */
    uint32_t in_transaction;
    bool are_draining; /* none begins another transaction */
    CompletionHandler *on_completion;
    void *observer;
} Clients;
