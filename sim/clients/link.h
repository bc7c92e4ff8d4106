/* A client's connection: to a backend of its own, or to a pooler. */
#pragma once

#include "clients/pooler.h"
#include "server/postmaster.h"

typedef enum LinkAction { LINK_OPEN, LINK_SEND, LINK_CLOSE } LinkAction;

typedef struct Link {
    Server *server;
    ReplyHandler *on_reply; /* answers LINK_OPEN and LINK_SEND */
    void *client;
    Message outbox;
    bool is_open;
    bool was_refused; /* for want of a free connection; the client resets it */
    bool in_block;    /* between BEGIN and its end, as of the last reply */
    Failure failure;  /* of the last message; the client resets it */
    Login login;
    PoolClient *pooled; /* NULL without a pooler */
} Link;

/* It begins closed, and must not move afterwards. `pooler` is NULL for a direct connection. */
void link_init(Link *link, Server *server, Pooler *pooler, ReplyHandler *on_reply, void *client);

/* It was opened before the run began. `backend` is NULL if it leads to a pooler. */
void link_adopt(Link *link, Backend *backend);

/* The client's message arrives. `sender` is NULL if it came over the network. */
void link_act(Link *link, LinkAction action, Cpu *sender, Time sent);

/* NULL while it has none. */
static inline Backend *link_backend(const Link *link) {
    return link->pooled != NULL ? link->pooled->backend : link->login.backend;
}
