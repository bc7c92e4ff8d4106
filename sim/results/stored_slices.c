#include "results/stored_slices.h"

static bool forget(const Database *database, const char *sql, const char *key, Error *error) {
    Query query = query_new(database, sql);
    query_text(&query, key);
    return query_end(database, &query, error);
}

static bool save_slice(const Database *database, const char *key, int64_t position,
                       const Slice *slice, Error *error) {
    _Static_assert(GAUGE_COUNT == 17, "the table has a column for each gauge, in their order");
    Query query = query_new(
        database, "INSERT INTO slices VALUES (?,?,?,?,?, ?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)");
    query_text(&query, key);
    query_integer(&query, position);
    query_real(&query, slice->time_s);
    query_text(&query, slice->group);
    query_text(&query, STATUS_NAMES[slice->status]);
    for (size_t gauge = 0; gauge < GAUGE_COUNT; gauge++)
        query_real(&query, slice->gauges[gauge]);
    bool ok = query_end(database, &query, error);
    for (size_t i = 0; ok && i < slice->activities.count; i++) {
        query = query_new(database, "INSERT INTO activities VALUES (?, ?, ?, ?)");
        query_text(&query, key);
        query_integer(&query, position);
        query_text(&query, slice->activities.items[i].state);
        query_real(&query, slice->activities.items[i].clients);
        ok = query_end(database, &query, error);
    }
    return ok;
}

bool slices_save(const Database *database, const char *key, const Slices *slices, Error *error) {
    if (slices->count == 0)
        return true;
    bool ok = forget(database, "DELETE FROM activities WHERE result = ?", key, error) &&
              forget(database, "DELETE FROM slices WHERE result = ?", key, error);
    for (size_t i = 0; ok && i < slices->count; i++)
        ok = save_slice(database, key, (int64_t)i, &slices->items[i], error);
    return ok;
}

static bool load_activities(const Database *database, Arena *arena, const char *key, Slices *slices,
                            Error *error) {
    Query query = query_new(
        database,
        "SELECT position, state, clients FROM activities WHERE result = ? ORDER BY rowid");
    query_text(&query, key);
    while (query_step(&query)) {
        const uint64_t position = (uint64_t)column_integer(&query);
        const char *state = column_text(&query, arena);
        const double clients = column_real(&query);
        if (position < slices->count && state != NULL)
            activities_add(arena, &slices->items[position].activities, state, clients);
    }
    return query_end(database, &query, error);
}

bool slices_load(const Database *database, Arena *arena, const char *key, Slices *slices,
                 Error *error) {
    Query query = query_new(database, "SELECT * FROM slices WHERE result = ? ORDER BY position");
    query_text(&query, key);
    *slices = (Slices){0};
    while (query_step(&query)) {
        query.column += 2; /* the key and the position */
        Slice slice = {.time_s = column_real(&query)};
        slice.group = column_text(&query, arena);
        slice.status = column_status(&query);
        for (size_t gauge = 0; gauge < GAUGE_COUNT; gauge++)
            slice.gauges[gauge] = column_real(&query);
        VEC_PUSH(arena, *slices, slice);
    }
    return query_end(database, &query, error) &&
           (slices->count == 0 || load_activities(database, arena, key, slices, error));
}
