#include "results/sql.h"

#include <math.h>

Query query_new(const Database *database, const char *sql) {
    Query query = {0};
    query.status = sqlite3_prepare_v2(database->db, sql, -1, &query.statement, NULL);
    return query;
}

void query_text(Query *query, const char *text) {
    if (query->statement != NULL)
        sqlite3_bind_text(query->statement, ++query->bound, text, -1, SQLITE_STATIC);
}

void query_real(Query *query, double value) {
    if (query->statement != NULL)
        sqlite3_bind_double(query->statement, ++query->bound, value);
}

void query_integer(Query *query, int64_t value) {
    if (query->statement != NULL)
        sqlite3_bind_int64(query->statement, ++query->bound, value);
}

bool query_step(Query *query) {
    query->column = 0;
    if (query->status == SQLITE_OK || query->status == SQLITE_ROW)
        query->status = sqlite3_step(query->statement);
    return query->status == SQLITE_ROW;
}

const char *column_text(Query *query, Arena *arena) {
    const unsigned char *text = sqlite3_column_text(query->statement, query->column++);
    return text != NULL ? arena_printf(arena, "%s", (const char *)text) : NULL;
}

double column_real(Query *query) {
    const int column = query->column++;
    return sqlite3_column_type(query->statement, column) == SQLITE_NULL
               ? NAN
               : sqlite3_column_double(query->statement, column);
}

int64_t column_integer(Query *query) {
    return sqlite3_column_int64(query->statement, query->column++);
}

static bool report(const Database *database, Error *error) {
    const int code = sqlite3_errcode(database->db);
    const char *hint =
        code == SQLITE_FULL || code == SQLITE_IOERR
            ? "what was stored is whole; make room, and the same command goes on from there"
        : code == SQLITE_BUSY
            ? "another program holds it; end that, or name another database with --db"
        : code == SQLITE_CORRUPT
            ? "this file is damaged; copy it again, or remove it and repeat its run"
            : "name another database with --db";
    error_set(error, code == SQLITE_NOTADB ? ERROR_BAD_INPUT : ERROR_FAILED,
              (Origin){database->path, 0}, hint, "%s", sqlite3_errmsg(database->db));
    return false;
}

bool query_end(const Database *database, Query *query, Error *error) {
    if (query->status == SQLITE_OK)
        query_step(query);
    const bool ok =
        query->status == SQLITE_ROW || query->status == SQLITE_DONE || report(database, error);
    sqlite3_finalize(query->statement);
    return ok;
}

bool database_execute(const Database *database, const char *sql, Error *error) {
    return sqlite3_exec(database->db, sql, NULL, NULL, NULL) == SQLITE_OK ||
           report(database, error);
}

bool database_finish(const Database *database, bool ok, Error *error) {
    if (ok && database_execute(database, "COMMIT", error))
        return true;
    sqlite3_exec(database->db, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

Status column_status(Query *query) {
    const char *name = (const char *)sqlite3_column_text(query->statement, query->column++);
    Status status = 0;
    while (name != NULL && status + 1 < STATUS_COUNT && !text_equal(STATUS_NAMES[status], name))
        status++;
    return status;
}

Result column_result(Query *query) {
    Result result = {.status = column_status(query)};
    double *const reals[] = {&result.tps,           &result.tps_low,  &result.tps_high,
                             &result.latency_ms,    &result.p99_ms,   &result.snapshots_per_txn,
                             &result.scans_per_txn, &result.idle_cpu, &result.snapshot_cpu,
                             &result.waiting};
    for (size_t i = 0; i < COUNT_OF(reals); i++)
        *reals[i] = column_real(query);
    result.incorrect = column_integer(query) != 0;
    result.transactions = (uint64_t)column_integer(query);
    result.events = (uint64_t)column_integer(query);
    result.latency_spread = column_real(query);
    result.paused = column_real(query);
    result.link_use = column_real(query);
    return result;
}
