/* Follows each session through a log, and puts its statements together into transactions. */
#pragma once

#include "capture/kinds.h"
#include "capture/log_file.h"
#include "design/interface.h"

/* The importer's own queries have this in them, and are no part of the load. */
#define OWN_MARK "/* pgcontend */"

typedef struct LogSession LogSession;

typedef struct LogTally {
    double commits;  /* of transactions that were read whole, as the server counts them */
    double failures; /* transactions that ended in an error */
    double broken;   /* those with no beginning or no end */
    double unread;   /* those that were too long, or had a statement that cannot be read */
    double quick;    /* statements that were not logged for being slow */
    double reads;
    double of_other_databases;
    double by_protocol[PROTOCOL_PREPARED + 1];
    double sessions;
    double session_seconds; /* from each one's first statement to its last */
    double first_time;
    double last_time;
    bool is_coarse; /* its times have whole seconds only, or are missing */
} LogTally;

typedef struct LogSessions {
    Shapes *shapes;
    const char *database;
    double slow_from;   /* log_min_duration_statement in seconds; INFINITY if it is 0 or off */
    double sample_rate; /* of transactions; 1 if all are logged */

    Kinds kinds; /* give it its arena */
    LogTally tally;
    LogSession *table;
} LogSessions;

/* A LogFile's `receive`, with a LogSessions for its context. */
void log_sessions_receive(void *context, const LogRecord *record);

/* After the last record. It frees what the sessions held. */
void log_sessions_finish(LogSessions *sessions);
