/* `import server`: from a live server and its log to all that a scenario needs. */
#pragma once

#include "capture/catalog_dump.h"
#include "capture/kind_script.h"
#include "capture/log_sessions.h"
#include "capture/server_machine.h"
#include "capture/time_split.h"

typedef struct CaptureRequest {
    const char *conninfo;
    Strings logs;
    double seconds;      /* 0 to read only the logs, or the totals of pg_stat_statements */
    const char *machine; /* a preset or a file; NULL to find out */
    Progress progress;
} CaptureRequest;

typedef struct ServerCapture {
    Arena *arena;
    ServerFacts facts;
    Configuration configuration;
    ServerMachine machine;

    Shapes shapes;
    Watch watch;
    bool was_watched; /* the watch saw the load that the scripts have */
    LogTally logged;
    const char *unknown_because; /* why the transactions are not known, or NULL */

    VEC(KindScript) scripts;
    CatalogDump catalog;
    Protocol protocol;
    double rate; /* 0 if it is not known */
    double clients;
    bool has_remote_clients;
    bool reconnects;
    Latencies latencies;

    Strings assumptions;
    Strings warnings;
} ServerCapture;

/* Zero-initialise the capture, but for its arena. Do read its warnings if it fails. */
bool capture_take(const CaptureRequest *request, ServerCapture *capture, Error *error);
