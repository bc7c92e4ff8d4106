#include "base/file.h"
#include "base/parallel.h"
#include "cli/common.h"
#include "cli/outputs.h"
#include "explain/misfit.h"
#include "explain/remedies.h"
#include "output/explain_text.h"
#include "output/limits_text.h"
#include "output/report.h"
#include "output/seen_waits.h"
#include "predict/design_check.h"
#include "remarks/caveats.h"
#include "remarks/headline.h"
#include "remarks/refusal.h"

enum { MAX_EXPLAINED_POINTS = 200, MAX_TRACED_CASES = 6 };

typedef struct Explainer {
    const Options *options;
    const Plan *plan;
    Footing footing;
    Strings misfits; /* of the observed row for which it refuses */
    size_t count;    /* of the points that are explained: all, or none if too little was seen */
    Arena *arenas;   /* these two by point */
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
static bool place_timeline(const Options *options, const Plan *plan, bool draws, const char **path,
                           Error *error) {
    const Strings inputs = inputs_of(options, plan->scenario);
    *path = options->trace;
    if (*path == NULL && draws)
        *path = figure_path(options->arena, &(Figure){.name = plan->scenario->name},
                            options->folder, "trace.json");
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
    for (size_t i = 0; i < explainer->count; i++) {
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
    const Point *first = explainer->plan->points.items;
    OutputTable flat = {.arena = explainer->options->arena};
    if (explainer->footing.kind != FOOTING_FIRM)
        fprintf(stderr, "warning: %s\n", refusal_in_words(flat.arena, &explainer->footing));
    footing_flatten(first, &explainer->footing, &explainer->misfits, &flat);
    for (size_t i = 0; i < explainer->count; i++)
        explanation_flatten(&explainer->explanations[i], baseline_of(explainer, i), &flat);
    remarks_flatten(first, "warnings", warnings, &flat);
    remarks_flatten(first, "notes", notes, &flat);
    print_table(&flat, explainer->options->format);
    fflush(stdout);
    VEC_EACH (const char *const, note, *notes)
        fprintf(stderr, "note: %s\n", *note);
}

/* What is passed on lacks standard error, and so has the warnings too. */
static Passages passages_of(const Explainer *explainer, Format format, const Strings *warnings) {
    Arena *arena = explainer->options->arena;
    const bool is_full = explainer->options->full;
    const bool is_sweep = plan_cases(explainer->plan) > 1;
    const size_t count = explainer->count;
    const char *doubt = count == 0 ? refusal_in_words(arena, &explainer->footing)
                                   : misfits_paragraph(arena, explainer->explanations, count);
    Passages passages = {0};
    if (doubt != NULL)
        passages_add(arena, &passages, PASSAGE_ANSWER, doubt);
    if (explainer->misfits.count > 0)
        passages_add(arena, &passages, PASSAGE_PLAIN, NULL)->paragraphs = explainer->misfits;
    if (is_sweep && count > 0)
        limit_map_add(arena, explainer->explanations, count, format, &passages);
    if (is_sweep || count == 0)
        footing_add_passage(arena, &explainer->footing, format, &passages);
    for (size_t i = 0; (!is_sweep || is_full) && i < count; i++) {
        const Telling telling = {format, is_full || explainer->plan->designs > 1,
                                 baseline_of(explainer, i),
                                 i == 0 && !is_sweep ? &explainer->footing : NULL};
        explanation_add_passages(arena, &explainer->explanations[i], &telling, &passages);
    }
    for (size_t i = 0; warnings != NULL && i < warnings->count; i++)
        passages_add(arena, &passages, PASSAGE_PLAIN,
                     arena_printf(arena, "Warning: %s", warnings->items[i]));
    return passages;
}

static void print_prose(const Explainer *explainer, const Strings *warnings, const Strings *notes) {
    const Options *options = explainer->options;
    const Plan *plan = explainer->plan;
    const Passages passages =
        passages_of(explainer, options->format, options->format != FORMAT_TABLE ? warnings : NULL);
    Text text = text_new(options->arena);
    passages_write(&passages, options->format, &text);
    text_add_notes(&text, notes);
    if (options->format == FORMAT_MAIL) {
        const Study origin = {.version = version_line(options->arena), .seeds = plan_seeds(plan)};
        text_add(&text, "\n%s To repeat them:\n    %s\n", study_provenance(options->arena, &origin),
                 command_line(options, "explain"));
    }
    print_text(&text, options->format);
    fflush(stdout);
    if (plan_cases(plan) > 1 && !options->full && explainer->count > 0)
        fputs("note: --full explains every case, with its remedies, and --set picks one\n", stderr);
}

/* As SVG. A figure is a by-product, so one that cannot be drawn is only a warning. */
static Strings draw_waits(const Explainer *explainer) {
    const Options *options = explainer->options;
    const Scenario *scenario = explainer->plan->scenario;
    const Strings inputs = inputs_of(options, scenario);
    Figure figure = seen_waits_figure(scenario, &explainer->footing);
    Strings drawings = {0};
    Error error;
    const Source *svg =
        draw_figures(options, &(Figures){&figure, 1, 0}, &inputs, stderr, &error)
            ? source_read(options->arena,
                          figure_path(options->arena, &figure, options->folder, "svg"), NOWHERE,
                          &error)
            : NULL;
    if (svg != NULL)
        VEC_PUSH(options->arena, drawings, svg->text);
    else
        fprintf(stderr, "warning: no figure: %s\n", error.message);
    return drawings;
}

static bool present(const Explainer *explainer, bool draws, Error *error) {
    const Options *options = explainer->options;
    const Scenario *scenario = explainer->plan->scenario;
    Strings warnings = incorrect_designs(explainer);
    print_warnings(&warnings);
    VEC_EACH (const char *const, warning, scenario->catalog.warnings)
        VEC_PUSH(options->arena, warnings, *warning);
    const Strings notes = explainer->count > 0 ? notes_of(explainer->plan) : (Strings){0};
    (format_is_for_people(options->format) ? print_prose : print_rows)(explainer, &warnings,
                                                                       &notes);
    const Strings drawings =
        draws && explainer->footing.waits.count > 0 ? draw_waits(explainer) : (Strings){0};
    if (options->output == NULL)
        return true;
    const Passages passages = passages_of(explainer, FORMAT_TABLE, &warnings);
    Text html = text_new(options->arena);
    report_write_passages(scenario->title, &passages, &drawings, &notes, &html);
    if (!file_write(options->output, html.bytes, error))
        return false;
    fprintf(stderr, "wrote %s\n", options->output);
    return true;
}

static bool find_footing(Explainer *explainer, Error *error) {
    const Plan *plan = explainer->plan;
    if (!footing_of(plan, &explainer->footing, error))
        return false;
    const Point *seen = explainer->footing.point;
    explainer->count = explainer->footing.kind == FOOTING_FIRM ? plan->points.count : 0;
    return explainer->count > 0 || seen == NULL || seen->observed == NULL ||
           misfits_of(plan->scenario->arena, plan, seen, NULL, NULL, &explainer->misfits, error);
}

static bool patches_are_correct(const Plan *plan, Error *error) {
    VEC_EACH (const LoadedDesign, loaded, plan->scenario->designs) {
        const Error *fault = NULL;
        if (!design_check_in_plan(plan, loaded->design, &fault, error))
            return false;
        if (fault != NULL)
            return design_is_incorrect(loaded->design, fault, error);
    }
    return true;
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
    Explainer explainer = {.options = options,
                           .plan = &plan,
                           .arenas = NEW_ARRAY(options->arena, Arena, count),
                           .explanations = NEW_ARRAY(options->arena, Explanation, count)};
    const Strings inputs = inputs_of(options, plan.scenario);
    if (!find_footing(&explainer, error))
        return false;
    bool draws = false;
    if (((options->trace == NULL || explainer.footing.waits.count > 0) &&
         !figures_check(options, &draws, error)) ||
        (draws && !folder_make(options->folder, error)) ||
        !place_timeline(options, &plan, draws, &timeline, error) ||
        (options->output != NULL && !output_check_by_product(options->output, &inputs, error)))
        return false;
    bool ok = tasks_run(&(Tasks){explainer.count, &explainer, explain_point, NULL, "explaining"},
                        options->parallel, error);
    for (size_t i = 0; ok && (plan_cases(&plan) == 1 || options->full) && i < explainer.count; i++)
        ok = remedies_find(plan.scenario, bases_newest_first(options->arena).items[0],
                           options->parallel, &explainer.explanations[i], error);
    ok = ok && present(&explainer, draws, error) &&
         (timeline == NULL || explainer.count == 0 || write_timeline(&explainer, timeline, error));
    for (size_t i = 0; i < count; i++)
        arena_free(&explainer.arenas[i]);
    return ok && patches_are_correct(&plan, error);
}

const Subcommand EXPLAIN_COMMAND = {
    "explain",
    "SCENARIO",
    1,
    1,
    COMMON_FLAGS "trace full output ",
    "the limit, the remedies for it, where the time goes, and what differs from the baseline\n"
    "A sweep gives a map, with the limit of each case.\n"
    "It also writes a few transactions as a timeline that Perfetto opens, and with -o an HTML "
    "page.",
    "  pgcontend explain 2020-freund --set clients=200\n"
    "  pgcontend explain my.yaml --set machine=all --set clients=1x\n"
    "  pgcontend explain my.yaml --set clients=4x --format csv --trace my.json\n",
    run_explain};
