#include "base/file.h"
#include "base/parallel.h"
#include "cli/common.h"
#include "cli/outputs.h"
#include "explain/remedies.h"
#include "output/explain_text.h"
#include "output/limits_text.h"
#include "remarks/caveats.h"
#include "remarks/headline.h"

enum { MAX_EXPLAINED_POINTS = 200, MAX_TRACED_CASES = 6 };

typedef struct Explainer {
    const Options *options;
    const Plan *plan;
    Arena *arenas; /* these two by point */
    Explanation *explanations;
} Explainer;

static bool explain_point(void *context, size_t index, Error *error) {
    const Explainer *explainer = context;
    const Points *points = &explainer->plan->points;
    const uint32_t threads = 1 + (explainer->options->parallel - 1) / (uint32_t)points->count;
    return explain(&explainer->arenas[index], explainer->plan, &points->items[index], threads,
                   &explainer->explanations[index], error);
}

/* Leaves the path NULL if no timeline is to be written. */
static bool place_timeline(const Options *options, const Plan *plan, const char **path,
                           Error *error) {
    const Strings inputs = inputs_of(options, plan->scenario);
    *path = options->trace;
    if (*path == NULL) {
        bool draws = false;
        if (!figures_check(options, &draws, error) ||
            (draws && !folder_make(options->folder, error)))
            return false;
        if (draws)
            *path = figure_path(options->arena, &(Figure){.name = plan->scenario->name},
                                options->folder, "trace.json");
    }
    return *path == NULL || output_check_by_product(*path, &inputs, error);
}

/* All of a short scenario; of a long one, the case with the most clients. */
static bool write_timeline(const Explainer *explainer, const char *path, Error *error) {
    const Plan *plan = explainer->plan;
    Arena *arena = explainer->options->arena;
    Explanation *traced = explainer->explanations;
    size_t count = plan->points.count;
    if (plan_cases(plan) > MAX_TRACED_CASES) {
        for (size_t i = 0; i < count; i += plan->designs)
            if (config_clients(&plan->points.items[i].config) >
                config_clients(&traced->point->config))
                traced = &explainer->explanations[i];
        count = plan->designs;
    }
    for (size_t i = 0; i < count; i++)
        if (!explanation_record_timeline(arena, &traced[i], error))
            return false;
    Text json = text_new(arena);
    timelines_write(traced, count, &json);
    if (!file_write(path, json.bytes, error))
        return false;
    fprintf(stderr, "wrote %s, a timeline that Perfetto opens\n", path);
    return true;
}

static Strings incorrect_designs(const Explainer *explainer) {
    Arena *arena = explainer->options->arena;
    Strings sentences = {0};
    for (size_t i = 0; i < explainer->plan->points.count; i++) {
        const Explanation *explanation = &explainer->explanations[i];
        if (explanation->counters.incorrect != NULL)
            strings_intern(arena, &sentences,
                           arena_printf(arena, "%s is incorrect: %s",
                                        explanation->point->design->name,
                                        explanation->counters.incorrect->message));
    }
    return sentences;
}

static Strings notes_of(const Plan *plan) {
    Arena *arena = plan->scenario->arena;
    Study study = {0};
    VEC_PUSH(
        arena, study.notes,
        arena_printf(arena,
                     "This is one set of constants, %s, and the limits' intervals cover only the "
                     "runs' noise. Others that fit as well may blame something else.",
                     plan->points.items[0].machine->calibration != NULL ? "the calibration's best"
                                                                        : "the preset's"));
    caveats_add(plan, &study);
    return study.notes;
}

static const Explanation *baseline_of(const Explainer *explainer, size_t index) {
    return plan_is_baseline(explainer->plan, index)
               ? NULL
               : &explainer->explanations[plan_case_of(explainer->plan, index).baseline];
}

static void print_rows(const Explainer *explainer, const Strings *warnings, const Strings *notes) {
    OutputTable flat = {.arena = explainer->options->arena};
    for (size_t i = 0; i < explainer->plan->points.count; i++)
        explanation_flatten(&explainer->explanations[i], baseline_of(explainer, i), &flat);
    remarks_flatten(explainer->explanations, "warnings", warnings, &flat);
    remarks_flatten(explainer->explanations, "notes", notes, &flat);
    print_table(&flat, explainer->options->format);
    fflush(stdout);
    VEC_EACH (const char *const, note, *notes)
        fprintf(stderr, "note: %s\n", *note);
}

static void print_prose(const Explainer *explainer, const Strings *warnings, const Strings *notes) {
    const Options *options = explainer->options;
    const Plan *plan = explainer->plan;
    const bool is_sweep = plan_cases(plan) > 1;
    Text text = text_new(options->arena);
    const char *misfits =
        misfits_paragraph(options->arena, explainer->explanations, plan->points.count);
    if (misfits != NULL) {
        text_add_wrapped(&text, misfits);
        text_add(&text, "\n");
    }
    if (is_sweep)
        limit_map_write(explainer->explanations, plan->points.count, options->format, &text);
    for (size_t i = 0; (!is_sweep || options->full) && i < plan->points.count; i++)
        explanation_write(&explainer->explanations[i], baseline_of(explainer, i), options->format,
                          &text);
    /* These two formats are passed on, without what went to standard error. */
    if (options->format != FORMAT_TABLE)
        VEC_EACH (const char *const, warning, *warnings)
            text_add_wrapped(&text, arena_printf(options->arena, "Warning: %s", *warning));
    text_add_notes(&text, notes);
    if (options->format == FORMAT_MAIL) {
        const Study origin = {.version = version_line(options->arena), .seeds = plan_seeds(plan)};
        text_add(&text, "\n%s To repeat them:\n    %s\n", study_provenance(options->arena, &origin),
                 command_line(options, "explain"));
    }
    print_text(&text, options->format);
    fflush(stdout);
    if (is_sweep && !options->full)
        fputs("note: --full explains every case, and --set picks one\n", stderr);
}

static void print_explanations(const Explainer *explainer) {
    Strings warnings = incorrect_designs(explainer);
    print_warnings(&warnings);
    VEC_EACH (const char *const, warning, explainer->plan->scenario->catalog.warnings)
        VEC_PUSH(explainer->options->arena, warnings, *warning);
    const Strings notes = notes_of(explainer->plan);
    (format_is_for_people(explainer->options->format) ? print_prose
                                                      : print_rows)(explainer, &warnings, &notes);
}

static bool run_explain(const Options *options, Error *error) {
    Plan plan;
    const char *timeline = NULL;
    if (!load_plan(options, options->arguments.items[0], &plan, error))
        return false;
    const size_t count = plan.points.count;
    if (count > MAX_EXPLAINED_POINTS)
        return BAD_INPUT(error, ((Origin){plan.scenario->source->path, 0}),
                         "choose fewer, as with --set clients=1x,4x",
                         "explain takes at most %d points, and this has %zu", MAX_EXPLAINED_POINTS,
                         count);
    VEC_EACH (const Point, point, plan.points)
        if (point->config.series.duration > 0)
            return BAD_INPUT(error, ((Origin){plan.scenario->source->path, 0}),
                             "`pgcontend run` draws a series' wait events; a steady state with "
                             "xmin_age can stand for one of its moments",
                             "explain needs a steady state, and this scenario has a duration");
    if (!place_timeline(options, &plan, &timeline, error))
        return false;
    Explainer explainer = {options, &plan, NEW_ARRAY(options->arena, Arena, count),
                           NEW_ARRAY(options->arena, Explanation, count)};
    bool ok = tasks_run(&(Tasks){count, &explainer, explain_point, NULL, "explaining"},
                        options->parallel, error);
    for (size_t i = 0; ok && (plan_cases(&plan) == 1 || options->full) && i < count; i++)
        ok = remedies_find(plan.scenario, bases_newest_first(options->arena).items[0],
                           options->parallel, &explainer.explanations[i], error);
    if (ok)
        print_explanations(&explainer);
    ok = ok && (timeline == NULL || write_timeline(&explainer, timeline, error));
    for (size_t i = 0; i < count; i++)
        arena_free(&explainer.arenas[i]);
    return ok;
}

const Subcommand EXPLAIN_COMMAND = {
    "explain",
    "SCENARIO",
    1,
    1,
    COMMON_FLAGS "trace full ",
    "the limit, the remedies for it, where the time goes, and what differs from the baseline\n"
    "A sweep gives a map, with the limit of each case.\n"
    "It also writes a few transactions as a timeline that Perfetto opens.",
    "  pgcontend explain 2020-freund --set clients=200\n"
    "  pgcontend explain my.yaml --set machine=all --set clients=1x\n"
    "  pgcontend explain my.yaml --set clients=4x --format csv --trace my.json\n",
    run_explain};
