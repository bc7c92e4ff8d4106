/* The machine of a captured server. */
#pragma once

#include "capture/server_facts.h"

typedef struct ServerMachine {
    const char *name; /* a preset's, or an absolute path; of use only if there is no text */
    const char *text; /* for a machine file, or NULL */
    double cpus;
    const char *assumption; /* a sentence, or NULL */
    Strings warnings;
} ServerMachine;

/* The one that the user names; else this host, if the server is on it; else a guess. */
bool server_machine_find(Arena *arena, const char *named, const Connection *connection,
                         const ServerFacts *facts, ServerMachine *machine, Error *error);
