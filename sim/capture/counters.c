#include "capture/counters.h"

#include <math.h>
#include <string.h>

#include "capture/log_sessions.h"

static const char *wal_counts(int version) {
    if (version >= 180000)
        return "SELECT sum(fsyncs), sum(write_time + fsync_time) FROM pg_stat_io WHERE object = "
               "'wal' AND context = 'normal'";
    return version >= 140000 ? "SELECT wal_sync, wal_write_time + wal_sync_time FROM pg_stat_wal"
                             : "SELECT NULL, NULL";
}

bool counts_read(Connection *connection, Arena *arena, Counts *counts, Error *error) {
    Rows rows;
    if (!connection_select(
            connection, arena,
            arena_printf(arena,
                         "extract(epoch FROM now()), xact_commit + xact_rollback, (SELECT "
                         "sum(numbackends) - 1 FROM pg_stat_database), to_jsonb(d) ->> 'sessions', "
                         "w.* FROM pg_stat_database d, (%s) w WHERE datname = current_database()",
                         wal_counts(connection->version)),
            &rows, error))
        return false;
    if (rows.count != 1)
        return FAILED(error, NOWHERE, NULL, "pg_stat_database has no row for this database");
    const Strings *row = rows.items;
    *counts = (Counts){row_number(row, 0), row_number(row, 1) - connection->queries,
                       row_number(row, 2), row_number(row, 3),
                       row_number(row, 4), row_number(row, 5) / 1000};
    return true;
}

/* Through JSON, since the columns have had several names. */
static const char STATEMENTS[] =
    "j ->> 'query', j ->> 'calls', j ->> 'rows', coalesce(j ->> 'total_exec_time', j ->> "
    "'total_time'), coalesce(j ->> 'min_exec_time', j ->> 'min_time'), (SELECT "
    "coalesce(sum(value::float8), 0) FROM jsonb_each_text(j) WHERE key ~ 'blk_(read|write)_time$') "
    "FROM (SELECT to_jsonb(s) j FROM %s.pg_stat_statements s WHERE dbid = (SELECT oid FROM "
    "pg_database WHERE datname = current_database()) OFFSET 0) s WHERE j ->> 'toplevel' IS "
    "DISTINCT FROM 'false'";

static void add_totals(Shapes *shapes, const Strings *row, double sign) {
    Arena scratch = {0};
    ShapedStatements statements = {0};
    if (strstr(row->items[0], OWN_MARK) == NULL &&
        shapes_read(shapes, &scratch, row->items[0], "", &statements) && statements.count == 1) {
        ViewTotals *view = &statements.items[0].shape->view;
        const double least = row_number(row, 4) / 1000;
        view->least = view->least > 0 ? fmin(view->least, least) : least;
        view->calls += sign * row_number(row, 1);
        view->rows += sign * row_number(row, 2);
        view->time += sign * row_number(row, 3) / 1000;
        view->io_time += sign * row_number(row, 5) / 1000;
    }
    arena_free(&scratch);
}

bool statement_totals_add(Connection *connection, Shapes *shapes, double sign) {
    Arena scratch = {0};
    Rows schemas;
    Rows rows = {0};
    Error absent;
    const bool ok =
        connection_select(connection, &scratch,
                          "extnamespace::regnamespace FROM pg_extension WHERE extname = "
                          "'pg_stat_statements' AND EXISTS (SELECT FROM pg_settings WHERE name = "
                          "'pg_stat_statements.max')",
                          &schemas, &absent) &&
        schemas.count == 1 &&
        connection_select(connection, &scratch,
                          arena_printf(&scratch, STATEMENTS, schemas.items[0].items[0]), &rows,
                          &absent);
    VEC_EACH (const Strings, row, rows)
        add_totals(shapes, row, sign);
    arena_free(&scratch);
    return ok;
}
