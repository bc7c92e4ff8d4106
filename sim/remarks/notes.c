#include "remarks/notes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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

/* What follows the words in the first note that has them, or NULL. */
static const char *note_after(const Study *study, const char *words) {
    VEC_EACH (const char *const, note, study->notes)
        if (strstr(*note, words) != NULL)
            return strstr(*note, words) + strlen(words);
    return NULL;
}

/* A fit may have seen only a large table's subset, or only the rows with one client. */
static const char *fitted_rows_statement(Arena *arena, const Study *study, const char *fit) {
    const size_t fitted = fit != NULL ? strtoul(fit, NULL, 10) : SIZE_MAX;
    size_t observed = 0;
    VEC_EACH (const StudyRow, row, study->rows)
        observed += row->key != NULL && !isnan(row->observed);
    if (fitted >= observed)
        return "Fitted to these rows, so their agreement is not a test of the model.";
    return arena_printf(
        arena,
        "Fitted to %zu of the table's rows, so agreement with those is not a test of the model.",
        fitted);
}

/*
 * Agreement with the circles is evidence only if the fit did not see them. A stored study, also one
 * of an earlier release, records what was fitted in its rows' bases and its notes.
 */
const char *study_fit_statement(Arena *arena, const Study *study) {
    size_t simulated = 0;
    size_t calibrated = 0;
    VEC_EACH (const StudyRow, row, study->rows) {
        simulated += row->key != NULL;
        calibrated += row->key != NULL && strstr(row->basis, "calibrat") != NULL;
    }
    if (calibrated == 0)
        return "Uncalibrated: no constant was fitted for this figure.";
    if (calibrated < simulated)
        return "Some of these machines are calibrated, and some are uncalibrated.";
    if (note_after(study, "learned from other machines alone") != NULL)
        return "Unseen: nothing of this machine was fitted. Every line is predicted.";
    if (!study_has_observations(study))
        return "Calibrated on measurements that are not shown here.";
    if (note_after(study, "the calibration saw other rows") != NULL)
        return "Calibrated on another table, which may share rows with this one.";
    const char *fit = note_after(study, " constants fitted to ");
    const char *design = fit != NULL ? strstr(fit, " rows of ") : NULL;
    const char *end = design != NULL ? strstr(design, ", with a misfit") : NULL;
    if (end == NULL)
        return fitted_rows_statement(arena, study, fit);
    design += strlen(" rows of ");
    return arena_printf(arena, "Blind: fitted to the rows of %.*s alone. The rest is predicted.",
                        (int)(end - design), design);
}
