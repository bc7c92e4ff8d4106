#include "output/captions.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "output/gnuplot.h"
#include "output/study_text.h"
#include "output/utf8.h"

/* In pixels. The widths are a little above the mean of DejaVu Sans, in plots/style.gp's sizes. */
enum { SIDE_MARGINS = 30, HEADING_LINE = 18, SMALL_LINE = 14 };
static const double HEADING_LETTER = 8.6;
static const double TITLE_LETTER = 7;
static const double SMALL_LETTER = 5.8;

/* Only this keeps a title of a megabyte from making a figure that cannot be drawn. */
enum { MAX_LINES = 20 };

/* The end of the longest start of the text that fits: after a word, unless one word is too long. */
static const char *line_end(const char *text, size_t columns) {
    const char *last_space = NULL;
    for (size_t used = 0; *text != '\0';) {
        const size_t length = utf8_length(text);
        if (*text == ' ')
            last_space = text;
        /* The characters of three bytes or more are mostly East Asian, and twice as wide. */
        used += length >= 3 ? 2 : 1;
        if (used > columns)
            return last_space != NULL ? last_space : text;
        text += length > 0 ? length : 1;
    }
    return text;
}

static void wrap(Arena *arena, const char *text, double columns, Strings *lines) {
    text = skip_spaces(text);
    for (size_t count = 1; count == 1 || *text != '\0'; count++) {
        if (count > MAX_LINES) {
            VEC_PUSH(arena, *lines, "...");
            return;
        }
        const char *end = line_end(text, (size_t)columns);
        VEC_PUSH(arena, *lines, arena_copy(arena, text, (size_t)(end - text)));
        text = skip_spaces(end);
    }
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
static const char *fit_statement(Arena *arena, const Study *study) {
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

CaptionSpace captions_add(Text *script, const Study *study, const char *key, unsigned width) {
    Arena *arena = script->arena;
    const double room = width - SIDE_MARGINS;
    Strings heading = {0};
    Strings settings = {0};
    Strings footer = {0};
    wrap(arena, study->title, room / HEADING_LETTER, &heading);
    wrap(arena, study_common_settings(arena, study), room / SMALL_LETTER, &settings);
    wrap(arena, key, room / SMALL_LETTER, &footer);
    wrap(arena, fit_statement(arena, study), room / SMALL_LETTER, &footer);
    const CaptionSpace space = {
        .above = (unsigned)(HEADING_LINE * heading.count + SMALL_LINE * settings.count),
        .below = (unsigned)(SMALL_LINE * footer.count)};
    gnuplot_texts(script, "heading", &heading);
    gnuplot_texts(script, "settings", &settings);
    gnuplot_texts(script, "footer", &footer);
    text_add(script, "heading_line = %d\nsmall_line = %d\nabove = %u\nbelow = %u\n", HEADING_LINE,
             SMALL_LINE, space.above, space.below);
    return space;
}

unsigned captions_add_panels(Text *script, const Strings *titles, double width) {
    unsigned most = 1;
    text_add(script, "array panel[%zu]\n", titles->count);
    for (size_t i = 0; i < titles->count; i++) {
        Strings lines = {0};
        wrap(script->arena, titles->items[i], width / TITLE_LETTER, &lines);
        most = lines.count > most ? (unsigned)lines.count : most;
        for (size_t line = 0; line < lines.count; line++)
            lines.items[line] = gnuplot_quoted(script->arena, lines.items[line]);
        text_add(script, "panel[%zu] = %s\n", i + 1,
                 text_join(script->arena, lines.items, lines.count, " . \"\\n\" . "));
    }
    text_add(script, "title_extra = %u\n", (most - 1) * HEADING_LINE);
    return (most - 1) * HEADING_LINE;
}
