/* One client's progress through its scripts. It knows nothing of CPUs or sockets. */
#pragma once

#include "clients/clients.h"
#include "clients/link.h"

/* pgbench's -R: one series of start times, shared by the clients of a thread. */
typedef struct Schedule {
    double mean_gap; /* 0 if there is no rate */
    Time last_start;
} Schedule;

typedef struct Session {
    Clients *clients;
    Link link;
    const ClientGroup *group;
    Schedule *schedule;
    Value *variables;
    const Script *script; /* NULL between transactions */
    uint32_t command;
    Time began;
    bool has_thought;
    bool has_slept;
    bool has_left; /* it has closed the connection of this transaction */
} Session;

typedef enum Intent {
    INTENT_CONNECT = LINK_OPEN,
    INTENT_SEND = LINK_SEND, /* the link's outbox is filled */
    INTENT_DISCONNECT = LINK_CLOSE,
    INTENT_SLEEP,   /* in the script */
    INTENT_PAUSE,   /* between transactions, or before it tries again to connect */
    INTENT_CONTINUE /* a transaction has ended */
} Intent;

void session_init(Session *session, uint32_t client_id);

/* Runs commands up to the next thing that takes time. Sets `until` for a sleep or pause. */
Intent session_advance(Session *session, Time now, Time *until);
