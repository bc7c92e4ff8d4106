#include <math.h>
#include <stdlib.h>

#include "base/file.h"
#include "cli/common.h"
#include "cli/outputs.h"
#include "formats/table.h"
#include "output/figures.h"
#include "output/score_text.h"
#include "predict/coverage.h"
#include "validate/summary.h"

/* A column that --check compares. In each of them, lower is better. */
typedef struct CheckedColumn {
    const char *name;
    double allowed_rise;
} CheckedColumn;

static const CheckedColumn CHECKED[] = {{"fitted_error_pct", 1},   {"blind_error_pct", 1},
                                        {"gain_error_points", 1},  {"blind_gain_error_points", 1},
                                        {"fitted_false_wins", 0},  {"blind_false_wins", 0},
                                        {"fitted_wrong_signs", 0}, {"blind_wrong_signs", 0}};

static bool check_figure(const InputTable *table, const InputRow *row, const CheckedColumn *column,
                         double now, Error *error) {
    static const char *const REWRITE = "`pgcontend validate --format csv` writes such a file";
    const size_t index = strings_find(&table->header.cells, column->name);
    if (index == table->header.cells.count)
        return BAD_INPUT(error, table->header.origin, REWRITE, "the column %s is missing",
                         column->name);
    const char *before = row->cells.items[index];
    /* A table without a blind fit, for one, rightly has no blind score. */
    if (*before == '\0' && isnan(now))
        return true;
    if (!is_plain_number(before))
        return BAD_INPUT(error, row->origin, REWRITE,
                         "%s of %s is %s, so there is nothing to compare %.1f with", column->name,
                         row->cells.items[0], *before == '\0' ? "empty" : "not a number", now);
    if (isnan(now))
        return FAILED(error, row->origin, "has a calibration or a row of the table gone?",
                      "%s of %s was %s, and is no longer scored", column->name, row->cells.items[0],
                      before);
    return now <= strtod(before, NULL) + column->allowed_rise ||
           FAILED(error, row->origin,
                  "mend the model; or, if the change is right, `make validate` refits and rewrites "
                  "the scores",
                  "%s of %s has worsened from %s to %.1f", column->name, row->cells.items[0],
                  before, now);
}

static bool check_row(Arena *arena, const InputTable *table, const InputRow *row,
                      const Score *score, Error *error) {
    for (const CheckedColumn *column = CHECKED; column < CHECKED + COUNT_OF(CHECKED); column++)
        if (!check_figure(table, row, column, score_column(arena, score, column->name), error))
            return false;
    return true;
}

static bool check_against(Arena *arena, const char *path, const Score *score, Error *error) {
    static const char *const LANDMARKS[] = {"table", "fitted_error_pct", NULL};
    const Source *source = source_read(arena, path, NOWHERE, error);
    Strings warnings = {0};
    InputTable table;
    if (source == NULL ||
        !table_read(arena, source, TABLE_OF_NUMBERS, LANDMARKS, &table, &warnings, error))
        return false;
    VEC_EACH (const InputRow, row, table.rows)
        if (text_equal(row->cells.items[0], score->table))
            return check_row(arena, &table, row, score, error);
    return BAD_INPUT(error, table.header.origin, "`make validate` rewrites the scores",
                     "there is no row for %s", score->table);
}

static void draw_score(const Options *options, const Score *score) {
    static const char *const GIVEN_IN_WORDS[GIVEN_COUNT] = {
        NULL, "blind, from the baseline's rows alone", "from its rows with one client",
        "unseen, from other machines alone"};
    Arena *arena = options->arena;
    if (score->predictions[GIVEN_ALL].plan != NULL)
        draw_study(options, &score->predictions[GIVEN_ALL].study, NULL);
    for (Given given = GIVEN_BASELINE; given < GIVEN_COUNT; given++) {
        Study study = score->predictions[given].study;
        if (study.rows.count == 0)
            continue;
        study.name = arena_printf(arena, "%s-%s", score->table, GIVEN_NAMES[given]);
        study.title = arena_printf(arena, "%s: %s", study.title, GIVEN_IN_WORDS[given]);
        draw_study(options, &study, NULL);
    }
}

static bool check_output(const Options *options, Error *error) {
    if (options->output == NULL)
        return true;
    if (options->quick || options->arguments.count > 0)
        return BAD_INPUT(error, NOWHERE, "leave out --quick and the names of tables",
                         "the model's error is estimated from the intervals of all tables");
    Strings inputs = inputs_of(options, NULL);
    if (options->check != NULL)
        VEC_PUSH(options->arena, inputs, options->check);
    return output_check(options->output, &inputs, error);
}

static bool write_model_error(const Options *options, const Score *scores, size_t count,
                              Error *error) {
    Text text = text_new(options->arena);
    model_error_write(&text, scores_model_error(scores, count));
    return file_write(options->output, text.bytes, error);
}

static bool validate(const Options *options, Error *error) {
    Arena *arena = options->arena;
    Sources tables;
    bool draws = false;
    if (!published_choose(arena, USE_TO_SCORE, &options->arguments, &tables, error) ||
        !check_output(options, error) || !figures_check(options, &draws, error))
        return false;
    Score *scores = NEW_ARRAY(arena, Score, tables.count);
    Runner runner = runner_open(options, error);
    runner.progress = NULL;
    bool ok = runner.database != NULL;
    for (size_t i = 0; ok && i < tables.count; i++) {
        fprintf(stderr, "scoring %s (%zu of %zu)\n", source_name(arena, tables.items[i]), i + 1,
                tables.count);
        ok = score_table(arena, tables.items[i], &options->overrides, options->quick, &runner,
                         &scores[i], error);
    }
    database_close(runner.database);
    if (!ok ||
        (options->output != NULL && !write_model_error(options, scores, tables.count, error)))
        return false;
    /* A few tables cannot tell the model's error, so they are scored with the shipped one. */
    if (!options->quick && options->arguments.count == 0)
        scores_leave_machines_out(scores, tables.count);
    for (size_t i = 0; draws && i < tables.count; i++)
        draw_score(options, &scores[i]);
    Text text = text_new(arena);
    scores_write(scores, tables.count, !options->quick, options->format, &text);
    print_text(&text, options->format);
    fflush(stdout);
    if (!format_is_for_people(options->format)) {
        const Strings summary = scores_summary(arena, scores, tables.count, !options->quick);
        VEC_EACH (const char *const, sentence, summary)
            fprintf(stderr, "note: %s\n", *sentence);
    }
    for (size_t i = 0; ok && options->check != NULL && i < tables.count; i++)
        ok = check_against(arena, options->check, &scores[i], error);
    return ok;
}

const Subcommand VALIDATE_COMMAND = {
    "validate",
    "[TABLE...]",
    0,
    SIZE_MAX,
    COMMON_FLAGS "fresh quick check output ",
    "the error against every published result\n"
    "Scores the built-in calibrations; it fits nothing. All tables take half an hour.\n"
    "Each is scored with a model error that the other machines give; named tables use the shipped "
    "one.\n"
    "--quick runs only the best fitted and blind constants, so its verdicts rest on sampling "
    "alone.\n"
    "-o estimates the model's error from the machines that were left out, and writes it to FILE.",
    "  pgcontend validate --quick\n"
    "  pgcontend validate 2020-rowley --quick --set working_set=0    # what is cache cooling "
    "worth?\n",
    validate};
