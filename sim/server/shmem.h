/* Shared memory: gives the program's fields their addresses, values and lines. */
#pragma once

#include "server/server.h"

enum { MAX_SHARED_LINES = 8 * 1024 * 1024 };

bool shmem_init(Server *server);

static inline Line *shmem_line(const Server *server, const SharedField *field, uint32_t index) {
    return memory_line(&server->memory,
                       (LineId)((field->address + index * field->stride) >> server->line_shift));
}
