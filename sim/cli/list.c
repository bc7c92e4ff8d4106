#include <string.h>

#include "cli/common.h"

static void add_built_in(OutputTable *output, const char *kind, const Source *source,
                         const char *title, const char *fate) {
    output_row(output);
    output_cell(output, "kind", "%s", kind);
    output_cell(output, "name", "%s", source_name(output->arena, source));
    output_cell(output, "title", "%s%s%s%s", title, *fate != '\0' ? " [" : "", fate,
                *fate != '\0' ? "]" : "");
}

static bool list_kind(OutputTable *output, const SourceKind *kind, Error *error) {
    for (const Source *source = BUILT_INS; source < BUILT_INS + BUILT_IN_COUNT; source++) {
        if (!source_is_of_kind(kind, source))
            continue;
        if (kind == &WORKLOAD_FILES) {
            const char *comment = source->text + strspn(source->text, "- ");
            add_built_in(output, kind->what, source,
                         arena_copy(output->arena, comment, strcspn(comment, "\n")), "");
            continue;
        }
        const Yaml *root = yaml_read(output->arena, source, error);
        if (root == NULL)
            return false;
        const char *label = kind == &DESIGN_FILES ? yaml_text(root, "kind", "patch") : kind->what;
        /* Beside the scenarios lie their calibrations. */
        if (kind != &SCENARIO_FILES ||
            (yaml_get(root, "machine") != NULL && yaml_get(root, "paths_from") == NULL))
            add_built_in(output, label, source, yaml_text(root, "title", ""),
                         text_equal(label, "patch") ? yaml_text(root, "fate", "") : "");
    }
    return true;
}

static void list_params(OutputTable *output, const ParamTable *table) {
    for (const Param *param = table->items; param < table->items + table->count; param++) {
        output_row(output);
        output_cell(output, "setting", "%s", param->name);
        output_cell(output, "default", "%s",
                    param->preset != NULL ? param->preset : "the machine's");
        output_cell(output, "values", "%s", param_domain(output->arena, param));
        output_cell(output, "meaning", "%s", param->help);
    }
}

static bool list(const Options *options, Error *error) {
    static const char *const TOPICS[] = {"designs", "machines", "workloads", "scenarios",
                                         "settings"};
    static const SourceKind *const KINDS[] = {&DESIGN_FILES, &MACHINE_FILES, &WORKLOAD_FILES,
                                              &SCENARIO_FILES};
    const Strings topics = {(const char **)TOPICS, COUNT_OF(TOPICS), 0};
    const bool all = options->arguments.count == 0;
    const size_t topic = all ? 0 : strings_find(&topics, options->arguments.items[0]);
    OutputTable output = {.arena = options->arena};
    if (topic == topics.count)
        return UNKNOWN(error, NOWHERE, "topic", options->arguments.items[0], topics);
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if ((all || topic == i) && !list_kind(&output, KINDS[i], error))
            return false;
    const ParamTable *const tables[] = {&LOAD_PARAMS,    &SERVER_PARAMS,  &POOL_PARAMS,
                                        &TEST_PARAMS,    &SERIES_PARAMS,  &CONTROL_PARAMS,
                                        &VERDICT_PARAMS, &MACHINE_PARAMS, &WORK_PARAMS};
    for (size_t i = 0; topic == COUNT_OF(KINDS) && i < COUNT_OF(tables); i++)
        list_params(&output, tables[i]);
    print_table(&output, options->format);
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
