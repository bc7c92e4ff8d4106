/* Finding out why backends sleep for good. */
#pragma once

#include "server/server.h"

/* Stops the run with the cycle, if sleeping backends wait for each other's locks. False then. */
bool check_for_deadlock(Server *server);

/* Stops the run with the reason, when no event is left. */
void report_standstill(Server *server);
