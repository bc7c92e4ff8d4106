/* pgbench: its threads as processes on the machine, or its clients as timers on another host. */
#pragma once

#include "clients/clients.h"

/* Creates the clients and their backends, and returns when the last of them will have started. */
Time pgbench_start(Clients *clients);
