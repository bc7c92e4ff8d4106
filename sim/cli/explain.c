#include "base/file.h"
#include "cli/common.h"
#include "cli/outputs.h"
#include "output/explain_text.h"

enum { MAX_EXPLAINED_CASES = 6 };

/* All of a short scenario; of a long one, the case with the most clients. */
static Points chosen_points(const Plan *plan) {
    if (plan_cases(plan) <= MAX_EXPLAINED_CASES)
        return plan->points;
    Point *busiest = plan->points.items;
    for (Point *point = busiest; point < plan->points.items + plan->points.count; point++)
        if (config_clients(&point->config) > config_clients(&busiest->config))
            busiest = point;
    fprintf(stderr,
            "note: of %zu cases, this is the one with the most clients; choose others with --set "
            "clients=N\n",
            plan_cases(plan));
    return (Points){busiest, plan->designs, 0};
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

static bool write_timeline(Arena *arena, const char *path, const Explanation *explanations,
                           size_t count, Error *error) {
    Text json = text_new(arena);
    timelines_write(explanations, count, &json);
    if (!file_write(path, json.bytes, error))
        return false;
    fprintf(stderr, "wrote %s, a timeline that Perfetto opens\n", path);
    return true;
}

static bool run_explain(const Options *options, Error *error) {
    Arena *arena = options->arena;
    Plan plan;
    const char *timeline = NULL;
    if (!load_plan(options, options->arguments.items[0], &plan, error) ||
        !place_timeline(options, &plan, &timeline, error))
        return false;
    const Points points = chosen_points(&plan);
    Explanation *explanations = NEW_ARRAY(arena, Explanation, points.count);
    OutputTable flat = {.arena = arena};
    for (size_t i = 0; i < points.count; i++) {
        const Explanation *baseline =
            plan_is_baseline(&plan, i) ? NULL : &explanations[plan_case_of(&plan, i).baseline];
        Text text = text_new(arena);
        if (!explain(arena, &points.items[i], options->parallel, &explanations[i], error))
            return false;
        if (format_is_for_people(options->format))
            explanation_write(&explanations[i], baseline, options->format, &text);
        else
            explanation_flatten(&explanations[i], baseline, &flat);
        print_text(&text, options->format);
        if (explanations[i].counters.incorrect != NULL)
            fprintf(stderr, "warning: %s is incorrect: %s\n", points.items[i].design->name,
                    explanations[i].counters.incorrect);
    }
    if (!format_is_for_people(options->format))
        print_table(&flat, options->format);
    fflush(stdout);
    fprintf(stderr,
            "note: this is one set of constants, %s; others that fit as well may blame something "
            "else\n",
            points.items[0].machine->calibration != NULL ? "the calibration's best"
                                                         : "the preset's");
    print_staleness(plan.scenario);
    return timeline == NULL || write_timeline(arena, timeline, explanations, points.count, error);
}

const Subcommand EXPLAIN_COMMAND = {
    "explain",
    "SCENARIO",
    1,
    1,
    COMMON_FLAGS "trace ",
    "where the time goes, what the limit is, and what differs from the baseline\n"
    "It also writes a few transactions as a timeline that Perfetto opens.",
    "  pgcontend explain 2020-freund --set clients=200\n"
    "  pgcontend explain my.yaml --set clients=4x --format csv --trace my.json\n",
    run_explain};
