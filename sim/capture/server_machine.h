/* The machine of a captured server. */
#pragma once

#include "capture/capture.h"

/* The one that the user names; else this host, if the server is on it; else a guess. */
bool server_machine_find(const char *named, const Connection *connection, ServerCapture *capture,
                         Error *error);
