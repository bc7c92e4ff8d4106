#include "output/score_text.h"

#include <math.h>

typedef enum Part {
    PART_FITTED,
    PART_BLIND,
    PART_GAINS,
    PART_INTERVALS,
    PART_CONSTANTS,
    PART_COUNT
} Part;

static const char *const CAPTIONS[PART_COUNT] = {
    "Fitted to all rows: error in TPS (%). The yardstick is a Universal Scalability Law fit to "
    "each curve.",
    "Blind: fitted to the baseline's rows, and scored on the other design's (%). The yardstick is "
    "\"the patch changes nothing\".",
    "Gains: mean error in points; relative error (%) where the published gain exceeds 15%; and the "
    "verdicts where it exceeds 5%.",
    "Intervals: how many hold the published figure (%), and their median width (% of TPS, or "
    "points of gain).",
    "The constants fitted.",
};

typedef struct ScoreCell {
    Part part;
    int decimals;
    const char *column; /* for programs */
    const char *heading;
    double value;
} ScoreCell;

static void add_cells(OutputTable *output, const Score *score, Part part, bool for_people) {
    const Accuracy *fitted = &score->fitted;
    const Accuracy *blind = &score->blind;
    const bool has_gains = !isnan(fitted->gain_error);
    const ScoreCell cells[] = {
        {PART_FITTED, 1, "fitted_error_pct", "mean", fitted->error},
        {PART_FITTED, 1, "worst_pct", "worst", fitted->worst},
        {PART_FITTED, 1, "worst_part_load_pct", "worst at part load", fitted->worst_at_part_load},
        {PART_FITTED, 1, "usl_error_pct", "yardstick", score->usl_error},
        {PART_BLIND, 1, "blind_error_pct", "mean", blind->error},
        {PART_BLIND, 1, "blind_link_tripled_pct", "link's prior tripled",
         score->link_tripled_error},
        {PART_BLIND, 1, "blind_link_third_pct", "cut to a third", score->link_third_error},
        {PART_BLIND, 1, "no_change_error_pct", "yardstick", score->no_change_error},
        {PART_GAINS, 1, "gain_error_points", "fitted", fitted->gain_error},
        {PART_GAINS, 1, "blind_gain_error_points", "blind", blind->gain_error},
        {PART_GAINS, 1, "no_change_gain_error_points", "no change", score->no_change_gain_error},
        {PART_GAINS, 0, "large_gain_error_pct", "fitted, relative", fitted->large_gain_error},
        {PART_GAINS, 0, "clear_gains", "above 5%", has_gains ? (double)fitted->clear_gains : NAN},
        {PART_GAINS, 0, "fitted_faster", "fitted faster",
         has_gains ? (double)fitted->called_faster : NAN},
        {PART_GAINS, 0, "blind_faster", "blind faster",
         has_gains ? (double)blind->called_faster : NAN},
        {PART_GAINS, 0, "wrong_sign", "slower",
         has_gains ? (double)(fitted->called_slower + blind->called_slower) : NAN},
        {PART_INTERVALS, 0, "coverage_pct", "fitted TPS", fitted->coverage},
        {PART_INTERVALS, 0, "width_pct", "width", fitted->width},
        {PART_INTERVALS, 0, "gain_coverage_pct", "fitted gain", fitted->gain_coverage},
        {PART_INTERVALS, 0, "gain_width_points", "width", fitted->gain_width},
        {PART_INTERVALS, 0, "blind_coverage_pct", "blind TPS", blind->coverage},
        {PART_INTERVALS, 0, "blind_width_pct", "width", blind->width},
        {PART_INTERVALS, 0, "blind_gain_coverage_pct", "blind gain", blind->gain_coverage},
        {PART_INTERVALS, 0, "blind_gain_width_points", "width", blind->gain_width},
    };
    for (const ScoreCell *cell = cells; cell < cells + COUNT_OF(cells); cell++)
        if (cell->part == part)
            output_number(output, for_people ? cell->heading : cell->column, cell->value,
                          cell->decimals);
    if (part == PART_CONSTANTS)
        output_cell(output, "constants", "%s",
                    text_join(output->arena, score->fitted_constants.items,
                              score->fitted_constants.count, " "));
}

static bool belongs_in(const Score *score, Part part) {
    if (part == PART_BLIND || part == PART_GAINS)
        return !isnan(score->blind.error);
    return part == PART_CONSTANTS || !isnan(score->fitted.error);
}

static void write_parts(const Score *scores, size_t count, Part first, Part end,
                        bool with_intervals, Format format, Text *text) {
    const bool for_people = format_is_for_people(format);
    OutputTable output = {.arena = text->arena};
    for (const Score *score = scores; score < scores + count; score++) {
        if (for_people && !belongs_in(score, first))
            continue;
        output_row(&output);
        output_cell(&output, "table", "%s", score->table);
        for (Part part = first; part < end; part++)
            if (with_intervals || part != PART_INTERVALS)
                add_cells(&output, score, part, for_people);
    }
    if (for_people && output.rows.count > 0) {
        text_add(text, "%s", text->length > 0 ? "\n" : "");
        text_add_wrapped(text, CAPTIONS[first]);
        text_add(text, "\n");
    }
    output_write(&output, format, text);
}

void scores_write(const Score *scores, size_t count, bool with_intervals, Format format,
                  Text *text) {
    if (!format_is_for_people(format))
        write_parts(scores, count, PART_FITTED, PART_COUNT, with_intervals, format, text);
    for (Part part = PART_FITTED; format_is_for_people(format) && part < PART_COUNT; part++)
        if (with_intervals || part != PART_INTERVALS)
            write_parts(scores, count, part, part + 1, with_intervals, format, text);
}
