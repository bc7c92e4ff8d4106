#include "scenario/observed_scripts.h"

#include <string.h>

/* pgbench may have run on Windows. */
static const char *file_name(const char *path) {
    const char *name = path;
    for (const char *c = path; *c != '\0'; c++)
        if (*c == '/' || *c == '\\')
            name = c + 1;
    return name;
}

static bool opens(const char *name, const Source *named_in) {
    Arena arena = {0};
    Error error;
    const bool found =
        source_open(&arena, &WORKLOAD_FILES, name, named_in, NOWHERE, &error) != NULL;
    arena_free(&arena);
    return found;
}

/* A mix is written as NAME@WEIGHT+NAME@WEIGHT. */
static bool is_here(Arena *arena, const Setting *workload) {
    if (strchr(workload->text, '@') == NULL)
        return opens(workload->text, workload->named_in);
    const Strings parts = text_split(arena, workload->text, '+');
    VEC_EACH (const char *const, part, parts)
        if (!opens(text_split(arena, *part, '@').items[0], workload->named_in))
            return false;
    return true;
}

/* The file's own come first: a --set asks for a prediction, and does not say what was measured. */
static Axis own_workloads(const Scenario *scenario) {
    const Yaml *node = yaml_get(scenario->root, "workload");
    const Axis *axis = scenario_axis(scenario, "workload");
    Axis own = {0};
    if (node != NULL && node->kind == YAML_SCALAR)
        VEC_PUSH(scenario->arena, own,
                 (Setting){"workload", node->text, node->origin, scenario->anchor});
    return own.count == 0 && axis != NULL ? *axis : own;
}

static Setting stand_in(const Axis *own, const Setting *missing, bool is_only_one) {
    Setting beside = *missing;
    beside.text = file_name(missing->text);
    VEC_EACH (const Setting, workload, *own)
        if (text_equal(file_name(workload->text), beside.text))
            return *workload;
    if (is_only_one && own->count == 1)
        return own->items[0];
    return opens(beside.text, beside.named_in) ? beside : *missing;
}

/* Under a script file pgbench reports a scale of 1, whatever the tables hold. */
static void yield_unknown_scale(const Scenario *scenario, Observation *row) {
    const Yaml *scale = yaml_get(scenario->root, "scale");
    const char *workload = settings_text(&row->settings, "workload");
    if (scale != NULL && scale->kind == YAML_SCALAR && *workload != '\0' &&
        text_equal(settings_text(&row->settings, "scale"), "1") && strchr(workload, '@') == NULL &&
        source_find_built_in(&WORKLOAD_FILES, workload) == NULL)
        settings_put(scenario->arena, &row->settings,
                     (Setting){"scale", scale->text, scale->origin, NULL});
}

void observed_scripts_resolve(Scenario *scenario) {
    Arena *arena = scenario->arena;
    VEC(Setting *) cells = {0};
    Strings names = {0};
    VEC_EACH (Observation, row, scenario->observed.rows) {
        yield_unknown_scale(scenario, row);
        VEC_EACH (Setting, setting, row->settings) {
            if (text_equal(setting->key, "workload")) {
                VEC_PUSH(arena, cells, setting);
                VEC_PUSH(arena, names, setting->text);
            }
        }
    }
    if (cells.count == 0)
        return;
    const OccurrenceLists groups = strings_group(arena, &names);
    OccurrenceLists missing = {0};
    VEC_EACH (const Occurrences, same, groups)
        if (!is_here(arena, cells.items[same->items[0]]))
            VEC_PUSH(arena, missing, *same);
    const Axis own = own_workloads(scenario);
    VEC_EACH (const Occurrences, same, missing) {
        const Setting first = *cells.items[same->items[0]];
        const Setting found = stand_in(&own, &first, groups.count == 1);
        if (!text_equal(found.text, first.text) || found.named_in != first.named_in)
            warn(arena, &scenario->catalog.warnings, first.origin,
                 arena_printf(arena, "'%.200s' is not here, so its rows are taken to be of %.200s",
                              first.text, found.text));
        VEC_EACH (const size_t, index, *same)
            *cells.items[*index] = found;
    }
}
