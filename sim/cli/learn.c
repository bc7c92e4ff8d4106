#include "fit/learn.h"

#include <math.h>

#include "base/file.h"
#include "cli/common.h"
#include "cli/outputs.h"
#include "output/learned_text.h"
#include "predict/coverage.h"

static bool load_tables(const Options *options, Learning *learning, Error *error) {
    Arena *arena = options->arena;
    Sources tables;
    if (!published_choose(arena, USE_TO_FIT, &options->arguments, &tables, error))
        return false;
    Settings overrides = settings_copy(arena, &options->overrides);
    settings_put_text(arena, &overrides, "calibration", "none");
    learning->count = tables.count;
    learning->plans = NEW_ARRAY(arena, Plan, tables.count);
    for (size_t i = 0; i < tables.count; i++) {
        Scenario *scenario = scenario_from_source(arena, tables.items[i], &overrides, error);
        if (scenario == NULL || !plan_build(scenario, &learning->plans[i], error))
            return false;
    }
    return true;
}

static bool write_in_folder(const Options *options, const char *name, const Text *text,
                            Error *error) {
    return file_write(arena_printf(options->arena, "%s/%s.yaml", options->output, name),
                      text->bytes, error);
}

static bool write_calibration(const Options *options, Learning *learning, size_t table, Given given,
                              Error *error) {
    const Scenario *scenario = learning->plans[table].scenario;
    const char *name = arena_printf(options->arena, "%s-%s", scenario->name, GIVEN_NAMES[given]);
    Calibration calibration;
    if (!learn_calibration(learning, table, given, &calibration, error))
        return false;
    if (calibration.ensemble.members.count == 0 || learning->runner->left_to_others > 0)
        return true;
    Text text = text_new(options->arena);
    text_add(&text, "# Written by pgcontend learn.\n");
    calibration_write(&text, &scenario->params, &calibration);
    fprintf(stderr, "wrote %s\n", name);
    return write_in_folder(options, name, &text, error);
}

/* The calibrations do not depend on each other, so a shard goes on past one that must wait. */
static bool write_results(const Options *options, Learning *learning, Error *error) {
    Runner *runner = learning->runner;
    const Learned learned = hierarchy_learned(&learning->hierarchy);
    Text text = text_new(options->arena);
    learned_write(&text, &learned);
    if (!write_in_folder(options, "learned", &text, error))
        return false;
    Text tables = text_new(options->arena);
    learned_constants_write(learning, options->format, &tables);
    print_text(&tables, options->format);
    fflush(stdout);
    size_t left = 0;
    for (Given given = 0; given < (options->quick ? GIVEN_BASELINE : GIVEN_COUNT); given++) {
        for (size_t table = 0; table < learning->count; table++) {
            if (!write_calibration(options, learning, table, given, error))
                return false;
            left += runner->left_to_others;
            runner->left_to_others = 0;
        }
    }
    runner->left_to_others = left;
    return true;
}

/* The file is written again after each row, since all of them take a while. */
static bool write_ablations(const Options *options, const Learning *learning, Error *error) {
    const Settings *fixed = &options->ablated;
    Ablation *rows = NEW_ARRAY(options->arena, Ablation, fixed->count + 1);
    for (size_t i = 0; fixed->count > 0 && i <= fixed->count; i++) {
        if (!ablate(learning, i > 0 ? &fixed->items[i - 1] : NULL, &rows[i], error))
            return false;
        Text text = text_new(options->arena);
        ablations_write(learning, rows, i + 1, FORMAT_MARKDOWN, &text);
        if (!file_write(arena_printf(options->arena, "%s/ablation.md", options->output), text.bytes,
                        error))
            return false;
    }
    return true;
}

static bool learn(const Options *options, Error *error) {
    if (options->output == NULL)
        return BAD_INPUT(error, NOWHERE, "write: pgcontend learn -o FOLDER",
                         "learn needs a folder to write in");
    Learning learning = {.arena = options->arena, .quick = options->quick, .progress = stderr};
    if (!load_tables(options, &learning, error) || !folder_make(options->output, error) ||
        !folder_check_writable(options->output, error))
        return false;
    if (options->ablated.count > 0 && options->shard.count > 1)
        return BAD_INPUT(error, NOWHERE,
                         "finish the fit in shards, and then ablate on their merged database",
                         "--ablate cannot be used with --shard");
    VEC_EACH (const Setting, fixed, options->ablated)
        if (!ablation_check(&learning, fixed, error))
            return false;
    Runner runner = runner_open(options, error);
    runner.share = options->shard;
    learning.runner = &runner;
    const bool ok = runner.database != NULL && learn_together(&learning, error) &&
                    (runner.left_to_others > 0 || write_results(options, &learning, error)) &&
                    write_ablations(options, &learning, error);
    database_close(runner.database);
    if (ok && runner.left_to_others > 0)
        fprintf(stderr,
                "The fit is not finished: it needs %zu runs of other shards. Merge all shards' "
                "databases, give each shard a copy, and run them again.\n",
                runner.left_to_others);
    return ok;
}

const Subcommand LEARN_COMMAND = {
    "learn",
    "[TABLE...] -o FOLDER",
    0,
    SIZE_MAX,
    COMMON_FLAGS "quick shard output ablate ",
    "fit all published tables together, as was done for the presets\n"
    "It writes the learned constants, and each table's calibrations: with all its rows, and with\n"
    "its machine left out. Runs are stored, so the same command goes on where it was stopped.\n"
    "--quick makes fewer rounds, and leaves no machine out. --ablate writes FOLDER/ablation.md.",
    "  pgcontend learn -o learned --db learn.db\n"
    "  pgcontend learn -o learned --db learn.db --ablate line_batching=0    # is that needed?\n",
    learn};
