/* A backend: takes a message, calls the design's routines for each statement, and replies. */
#pragma once

#include "server/server.h"

void backend_init(Server *server, uint32_t number, Cpu *cpu);

/* The message in backend->message arrives. `sender` is NULL if it came over the network. */
void backend_deliver(Backend *backend, Cpu *sender, Time sent);
