/* One server with its clients, ready to run. */
#pragma once

#include "clients/clients.h"

typedef struct Node {
    Server *server;
    Clients clients;
    Time ramp_end; /* when the last of its first clients has started */
} Node;

/* The node must not move afterwards. The caller then sets the clients' observer. */
bool node_start(Node *node, Server *server, uint64_t stream);
