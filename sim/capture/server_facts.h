/* What a server says of itself: its release, its settings and its standby. */
#pragma once

#include "capture/connection.h"
#include "import/configuration.h"

typedef struct ServerFacts {
    const char *database;
    const char *release; /* as in 9.6 or 15 */
    bool sees_all;       /* the role may see other roles' activity */
    bool is_standby;
    double standby_latency; /* one way, in seconds; 0 if no standby is synchronous */
    Settings settings;      /* all of them, as pg_settings has them */
} ServerFacts;

/* With the settings that a session of that role begins with. `role` is an oid; "0" is nobody. */
bool server_facts_read(Connection *connection, Arena *arena, const char *role, ServerFacts *facts,
                       Error *error);

/* In the setting's own unit; -1 if the release lacks it. */
double server_setting(const ServerFacts *facts, const char *name);

/* The scenario's keys. */
bool server_configuration(Arena *arena, const ServerFacts *facts, Configuration *configuration,
                          Error *error);
