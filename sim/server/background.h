/* A design's `processes`: workers that serve no client, such as the WAL writer. */
#pragma once

#include "server/server.h"

/* Each runs its routine once, from the start of the run. Their numbers follow the connections'. */
void background_start(Server *server);
