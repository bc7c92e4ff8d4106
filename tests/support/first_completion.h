#pragma once

#include "clients/clients.h"

/* Runs the server from its start, until a client of that group has ended a transaction. */
Completion first_completion(const Config *config, uint32_t group);
