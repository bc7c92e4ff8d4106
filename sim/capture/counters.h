/* A server's cumulative statistics, which are read before and after the watch. */
#pragma once

#include "capture/connection.h"
#include "capture/shape.h"

/* Times are in seconds. What the release does not count is NAN. */
typedef struct Counts {
    double time;
    double transactions; /* in the database, without the importer's own */
    double connections;  /* of clients, to any database */
    double logins;
    double flushes;
    double flush_time;
} Counts;

bool counts_read(Connection *connection, Arena *arena, Counts *counts, Error *error);

/* Adds pg_stat_statements, times `sign`, to the shapes. False if the view is not there. */
bool statement_totals_add(Connection *connection, Shapes *shapes, double sign);
