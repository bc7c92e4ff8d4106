/*
 * The postmaster: one process, which forks a backend for each new connection and reaps those that
 * have exited. It takes no lock. A backend that is forked is one of a fixed stock of spare ones.
 */
#pragma once

#include "server/backend.h"

/* A client's request for a connection. */
typedef struct Login Login;
struct Login {
    ReplyHandler *on_reply; /* called once the backend is ready, or the client is refused */
    void *client;
    Backend *backend; /* NULL until the fork, and after a refusal */
    Time sent;
    Login *next;
};

/* Only for a server whose connections come and go. */
void postmaster_start(Server *server);

/* The backend is not connected, and can be forked later. */
void postmaster_add_spare(Server *server, Backend *backend);

/* `sender` is NULL if the request came over the network. */
void postmaster_connect(Server *server, Login *login, Cpu *sender, Time sent);

/* Tells the login's backend to exit. The client does not wait for that. */
void postmaster_disconnect(Login *login, Cpu *sender, Time sent);
