#include "output/study_mail.h"

#include <string.h>

#include "output/slice_text.h"
#include "output/study_text.h"
#include "remarks/headline.h"
#include "remarks/notes.h"
#include "results/facets.h"

/* A longer name is said above the table, and does not head a column. */
enum { LONGEST_HEADING = 10 };

/* Rows that have one design, one kind of figure, and the same settings but for the first column's.
 */
static const char *section_of(Arena *arena, const Study *study, const StudyRow *row,
                              const Strings *keys) {
    const char *settings = row_describe(arena, &row->settings, keys);
    const bool compares = study_compares(study);
    return arena_printf(
        arena,
        "%s of %s%s%s%s%s:", compares && gain_is_of_latency(&row->gain) ? "Latency in ms" : "TPS",
        row->design, compares ? " against " : "", compares ? row->gain.baseline : "",
        *settings != '\0' ? ", at " : "", settings);
}

static void add_gain(OutputTable *table, const Study *study, const StudyRow *row) {
    const Gain *gain = &row->gain;
    const Change change = gain_judged(gain);
    const bool of_latency = gain_is_of_latency(gain);
    const bool named =
        strlen(gain->baseline) <= LONGEST_HEADING && strlen(row->design) <= LONGEST_HEADING;
    const int decimals = of_latency ? 3 : tps_decimals(gain->baseline_tps);
    output_number(table, named ? gain->baseline : "before",
                  of_latency ? gain->baseline_latency_ms : gain->baseline_tps, decimals);
    output_number(table, named ? row->design : "after",
                  of_latency ? row->result.latency_ms : row->result.tps, decimals);
    output_cell(table, "change", "%+.1f%%", change.percent);
    output_cell(table, "interval", "%+.1f to %+.1f", change.low, change.high);
    output_cell(table, "verdict", "%s", VERDICT_NAMES[gain->verdict]);
    if (study_has_observations(study))
        output_number(table, "observed", study_observed_gain(study, row), 1);
}

static void add_result(OutputTable *table, const Study *study, const StudyRow *row) {
    const Result *result = &row->result;
    const int decimals = tps_decimals(result->tps);
    output_number(table, "tps", result->tps, decimals);
    output_number(table, "low", result->tps_low, decimals);
    output_number(table, "high", result->tps_high, decimals);
    output_number(table, "latency_ms", result->latency_ms, 3);
    output_cell(table, "status", "%s", STATUS_NAMES[result->status]);
    if (study_has_observations(study))
        output_number(table, "observed", row->observed, decimals);
}

static void add_tables(const Study *study, Text *text) {
    Arena *arena = text->arena;
    const Facets facets = facets_of(arena, study);
    Strings sections = {0};
    const StudyRow **rows = NEW_ARRAY(arena, const StudyRow *, study->rows.count);
    VEC_EACH (const StudyRow, row, study->rows) {
        if (study_shows(study, row)) {
            rows[sections.count] = row;
            VEC_PUSH(arena, sections, section_of(arena, study, row, &facets.panel_keys));
        }
    }
    const OccurrenceLists groups = strings_group(arena, &sections);
    VEC_EACH (const Occurrences, group, groups) {
        OutputTable table = {.arena = arena};
        VEC_EACH (const size_t, index, *group) {
            const StudyRow *row = rows[*index];
            output_row(&table);
            output_cell(&table, facets.x_key, "%s", settings_text(&row->settings, facets.x_key));
            (study_compares(study) ? add_gain : add_result)(&table, study, row);
        }
        text_add(text, "\n");
        text_add_wrapped(text, section_of(arena, study, rows[group->items[0]], &facets.panel_keys));
        text_add(text, "\n");
        output_write(&table, FORMAT_MAIL, text);
    }
}

static void add_paragraphs(Text *text, const Strings *notes) {
    text_add(text, "%s", notes->count > 0 ? "\n" : "");
    text_add_notes(text, notes);
}

void study_write_mail(const Study *study, Text *text) {
    Arena *arena = text->arena;
    text_add_wrapped(text, study->title);
    text_add(text, "\n");
    text_add_wrapped(text, study_headline(arena, study));
    text_add(text, "\n");
    text_add_wrapped(text,
                     arena_printf(arena, "Settings: %s.", study_common_settings(arena, study)));
    if (study_is_sliced(study)) {
        const OutputTable table = slice_table(arena, study, false);
        text_add(text, "\n");
        output_write(&table, FORMAT_MAIL, text);
    } else {
        add_tables(study, text);
    }
    const Strings summaries = study_summaries(arena, study);
    add_paragraphs(text, &summaries);
    Strings warnings = {0};
    VEC_EACH (const char *const, warning, study->warnings)
        VEC_PUSH(arena, warnings, arena_printf(arena, "Warning: %s", *warning));
    add_paragraphs(text, &warnings);
    const Strings notes = study_notes(arena, study, false);
    add_paragraphs(text, &notes);
    const char *origin = arena_printf(arena, "%s To repeat them:\n%s",
                                      study_provenance(arena, study), study->command_line);
    add_paragraphs(text, &(Strings){&origin, 1, 0});
}
