#include <string.h>

#include "cli/steps.h"

static void add_built_in(Grid *grid, const char *kind, const Source *source, const char *title,
                         const char *fate) {
    grid_row(grid);
    grid_cell(grid, "kind", "%s", kind);
    grid_cell(grid, "name", "%s", source_name(grid->arena, source));
    grid_cell(grid, "title", "%s%s%s%s", title, *fate != '\0' ? " [" : "", fate,
              *fate != '\0' ? "]" : "");
}

static bool list_shelf(Grid *grid, const Shelf *shelf, Error *error) {
    for (const Source *source = BUILT_INS; source < BUILT_INS + BUILT_IN_COUNT; source++) {
        if (!shelf_holds(shelf, source))
            continue;
        if (shelf == &WORKLOAD_SHELF) {
            const char *comment = source->text + strspn(source->text, "- ");
            add_built_in(grid, shelf->what, source,
                         arena_copy(grid->arena, comment, strcspn(comment, "\n")), "");
            continue;
        }
        const Yaml *root = yaml_read(grid->arena, source, error);
        if (root == NULL)
            return false;
        const char *kind = shelf == &DESIGN_SHELF ? yaml_text(root, "kind", "patch") : shelf->what;
        /* Beside the scenarios lie their calibrations and their own patches. */
        if (shelf != &SCENARIO_SHELF ||
            (yaml_get(root, "machine") != NULL && yaml_get(root, "paths_from") == NULL))
            add_built_in(grid, kind, source, yaml_text(root, "title", ""),
                         text_equal(kind, "patch") ? yaml_text(root, "fate", "") : "");
    }
    return true;
}

static void list_params(Grid *grid, const ParamTable *table) {
    for (const Param *param = table->items; param < table->items + table->count; param++) {
        grid_row(grid);
        grid_cell(grid, "setting", "%s", param->name);
        grid_cell(grid, "default", "%s", param->preset != NULL ? param->preset : "the machine's");
        grid_cell(grid, "values", "%s", param_domain(grid->arena, param));
        grid_cell(grid, "meaning", "%s", param->help);
    }
}

static bool list(const Options *options, Error *error) {
    static const char *const TOPICS[] = {"designs", "machines", "workloads", "scenarios",
                                         "settings"};
    static const Shelf *const SHELVES[] = {&DESIGN_SHELF, &MACHINE_SHELF, &WORKLOAD_SHELF,
                                           &SCENARIO_SHELF};
    const Strings topics = {(const char **)TOPICS, COUNT_OF(TOPICS), 0};
    const bool all = options->arguments.count == 0;
    const size_t topic = all ? 0 : strings_find(&topics, options->arguments.items[0]);
    Grid grid = {.arena = options->arena};
    if (topic == topics.count)
        return UNKNOWN(error, NOWHERE, "topic", options->arguments.items[0], topics);
    for (size_t i = 0; i < COUNT_OF(SHELVES); i++)
        if ((all || topic == i) && !list_shelf(&grid, SHELVES[i], error))
            return false;
    const ParamTable *const tables[] = {&LOAD_PARAMS, &JUDGING_PARAMS, &MACHINE_PARAMS,
                                        &WORK_PARAMS};
    for (size_t i = 0; topic == COUNT_OF(SHELVES) && i < COUNT_OF(tables); i++)
        list_params(&grid, tables[i]);
    print_grid(&grid, options->format);
    return true;
}

const Subcommand LIST_COMMAND = {
    "list",
    "[designs|machines|workloads|scenarios|settings]",
    0,
    1,
    "format ",
    "the built-in designs, machines, workloads and scenarios, or the settings",
    "  pgcontend list\n"
    "  pgcontend list settings\n",
    list};
