/* A connection that only reads, and never waits for long. */
#pragma once

#include <libpq-fe.h>

#include "base/error.h"
#include "base/text.h"

typedef struct Connection {
    PGconn *libpq;
    int version;    /* as server_version_num */
    double queries; /* each is a transaction, which the server counts among the application's */
} Connection;

/* No error quotes `conninfo`, which may hold a password. */
bool connection_open(const char *conninfo, Connection *connection, Error *error);
void connection_close(Connection *connection);

/* The rows of a query, with an empty text for NULL. */
typedef VEC(Strings) Rows;

/* `query` is what follows SELECT. */
bool connection_select(Connection *connection, Arena *arena, const char *query, Rows *rows,
                       Error *error);

/* NAN for NULL. */
double row_number(const Strings *row, size_t column);

/* The text as a constant of SQL. */
const char *connection_quoted(const Connection *connection, Arena *arena, const char *text);

/* Whether the server runs on this host, and is not just reached through it. */
bool connection_is_local(const Connection *connection);

/* The CPUs that the backend of a local server may use; 0 unless Linux shows them. */
unsigned backend_cpus(const Connection *connection);

/* The seconds that a backend has run on a CPU and queued for one. False unless Linux shows them. */
bool backend_cpu_times(long pid, double *running, double *queued);
