#include "cli/common.h"

#include "cli/outputs.h"
#include "output/figures.h"
#include "output/mail.h"
#include "output/study_mail.h"
#include "output/study_text.h"
#include "predict/values.h"
#include "remarks/advice.h"
#include "remarks/caveats.h"
#include "remarks/notes.h"
#include "remarks/pgbench_command.h"
#include "remarks/refusal.h"
#include "remarks/summary.h"
#include "scenario/limits.h"

const char *version_line(Arena *arena) {
    return arena_printf(arena, "pgcontend %s (model %s)", PROGRAM_VERSION, MODEL_VERSION);
}

void print_warnings(const Strings *warnings) {
    VEC_EACH (const char *const, warning, *warnings)
        fprintf(stderr, "warning: %s\n", *warning);
}

void print_text(const Text *text, Format format) {
    fputs(format == FORMAT_MAIL ? mail_folded(text->arena, text->bytes) : text->bytes, stdout);
}

void print_table(const OutputTable *table, Format format) {
    Text text = text_new(table->arena);
    output_write(table, format, &text);
    print_text(&text, format);
}

static bool unfold(Scenario *scenario, Plan *plan, Error *error) {
    const bool ok = plan_build(scenario, plan, error);
    print_warnings(&scenario->catalog.warnings);
    return ok;
}

bool load_plan(const Options *options, const char *name, Plan *plan, Error *error) {
    Scenario *scenario = scenario_load(options->arena, name, &options->overrides, error);
    return scenario != NULL && unfold(scenario, plan, error);
}

Strings bases_newest_first(Arena *arena) {
    Strings bases = {0};
    const Source *load = source_built_in("models/design-check/bases.txt");
    const Strings lines = text_split(arena, load->text, '\n');
    VEC_EACH (const char *const, line, lines)
        if (**line != '\0' && **line != '#')
            VEC_PUSH(arena, bases, *line);
    return bases;
}

void print_staleness(const Scenario *scenario) {
    Strings notes = {0};
    VEC_EACH (MachineModel *const, machine, scenario->machines)
        caveats_of_staleness(scenario, *machine, &notes);
    VEC_EACH (const char *const, note, notes)
        fprintf(stderr, "note: %s\n", *note);
}

bool load_stored_study(const Options *options, Study *study, Error *error) {
    const char *name = options->arguments.count > 0 ? options->arguments.items[0] : NULL;
    if (name != NULL && (text_ends(name, ".yaml") || text_ends(name, ".yml")))
        name = source_name(options->arena, &(Source){.path = name});
    Database *database = database_open(options->arena, options->database, DATABASE_EXISTING, error);
    Strings gaps = {0};
    const bool ok = database != NULL &&
                    database_load_study(database, options->arena, name, study, error) &&
                    database_find_gaps(database, options->arena, study->id, &gaps, error);
    database_close(database);
    print_warnings(&gaps);
    /* A figure or a report is passed on without the warning, so it must say so itself. */
    VEC_EACH (const char *const, gap, gaps) {
        study->title = arena_printf(options->arena, "%s (incomplete)", study->title);
        VEC_PUSH(options->arena, study->notes, *gap);
    }
    return ok;
}

bool draw_figure(const Options *options, const Figure *figure, const Strings *inputs,
                 Error *error) {
    static const char *const EXTENSIONS[] = {"gp", "svg", "png"};
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++)
        if (!output_spares_inputs(
                figure_path(options->arena, figure, options->folder, EXTENSIONS[i]), inputs, error))
            return false;
    return figure_draw(options->arena, figure, options->folder, error);
}

bool draw_figures(const Options *options, const Figures *figures, const Strings *inputs,
                  FILE *stream, Error *error) {
    VEC_EACH (const Figure, figure, *figures) {
        if (!draw_figure(options, figure, inputs, error))
            return false;
        fprintf(stream, "wrote %s and .png\n",
                figure_path(options->arena, figure, options->folder, "svg"));
    }
    return true;
}

void draw_study(const Options *options, const Study *study, const Scenario *scenario) {
    const Strings inputs = inputs_of(options, scenario);
    const Figures figures = study_figures(options->arena, study);
    Error error;
    if (!draw_figures(options, &figures, &inputs, stderr, &error))
        fprintf(stderr,
                "warning: no figures: %s\nhint: the results are stored, and `pgcontend plot` draws "
                "them later\n",
                error.message);
}

Runner runner_open(const Options *options, Error *error) {
    return (Runner){.database =
                        database_open(options->arena, options->database, DATABASE_CREATE, error),
                    .threads = options->parallel,
                    .progress = stderr,
                    .fresh = options->fresh};
}

static void add_pairs(Text *line, const char *flag, const Settings *pairs) {
    VEC_EACH (const Setting, pair, *pairs) {
        text_add(line, " %s", flag);
        text_add_shell_word(line, arena_printf(line->arena, "%s=%s", pair->key, pair->text));
    }
}

const char *command_line(const Options *options, const char *command) {
    Text line = text_new(options->arena);
    text_add(&line, "pgcontend %s", command);
    text_add_shell_word(&line, options->arguments.items[0]);
    add_pairs(&line, "--set", &options->overrides);
    add_pairs(&line, "--vary", &options->varied);
    text_add(&line, "%s", options->by_group ? " --by group" : "");
    if (options->find != NULL) {
        text_add(&line, " --find");
        text_add_shell_word(&line, options->find);
    }
    text_add(&line, "%s", options->explains ? " --explain" : "");
    text_add(&line, "%s", options->full ? " --full" : "");
    return line.bytes;
}

bool store_study(const Options *options, const Runner *runner, Study *study, Error *error) {
    study->command_line = command_line(options, study->command);
    study->version = version_line(options->arena);
    return database_save_study(runner->database, options->arena, study, error);
}

void present_study(const Options *options, const Runner *runner, const Study *study,
                   const Scenario *scenario) {
    Text text = text_new(options->arena);
    if (study->answer != NULL && !format_is_for_people(options->format))
        fprintf(stderr, "%s: %s\n", study_is_refused(study) ? "warning" : "note", study->answer);
    if (options->format == FORMAT_MAIL)
        study_write_mail(study, &text);
    else
        study_write(study, options->format, &text);
    print_text(&text, options->format);
    fflush(stdout);
    if (!format_is_for_people(options->format)) {
        const Strings notes = study_notes(options->arena, study, false);
        VEC_EACH (const char *const, note, notes)
            fprintf(stderr, "note: %s\n", *note);
    }
    fprintf(stderr, "%zu simulated, %zu reused from %s\n", runner->simulated, runner->reused,
            options->database);
    if (scenario != NULL)
        draw_study(options, study, scenario);
}

static bool choose_baselines(Plan *plan, Error *error) {
    const Strings keys = plan->designs == 1 ? keys_to_compare(plan) : (Strings){0};
    if (keys.count > 0 && !plan_compare_values(plan, &keys, error))
        return false;
    return plan->designs > 1 ||
           BAD_INPUT(error, ((Origin){plan->scenario->source->path, 1}),
                     "list the baseline first: designs: [pg18, pg18+csn]; or sweep a parameter",
                     "compare needs at least two designs, or two values of a parameter");
}

bool answer(const Options *options, Question question, Error *error) {
    Plan plan;
    Scenario *scenario =
        scenario_load(options->arena, options->arguments.items[0], &options->overrides, error);
    if (scenario == NULL || !limits_check_simulations(scenario, error) ||
        !unfold(scenario, &plan, error))
        return false;
    if (question == QUESTION_GAIN && !choose_baselines(&plan, error))
        return false;
    const bool whole = options->shard.count == 1;
    bool draws = false;
    if (whole && !figures_check(options, &draws, error))
        return false;
    Footing footing;
    if (!footing_of(&plan, &footing, error))
        return false;
    Prediction prediction;
    Runner runner = runner_open(options, error);
    bool ok = runner.database != NULL &&
              predict(&plan, question, options->shard, &runner, &prediction, error);
    if (ok) {
        summaries_add(&prediction);
        caveats_add(&plan, &prediction.study);
        refusal_apply(&plan, &footing, &prediction.study);
    }
    ok = ok &&
         (question != QUESTION_GAIN || !whole || footing.kind != FOOTING_FIRM ||
          advice_add(&prediction, &runner, error)) &&
         store_study(options, &runner, &prediction.study, error);
    database_close(runner.database);
    prediction.study.by_group = options->by_group;
    if (ok)
        present_study(options, &runner, &prediction.study, draws ? plan.scenario : NULL);
    return ok && designs_are_correct(&prediction, error);
}
