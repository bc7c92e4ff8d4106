/* A backend: takes a message, calls the design's routines for each statement, and replies. */
#pragma once

#include "server/worker.h"

typedef enum Phase {
    PHASE_AWAITING,
    PHASE_NEXT_REQUEST,
    PHASE_IN_STATEMENT,
    PHASE_IN_NESTED,
    PHASE_ENDING_STATEMENT,
    PHASE_ENDING_TRANSACTION,
    PHASE_TAKING_XID,
    PHASE_STARTING,
    PHASE_EXITING,
    PHASE_SIGNALLED,
    PHASE_REPLYING
} Phase;

/* Tells the client that the backend, which has the turn on `sender`, has answered. */
typedef void ReplyHandler(void *client, Cpu *sender);

typedef enum MessageKind { MESSAGE_QUERY, MESSAGE_STARTUP, MESSAGE_TERMINATE } MessageKind;

/* What a client has sent. It fills `requests` and `keys`, and then calls backend_deliver. */
typedef struct Message {
    MessageKind kind;
    VEC(Request) requests;
    VEC(RowKey) keys;
    bool is_unread;
    Time sent;
    const Core *sender;
} Message;

typedef struct Savepoint {
    const char *name;
    Epoch epoch;
} Savepoint;

typedef struct Backend {
    Worker worker;
    Phase phase;
    Message message;
    ReplyHandler *on_reply;
    void *client;

    const Request *outer_request; /* the one whose function runs the present statement */
    uint32_t repeats_done;
    VEC(Savepoint) savepoints;
    bool in_block; /* between BEGIN and its end; after a failure, until an empty message ends it */
    bool in_transaction;
    Failure failure; /* of the last message */
} Backend;

/* Whoever it is given to sets `on_reply` and `client`. */
Backend *backend_new(Server *server, uint32_t number, Cpu *cpu);

/*
 * The message arrives; `sender` is NULL if it came over the network. The client's copy is emptied,
 * and it must not fill that again before the reply.
 */
void backend_deliver(Backend *backend, Message *message, Cpu *sender, Time sent);

/* Some backend is still waiting for a lock, on a message that was sent before that time. */
bool some_backend_starves(const Server *server, Time since);

/* Stops the run, and says where some backend that has not answered stands. */
void report_lack_of_progress(Server *server);
