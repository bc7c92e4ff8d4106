#include "remarks/notes.h"

#include <math.h>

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

static void note_columns(Arena *arena, const Study *study, Strings *notes) {
    VEC_EACH (const StudyRow, row, study->rows)
        if (row->gain.baseline != NULL && !isnan(row->gain.doubts[DOUBT_NOISE]))
            strings_intern(arena, notes,
                           "The column doubt says what percentage of an interval is due to the "
                           "runs' noise, the constants and the model. runs is how many benchmark "
                           "runs of each build would show that gain.");
    if (study_crosses_releases(study))
        VEC_PUSH(arena, *notes,
                 "The column modelled is what the releases' modelled mechanisms gain, and private "
                 "what their "
                 "private work does, if a calibration saw both. The interval covers the whole.");
}

Strings study_notes(Arena *arena, const Study *study, bool with_legend) {
    Strings notes = {0};
    const char *basis = study_common_basis(study);
    VEC_PUSH(arena, notes,
             basis != NULL ? arena_printf(arena, "Intervals are 95%%. Basis: %s.", basis)
                           : "Intervals are 95%.");
    if (with_legend)
        note_columns(arena, study, &notes);
    note_errors(arena, study, &notes);
    VEC_EACH (const char *const, note, study->notes)
        VEC_PUSH(arena, notes, *note);
    if (*study->credit != '\0')
        VEC_PUSH(arena, notes, arena_printf(arena, "Observed by %s.", study->credit));
    return notes;
}

const char *study_fit_statement(Arena *arena, const Study *study) {
    const FittedTo *fitted = &study->fitted;
    size_t observed = 0;
    VEC_EACH (const StudyRow, row, study->rows)
        observed += row->key != NULL && !isnan(row->observed);
    if (fitted->kind == FIT_NONE)
        return "Uncalibrated: no constant was fitted for this figure.";
    if (fitted->kind == FIT_MIXED)
        return "Some of these machines are calibrated, and some are uncalibrated.";
    if (fitted->kind == FIT_OTHER_MACHINES)
        return "Unseen: nothing of this machine was fitted. Every line is predicted.";
    if (observed == 0)
        return "Calibrated on measurements that are not shown here.";
    if (fitted->kind == FIT_OTHER_TABLE)
        return "Calibrated on another table, which may share rows with this one.";
    if (fitted->design != NULL)
        return arena_printf(arena, "Blind: fitted to the rows of %s alone. The rest is predicted.",
                            fitted->design);
    if (fitted->rows >= observed)
        return "Fitted to these rows, so their agreement is not a test of the model.";
    return arena_printf(
        arena,
        "Fitted to %u of the table's rows, so agreement with those is not a test of the model.",
        fitted->rows);
}
