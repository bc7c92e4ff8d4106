/* One client's progress through its scripts. It knows nothing of CPUs or sockets. */
#pragma once

#include "clients/clients.h"
#include "clients/link.h"

typedef enum Rest {
    REST_NONE,
    REST_SHORT,       /* it sleeps by the machine's clock */
    REST_APPOINTMENT, /* it sleeps by the scenario's */
    REST_FOR_GOOD
} Rest;

struct Session {
    Clients *clients;
    Link link;
    const ClientGroup *group;
    Schedule *schedule;
    Random random;   /* its own, so that it runs the same transactions under any design */
    uint64_t choice; /* of its last script, as a share of 2 to the 64th */
    Value *variables;
    const Script *script; /* NULL between transactions */
    uint32_t command;
    Random random_at_start; /* of the transaction, whose next try draws the same values */
    uint32_t tries;
    Failure failure;  /* of this try */
    Message deferred; /* the checks that wait for the COMMIT */
    bool defers;      /* it has sent a BEGIN, and not yet its end */
    Time began;
    Time engaged_from; /* when it got to its transaction, plus the sleeps since then */
    Time woke_at;      /* from its last pause */
    bool has_thought;
    bool has_slept;
    bool has_left;     /* it has closed the connection of this transaction */
    bool is_new;       /* it has come late, and begins without a pause */
    bool is_unsettled; /* it has started or kept an appointment, and not finished or slept since */
    Rest rest;
};

typedef enum Intent {
    INTENT_CONNECT = LINK_OPEN,
    INTENT_SEND = LINK_SEND, /* the link's outbox is filled */
    INTENT_DISCONNECT = LINK_CLOSE,
    INTENT_SLEEP,    /* in the script */
    INTENT_PAUSE,    /* between transactions, or before it tries again to connect */
    INTENT_CONTINUE, /* a transaction has ended */
    INTENT_STOP      /* its group's time is over, and it has left */
} Intent;

void session_init(Session *session, uint32_t client_id);

/* Runs commands up to the next thing that takes time. For a sleep or pause it sets `until` and
 * `rest`. */
Intent session_advance(Session *session, Time now, Time *until);

/* Its pauses between transactions are so few that each is an appointment. */
bool group_seldom_starts(const ClientGroup *group, const SeriesSpec *series);
