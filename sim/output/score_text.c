#include "output/score_text.h"

#include <math.h>

#include "validate/summary.h"

/* The tables for people, in the order in which they are printed. */
typedef enum Part {
    PART_FITTED,
    PART_BLIND,
    PART_GAINS,
    PART_WINS,
    PART_WRONG_VERDICTS,
    PART_FITTED_INTERVALS,
    PART_BLIND_INTERVALS,
    PART_MOVED_PRIOR,
    PART_CONSTANTS,
    PART_NONE /* a column for programs only */
} Part;

static const char *const CAPTIONS[PART_NONE] = {
    [PART_FITTED] = "Fitted: the error in TPS (%) with constants that were fitted to all the "
                    "table's rows. Part load is more clients than a quarter of the CPUs, but fewer "
                    "than all. The last column is the mean error of a simple formula, the "
                    "Universal Scalability Law, fitted to each curve.",
    [PART_BLIND] = "Blind: the error in the other design's TPS (%) with constants that were fitted "
                   "to the baseline's rows alone. The model is of use only where it beats assuming "
                   "that the patch changes nothing.",
    [PART_GAINS] = "Gains: the mean difference between the simulated and the published gain, in "
                   "percentage points. The last column is the fitted error as a share of the "
                   "published gain, where that exceeds 15%.",
    [PART_WINS] = "Wins found: how many published gains exceed 5%, and how many of those get the "
                  "verdict \"faster\".",
    [PART_WRONG_VERDICTS] =
        "Wrong verdicts. A null result is a published gain of under 3%. A false win calls one "
        "\"faster\", by over 10%. A wrong sign is \"faster\" where over 3% was lost, or \"slower\" "
        "where over 3% was gained.",
    [PART_FITTED_INTERVALS] = "Fitted intervals: how many hold the published figure, which should "
                              "be 95%, and their median width.",
    [PART_BLIND_INTERVALS] = "Blind intervals: the same, for the rows that the fit did not see.",
    [PART_MOVED_PRIOR] = "The blind error in TPS (%) when the range of one constant, link_time, is "
                         "moved before a quick fit. A large change means that the score owes much "
                         "to that range, or to the luck of the fit.",
    [PART_CONSTANTS] = "The constants that were fitted.",
};

typedef struct ScoreCell {
    Part part;
    int decimals;
    const char *column; /* for programs */
    const char *heading;
    double value;
} ScoreCell;

static double count_if(bool known, uint32_t count) {
    return known ? (double)count : NAN;
}

static bool is_about_intervals(Part part) {
    return part == PART_FITTED_INTERVALS || part == PART_BLIND_INTERVALS;
}

typedef VEC(ScoreCell) ScoreCells;

/* In the order of the CSV's columns. Scripts rely on it, so new ones go at the end. */
static ScoreCells cells_of(Arena *arena, const Score *score) {
    const Accuracy *fitted = &score->fitted;
    const Accuracy *blind = &score->blind;
    const bool has_gains = !isnan(fitted->gain_error);
    const bool has_fitted = fitted->wrong.compared > 0;
    const bool has_blind = blind->wrong.compared > 0;
    const ScoreCell cells[] = {
        {PART_FITTED, 1, "fitted_error_pct", "mean error", fitted->error},
        {PART_FITTED, 1, "worst_pct", "worst outside part load", fitted->worst},
        {PART_FITTED, 1, "worst_part_load_pct", "worst at part load", fitted->worst_at_part_load},
        {PART_FITTED, 1, "usl_error_pct", "the formula's error", score->usl_error},
        {PART_BLIND, 1, "blind_error_pct", "mean error", blind->error},
        {PART_MOVED_PRIOR, 1, "blind_link_tripled_pct", "range tripled", score->link_tripled_error},
        {PART_MOVED_PRIOR, 1, "blind_link_third_pct", "range cut to a third",
         score->link_third_error},
        {PART_BLIND, 1, "no_change_error_pct", "error of assuming no change",
         score->no_change_error},
        {PART_GAINS, 1, "gain_error_points", "fitted error", fitted->gain_error},
        {PART_GAINS, 1, "blind_gain_error_points", "blind error", blind->gain_error},
        {PART_GAINS, 1, "no_change_gain_error_points", "error of assuming no change",
         score->no_change_gain_error},
        {PART_GAINS, 0, "large_gain_error_pct", "share of large gains (%)",
         fitted->large_gain_error},
        {PART_WINS, 0, "clear_gains", "published wins", count_if(has_gains, fitted->clear_gains)},
        {PART_WINS, 0, "fitted_faster", "found when fitted",
         count_if(has_gains, fitted->called_faster)},
        {PART_WINS, 0, "blind_faster", "found when blind",
         count_if(has_gains, blind->called_faster)},
        {PART_NONE, 0, "wrong_sign", NULL,
         count_if(has_gains, fitted->called_slower + blind->called_slower)},
        {PART_FITTED_INTERVALS, 0, "coverage_pct", "TPS held (%)", fitted->coverage},
        {PART_FITTED_INTERVALS, 0, "width_pct", "width (% of TPS)", fitted->width},
        {PART_FITTED_INTERVALS, 0, "gain_coverage_pct", "gains held (%)", fitted->gain_coverage},
        {PART_FITTED_INTERVALS, 0, "gain_width_points", "width (points of gain)",
         fitted->gain_width},
        {PART_BLIND_INTERVALS, 0, "blind_coverage_pct", "TPS held (%)", blind->coverage},
        {PART_BLIND_INTERVALS, 0, "blind_width_pct", "width (% of TPS)", blind->width},
        {PART_BLIND_INTERVALS, 0, "blind_gain_coverage_pct", "gains held (%)",
         blind->gain_coverage},
        {PART_BLIND_INTERVALS, 0, "blind_gain_width_points", "width (points of gain)",
         blind->gain_width},
        {PART_CONSTANTS, 0, "constants", "constants", (double)score->fitted_constants.count},
        {PART_WRONG_VERDICTS, 0, "null_results", "null results",
         count_if(has_fitted, fitted->wrong.null_results)},
        {PART_WRONG_VERDICTS, 0, "fitted_false_wins", "fitted false wins",
         count_if(has_fitted, fitted->wrong.false_wins)},
        {PART_WRONG_VERDICTS, 0, "blind_false_wins", "blind false wins",
         count_if(has_blind, blind->wrong.false_wins)},
        {PART_WRONG_VERDICTS, 0, "fitted_wrong_signs", "fitted wrong signs",
         count_if(has_fitted, fitted->wrong.wrong_signs)},
        {PART_WRONG_VERDICTS, 0, "blind_wrong_signs", "blind wrong signs",
         count_if(has_blind, blind->wrong.wrong_signs)},
    };
    ScoreCells all = {0};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        VEC_PUSH(arena, all, cells[i]);
    return all;
}

double score_column(Arena *arena, const Score *score, const char *column) {
    const ScoreCells cells = cells_of(arena, score);
    VEC_EACH (const ScoreCell, cell, cells)
        if (text_equal(cell->column, column))
            return cell->value;
    return NAN;
}

static void add_cell(OutputTable *output, const Score *score, const ScoreCell *cell,
                     const char *heading) {
    if (cell->part == PART_CONSTANTS)
        output_cell(output, heading, "%s",
                    text_join(output->arena, score->fitted_constants.items,
                              score->fitted_constants.count, " "));
    else
        output_number(output, heading, cell->value, cell->decimals);
}

static void begin_row(OutputTable *output, const Score *score) {
    output_row(output);
    output_cell(output, "table", "%s", score->table);
}

static void write_for_programs(const Score *scores, size_t count, bool with_intervals,
                               Format format, Text *text) {
    OutputTable output = {.arena = text->arena};
    for (const Score *score = scores; score < scores + count; score++) {
        const ScoreCells cells = cells_of(text->arena, score);
        begin_row(&output, score);
        VEC_EACH (const ScoreCell, cell, cells)
            if (with_intervals || !is_about_intervals(cell->part))
                add_cell(&output, score, cell, cell->column);
    }
    output_write(&output, format, text);
}

static bool has_figures_in(const ScoreCells *cells, Part part) {
    VEC_EACH (const ScoreCell, cell, *cells)
        if (cell->part == part && !isnan(cell->value))
            return true;
    return false;
}

static void write_part(const Score *scores, size_t count, Part part, Format format, Text *text) {
    OutputTable output = {.arena = text->arena};
    for (const Score *score = scores; score < scores + count; score++) {
        const ScoreCells cells = cells_of(text->arena, score);
        if (!has_figures_in(&cells, part))
            continue;
        begin_row(&output, score);
        VEC_EACH (const ScoreCell, cell, cells)
            if (cell->part == part)
                add_cell(&output, score, cell, cell->heading);
    }
    if (output.rows.count == 0)
        return;
    text_add_wrapped(text, CAPTIONS[part]);
    text_add(text, "\n");
    output_write(&output, format, text);
    text_add(text, "\n");
}

void scores_write(const Score *scores, size_t count, bool with_intervals, Format format,
                  Text *text) {
    if (!format_is_for_people(format)) {
        write_for_programs(scores, count, with_intervals, format, text);
        return;
    }
    for (Part part = PART_FITTED; part < PART_NONE; part++)
        if (with_intervals || !is_about_intervals(part))
            write_part(scores, count, part, format, text);
    const Strings summary = scores_summary(text->arena, scores, count, with_intervals);
    text_add(text, "%s", summary.count > 0 ? "In short:\n\n" : "");
    VEC_EACH (const char *const, sentence, summary)
        text_add_wrapped(text, arena_printf(text->arena, "- %s", *sentence));
}
