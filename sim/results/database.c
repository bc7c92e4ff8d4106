#include "results/database.h"

#include <unistd.h>

#include "base/file.h"
#include "results/stored_slices.h"

enum { FORMAT_VERSION = 3, APPLICATION_ID = 0x70676374 };

enum { RETRY_MILLISECONDS = 20, SILENT_MILLISECONDS = 1000, PATIENCE_SECONDS = 120 };

/* Runs that share a database hold it for moments. A longer wait would look like a hang. */
static int wait_for_lock(void *context, int retries) {
    const Database *database = context;
    if (retries == SILENT_MILLISECONDS / RETRY_MILLISECONDS)
        fprintf(stderr, "note: waiting for %s, which another program has locked, for up to %d s\n",
                database->path, PATIENCE_SECONDS);
    if (retries >= PATIENCE_SECONDS * 1000 / RETRY_MILLISECONDS)
        return 0;
    sqlite3_sleep(RETRY_MILLISECONDS);
    return 1;
}

/* Sets `format` to 0 if the database has no tables yet. */
static bool check_format(const Database *database, int *format, Error *error) {
    Query query = query_new(
        database, "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                  "FROM pragma_application_id, pragma_user_version");
    const bool has_row = query_step(&query);
    const int64_t application = has_row ? column_integer(&query) : 0;
    const int64_t version = has_row ? column_integer(&query) : 0;
    const bool empty = has_row && column_integer(&query) == 0;
    *format = empty ? 0 : version < 1 ? 1 : (int)version;
    const Origin origin = {database->path, 0};
    if (!query_end(database, &query, error))
        return false;
    if (!empty && application != APPLICATION_ID)
        return BAD_INPUT(error, origin, "name another database with --db",
                         "this database is not pgcontend's");
    return version <= FORMAT_VERSION ||
           BAD_INPUT(error, origin, "use the newer pgcontend that wrote it",
                     "the database has format %d; this program knows %d", (int)version,
                     FORMAT_VERSION);
}

/* A database that has no tables yet is of format 0. */
static bool migrate(const Database *database, Arena *arena, int format, Error *error) {
    if (format == 0)
        return database_execute(database, source_built_in("sim/results/schema.sql")->text, error);
    for (; format < FORMAT_VERSION; format++) {
        const char *script = arena_printf(arena, "sim/results/from_format_%d.sql", format);
        if (!database_execute(database, source_built_in(script)->text, error))
            return false;
    }
    return true;
}

/* Checks again under the write lock, since another run may be doing the same. */
static bool bring_up_to_date(const Database *database, Arena *arena, Error *error) {
    int format = 0;
    const char *stamp = arena_printf(arena, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                                     APPLICATION_ID, FORMAT_VERSION);
    const bool ok = database_execute(database, "BEGIN IMMEDIATE", error) &&
                    check_format(database, &format, error) &&
                    (format == FORMAT_VERSION || (migrate(database, arena, format, error) &&
                                                  database_execute(database, stamp, error)));
    return database_finish(database, ok, error);
}

/* Reading never changes a file, which may be read-only: an older one is migrated in a copy. */
static bool switch_to_a_copy(Database *database, Error *error) {
    sqlite3 *original = database->db;
    /* Without a name, SQLite makes a temporary file and removes it again. */
    sqlite3_open("", &database->db);
    sqlite3_backup *backup = sqlite3_backup_init(database->db, "main", original, "main");
    const int status = backup != NULL ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;
    sqlite3_backup_finish(backup);
    sqlite3_close(original);
    return status == SQLITE_DONE ||
           FAILED(error, ((Origin){database->path, 0}), "is there room in $TMPDIR?",
                  "cannot copy the database to read its older format: %s", sqlite3_errstr(status));
}

static bool check_mode(const Database *database, DatabaseMode mode, bool empty, Error *error) {
    const Origin origin = {database->path, 0};
    if (mode == DATABASE_EXISTING)
        return !empty || BAD_INPUT(error, origin, "was its run, or its copy, cut short?",
                                   "the database is empty: no results are stored here");
    return sqlite3_db_readonly(database->db, "main") != 1 ||
           FAILED(error, origin, "name another database with --db",
                  "the database is read-only, so no result could be stored");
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
    sqlite3_busy_handler(database->db, wait_for_lock, database);
    int format = 0;
    if (check_format(database, &format, error) && check_mode(database, mode, format == 0, error) &&
        (format == FORMAT_VERSION ||
         ((mode == DATABASE_CREATE || switch_to_a_copy(database, error)) &&
          bring_up_to_date(database, arena, error))))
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

bool database_find_parts(Database *database, Arena *arena, const char *key, Result *result,
                         Error *error) {
    Query query =
        query_new(database, "SELECT place, seconds FROM places WHERE result = ? ORDER BY rowid");
    query_text(&query, key);
    while (query_step(&query)) {
        const char *place = column_text(&query, arena);
        VEC_PUSH(arena, result->places, (PlaceTime){place, column_real(&query)});
    }
    return query_end(database, &query, error) &&
           slices_load(database, arena, key, &result->slices, error);
}

static bool add_places(const Database *database, const Record *record, Error *error) {
    VEC_EACH (const PlaceTime, place, record->result.places) {
        Query query = query_new(database, "INSERT OR REPLACE INTO places VALUES (?, ?, ?)");
        query_text(&query, record->key);
        query_text(&query, place->place);
        query_real(&query, place->seconds);
        if (!query_end(database, &query, error))
            return false;
    }
    return true;
}

static bool add_result(const Database *database, const Record *record, Error *error) {
    const Result *result = &record->result;
    Query query = query_new(database, "INSERT OR REPLACE INTO results VALUES "
                                      "(?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)");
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
    query_real(&query, result->latency_spread);
    query_real(&query, result->paused);
    query_real(&query, result->link_use);
    return query_end(database, &query, error) && add_places(database, record, error) &&
           slices_save(database, record->key, &result->slices, error);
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

bool database_verify(const char *path, Error *error) {
    Arena arena = {0};
    Database *database = database_open(&arena, path, DATABASE_EXISTING, error);
    bool ok = database != NULL;
    if (ok) {
        Query query = query_new(database, "PRAGMA integrity_check(1)");
        const char *verdict = query_step(&query) ? column_text(&query, &arena) : NULL;
        ok = query_end(database, &query, error) &&
             ((verdict != NULL && text_equal(verdict, "ok")) ||
              FAILED(error, ((Origin){path, 0}), "copy it again, or remove it and repeat its run",
                     "the database is damaged")) &&
             database_execute(database, "SELECT 1 FROM results, files, studies, points LIMIT 0",
                              error);
    }
    database_close(database);
    arena_free(&arena);
    return ok;
}

/* Row by row, since an older database exists in this format only as a copy that has no name. */
static bool copy_table(const Database *from, const Database *to, Arena *arena, const char *table,
                       Error *error) {
    Query rows = query_new(from, arena_printf(arena, "SELECT * FROM %s ORDER BY rowid", table));
    const int columns = sqlite3_column_count(rows.statement);
    Text insert = text_new(arena);
    text_add(&insert, "INSERT OR IGNORE INTO %s VALUES (?", table);
    for (int i = 1; i < columns; i++)
        text_add(&insert, ",?");
    text_add(&insert, ")");
    bool ok = true;
    while (ok && query_step(&rows)) {
        Query query = query_new(to, insert.bytes);
        for (int i = 0; query.statement != NULL && i < columns; i++)
            sqlite3_bind_value(query.statement, i + 1, sqlite3_column_value(rows.statement, i));
        ok = query_end(to, &query, error);
    }
    Error later_error;
    return query_end(from, &rows, ok ? error : &later_error) && ok;
}

bool database_merge(Database *database, const char *path, Error *error) {
    static const char *const TABLES[] = {"results", "files",          "studies", "points",
                                         "plans",   "study_files",    "slices",  "activities",
                                         "places",  "slice_intervals"};
    if (same_file(path, database->path))
        return true;
    Arena arena = {0};
    Database *other = database_open(&arena, path, DATABASE_EXISTING, error);
    bool ok = other != NULL && database_execute(other, "BEGIN", error) &&
              database_execute(database, "BEGIN IMMEDIATE", error);
    for (size_t i = 0; ok && i < COUNT_OF(TABLES); i++)
        ok = copy_table(other, database, &arena, TABLES[i], error);
    ok = database_finish(database, ok, error);
    database_close(other);
    arena_free(&arena);
    return ok;
}
