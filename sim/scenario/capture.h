/* A scenario's `captured`: what `import server` saw of the server while it ran this load. */
#pragma once

#include "formats/yaml.h"
#include "scenario/observation.h"

typedef struct Capture {
    bool lacks_transactions;
    double rate;         /* 0 if it is not known, */
    uint32_t clients;    /* as for these two */
    uint32_t samples;    /* looks at pg_stat_activity */
    VEC(Evidence) waits; /* shares of the clients' time, by TYPE/EVENT or CPU */
} Capture;

/* `map` is NULL if the scenario has none. */
bool capture_read(Arena *arena, const Yaml *map, Capture *capture, Error *error);
