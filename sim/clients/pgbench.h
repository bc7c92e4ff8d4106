/* pgbench: its threads as processes on the machine, or its clients as timers on another host. */
#pragma once

#include "server/server.h"

/* Creates the clients and their backends, and returns when the last of them will have started. */
Time clients_start(Server *server);

/* The backend, which has the turn on `sender`, has answered. */
void client_reply(Client *client, Cpu *sender);
