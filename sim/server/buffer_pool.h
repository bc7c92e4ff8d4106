/*
 * Whether a page is in shared_buffers. Filling a real pool would take far longer than a run, so
 * this uses Che's approximation of an LRU cache: there is one time for which any page stays after
 * its last use, and a page is present with the chance that it was used within that time.
 */
#pragma once

#include "server/server.h"

/* Leaves server->buffer_pool NULL if all data fit. */
void buffer_pool_init(Server *server);

/* Draws whether the page has to be read. */
bool buffer_pool_misses(Server *server, int64_t tag);
