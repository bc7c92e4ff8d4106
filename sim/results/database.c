#include "results/database.h"

#include <unistd.h>

#include "results/sql.h"

enum { FORMAT_VERSION = 1, APPLICATION_ID = 0x70676374, BUSY_MILLISECONDS = 120000 };

/* Sets `empty` if the database has no tables yet. */
static bool check_format(const Database *database, bool *empty, Error *error) {
    Query query = query_new(
        database, "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                  "FROM pragma_application_id, pragma_user_version");
    const bool has_row = query_step(&query);
    const int64_t application = has_row ? column_integer(&query) : 0;
    const int64_t version = has_row ? column_integer(&query) : 0;
    *empty = has_row && column_integer(&query) == 0;
    const Origin origin = {database->path, 0};
    if (!query_end(database, &query, error))
        return false;
    if (!*empty && application != APPLICATION_ID)
        return BAD_INPUT(error, origin, "name another database with --db",
                         "this database is not pgcontend's");
    return version <= FORMAT_VERSION ||
           BAD_INPUT(error, origin, "use the newer pgcontend that wrote it",
                     "the database has format %d; this program knows %d", (int)version,
                     FORMAT_VERSION);
}

/* Checks again under the write lock, since another run may be creating it too. */
static bool create_tables(const Database *database, Arena *arena, Error *error) {
    bool empty = false;
    const char *stamp = arena_printf(arena, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                                     APPLICATION_ID, FORMAT_VERSION);
    return database_execute(database, "BEGIN IMMEDIATE", error) &&
           check_format(database, &empty, error) &&
           (!empty ||
            (database_execute(database, source_built_in("sim/results/schema.sql")->text, error) &&
             database_execute(database, stamp, error))) &&
           database_execute(database, "COMMIT", error);
}

Database *database_open(Arena *arena, const char *path, DatabaseMode mode, Error *error) {
    Database *database = NEW(arena, Database);
    database->path = path;
    if (mode == DATABASE_EXISTING && access(path, F_OK) != 0) {
        error_set(error, ERROR_BAD_INPUT, NOWHERE,
                  "`pgcontend run SCENARIO` makes one; --db names another",
                  "there is no database '%.300s'", path);
        return NULL;
    }
    sqlite3_open(path, &database->db);
    sqlite3_busy_timeout(database->db, BUSY_MILLISECONDS);
    bool empty = false;
    if (check_format(database, &empty, error) && (!empty || create_tables(database, arena, error)))
        return database;
    database_close(database);
    return NULL;
}

void database_close(Database *database) {
    if (database != NULL)
        sqlite3_close(database->db);
}

bool database_find_result(Database *database, const char *key, bool *found, Result *result,
                          Error *error) {
    Query query = query_new(database, "SELECT " RESULT_COLUMNS " FROM results r WHERE key = ?");
    query_text(&query, key);
    *found = query_step(&query);
    if (*found)
        *result = column_result(&query);
    return query_end(database, &query, error);
}

static bool add_result(const Database *database, const Record *record, Error *error) {
    const Result *result = &record->result;
    Query query = query_new(
        database,
        "INSERT OR REPLACE INTO results VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)");
    query_text(&query, record->key);
    query_text(&query, MODEL_VERSION);
    query_integer(&query, (int64_t)record->seed);
    query_text(&query, record->design);
    query_text(&query, record->machine);
    query_text(&query, record->workload);
    query_integer(&query, record->clients);
    query_integer(&query, record->member);
    query_text(&query, record->configuration);
    query_text(&query, STATUS_NAMES[result->status]);
    const double reals[] = {result->tps,           result->tps_low,  result->tps_high,
                            result->latency_ms,    result->p99_ms,   result->snapshots_per_txn,
                            result->scans_per_txn, result->idle_cpu, result->snapshot_cpu,
                            result->waiting};
    for (size_t i = 0; i < COUNT_OF(reals); i++)
        query_real(&query, reals[i]);
    query_integer(&query, result->incorrect);
    query_integer(&query, (int64_t)result->transactions);
    query_integer(&query, (int64_t)result->events);
    return query_end(database, &query, error);
}

bool database_add_results(Database *database, const Record *records, size_t count, Error *error) {
    bool ok = database_execute(database, "BEGIN IMMEDIATE", error);
    for (size_t i = 0; ok && i < count; i++)
        ok = add_result(database, &records[i], error);
    return database_finish(database, ok, error);
}

const char *file_digest(Arena *arena, const Source *file) {
    return digest_hex(arena, digest_text(DIGEST_START, file->text));
}

bool database_add_files(Database *database, Arena *arena, const Sources *files, Error *error) {
    bool ok = database_execute(database, "BEGIN IMMEDIATE", error);
    for (size_t i = 0; ok && i < files->count; i++) {
        Query query = query_new(database, "INSERT OR IGNORE INTO files VALUES (?, ?, ?)");
        query_text(&query, file_digest(arena, files->items[i]));
        query_text(&query, files->items[i]->path);
        query_text(&query, files->items[i]->text);
        ok = query_end(database, &query, error);
    }
    return database_finish(database, ok, error);
}

bool database_merge(Database *database, const char *path, Error *error) {
    Arena arena = {0};
    Database *other = database_open(&arena, path, DATABASE_EXISTING, error);
    const bool itself = other != NULL && text_equal(sqlite3_db_filename(other->db, "main"),
                                                    sqlite3_db_filename(database->db, "main"));
    database_close(other);
    arena_free(&arena);
    if (other == NULL || itself)
        return itself;
    Query attach = query_new(database, "ATTACH ? AS other");
    query_text(&attach, path);
    return query_end(database, &attach, error) &&
           database_finish(
               database,
               database_execute(database,
                                "BEGIN IMMEDIATE;"
                                "INSERT OR IGNORE INTO main.results SELECT * FROM other.results;"
                                "INSERT OR IGNORE INTO main.files SELECT * FROM other.files;"
                                "INSERT OR IGNORE INTO main.studies SELECT * FROM other.studies;"
                                "INSERT OR IGNORE INTO main.points SELECT * FROM other.points",
                                error),
               error) &&
           database_execute(database, "DETACH other", error);
}
