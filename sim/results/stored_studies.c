#include "results/sql.h"

static bool save_row(const Store *store, Arena *arena, const Sheet *sheet, const SheetRow *row,
                     Error *error) {
    const Gain *gain = &row->gain;
    Query query =
        query_new(store, "INSERT OR REPLACE INTO points VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)");
    query_text(&query, sheet->id);
    query_integer(&query, row->position);
    query_text(&query, row->design);
    query_text(&query, settings_json(arena, &row->settings));
    query_text(&query, row->key);
    query_real(&query, row->result.tps_low);
    query_real(&query, row->result.tps_high);
    query_text(&query, row->basis);
    query_real(&query, row->observed);
    if (gain->baseline != NULL) {
        query_text(&query, gain->baseline);
        query_real(&query, gain->baseline_tps);
        query_real(&query, gain->percent);
        query_real(&query, gain->low);
        query_real(&query, gain->high);
        query_text(&query, gain->verdict);
        query_text(&query, gain->basis);
    }
    return query_end(store, &query, error);
}

bool store_save_sheet(Store *store, Arena *arena, const Sheet *sheet, Error *error) {
    Text notes = text_new(arena);
    VEC_EACH (const char *const, note, sheet->notes) {
        text_add(&notes, "%s", notes.length > 0 ? "," : "");
        text_add_json(&notes, *note);
    }
    if (!store_execute(store, "BEGIN IMMEDIATE", error))
        return false;
    Query query = query_new(
        store, "INSERT OR REPLACE INTO studies VALUES (?, ?, ?, ?, ?, ?, '[' || ? || ']', "
               "strftime('%Y-%m-%dT%H:%M:%fZ'))");
    const char *const texts[] = {sheet->id,     sheet->command,  sheet->name, sheet->title,
                                 sheet->credit, sheet->scenario, notes.bytes};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        query_text(&query, texts[i]);
    bool ok = query_end(store, &query, error);
    for (size_t i = 0; ok && i < sheet->rows.count; i++)
        ok = save_row(store, arena, sheet, &sheet->rows.items[i], error);
    return store_finish(store, ok, error);
}

/* The members of a JSON object or array. */
static bool load_json(const Store *store, Arena *arena, const char *json, Settings *members,
                      Error *error) {
    Query query = query_new(store, "SELECT key, value FROM json_each(?)");
    query_text(&query, json);
    while (query_step(&query)) {
        const char *key = column_text(&query, arena);
        const char *text = column_text(&query, arena);
        if (key != NULL && text != NULL)
            VEC_PUSH(arena, *members, (Setting){.key = key, .text = text});
    }
    return query_end(store, &query, error);
}

static bool load_row(const Store *store, Arena *arena, Query *query, SheetRow *row, Error *error) {
    row->position = (uint32_t)column_integer(query);
    row->design = column_text(query, arena);
    const char *settings = column_text(query, arena);
    row->key = column_text(query, arena);
    row->result = column_result(query);
    row->result.tps_low = column_real(query);
    row->result.tps_high = column_real(query);
    row->basis = column_text(query, arena);
    row->observed = column_real(query);
    row->gain.baseline = column_text(query, arena);
    row->gain.baseline_tps = column_real(query);
    row->gain.percent = column_real(query);
    row->gain.low = column_real(query);
    row->gain.high = column_real(query);
    row->gain.verdict = column_text(query, arena);
    row->gain.basis = column_text(query, arena);
    return load_json(store, arena, settings, &row->settings, error);
}

static bool load_rows(const Store *store, Arena *arena, Sheet *sheet, Error *error) {
    Query query = query_new(
        store,
        "SELECT position, p.design, settings, r.key, " RESULT_COLUMNS
        ", p.tps_low, p.tps_high, coalesce(basis, ''), observed_tps, baseline, baseline_tps, "
        "gain_pct, "
        "gain_low, gain_high, coalesce(verdict, ''), coalesce(gain_basis, '') "
        "FROM points p LEFT JOIN results r ON r.key = p.result WHERE study = ? ORDER BY position");
    query_text(&query, sheet->id);
    bool ok = true;
    while (ok && query_step(&query)) {
        VEC_PUSH(arena, sheet->rows, (SheetRow){0});
        ok = load_row(store, arena, &query, VEC_LAST(sheet->rows), error);
    }
    return query_end(store, &query, error) && ok;
}

bool store_load_sheet(Store *store, Arena *arena, const char *name, Sheet *sheet, Error *error) {
    *sheet = (Sheet){0};
    const char *notes = NULL;
    Query query = query_new(
        store, "SELECT id, command, name, title, credit, scenario, notes FROM studies "
               "WHERE (?1 IS NULL OR ?1 IN (name, id)) AND id IN (SELECT study FROM points) "
               "ORDER BY stored_at DESC, rowid DESC LIMIT 1");
    query_text(&query, name);
    const char **const texts[] = {&sheet->id,     &sheet->command,  &sheet->name, &sheet->title,
                                  &sheet->credit, &sheet->scenario, &notes};
    const bool found = query_step(&query);
    for (size_t i = 0; found && i < COUNT_OF(texts); i++)
        *texts[i] = column_text(&query, arena);
    if (!query_end(store, &query, error))
        return false;
    if (!found)
        return BAD_INPUT(error, ((Origin){store->path, 0}),
                         "`pgcontend run SCENARIO` stores some; --db names another database",
                         "no results%s%.200s are stored here", name != NULL ? " of " : "",
                         name != NULL ? name : "");
    Settings members = {0};
    if (!load_json(store, arena, notes, &members, error))
        return false;
    VEC_EACH (const Setting, member, members)
        VEC_PUSH(arena, sheet->notes, member->text);
    return load_rows(store, arena, sheet, error);
}
