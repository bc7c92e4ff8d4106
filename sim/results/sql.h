/* The little that this folder needs on top of SQLite's statements. */
#pragma once

#include <sqlite3.h>

#include "base/error.h"
#include "base/text.h"
#include "run/result.h"

typedef struct Database {
    sqlite3 *db;
    const char *path;
} Database;

/* Binds parameters, and reads columns, from left to right. A statement that is NULL does nothing.
 */
typedef struct Query {
    sqlite3_stmt *statement;
    int bound;
    int column;
    int status;
} Query;

Query query_new(const Database *database, const char *sql);
void query_text(Query *query, const char *text); /* NULL is NULL */
void query_real(Query *query, double value);     /* NAN is NULL */
void query_integer(Query *query, int64_t value);

/* True if there is a row. */
bool query_step(Query *query);
const char *column_text(Query *query, Arena *arena);
double column_real(Query *query);
int64_t column_integer(Query *query);

/* Runs it if it has not run, frees it, and reports any failure. */
bool query_end(const Database *database, Query *query, Error *error);

bool database_execute(const Database *database, const char *sql, Error *error);

/* Commits the open transaction if all went well, and rolls it back otherwise. */
bool database_finish(const Database *database, bool ok, Error *error);

/* The columns from `status` on, of the table `results` under the alias r. */
#define RESULT_COLUMNS                                                                             \
    "r.status, r.tps, r.tps_low, r.tps_high, r.latency_ms, r.p99_ms, r.snapshots_per_txn, "        \
    "r.scans_per_txn, r.idle_cpu, r.snapshot_cpu, r.waiting, r.incorrect, r.transactions, "        \
    "r.events, coalesce(r.latency_spread, 0), coalesce(r.paused, 0), coalesce(r.link_use, 0)"
Status column_status(Query *query);
Result column_result(Query *query);
