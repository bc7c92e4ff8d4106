/* Creates a server's backends, and gives each to a client, a pooler or the postmaster. */
#pragma once

#include "clients/clients.h"
#include "clients/link.h"

typedef struct Wiring {
    Server *server;
    uint32_t *numbers; /* of the backends, in the order in which they are made */
    uint32_t backends; /* made so far */
    Pooler **poolers;  /* NULL if clients connect directly */
    uint32_t links;    /* made so far */
} Wiring;

Wiring wiring_begin(Clients *clients);

/* Sets up the link of one of the group's clients. If it has a backend, that starts on `cpu`. */
void wiring_add(Wiring *wiring, const ClientGroup *group, Cpu *cpu, Link *link,
                ReplyHandler *on_reply, void *client);

/* Creates the backends that no client has from the start. */
void wiring_end(Wiring *wiring);
