/*
 * One PgBouncer process: a single thread that passes on every message, in both directions, and
 * lends its server connections to clients. Those are all open from the start.
 */
#pragma once

#include "server/backend.h"

typedef struct Pooler Pooler;
typedef struct PoolClient PoolClient;

typedef enum NoticeKind { NOTICE_LOGIN, NOTICE_QUERY, NOTICE_REPLY, NOTICE_LOGOUT } NoticeKind;

/* A socket that has something for the pooler to read. */
typedef struct Notice Notice;
struct Notice {
    NoticeKind kind;
    PoolClient *client;
    const Core *sender; /* NULL if it came over the network */
    Time since;
    Notice *next;
};

/* What the pooler knows of a client. Its owner sets the first four members. */
struct PoolClient {
    Pooler *pooler;
    Message *outbox;
    ReplyHandler *on_reply; /* its sender is NULL if the pooler has a machine of its own */
    void *context;

    Backend *backend; /* NULL while it has none */
    bool in_block;    /* as of the last reply */
    Failure failure;
    bool is_waiting; /* for a server connection */
    Time waited;     /* summed; the owner resets it */
    Notice exchange;
    Notice logout; /* nobody waits for it, so the next login may be on its way too */
};

Pooler *pooler_new(Server *server, uint32_t number);

/* Connections that were opened before the run began. */
void pooler_add_client(Pooler *pooler);
void pooler_add_backend(Pooler *pooler, Backend *backend);

/* A client's message arrives. `sender` is NULL if it came over the network. */
void pooler_deliver(PoolClient *client, NoticeKind kind, Cpu *sender, Time sent);

/* When a client last gave a server connection back. */
Time pooler_last_return(const Pooler *pooler);
