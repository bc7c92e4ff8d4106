#include "output/study_text.h"

#include <inttypes.h>
#include <math.h>

#include "output/slice_text.h"
#include "remarks/headline.h"
#include "remarks/notes.h"
#include "remarks/refusal.h"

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

static bool study_is_paced(const Study *study) {
    VEC_EACH (const StudyRow, row, study->rows)
        if (row->gain.paced)
            return true;
    return false;
}

static void add_complete_gain(OutputTable *table, const StudyRow *row) {
    const Gain *gain = &row->gain;
    output_cell(table, "baseline", "%s", gain->baseline);
    output_number(table, "baseline_tps", gain->baseline_tps, tps_decimals(gain->baseline_tps) + 1);
    output_number(table, "tps", row->result.tps, tps_decimals(row->result.tps) + 1);
    output_number(table, "gain_pct", gain->percent, 3);
    output_number(table, "gain_low", gain->low, 3);
    output_number(table, "gain_high", gain->high, 3);
    output_cell(table, "verdict", "%s", VERDICT_NAMES[gain->verdict]);
}

/* These came after the first release, so they follow all of its columns. */
static void add_complete_doubt(OutputTable *table, const StudyRow *row, bool paced) {
    const Gain *gain = &row->gain;
    output_number(table, "p_win", gain->p_win, 2);
    output_number(table, "p_loss", gain->p_loss, 2);
    if (paced) {
        output_number(table, "baseline_latency_ms", gain->baseline_latency_ms, 6);
        output_number(table, "latency_ms", gain_is_of_latency(gain) ? row->result.latency_ms : NAN,
                      6);
        output_number(table, "latency_change_pct", gain->latency.percent, 3);
        output_number(table, "latency_change_low", gain->latency.low, 3);
        output_number(table, "latency_change_high", gain->latency.high, 3);
    }
    output_cell(table, "summary", "%s", gain->summary != NULL ? gain->summary : "");
    output_number(table, "doubt_noise_pct", gain->doubts[DOUBT_NOISE], 0);
    output_number(table, "doubt_constants_pct", gain->doubts[DOUBT_CONSTANTS], 0);
    output_number(table, "doubt_model_pct", gain->doubts[DOUBT_MODEL], 0);
    output_number(table, "benchmark_runs", gain->benchmark_runs, 0);
}

static void add_parts_of_release(OutputTable *table, const Gain *gain, bool complete) {
    if (complete) {
        output_number(table, "modelled_pct", gain->modelled.percent, 3);
        output_number(table, "modelled_low", gain->modelled.low, 3);
        output_number(table, "modelled_high", gain->modelled.high, 3);
        output_number(table, "private_pct", gain->private_percent, 3);
    } else if (isnan(gain->modelled.percent)) {
        output_cell(table, "modelled", "%s", "");
        output_cell(table, "private", "%s", "");
    } else {
        output_cell(table, "modelled", "%+.1f to %+.1f", gain->modelled.low, gain->modelled.high);
        if (isnan(gain->private_percent))
            output_cell(table, "private", "unknown");
        else
            output_cell(table, "private", "%+.1f%%", gain->private_percent);
    }
}

/* The interval is of the figure that the verdict is about. */
static void add_brief_gain(OutputTable *table, const StudyRow *row, bool paced) {
    const Gain *gain = &row->gain;
    const bool of_latency = gain_is_of_latency(gain);
    const Change change = gain_judged(gain);
    const char *percent = arena_printf(table->arena, "%+.1f%%", change.percent);
    output_number(table, "baseline_tps", gain->baseline_tps, tps_decimals(gain->baseline_tps));
    output_number(table, "tps", row->result.tps, tps_decimals(row->result.tps));
    output_cell(table, "gain", "%s", of_latency ? "" : percent);
    if (paced) {
        output_number(table, "latency_ms", of_latency ? row->result.latency_ms : NAN, 3);
        output_cell(table, "latency_change", "%s", of_latency ? percent : "");
    }
    output_cell(table, "interval", "%+.1f to %+.1f", change.low, change.high);
    output_number(table, "p_win", gain->p_win, 2);
    output_number(table, "p_loss", gain->p_loss, 2);
    output_cell(table, "verdict", "%s", VERDICT_NAMES[gain->verdict]);
    if (isnan(gain->doubts[DOUBT_NOISE]))
        output_cell(table, "doubt", "%s", "");
    else
        output_cell(table, "doubt", "%.0f/%.0f/%.0f", gain->doubts[DOUBT_NOISE],
                    gain->doubts[DOUBT_CONSTANTS], gain->doubts[DOUBT_MODEL]);
    output_number(table, "runs", gain->benchmark_runs, 0);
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
    if (study_is_sliced(study))
        return slice_table(arena, study, complete);
    OutputTable table = {.arena = arena};
    const Strings keys = study_keys(arena, study, complete ? KEYS_ALL : KEYS_VARYING);
    const bool paced = study_is_paced(study);
    const bool with_releases = study_crosses_releases(study);
    const bool with_observed = study_has_observations(study);
    const bool with_basis = complete || study_common_basis(study) == NULL;
    VEC_EACH (const StudyRow, row, study->rows) {
        if (!study_shows(study, row))
            continue;
        output_row(&table);
        VEC_EACH (const char *const, key, keys)
            output_cell(&table, *key, "%s", settings_text(&row->settings, *key));
        output_cell(&table, "design", "%s", row->design);
        if (study_compares(study) && complete)
            add_complete_gain(&table, row);
        else if (study_compares(study))
            add_brief_gain(&table, row, paced);
        else
            (complete ? add_complete_result : add_brief_result)(&table, &row->result);
        if (!study_compares(study))
            slice_add_extras(&table, study, row, complete);
        if (with_observed && !complete)
            add_observed(&table, study, row, complete);
        if (with_basis)
            output_cell(&table, "basis", "%s", study_basis(study, row));
        if (with_observed && complete)
            add_observed(&table, study, row, complete);
        if (study_compares(study) && complete)
            add_complete_doubt(&table, row, paced);
        if (!study_compares(study) && complete)
            slice_add_failures(&table, row);
        if (with_releases)
            add_parts_of_release(&table, &row->gain, complete);
    }
    return table;
}

/* Where values of one design are compared, a row that is not the baseline itself names its values.
 */
static const char *common_baseline(const Study *study) {
    const char *design = study->rows.items[0].design;
    VEC_EACH (const StudyRow, row, study->rows)
        if (row->gain.baseline != NULL && !text_equal(row->gain.baseline, design))
            return row->gain.baseline;
    return design;
}

const char *study_common_settings(Arena *arena, const Study *study) {
    if (study->rows.count == 0)
        return "";
    const Strings keys = study_keys(arena, study, KEYS_COMMON);
    const char *common = row_describe(arena, &study->rows.items[0].settings, &keys);
    return study_compares(study)
               ? arena_printf(arena, "baseline %s, %s", common_baseline(study), common)
               : common;
}

/* The released shape is an array of rows, so each row carries them, and keeps them in any filter.
 */
static const char *caveats_in_json(Arena *arena, const Study *study) {
    const Strings notes = study_notes(arena, study, false);
    Text answer = text_new(arena);
    if (study->answer != NULL) {
        text_add(&answer, ", \"answer\": ");
        text_add_json(&answer, study->answer);
    }
    return arena_printf(arena, "%s, \"warnings\": %s, \"notes\": %s, \"caveats\": %s", answer.bytes,
                        strings_json(arena, &study->warnings), strings_json(arena, &notes),
                        strings_json(arena, &study->caveats));
}

void study_write(const Study *study, Format format, Text *text) {
    Arena *arena = text->arena;
    OutputTable table = study_table(arena, study, !format_is_for_people(format));
    if (!format_is_for_people(format)) {
        table.json_members = caveats_in_json(arena, study);
        output_write(&table, format, text);
        return;
    }
    if (study_is_refused(study)) {
        text_add_wrapped(text, study->answer);
        text_add(text, "\n");
    }
    text_add_wrapped(text, study->title);
    text_add_wrapped(text, study_common_settings(arena, study));
    text_add(text, "\n");
    if (study->answer != NULL && !study_is_refused(study)) {
        text_add_wrapped(text, study->answer);
        text_add(text, "\n");
    }
    output_write(&table, format, text);
    const Strings summaries = study_summaries(arena, study);
    const Strings notes = study_notes(arena, study, true);
    text_add(text, "%s", summaries.count > 0 ? "\n" : "");
    text_add_notes(text, &summaries);
    text_add(text, "\n");
    text_add_notes(text, &notes);
}
