#include "output/study_text.h"

#include <inttypes.h>
#include <math.h>

static bool is_shown(const Study *study, const StudyRow *row) {
    return row->key != NULL && (!study_compares(study) || row->gain.baseline != NULL);
}

static const char *basis_of(const Study *study, const StudyRow *row) {
    return study_compares(study) ? row->gain.basis : row->basis;
}

/* NULL if the rows differ in it. */
static const char *common_basis(const Study *study) {
    const char *basis = NULL;
    VEC_EACH (const StudyRow, row, study->rows) {
        if (is_shown(study, row) && basis != NULL && !text_equal(basis, basis_of(study, row)))
            return NULL;
        if (is_shown(study, row))
            basis = basis_of(study, row);
    }
    return basis;
}

static int tps_decimals(double tps) {
    return tps >= 1000 ? 0 : tps >= 1 ? 2 : 6;
}

static void add_complete_result(OutputTable *table, const Result *result) {
    const int decimals = tps_decimals(result->tps) + 1;
    output_number(table, "tps", result->tps, decimals);
    output_number(table, "tps_low", result->tps_low, decimals);
    output_number(table, "tps_high", result->tps_high, decimals);
    output_number(table, "latency_ms", result->latency_ms, 6);
    output_number(table, "p99_ms", result->p99_ms, 6);
    output_cell(table, "transactions", "%" PRIu64, result->transactions);
    output_number(table, "snapshots_per_txn", result->snapshots_per_txn, 3);
    output_number(table, "scans_per_txn", result->scans_per_txn, 3);
    output_cell(table, "status", "%s", STATUS_NAMES[result->status]);
}

static void add_brief_result(OutputTable *table, const Result *result) {
    const int decimals = tps_decimals(result->tps);
    output_number(table, "tps", result->tps, decimals);
    output_number(table, "low", result->tps_low, decimals);
    output_number(table, "high", result->tps_high, decimals);
    output_number(table, "latency_ms", result->latency_ms, 3);
    output_number(table, "p99_ms", result->p99_ms, 3);
    output_cell(table, "status", "%s", STATUS_NAMES[result->status]);
}

static void add_gain(OutputTable *table, const StudyRow *row, bool complete) {
    const Gain *gain = &row->gain;
    if (complete)
        output_cell(table, "baseline", "%s", gain->baseline);
    output_number(table, "baseline_tps", gain->baseline_tps,
                  tps_decimals(gain->baseline_tps) + complete);
    output_number(table, "tps", row->result.tps, tps_decimals(row->result.tps) + complete);
    if (complete) {
        output_number(table, "gain_pct", gain->percent, 3);
        output_number(table, "gain_low", gain->low, 3);
        output_number(table, "gain_high", gain->high, 3);
    } else {
        output_cell(table, "gain", "%+.1f%%", gain->percent);
        output_cell(table, "interval", "%+.1f to %+.1f", gain->low, gain->high);
    }
    output_cell(table, "verdict", "%s", VERDICT_NAMES[gain->verdict]);
}

static void add_observed(OutputTable *table, const Study *study, const StudyRow *row,
                         bool complete) {
    const bool compares = study_compares(study);
    const double percent =
        compares ? study_observed_gain(study, row) : 100 * (row->result.tps / row->observed - 1);
    if (!compares)
        output_number(table, complete ? "observed_tps" : "observed", row->observed,
                      tps_decimals(row->observed) + complete);
    if (complete || isnan(percent))
        output_number(table,
                      compares ? (complete ? "observed_gain_pct" : "observed")
                               : (complete ? "error_pct" : "error"),
                      percent, 2);
    else
        output_cell(table, compares ? "observed" : "error", "%+.1f%%", percent);
}

OutputTable study_table(Arena *arena, const Study *study, bool complete) {
    OutputTable table = {.arena = arena};
    const Strings keys = study_keys(arena, study, complete ? KEYS_ALL : KEYS_VARYING);
    const bool with_observed = study_has_observations(study);
    const bool with_basis = complete || common_basis(study) == NULL;
    VEC_EACH (const StudyRow, row, study->rows) {
        if (!is_shown(study, row))
            continue;
        output_row(&table);
        VEC_EACH (const char *const, key, keys)
            output_cell(&table, *key, "%s", settings_text(&row->settings, *key));
        output_cell(&table, "design", "%s", row->design);
        if (study_compares(study))
            add_gain(&table, row, complete);
        else
            (complete ? add_complete_result : add_brief_result)(&table, &row->result);
        if (with_observed && !complete)
            add_observed(&table, study, row, complete);
        if (with_basis)
            output_cell(&table, "basis", "%s", basis_of(study, row));
        if (with_observed && complete)
            add_observed(&table, study, row, complete);
    }
    return table;
}

const char *study_common_settings(Arena *arena, const Study *study) {
    if (study->rows.count == 0)
        return "";
    const Strings keys = study_keys(arena, study, KEYS_COMMON);
    const char *common = row_describe(arena, &study->rows.items[0].settings, &keys);
    return study_compares(study)
               ? arena_printf(arena, "baseline %s, %s", study->rows.items[0].design, common)
               : common;
}

static void note_errors(Arena *arena, const Study *study, Strings *notes) {
    Strings designs = {0};
    Strings parts = {0};
    VEC_EACH (const StudyRow, row, study->rows)
        strings_intern(arena, &designs, row->design);
    VEC_EACH (const char *const, design, designs) {
        double sum = 0;
        double count = 0;
        VEC_EACH (const StudyRow, row, study->rows) {
            if (row->key != NULL && !isnan(row->observed) && text_equal(row->design, *design)) {
                sum += fabs(row->result.tps / row->observed - 1);
                count++;
            }
        }
        if (count > 0)
            VEC_PUSH(arena, parts,
                     arena_printf(arena, "%.1f%% for %s", 100 * sum / count, *design));
    }
    if (parts.count > 0)
        VEC_PUSH(arena, *notes,
                 arena_printf(arena, "Mean error against the observed TPS: %s.",
                              text_join(arena, parts.items, parts.count, ", ")));
}

Strings study_notes(Arena *arena, const Study *study) {
    Strings notes = {0};
    const char *basis = common_basis(study);
    VEC_PUSH(arena, notes,
             basis != NULL ? arena_printf(arena, "Intervals are 95%%. Basis: %s.", basis)
                           : "Intervals are 95%.");
    note_errors(arena, study, &notes);
    VEC_EACH (const char *const, note, study->notes)
        VEC_PUSH(arena, notes, *note);
    if (*study->credit != '\0')
        VEC_PUSH(arena, notes, arena_printf(arena, "Observed by %s.", study->credit));
    return notes;
}

void study_write(const Study *study, Format format, Text *text) {
    const OutputTable table = study_table(text->arena, study, !format_is_for_people(format));
    if (format_is_for_people(format)) {
        text_add_wrapped(text, study->title);
        text_add_wrapped(text, study_common_settings(text->arena, study));
        text_add(text, "\n");
    }
    output_write(&table, format, text);
    if (format_is_for_people(format)) {
        const Strings notes = study_notes(text->arena, study);
        text_add(text, "\n");
        text_add_notes(text, &notes);
    }
}
