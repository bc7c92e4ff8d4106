#include "output/score_text.h"

#include <math.h>

#include "validate/summary.h"

/* The tables for people, in the order in which they are printed. */
typedef enum Part {
    PART_FITTED,
    PART_BLIND,
    PART_ONE_CLIENT,
    PART_UNSEEN,
    PART_GAINS,
    PART_BLIND_VERDICTS,
    PART_UNSEEN_VERDICTS,
    PART_WRONG_VERDICTS,
    PART_FITTED_INTERVALS,
    PART_BLIND_INTERVALS,
    PART_NONE /* a column for programs only */
} Part;

static const char *const CAPTIONS[PART_NONE] = {
    [PART_FITTED] = "Fitted: the error in TPS (%) with constants that were fitted to all the "
                    "table's rows. Part load is more clients than a quarter of the CPUs, but fewer "
                    "than all. The last column is the mean error of a simple formula, the "
                    "Universal Scalability Law, fitted to each curve.",
    [PART_BLIND] = "Blind: the machine is left out of the joint fit, and then calibrated on the "
                   "baseline's rows alone. The error is in the other design's TPS (%). The model "
                   "is of use only where it beats assuming "
                   "that the patch changes nothing.",
    [PART_ONE_CLIENT] =
        "From one client: the machine is left out, and then calibrated on its rows with one "
        "client. The error is in the other rows' TPS (%). Beside it stands that of assuming that "
        "TPS grows with the clients until every CPU has one.",
    [PART_UNSEEN] = "Unseen: the machine is left out, and nothing of it is fitted. This is what an "
                    "answer without a calibration is worth.",
    [PART_GAINS] = "Gains: the mean difference between the simulated and the published gain, in "
                   "percentage points. The last column is the fitted error as a share of the "
                   "published gain, where that exceeds 15%.",
    [PART_BLIND_VERDICTS] =
        "Verdicts, blind. A published gain is large above 15%, small from 5 to 15%, and null "
        "within "
        "3% of zero; bounds count as their middle. Found means \"faster\", or for a null \"no "
        "difference\". A false change is \"faster\" or \"slower\" on a null, and a false null is "
        "\"no "
        "difference\" beyond 5%.",
    [PART_UNSEEN_VERDICTS] = "Verdicts, unseen: the same with no calibration.",
    [PART_WRONG_VERDICTS] =
        "Wrong verdicts. A null result is a published gain of under 3%. A false win calls one "
        "\"faster\", by over 10%. A wrong sign is \"faster\" where over 3% was lost, or \"slower\" "
        "where over 3% was gained.",
    [PART_FITTED_INTERVALS] =
        "Fitted intervals: how many hold the published figure once its own noise is allowed for, "
        "which should be 95%, and their median width without that. \"Left out\" hides each row's "
        "recorded miss in turn. The last column is of the rows that were fitted within 4%.",
    [PART_BLIND_INTERVALS] = "Blind intervals: the same, for the rows that the fit did not see.",
};

/* It lists the constants that have an effect on the table. */
static const char *const CONSTANTS_COLUMN = "constants";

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

static bool needs_full_run(Part part) {
    return part == PART_FITTED_INTERVALS || part == PART_BLIND_INTERVALS ||
           part == PART_ONE_CLIENT || part == PART_UNSEEN || part == PART_UNSEEN_VERDICTS;
}

typedef VEC(ScoreCell) ScoreCells;

static void add_verdict_cells(Arena *arena, Part part, const char *prefix, const Verdicts *verdicts,
                              ScoreCells *all) {
    const struct {
        const char *column;
        const char *heading;
        uint32_t count;
    } cells[] = {{"small_gains", "small", verdicts->small.published},
                 {"small_found", "small found", verdicts->small.found},
                 {"nulls", "null", verdicts->nulls.published},
                 {"nulls_found", "null found", verdicts->nulls.found},
                 {"false_changes", "false changes", verdicts->false_changes},
                 {"false_nulls", "false nulls", verdicts->false_nulls},
                 {"compared", "of", verdicts->compared}};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        VEC_PUSH(arena, *all,
                 (ScoreCell){part, 0, arena_printf(arena, "%s_%s", prefix, cells[i].column),
                             cells[i].heading, count_if(verdicts->compared > 0, cells[i].count)});
}

/* In the order of the CSV's columns. Scripts rely on it, so new ones go at the end. */
static ScoreCells cells_of(Arena *arena, const Score *score) {
    const Accuracy *fitted = &score->given[GIVEN_ALL];
    const Accuracy *blind = &score->given[GIVEN_BASELINE];
    const Accuracy *one = &score->given[GIVEN_ONE_CLIENT];
    const Accuracy *unseen = &score->given[GIVEN_NOTHING];
    const bool has_one = one->verdicts.compared > 0;
    const bool has_unseen = unseen->verdicts.compared > 0;
    const bool has_gains = !isnan(fitted->gain_error);
    const bool has_fitted = fitted->verdicts.compared > 0;
    const bool has_blind = blind->verdicts.compared > 0;
    const ScoreCell cells[] = {
        {PART_FITTED, 1, "fitted_error_pct", "mean error", fitted->error},
        {PART_FITTED, 1, "worst_pct", "worst outside part load", fitted->worst},
        {PART_FITTED, 1, "worst_part_load_pct", "worst at part load", fitted->worst_at_part_load},
        {PART_FITTED, 1, "usl_error_pct", "the formula's error", score->yardsticks.usl_error},
        {PART_BLIND, 1, "blind_error_pct", "mean error", blind->error},
        {PART_BLIND, 1, "no_change_error_pct", "error of assuming no change",
         score->yardsticks.no_change_error},
        {PART_GAINS, 1, "gain_error_points", "fitted error", fitted->gain_error},
        {PART_GAINS, 1, "blind_gain_error_points", "blind error", blind->gain_error},
        {PART_GAINS, 1, "no_change_gain_error_points", "error of assuming no change",
         score->yardsticks.no_change_gain_error},
        {PART_GAINS, 0, "large_gain_error_pct", "share of large gains (%)",
         fitted->large_gain_error},
        {PART_NONE, 0, "clear_gains", NULL,
         count_if(has_gains, fitted->verdicts.large.published + fitted->verdicts.small.published)},
        {PART_NONE, 0, "fitted_faster", NULL,
         count_if(has_gains, fitted->verdicts.large.found + fitted->verdicts.small.found)},
        {PART_NONE, 0, "blind_faster", NULL,
         count_if(has_gains, blind->verdicts.large.found + blind->verdicts.small.found)},
        {PART_NONE, 0, "wrong_sign", NULL,
         count_if(has_gains, fitted->verdicts.called_slower + blind->verdicts.called_slower)},
        {PART_FITTED_INTERVALS, 0, "coverage_pct", "TPS held (%)", fitted->tps.held},
        {PART_FITTED_INTERVALS, 0, "width_pct", "width (% of TPS)", fitted->tps.width},
        {PART_FITTED_INTERVALS, 0, "gain_coverage_pct", "gains held (%)", fitted->gain.held},
        {PART_FITTED_INTERVALS, 0, "gain_width_points", "width (points of gain)",
         fitted->gain.width},
        {PART_BLIND_INTERVALS, 0, "blind_coverage_pct", "TPS held (%)", blind->tps.held},
        {PART_BLIND_INTERVALS, 0, "blind_width_pct", "width (% of TPS)", blind->tps.width},
        {PART_BLIND_INTERVALS, 0, "blind_gain_coverage_pct", "gains held (%)", blind->gain.held},
        {PART_BLIND_INTERVALS, 0, "blind_gain_width_points", "width (points of gain)",
         blind->gain.width},
        {PART_NONE, 0, CONSTANTS_COLUMN, NULL, NAN},
        {PART_WRONG_VERDICTS, 0, "null_results", "null results",
         count_if(has_fitted, fitted->verdicts.null_results)},
        {PART_WRONG_VERDICTS, 0, "fitted_false_wins", "fitted false wins",
         count_if(has_fitted, fitted->verdicts.false_wins)},
        {PART_WRONG_VERDICTS, 0, "blind_false_wins", "blind false wins",
         count_if(has_blind, blind->verdicts.false_wins)},
        {PART_WRONG_VERDICTS, 0, "fitted_wrong_signs", "fitted wrong signs",
         count_if(has_fitted, fitted->verdicts.wrong_signs)},
        {PART_WRONG_VERDICTS, 0, "blind_wrong_signs", "blind wrong signs",
         count_if(has_blind, blind->verdicts.wrong_signs)},
        {PART_ONE_CLIENT, 1, "one_client_error_pct", "mean error", one->error},
        {PART_ONE_CLIENT, 1, "linear_error_pct", "error of linear growth",
         isnan(one->error) ? NAN : score->yardsticks.linear_error},
        {PART_ONE_CLIENT, 0, "one_client_coverage_pct", "TPS held (%)", one->tps.held},
        {PART_ONE_CLIENT, 0, "one_client_gain_coverage_pct", "gains held (%)", one->gain.held},
        {PART_ONE_CLIENT, 0, "one_client_gain_width_points", "width (points)", one->gain.width},
        {PART_ONE_CLIENT, 0, "one_client_false_wins", "false wins",
         count_if(has_one, one->verdicts.false_wins)},
        {PART_ONE_CLIENT, 0, "one_client_wrong_signs", "wrong signs",
         count_if(has_one, one->verdicts.wrong_signs)},
        {PART_UNSEEN, 1, "unseen_error_pct", "mean error", unseen->error},
        {PART_UNSEEN, 0, "unseen_coverage_pct", "TPS held (%)", unseen->tps.held},
        {PART_UNSEEN, 0, "unseen_gain_coverage_pct", "gains held (%)", unseen->gain.held},
        {PART_UNSEEN, 0, "unseen_gain_width_points", "width (points)", unseen->gain.width},
        {PART_UNSEEN_VERDICTS, 0, "large_gains", "large",
         count_if(has_unseen, unseen->verdicts.large.published)},
        {PART_UNSEEN_VERDICTS, 0, "unseen_faster", "large found",
         count_if(has_unseen, unseen->verdicts.large.found)},
        {PART_UNSEEN, 0, "unseen_false_wins", "false wins",
         count_if(has_unseen, unseen->verdicts.false_wins)},
        {PART_UNSEEN, 0, "unseen_wrong_signs", "wrong signs",
         count_if(has_unseen, unseen->verdicts.wrong_signs)},
        {PART_ONE_CLIENT, 0, "one_client_width_pct", "TPS width (%)", one->tps.width},
        {PART_UNSEEN, 0, "unseen_width_pct", "TPS width (%)", unseen->tps.width},
        {PART_FITTED_INTERVALS, 0, "left_out_coverage_pct", "left out, held (%)",
         fitted->left_out.held},
        {PART_FITTED_INTERVALS, 0, "left_out_width_pct", "left out, width (%)",
         fitted->left_out.width},
        {PART_FITTED_INTERVALS, 0, "tight_pct", "known within 8% (%)", fitted->tight},
        {PART_BLIND_VERDICTS, 0, "blind_large_gains", "large",
         count_if(has_blind, blind->verdicts.large.published)},
        {PART_BLIND_VERDICTS, 0, "blind_large_found", "large found",
         count_if(has_blind, blind->verdicts.large.found)},
    };
    ScoreCells all = {0};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        VEC_PUSH(arena, all, cells[i]);
    add_verdict_cells(arena, PART_BLIND_VERDICTS, "blind", &blind->verdicts, &all);
    add_verdict_cells(arena, PART_UNSEEN_VERDICTS, "unseen", &unseen->verdicts, &all);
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
    if (text_equal(cell->column, CONSTANTS_COLUMN))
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
            if (with_intervals || !needs_full_run(cell->part))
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
        if (with_intervals || !needs_full_run(part))
            write_part(scores, count, part, format, text);
    const Strings summary = scores_summary(text->arena, scores, count, with_intervals);
    text_add(text, "%s", summary.count > 0 ? "In short:\n\n" : "");
    VEC_EACH (const char *const, sentence, summary)
        text_add_wrapped(text, arena_printf(text->arena, "- %s", *sentence));
}
