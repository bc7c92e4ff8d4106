#include <math.h>
#include <stdlib.h>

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
    bool optional; /* files written by earlier releases lack it */
} CheckedColumn;

static const CheckedColumn CHECKED[] = {
    {"fitted_error_pct", 1, false},  {"blind_error_pct", 1, false},
    {"gain_error_points", 1, false}, {"blind_gain_error_points", 1, true},
    {"fitted_false_wins", 0, true},  {"blind_false_wins", 0, true},
    {"fitted_wrong_signs", 0, true}, {"blind_wrong_signs", 0, true}};

static bool check_figure(const InputTable *table, const InputRow *row, const CheckedColumn *column,
                         double now, Error *error) {
    static const char *const REWRITE = "`pgcontend validate --format csv` writes such a file";
    const size_t index = strings_find(&table->header.cells, column->name);
    if (index == table->header.cells.count)
        return column->optional || BAD_INPUT(error, table->header.origin, REWRITE,
                                             "the column %s is missing", column->name);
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
    if (source == NULL || !table_read(arena, source, LANDMARKS, &table, &warnings, error))
        return false;
    VEC_EACH (const InputRow, row, table.rows)
        if (text_equal(row->cells.items[0], score->table))
            return check_row(arena, &table, row, score, error);
    return BAD_INPUT(error, table.header.origin, "`make validate` rewrites the scores",
                     "there is no row for %s", score->table);
}

static bool choose_tables(const Options *options, Sources *chosen, Error *error) {
    const Sources all = published_scenarios(options->arena);
    Strings names = {0};
    VEC_EACH (const Source *const, source, all)
        VEC_PUSH(options->arena, names, source_name(options->arena, *source));
    *chosen = options->arguments.count > 0 ? (Sources){0} : all;
    VEC_EACH (const char *const, name, options->arguments) {
        if (strings_find(&names, *name) == names.count)
            return UNKNOWN(error, NOWHERE, "published table", *name, names);
        sources_add(options->arena, chosen, all.items[strings_find(&names, *name)]);
    }
    return true;
}

static void draw_score(const Options *options, const Score *score) {
    Arena *arena = options->arena;
    Study blind = score->blind_study;
    blind.name = arena_printf(arena, "%s-blind", score->table);
    blind.title =
        arena_printf(arena, "%s: blind, from the baseline's rows alone", score->study.title);
    draw_study(options, &score->study, NULL);
    if (blind.rows.count > 0)
        draw_study(options, &blind, NULL);
}

static bool validate(const Options *options, Error *error) {
    Arena *arena = options->arena;
    Sources tables;
    bool draws = false;
    if (!choose_tables(options, &tables, error) || !figures_check(options, &draws, error))
        return false;
    Score *scores = NEW_ARRAY(arena, Score, tables.count);
    Runner runner = {.database = database_open(arena, options->database, DATABASE_CREATE, error),
                     .threads = options->parallel,
                     .fresh = options->fresh};
    bool ok = runner.database != NULL;
    for (size_t i = 0; ok && i < tables.count; i++) {
        fprintf(stderr, "scoring %s (%zu of %zu)\n", source_name(arena, tables.items[i]), i + 1,
                tables.count);
        ok = score_table(arena, tables.items[i], &options->overrides, options->quick, &runner,
                         &scores[i], error);
        if (ok && draws)
            draw_score(options, &scores[i]);
    }
    database_close(runner.database);
    if (!ok)
        return false;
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
    COMMON_FLAGS "fresh quick check ",
    "the error against every published result\n"
    "Scores the built-in calibrations, fitted and blind; it fits nothing. All tables take some "
    "minutes.\n"
    "--quick runs only the best constants, so its verdicts rest on sampling alone.",
    "  pgcontend validate --quick\n"
    "  pgcontend validate 2020-rowley --quick --set working_set=0    # what is cache cooling "
    "worth?\n",
    validate};
