/* What all clients of one run share. */
#pragma once

#include "server/server.h"

/* A transaction that has finished. */
typedef struct Completion {
    uint32_t group; /* its place among the configuration's */
    Time latency;
    Time pool_wait;
} Completion;

typedef void CompletionHandler(void *observer, const Completion *completion);

typedef struct Clients {
    Server *server;
    Random random;     /* for the scripts; the machine has its own */
    Time schedule_lag; /* how far transactions have lately started behind pgbench's -R */
    uint32_t in_transaction;
    uint64_t *refusals; /* by group: connections that the server had no room for */
    bool are_draining;  /* none begins another transaction */
    CompletionHandler *on_completion;
    void *observer;
} Clients;
