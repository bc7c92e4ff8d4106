/* What a server did while it was watched: samples of pg_stat_activity, and changes in counters. */
#pragma once

#include "capture/connection.h"
#include "capture/log_file.h"
#include "capture/shape.h"
#include "import/shares.h"

/* A backend reports its transactions about once a second, so they are counted this much later. */
#define COUNTER_LAG 0.5

/* A statement that waited for a lock, and the last statement of a session that was in its way. */
typedef struct Blocking {
    const Shape *waiter;
    const Shape *blocker;
    bool blocker_pauses; /* it was idle in its transaction */
    double samples;
} Blocking;

/* Times are in seconds. What the server does not count is NAN. */
typedef struct Watch {
    double seconds;
    double looks;
    Shares waits;        /* samples of the database's backends that were not idle, by TYPE/EVENT */
    double clients;      /* connections that did something */
    double others;       /* the server's other connections */
    double busy_samples; /* of backends that were not idle */
    double remote_samples;
    Shares roles; /* the same samples, by the role's oid */
    VEC(Blocking) blockings;

    double transactions; /* in the database */
    double logins;
    double flushes;          /* of the WAL */
    double flush_time;       /* their sum, under track_wal_io_timing */
    double flushing_samples; /* of any process that was writing or syncing the WAL */
    double commit_samples;   /* those, and the backends that waited for them or for a standby */
    double cpu_time;         /* of the clients' backends, if the server is on this host */
    double queue_time;       /* that they waited for a CPU */
    bool has_statements;     /* pg_stat_statements could be read */
} Watch;

/*
 * Adds what it sees of each statement to its shape. If it is interrupted or the server goes away,
 * it keeps what it has seen.
 */
bool watch_server(Connection *connection, Shapes *shapes, double seconds, Progress progress,
                  Watch *watch, Strings *warnings, Error *error);
