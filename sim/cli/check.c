#include <string.h>
#include <unistd.h>

#include "cli/check_sql.h"
#include "cli/common.h"
#include "predict/design_check.h"
#include "predict/unchecked.h"
#include "remarks/summary.h"
#include "workload/schema_file.h"

/* `plan` is NULL for a design that is given without a scenario. */
static bool check_under_load(Arena *arena, const Design *design, const Strings *costs,
                             const Plan *plan, Error *error) {
    const Error *incorrect = NULL;
    print_warnings(&design->assumptions);
    if (!design_check(arena, design, &incorrect, error) ||
        (incorrect == NULL && plan != NULL &&
         !design_check_in_plan(plan, design, &incorrect, error)))
        return false;
    if (incorrect != NULL)
        return design_is_incorrect(design, incorrect, error);
    Strings unchecked = {0};
    if (!find_unchecked(arena, design, costs, &(Removals){0}, &unchecked, error))
        return false;
    if (plan != NULL && unchecked.count == 0)
        return true;
    Text text = text_new(arena);
    text_add_wrapped(
        &text, arena_printf(arena, "%s: ok; %s%s%s", design->name, DESIGN_CHECK_COVERS,
                            unchecked.count > 0 ? ". " : "",
                            unchecked.count > 0 ? summary_of_unchecked(arena, &unchecked) : ""));
    print_text(&text, FORMAT_TABLE);
    return true;
}

static bool check_design(const Options *options, const ConfigParams *params, const char *name,
                         bool is_patch, Error *error) {
    const Strings bases = bases_newest_first(options->arena);
    DesignRequest request = {
        .name = name, .overrides = options->overrides, .costs = &params->costs.names};
    const Design *design = is_patch ? NULL : design_load(options->arena, &request, error);
    for (size_t i = 0; is_patch && design == NULL && i < bases.count; i++) {
        /* An error about a field means that the patch fits, and is broken. */
        if (i > 0 && error->subject != NULL)
            return false;
        request.name = arena_printf(options->arena, "%s+%s", bases.items[i], name);
        Error failure;
        design = design_load(options->arena, &request, &failure);
        if (design == NULL && (i == 0 || failure.subject != NULL))
            *error = failure;
    }
    return design != NULL && check_under_load(options->arena, design, request.costs, NULL, error);
}

static bool check_scenario(const Options *options, const char *name, Error *error) {
    Plan plan;
    if (!load_plan(options, name, &plan, error))
        return false;
    VEC_EACH (const LoadedDesign, loaded, plan.scenario->designs)
        if (!check_under_load(options->arena, loaded->design, &plan.scenario->params.costs.names,
                              &plan, error))
            return false;
    print_staleness(plan.scenario);
    print_scripts(plan.scenario);
    printf("%s: ok; %zu points, %zu observed rows\n", name, plan.points.count, plan.measured.count);
    return true;
}

static bool check_table(Arena *arena, const ConfigParams *params, const char *name, Error *error) {
    Observed observed = {0};
    Strings warnings = {0};
    const bool ok =
        observed_read(arena, params, &(Yaml){.text = name}, NULL, &observed, &warnings, error);
    print_warnings(&warnings);
    if (ok)
        printf("%s: ok; %zu observed rows\n", name, observed.rows.count);
    return ok;
}

static bool has_any(const Yaml *root, const char *const *keys) {
    for (; *keys != NULL; keys++)
        if (yaml_get(root, *keys) != NULL)
            return true;
    return false;
}

static bool check_yaml(const Options *options, const ConfigParams *params, const char *name,
                       const Source *source, Error *error) {
    static const char *const OF_SCENARIO[] = {"machine", "designs",  "design", "workload",
                                              "clients", "observed", NULL};
    static const char *const OF_MACHINE[] = {"extends", "sockets", "cores_per_socket",
                                             "threads_per_core", NULL};
    const Yaml *root = yaml_read(options->arena, source, error);
    if (root == NULL)
        return false;
    if (has_any(root, OF_SCENARIO))
        return check_scenario(options, name, error);
    if (!has_any(root, OF_MACHINE))
        return check_design(options, params, name,
                            !same_word(yaml_text(root, "kind", "patch"), "base"), error);
    const MachineModel *machine =
        machine_load(options->arena, params, &(Yaml){.text = name}, NULL, error);
    if (machine == NULL || !spec_check(&machine->config.machine, (Origin){source->path, 1}, error))
        return false;
    printf("%s: ok; %u hardware threads\n", name, spec_cpus(&machine->config.machine));
    return true;
}

static bool check_one(const Options *options, const ConfigParams *params, const char *name,
                      Error *error) {
    static const SourceKind *const KINDS[] = {&DESIGN_FILES, &MACHINE_FILES, &WORKLOAD_FILES,
                                              &SCENARIO_FILES};
    if (strchr(name, '+') != NULL && access(name, F_OK) != 0)
        return check_design(options, params, name, false, error);
    const Source *source = NULL;
    for (size_t i = 0; source == NULL && i < COUNT_OF(KINDS); i++)
        source = source_find_built_in(KINDS[i], name);
    if (source == NULL &&
        (source = source_read_up_to(options->arena, name,
                                    text_ends(name, ".sql") ? MAX_SCHEMA_BYTES : MAX_FILE_BYTES,
                                    NOWHERE, error)) == NULL)
        return false;
    const char *dot = strrchr(source->path, '.');
    const char *extension = dot != NULL ? dot + 1 : "";
    if (same_word(extension, "yaml") || same_word(extension, "yml"))
        return check_yaml(options, params, name, source, error);
    if (same_word(extension, "csv") || same_word(extension, "tsv") || same_word(extension, "txt") ||
        same_word(extension, "md"))
        return check_table(options->arena, params, name, error);
    return check_sql(options, source, error);
}

static bool check(const Options *options, Error *error) {
    ConfigParams params;
    bool ok = config_params_load(options->arena, &params, error);
    for (size_t i = 0; ok && i < options->arguments.count; i++)
        ok = check_one(options, &params, options->arguments.items[i], error);
    return ok;
}

const Subcommand CHECK_COMMAND = {
    "check",
    "FILE...",
    1,
    SIZE_MAX,
    "set ",
    "check a scenario, design, machine, script, schema or table\n"
    "Designs are also run under a short write load, and under a scenario's own, to find broken "
    "locks,\n"
    "pins, snapshots and WAL. A patch without a base is tried on the newest that it fits.",
    "  pgcontend check my.yaml\n"
    "  pgcontend check pg14+./cache.yaml\n"
    "  pgcontend check orders.sql --set schema=shop.sql\n",
    check};
