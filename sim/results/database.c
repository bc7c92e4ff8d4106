#include "results/database.h"

#include <unistd.h>

#include "results/sql.h"

enum { FORMAT_VERSION = 1, APPLICATION_ID = 0x70676374, BUSY_MILLISECONDS = 120000 };

/* Sets `empty` if the database has no tables yet. */
static bool check_format(const Store *store, bool *empty, Error *error) {
    Query query = query_new(
        store, "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
               "FROM pragma_application_id, pragma_user_version");
    const bool has_row = query_step(&query);
    const int64_t application = has_row ? column_integer(&query) : 0;
    const int64_t version = has_row ? column_integer(&query) : 0;
    *empty = has_row && column_integer(&query) == 0;
    const Origin origin = {store->path, 0};
    if (!query_end(store, &query, error))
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
static bool create_tables(const Store *store, Arena *arena, Error *error) {
    bool empty = false;
    const char *stamp = arena_printf(arena, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                                     APPLICATION_ID, FORMAT_VERSION);
    return store_execute(store, "BEGIN IMMEDIATE", error) && check_format(store, &empty, error) &&
           (!empty ||
            (store_execute(store, source_built_in("sim/results/schema.sql")->text, error) &&
             store_execute(store, stamp, error))) &&
           store_execute(store, "COMMIT", error);
}

Store *store_open(Arena *arena, const char *path, StoreMode mode, Error *error) {
    Store *store = NEW(arena, Store);
    store->path = path;
    if (mode == STORE_EXISTING && access(path, F_OK) != 0) {
        error_set(error, ERROR_BAD_INPUT, NOWHERE,
                  "`pgcontend run SCENARIO` makes one; --db names another",
                  "there is no database '%.300s'", path);
        return NULL;
    }
    sqlite3_open(path, &store->db);
    sqlite3_busy_timeout(store->db, BUSY_MILLISECONDS);
    bool empty = false;
    if (check_format(store, &empty, error) && (!empty || create_tables(store, arena, error)))
        return store;
    store_close(store);
    return NULL;
}

void store_close(Store *store) {
    if (store != NULL)
        sqlite3_close(store->db);
}

bool store_find_result(Store *store, const char *key, bool *found, Result *result, Error *error) {
    Query query = query_new(store, "SELECT " RESULT_COLUMNS " FROM results r WHERE key = ?");
    query_text(&query, key);
    *found = query_step(&query);
    if (*found)
        *result = column_result(&query);
    return query_end(store, &query, error);
}

static bool add_result(const Store *store, const Record *record, Error *error) {
    const Result *result = &record->result;
    Query query = query_new(
        store,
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
    return query_end(store, &query, error);
}

bool store_add_results(Store *store, const Record *records, size_t count, Error *error) {
    bool ok = store_execute(store, "BEGIN IMMEDIATE", error);
    for (size_t i = 0; ok && i < count; i++)
        ok = add_result(store, &records[i], error);
    return store_finish(store, ok, error);
}

const char *file_digest(Arena *arena, const Source *file) {
    return digest_hex(arena, digest_text(DIGEST_START, file->text));
}

bool store_add_files(Store *store, Arena *arena, const Sources *files, Error *error) {
    bool ok = store_execute(store, "BEGIN IMMEDIATE", error);
    for (size_t i = 0; ok && i < files->count; i++) {
        Query query = query_new(store, "INSERT OR IGNORE INTO files VALUES (?, ?, ?)");
        query_text(&query, file_digest(arena, files->items[i]));
        query_text(&query, files->items[i]->path);
        query_text(&query, files->items[i]->text);
        ok = query_end(store, &query, error);
    }
    return store_finish(store, ok, error);
}

bool store_merge(Store *store, const char *path, Error *error) {
    Arena arena = {0};
    Store *other = store_open(&arena, path, STORE_EXISTING, error);
    const bool itself = other != NULL && text_equal(sqlite3_db_filename(other->db, "main"),
                                                    sqlite3_db_filename(store->db, "main"));
    store_close(other);
    arena_free(&arena);
    if (other == NULL || itself)
        return itself;
    Query attach = query_new(store, "ATTACH ? AS other");
    query_text(&attach, path);
    return query_end(store, &attach, error) &&
           store_finish(
               store,
               store_execute(store,
                             "BEGIN IMMEDIATE;"
                             "INSERT OR IGNORE INTO main.results SELECT * FROM other.results;"
                             "INSERT OR IGNORE INTO main.files SELECT * FROM other.files;"
                             "INSERT OR IGNORE INTO main.studies SELECT * FROM other.studies;"
                             "INSERT OR IGNORE INTO main.points SELECT * FROM other.points",
                             error),
               error) &&
           store_execute(store, "DETACH other", error);
}
