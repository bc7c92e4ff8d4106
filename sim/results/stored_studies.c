#include <math.h>

#include "results/database.h"
#include "results/stored_slices.h"

/* The columns of `points` that hold a gain's numbers, and those members of a Gain, in one order. */
#define GAIN_COLUMNS                                                                               \
    "baseline_tps, gain_pct, gain_low, gain_high, p_win, p_loss, baseline_latency_ms, "            \
    "latency_change_pct, latency_change_low, latency_change_high, doubt_noise_pct, "               \
    "doubt_constants_pct, doubt_model_pct, benchmark_runs, modelled_pct, modelled_low, "           \
    "modelled_high, private_pct"
#define GAIN_FIGURES(gain)                                                                         \
    {                                                                                              \
        &(gain).baseline_tps, &(gain).percent, &(gain).low, &(gain).high, &(gain).p_win,           \
            &(gain).p_loss, &(gain).baseline_latency_ms, &(gain).latency.percent,                  \
            &(gain).latency.low, &(gain).latency.high, &(gain).doubts[DOUBT_NOISE],                \
            &(gain).doubts[DOUBT_CONSTANTS], &(gain).doubts[DOUBT_MODEL], &(gain).benchmark_runs,  \
            &(gain).modelled.percent, &(gain).modelled.low, &(gain).modelled.high,                 \
            &(gain).private_percent                                                                \
    }

static bool save_slice_intervals(const Database *database, const Study *study, const StudyRow *row,
                                 Error *error) {
    VEC_EACH (const Slice, slice, row->result.slices) {
        Query query =
            query_new(database, "INSERT OR REPLACE INTO slice_intervals VALUES (?, ?, ?, ?, ?)");
        query_text(&query, study->id);
        query_integer(&query, row->position);
        query_integer(&query, slice - row->result.slices.items);
        query_real(&query, slice->gauges[GAUGE_TPS_LOW]);
        query_real(&query, slice->gauges[GAUGE_TPS_HIGH]);
        if (!query_end(database, &query, error))
            return false;
    }
    return true;
}

static bool save_row(const Database *database, Arena *arena, const Study *study,
                     const StudyRow *row, Error *error) {
    const Gain *gain = &row->gain;
    Query query = query_new(
        database,
        "INSERT OR REPLACE INTO points (study, position, design, settings, result, tps_low, "
        "tps_high, basis, observed_tps, mean_tps, mean_latency_ms, baseline, verdict, gain_basis, "
        "summary, paced, " GAIN_COLUMNS ") "
        "VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)");
    query_text(&query, study->id);
    query_integer(&query, row->position);
    query_text(&query, row->design);
    query_text(&query, settings_json(arena, &row->settings));
    query_text(&query, row->key);
    query_real(&query, row->result.tps_low);
    query_real(&query, row->result.tps_high);
    query_text(&query, row->basis);
    query_real(&query, row->observed);
    query_real(&query, row->key != NULL ? row->result.tps : NAN);
    query_real(&query, row->key != NULL ? row->result.latency_ms : NAN);
    if (gain->baseline != NULL) {
        query_text(&query, gain->baseline);
        query_text(&query, VERDICT_NAMES[gain->verdict]);
        query_text(&query, gain->basis);
        query_text(&query, gain->summary);
        query_integer(&query, gain->paced);
        const double *const figures[] = GAIN_FIGURES(*gain);
        for (size_t i = 0; i < COUNT_OF(figures); i++)
            query_real(&query, *figures[i]);
    }
    return query_end(database, &query, error) && save_slice_intervals(database, study, row, error);
}

static bool save_plan(const Database *database, const Study *study, Error *error) {
    Query query = query_new(database, "INSERT OR REPLACE INTO plans VALUES (?, ?)");
    query_text(&query, study->id);
    query_integer(&query, (int64_t)study->planned);
    return query_end(database, &query, error);
}

static bool save_file(const Database *database, Arena *arena, const Study *study,
                      const Source *file, Error *error) {
    Query query = query_new(database, "INSERT OR REPLACE INTO study_files VALUES (?, ?, ?, ?)");
    query_text(&query, study->id);
    query_text(&query, file->path);
    query_integer(&query, file->built_in);
    query_text(&query, file_digest(arena, file));
    return query_end(database, &query, error);
}

/* The same study may have been stored before, from files at other paths. */
static bool save_files(const Database *database, Arena *arena, const Study *study, Error *error) {
    Query query = query_new(database, "DELETE FROM study_files WHERE study = ?");
    query_text(&query, study->id);
    bool ok = query_end(database, &query, error);
    for (size_t i = 0; ok && i < study->files.count; i++)
        ok = save_file(database, arena, study, study->files.items[i], error);
    return ok;
}

bool database_save_study(Database *database, Arena *arena, const Study *study, Error *error) {
    if (!database_add_files(database, arena, &study->files, error) ||
        !database_execute(database, "BEGIN IMMEDIATE", error))
        return false;
    Query query = query_new(database, "INSERT OR REPLACE INTO studies VALUES (?, ?, ?, ?, ?, ?, ?, "
                                      "strftime('%Y-%m-%dT%H:%M:%fZ'), ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    const char *notes = strings_json(arena, &study->notes);
    const char *warnings = strings_json(arena, &study->warnings);
    const char *caveats = strings_json(arena, &study->caveats);
    const char *const texts[] = {
        study->id,           study->command, study->name, study->title,        study->credit,
        study->scenario,     notes,          warnings,    study->version,      study->seeds,
        study->command_line, study->answer,  caveats,     study->fitted.design};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        query_text(&query, texts[i]);
    query_integer(&query, study->fitted.rows);
    query_integer(&query, study->fitted.kind);
    bool ok = query_end(database, &query, error) && save_plan(database, study, error) &&
              save_files(database, arena, study, error);
    for (size_t i = 0; ok && i < study->rows.count; i++)
        ok = save_row(database, arena, study, &study->rows.items[i], error);
    return database_finish(database, ok, error);
}

/* The members of a JSON object or array. */
static bool load_json(const Database *database, Arena *arena, const char *json, Settings *members,
                      Error *error) {
    Query query = query_new(database, "SELECT key, value FROM json_each(?)");
    query_text(&query, json);
    while (query_step(&query)) {
        const char *key = column_text(&query, arena);
        const char *text = column_text(&query, arena);
        if (key != NULL && text != NULL)
            VEC_PUSH(arena, *members, (Setting){.key = key, .text = text});
    }
    return query_end(database, &query, error);
}

static bool load_row(const Database *database, Arena *arena, Query *query, StudyRow *row,
                     Error *error) {
    row->position = (uint32_t)column_integer(query);
    row->design = column_text(query, arena);
    const char *settings = column_text(query, arena);
    row->key = column_text(query, arena);
    row->result = column_result(query);
    row->result.tps_low = column_real(query);
    row->result.tps_high = column_real(query);
    row->basis = column_text(query, arena);
    row->observed = column_real(query);
    row->result.tps = column_real(query);
    row->result.latency_ms = column_real(query);
    row->gain.baseline = column_text(query, arena);
    row->gain.verdict = verdict_named(column_text(query, arena));
    row->gain.basis = column_text(query, arena);
    row->gain.summary = column_text(query, arena);
    row->gain.paced = column_integer(query) != 0;
    double *const figures[] = GAIN_FIGURES(row->gain);
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        *figures[i] = column_real(query);
    return load_json(database, arena, settings, &row->settings, error) &&
           (row->key == NULL || slices_load(database, arena, row->key, &row->result.slices, error));
}

static bool load_slice_intervals(const Database *database, const Study *study, StudyRow *row,
                                 Error *error) {
    Query query = query_new(
        database, "SELECT slice, low, high FROM slice_intervals WHERE study = ? AND point = ?");
    query_text(&query, study->id);
    query_integer(&query, row->position);
    while (query_step(&query)) {
        const uint64_t slice = (uint64_t)column_integer(&query);
        for (Gauge end = GAUGE_TPS_LOW; slice < row->result.slices.count && end <= GAUGE_TPS_HIGH;
             end++)
            row->result.slices.items[slice].gauges[end] = column_real(&query);
    }
    return query_end(database, &query, error);
}

static bool load_rows(const Database *database, Arena *arena, Study *study, Error *error) {
    Query query = query_new(
        database,
        "SELECT position, p.design, settings, r.key, " RESULT_COLUMNS
        ", p.tps_low, p.tps_high, coalesce(basis, ''), observed_tps, coalesce(mean_tps, r.tps), "
        "coalesce(mean_latency_ms, r.latency_ms), baseline, coalesce(verdict, ''), "
        "coalesce(gain_basis, ''), summary, paced, " GAIN_COLUMNS
        " FROM points p LEFT JOIN results r ON r.key = p.result WHERE study = ? ORDER BY position");
    query_text(&query, study->id);
    bool ok = true;
    while (ok && query_step(&query)) {
        VEC_PUSH(arena, study->rows, (StudyRow){0});
        ok = load_row(database, arena, &query, VEC_LAST(study->rows), error) &&
             load_slice_intervals(database, study, VEC_LAST(study->rows), error);
    }
    return query_end(database, &query, error) && ok;
}

static bool load_strings(const Database *database, Arena *arena, const char *json, Strings *strings,
                         Error *error) {
    Settings members = {0};
    if (!load_json(database, arena, json, &members, error))
        return false;
    VEC_EACH (const Setting, member, members)
        VEC_PUSH(arena, *strings, member->text);
    return true;
}

static bool load_files(const Database *database, Arena *arena, Study *study, Error *error) {
    Query query = query_new(database, "SELECT path, text, built_in FROM study_files s JOIN files "
                                      "USING (digest) WHERE study = ? ORDER BY s.rowid");
    query_text(&query, study->id);
    while (query_step(&query)) {
        Source *file = NEW(arena, Source);
        file->path = column_text(&query, arena);
        file->text = column_text(&query, arena);
        file->built_in = column_integer(&query) != 0;
        VEC_PUSH(arena, study->files, file);
    }
    return query_end(database, &query, error);
}

bool database_load_study(Database *database, Arena *arena, const char *name, Study *study,
                         Error *error) {
    *study = (Study){0};
    const char *notes = NULL;
    const char *warnings = NULL;
    const char *caveats = NULL;
    Query query = query_new(
        database, "SELECT id, command, name, title, credit, scenario, notes, warnings, "
                  "coalesce(version, 'pgcontend'), coalesce(seeds, 'unknown'), command_line, "
                  "answer, caveats, fitted_design, fitted_rows, fitted_to FROM studies "
                  "WHERE (?1 IS NULL OR ?1 IN (name, id)) AND id IN (SELECT study FROM points) "
                  "ORDER BY stored_at DESC, rowid DESC LIMIT 1");
    query_text(&query, name);
    const char **const texts[] = {
        &study->id,           &study->command, &study->name, &study->title,        &study->credit,
        &study->scenario,     &notes,          &warnings,    &study->version,      &study->seeds,
        &study->command_line, &study->answer,  &caveats,     &study->fitted.design};
    const bool found = query_step(&query);
    for (size_t i = 0; found && i < COUNT_OF(texts); i++)
        *texts[i] = column_text(&query, arena);
    if (found) {
        study->fitted.rows = (uint32_t)column_integer(&query);
        study->fitted.kind = (FitKind)column_integer(&query);
    }
    if (!query_end(database, &query, error))
        return false;
    if (!found)
        return BAD_INPUT(error, ((Origin){database->path, 0}),
                         "`pgcontend run SCENARIO` stores some; --db names another database",
                         "no results%s%.200s are stored here", name != NULL ? " of " : "",
                         name != NULL ? name : "");
    return load_strings(database, arena, notes, &study->notes, error) &&
           load_strings(database, arena, warnings, &study->warnings, error) &&
           load_strings(database, arena, caveats, &study->caveats, error) &&
           load_files(database, arena, study, error) && load_rows(database, arena, study, error);
}

bool database_find_gaps(Database *database, Arena *arena, const char *id, Strings *gaps,
                        Error *error) {
    /* Where the plan's size was not stored, a missing shard still shows as a gap in the positions.
     */
    Query query = query_new(
        database, "SELECT name, count(position) AS stored, "
                  "coalesce((SELECT points FROM plans WHERE plans.study = s.id), max(position) + "
                  "1) AS planned "
                  "FROM studies s LEFT JOIN points p ON p.study = s.id AND result IS NOT NULL "
                  "WHERE ?1 IS NULL OR s.id = ?1 GROUP BY s.id HAVING stored < planned");
    query_text(&query, id);
    while (query_step(&query)) {
        const char *name = column_text(&query, arena);
        const long long stored = column_integer(&query);
        const long long all = column_integer(&query);
        VEC_PUSH(
            arena, *gaps,
            arena_printf(arena,
                         "The results of %s are incomplete: %lld of %lld points are stored, so "
                         "a shard is missing. Merge it, or run the scenario on this database.",
                         name, stored, all));
    }
    return query_end(database, &query, error);
}
