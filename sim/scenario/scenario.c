#include "scenario/scenario.h"

#include <string.h>

#include "scenario/catalog_keys.h"
#include "scenario/keys.h"
#include "scenario/labels.h"

static const Param VERDICT_OPTIONS[] = {
    PARAM(VerdictOptions, margin, PARAM_PERCENT, 0, 1, "2%",
          "a gain within this counts as no difference"),
    PARAM(VerdictOptions, ensemble, PARAM_COUNT, 0, MAX_MEMBERS, "20",
          "sets of constants behind an interval; 0 for sampling alone"),
};

const ParamTable VERDICT_PARAMS = {VERDICT_OPTIONS, COUNT_OF(VERDICT_OPTIONS)};

/* The keys that are not settings. */
static const char *const SECTIONS[] = {
    "designs",  "title",     "credit", "note",        "illustration", "observed", "mix",
    "groups",   "variables", "tables", "calibration", "paths_from",   "margin",   "ensemble",
    "captured", "schema",    NULL};

const Axis *scenario_axis(const Scenario *scenario, const char *key) {
    VEC_EACH (const Axis, axis, scenario->axes)
        if (same_word(axis->items[0].key, key))
            return axis;
    return NULL;
}

static void put_axis(Scenario *scenario, Axis axis) {
    const Axis *old = scenario_axis(scenario, axis.items[0].key);
    if (old != NULL)
        scenario->axes.items[old - scenario->axes.items] = axis;
    else
        VEC_PUSH(scenario->arena, scenario->axes, axis);
}

static const MachineModel *load_machine(Scenario *scenario, const Yaml *node,
                                        const Source *named_in, Error *error) {
    MachineModel *model = machine_load(scenario->arena, &scenario->params, node, named_in, error);
    if (model != NULL)
        VEC_PUSH(scenario->arena, scenario->machines, model);
    return model;
}

const MachineModel *scenario_machine(Scenario *scenario, const Setting *name, Error *error) {
    VEC_EACH (MachineModel *const, model, scenario->machines)
        if (text_equal((*model)->name, name->text))
            return *model;
    const Source *preset = source_find_built_in(&MACHINE_FILES, name->text);
    VEC_EACH (MachineModel *const, model, scenario->machines)
        if (preset != NULL && same_word((*model)->name, name->text))
            return *model;
    return load_machine(scenario, &(Yaml){.text = name->text, .origin = name->origin},
                        name->named_in, error);
}

static const Workload *load_workload(Scenario *scenario, const Yaml *node, const Source *named_in,
                                     bool (*read)(const WorkloadReader *, const Yaml *, Workload *),
                                     Error *error) {
    Workload *workload = NEW(scenario->arena, Workload);
    const WorkloadReader reader = {scenario->arena, &scenario->catalog, named_in, error};
    if (!read(&reader, node, workload))
        return NULL;
    workload_list_statements(&reader, workload);
    VEC_PUSH(scenario->arena, scenario->workloads, workload);
    return workload;
}

const Workload *scenario_workload(Scenario *scenario, const Setting *name, Error *error) {
    const bool built_in = source_find_built_in(&WORKLOAD_FILES, name->text) != NULL;
    VEC_EACH (Workload *const, workload, scenario->workloads)
        if ((built_in ? same_word : text_equal)((*workload)->name, name->text))
            return *workload;
    /* The form in which a mix is printed, and in which `import` writes one. */
    Yaml node = {.text = name->text, .origin = name->origin};
    if (strchr(name->text, '@') == NULL)
        return load_workload(scenario, &node, name->named_in, workload_read_script, error);
    const Strings parts = text_split(scenario->arena, name->text, '+');
    node.kind = YAML_LIST;
    VEC_EACH (const char *const, part, parts)
        VEC_PUSH(scenario->arena, node.children, (Yaml){.text = *part, .origin = name->origin});
    return load_workload(scenario, &node, name->named_in, workload_read_mix, error);
}

const char *scenario_stack(const Scenario *scenario, const Design *design) {
    const Setting *label = settings_find(&scenario->labels, design->name);
    return label != NULL ? label->text : design->name;
}

/* A switch that cannot be read is reported later, with the other settings. */
static Demands demands_of(const Scenario *scenario, const Settings *settings) {
    const Setting *reconnect = settings_find(settings, "reconnect");
    double is_on = 0;
    Error ignored;
    Demands demands = {.connecting = reconnect != NULL &&
                                     (!param_parse(param_find(&LOAD_PARAMS, reconnect->key),
                                                   reconnect->text, NOWHERE, &is_on, &ignored) ||
                                      is_on != 0)};
    VEC_EACH (Workload *const, workload, scenario->workloads)
        VEC_EACH (const GroupPlan, plan, (*workload)->groups) {
            demands.connecting |= group_comes_or_goes(&plan->group);
            demands.standby |= plan->group.server == SERVER_STANDBY;
        }
    return demands;
}

const Design *scenario_design(Scenario *scenario, const Setting *name, const Settings *settings,
                              Error *error) {
    Arena *arena = scenario->arena;
    const Setting *label = NULL;
    VEC_EACH (const Setting, known, scenario->labels)
        if (same_word(known->key, name->text))
            label = known;
    const Setting *stack = label != NULL ? label : name;
    DesignRequest request = {.named_in = stack->named_in,
                             .origin = stack->origin,
                             .demands = demands_of(scenario, settings),
                             .costs = &scenario->params.costs.names};
    VEC_EACH (const Setting, setting, *settings)
        if (key_is_design_parameter(&scenario->params, setting->key))
            VEC_PUSH(arena, request.overrides, *setting);
    LoadedDesign loaded = {arena_printf(arena, "%s %s %d", name->text,
                                        settings_json(arena, &request.overrides),
                                        request.demands.connecting),
                           NULL};
    VEC_EACH (const LoadedDesign, known, scenario->designs)
        if (text_equal(known->request, loaded.request))
            return known->design;
    if (scenario->designs.count == MAX_DESIGNS) {
        error_set(error, ERROR_BAD_INPUT, name->origin, "shorten some list, or split the scenario",
                  "the designs and their parameters make more than %d combinations", MAX_DESIGNS);
        return NULL;
    }
    request.name = design_name_tidied(arena, stack->text);
    if ((loaded.design = design_load(arena, &request, error)) == NULL)
        return NULL;
    if (label != NULL) {
        Design *labelled = NEW(arena, Design);
        *labelled = *loaded.design;
        labelled->name = label->key;
        loaded.design = labelled;
    }
    VEC_PUSH(arena, scenario->designs, loaded);
    return loaded.design;
}

/* The guests are the same processors again, so they are left out. */
static void add_all_machines(Scenario *scenario, Setting value, Axis *axis) {
    for (const Source *source = BUILT_INS; source < BUILT_INS + BUILT_IN_COUNT; source++) {
        value.text = source_name(scenario->arena, source);
        if (source_is_of_kind(&MACHINE_FILES, source) && !text_equal(value.text, ROOT_MACHINE) &&
            !text_starts(source->path, GUEST_FOLDER))
            VEC_PUSH(scenario->arena, *axis, value);
    }
}

static bool add_value(Scenario *scenario, const char *key, const Yaml *node, const Source *named_in,
                      Axis *axis, Error *error) {
    Setting value = {key, node->text, node->origin, named_in};
    if (text_equal(key, "machine") && same_word(node->text, "all")) {
        add_all_machines(scenario, value, axis);
        return true;
    }
    if (text_equal(key, "machine") && node->kind == YAML_MAP) {
        const MachineModel *model = load_machine(scenario, node, named_in, error);
        if (model == NULL)
            return false;
        value.text = model->name;
    } else if (!yaml_expect(node, YAML_SCALAR, error)) {
        return false;
    }
    VEC_PUSH(scenario->arena, *axis, value);
    return *value.text != '\0' || BAD_INPUT(error, node->origin, "give it one, or take it out",
                                            "%.100s has no value", key);
}

/* In [1, 1,000] YAML sees the three numbers 1, 1 and 000. */
static bool check_split_thousands(const Yaml *list, Error *error) {
    for (size_t i = 1; i < list->children.count; i++) {
        const Yaml *item = &list->children.items[i];
        if (strlen(item->text) == 3 && item->text[0] == '0' &&
            strspn(item->text, "0123456789") == 3)
            return BAD_INPUT(error, item->origin, "write numbers without thousands separators",
                             "'%.20s,%s' is read as two values", item[-1].text, item->text);
    }
    return true;
}

static bool read_setting(Scenario *scenario, const Yaml *entry, const Source *named_in,
                         Error *error) {
    const Param *verdict_options = param_find(&VERDICT_PARAMS, entry->key);
    if (verdict_options != NULL)
        return yaml_expect(entry, YAML_SCALAR, error) &&
               param_set(verdict_options, &scenario->verdict_options, entry->text, entry->origin,
                         error);
    const char *key = key_canonical(scenario->arena, &scenario->params, entry->key);
    if (key == NULL)
        return key_unknown(&scenario->params, "key", entry->key, SECTIONS, entry->origin, error);
    if (entry->children.count > MAX_POINTS)
        return BAD_INPUT(error, entry->origin, "shorten it, or split the scenario",
                         "this list alone makes %zu points; the limit is %d", entry->children.count,
                         MAX_POINTS);
    Axis axis = {0};
    if (entry->kind == YAML_MAP && text_equal(key, "design")) {
        if (!labels_read(scenario->arena, entry, named_in, &scenario->labels, error))
            return false;
        VEC_EACH (const Setting, label, scenario->labels) {
            VEC_PUSH(scenario->arena, axis, (Setting){key, label->key, label->origin, named_in});
            VEC_PUSH(scenario->arena, scenario->observed.labels, label->key);
        }
    } else if (entry->kind != YAML_LIST &&
               !add_value(scenario, key, entry, named_in, &axis, error)) {
        return false;
    }
    for (size_t i = 0; entry->kind == YAML_LIST && i < entry->children.count; i++)
        if (!add_value(scenario, key, &entry->children.items[i], named_in, &axis, error))
            return false;
    if (axis.count == 0)
        return BAD_INPUT(error, entry->origin, "give it a value, or take it out",
                         "the list of %.100s is empty", entry->key);
    put_axis(scenario, axis);
    return entry->kind != YAML_LIST || check_split_thousands(entry, error);
}

/* `mix` and `groups` each give the workload axis one value. */
static bool read_composite(Scenario *scenario, const char *key,
                           bool (*read)(const WorkloadReader *, const Yaml *, Workload *),
                           Error *error) {
    const Yaml *node = yaml_get(scenario->root, key);
    if (node == NULL)
        return true;
    if (scenario_axis(scenario, "workload") != NULL)
        return BAD_INPUT(error, node->origin, "keep one of them",
                         "workload, mix and groups exclude each other");
    const Workload *workload = load_workload(scenario, node, scenario->anchor, read, error);
    if (workload == NULL)
        return false;
    Axis axis = {0};
    VEC_PUSH(scenario->arena, axis,
             (Setting){"workload", workload->name, node->origin, scenario->anchor});
    put_axis(scenario, axis);
    return true;
}

/* It holds for the machine that it was made on, and not for one that --set puts in its place. */
static bool read_calibration(Scenario *scenario, const Settings *overrides, Error *error) {
    const Setting *override = settings_find(overrides, "calibration");
    const Yaml replacement = {.text = settings_text(overrides, "calibration"),
                              .origin = override != NULL ? override->origin : NOWHERE};
    const Yaml *node = override != NULL ? &replacement : yaml_get(scenario->root, "calibration");
    if (node == NULL || same_word(node->text, "none"))
        return true;
    const Calibration *calibration =
        calibration_read(scenario->arena, &scenario->params, node,
                         override != NULL ? NULL : scenario->anchor, error);
    const Axis *machines = scenario_axis(scenario, "machine");
    if (calibration == NULL)
        return false;
    for (size_t i = 0; machines != NULL && i < machines->count; i++)
        if (scenario_machine(scenario, &machines->items[i], error) == NULL)
            return false;
    VEC_EACH (MachineModel *const, model, scenario->machines) {
        if (text_equal((*model)->name, calibration->machine)) {
            machine_calibrate(scenario->arena, *model, calibration);
            return true;
        }
    }
    warn(scenario->arena, &scenario->catalog.warnings, node->origin,
         arena_printf(scenario->arena, "the calibration is for %s, and is not used",
                      calibration->machine));
    return true;
}

static bool is_section(const char *key) {
    for (const char *const *section = SECTIONS + 1; *section != NULL; section++)
        if (same_word(*section, key))
            return param_find(&VERDICT_PARAMS, key) == NULL;
    return false;
}

static bool read_settings(Scenario *scenario, const Yaml *map, Error *error) {
    VEC_EACH (const Yaml, entry, map->children) {
        const char *key = key_canonical(scenario->arena, &scenario->params, entry->key);
        /* A table's key at the top level replaces that in `tables`: it is the way to sweep one. */
        const bool replaces = map == scenario->root && key != NULL && key_is_of_table(key);
        if (key != NULL && !replaces && scenario_axis(scenario, key) != NULL)
            return BAD_INPUT(error, entry->origin, "keep one of them",
                             "%s is given twice, under two spellings", key);
        if (!is_section(entry->key) && !key_is_retired(entry->key) &&
            !read_setting(scenario, entry, scenario->anchor, error))
            return false;
    }
    return true;
}

static bool read_tables(Scenario *scenario, Error *error) {
    const Yaml *tables = yaml_get(scenario->root, "tables");
    return tables == NULL || ((tables = tables_flatten(scenario->arena, tables, error)) != NULL &&
                              read_settings(scenario, tables, error));
}

static bool read_schema(Scenario *scenario, const Settings *overrides, Error *error) {
    VEC_EACH (const Axis, axis, scenario->axes)
        if (axis->count == 1)
            table_key_declare(scenario->arena, &scenario->catalog.schema, axis->items);
    return schema_key_read(scenario->arena, &scenario->catalog, yaml_get(scenario->root, "schema"),
                           scenario->anchor, overrides, error);
}

static bool read_file(Scenario *scenario, const Settings *overrides, Error *error) {
    const Yaml *variables = yaml_get(scenario->root, "variables");
    const Yaml *observed = yaml_get(scenario->root, "observed");
    return read_tables(scenario, error) && read_settings(scenario, scenario->root, error) &&
           read_schema(scenario, overrides, error) &&
           (variables == NULL ||
            variables_read(scenario->arena, &scenario->catalog, variables, error)) &&
           read_composite(scenario, "mix", workload_read_mix, error) &&
           read_composite(scenario, "groups", workload_read_groups, error) &&
           read_calibration(scenario, overrides, error) &&
           capture_read(scenario->arena, yaml_get(scenario->root, "captured"), &scenario->capture,
                        error) &&
           (observed == NULL ||
            observed_read(scenario->arena, &scenario->params, observed, scenario->anchor,
                          &scenario->observed, &scenario->catalog.warnings, error));
}

static bool read_override(Scenario *scenario, const Setting *override, Error *error) {
    Arena *arena = scenario->arena;
    const Strings values = text_split(arena, override->text, ',');
    Yaml entry = {.kind = values.count > 1 ? YAML_LIST : YAML_SCALAR,
                  .key = override->key,
                  .text = values.items[0],
                  .origin = override->origin};
    for (size_t i = 0; values.count > 1 && i < values.count; i++)
        VEC_PUSH(arena, entry.children,
                 (Yaml){.text = values.items[i], .origin = override->origin});
    if (same_word(entry.key, "observed")) {
        scenario->observed.rows.count = 0;
        return observed_read(arena, &scenario->params, &entry, NULL, &scenario->observed,
                             &scenario->catalog.warnings, error);
    }
    if (same_word(entry.key, "title")) {
        scenario->title = override->text;
        return true;
    }
    if (is_section(entry.key))
        return BAD_INPUT(error, override->origin, "put it in the scenario file",
                         "%s cannot be given on the command line", entry.key);
    return read_setting(scenario, &entry, NULL, error);
}

Scenario *scenario_from_source(Arena *arena, const Source *source, const Settings *overrides,
                               Error *error) {
    Scenario *scenario = NEW(arena, Scenario);
    *scenario = (Scenario){.arena = arena,
                           .source = source,
                           .name = source_name(arena, source),
                           .catalog = catalog_new(arena)};
    params_preset(&VERDICT_PARAMS, &scenario->verdict_options);
    if (!config_params_load(arena, &scenario->params, error) ||
        (scenario->root = yaml_read(arena, source, error)) == NULL)
        return NULL;
    scenario->anchor = scenario_anchor(arena, source, scenario->root);
    scenario->title = yaml_text(scenario->root, "title", scenario->name);
    if (!read_file(scenario, overrides, error))
        return NULL;
    VEC_EACH (const Setting, override, *overrides)
        if (!word_among(override->key, "calibration schema") &&
            !read_override(scenario, override, error))
            return NULL;
    return scenario;
}

Scenario *scenario_load(Arena *arena, const char *name, const Settings *overrides, Error *error) {
    const Source *source = source_open(arena, &SCENARIO_FILES, name, NULL, NOWHERE, error);
    return source != NULL ? scenario_from_source(arena, source, overrides, error) : NULL;
}
