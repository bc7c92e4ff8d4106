#include "design/draft.h"

#include "design/settings.h"

typedef struct Merger {
    Arena *arena;
    Draft *draft;
    const Layer *layer;
    const Settings *overrides;
    Error *error;
} Merger;

static const char *const STRUCT_KEYS[] = {"size", "count", "align", "home", NULL};
static const char *const FIELD_KEYS[] = {
    "in",     "offset", "size", "initial", "wait_event",        "constant", "orders_commits",
    "beside", "index",  "racy", "word",    "shared_wait_event", NULL};
static const char *const PROCESS_KEYS[] = {"routine", "count", NULL};
static const char *const SCAN_KEYS[] = {"reads",     "drop",        "running",
                                        "per_entry", "per_running", NULL};

const Constant *draft_constant(const Draft *draft, const char *name, const char *file) {
    const Constant *latest = NULL;
    VEC_EACH (const Constant, constant, draft->constants) {
        if (!text_equal(constant->name, name))
            continue;
        if (constant->key != NULL && file != NULL && text_equal(constant->file, file))
            return constant;
        latest = constant;
    }
    return latest;
}

Routine *draft_routine(const Draft *draft, const char *name) {
    VEC_EACH (Routine, routine, draft->routines)
        if (text_equal(routine->name, name))
            return routine;
    return NULL;
}

size_t described_find(const Descriptions *all, const char *name) {
    size_t index = 0;
    while (index < all->count && !text_equal(all->items[index].name, name))
        index++;
    return index;
}

const Yaml *described_get(const Described *described, const char *key) {
    for (size_t i = described->maps.count; i-- > 0;) {
        const Yaml *value = yaml_get(described->maps.items[i], key);
        if (value != NULL)
            return value;
    }
    return NULL;
}

/* {value: 2us, range: [1us, 10us]}. Returns the value's node. */
static const Yaml *read_guess(const Merger *merger, const Yaml *entry, Constant *constant) {
    static const char *const KEYS[] = {"value", "range", NULL};
    if (!yaml_expect_keys(entry, KEYS, merger->error))
        return NULL;
    const Yaml *value = yaml_get(entry, "value");
    const Yaml *range = yaml_get(entry, "range");
    if (value == NULL || range == NULL || range->kind != YAML_LIST || range->children.count != 2) {
        error_set(merger->error, ERROR_BAD_INPUT, entry->origin,
                  "write {value: 2us, range: [1us, 10us]}",
                  "%.100s needs a value and a range of two", entry->key);
        return NULL;
    }
    for (size_t end = 0; end < 2; end++)
        constant->range[end] = range->children.items[end].text;
    return value;
}

static bool add_constant(const Merger *merger, const Yaml *entry, const char *key) {
    Constant constant = {
        .name = entry->key, .key = key, .origin = entry->origin, .file = entry->origin.file};
    const Yaml *value =
        key != NULL && entry->kind == YAML_MAP ? read_guess(merger, entry, &constant) : entry;
    if (value == NULL || !yaml_expect(value, YAML_SCALAR, merger->error))
        return false;
    const char *text = value->text;
    VEC_EACH (const Setting, override, *merger->overrides) {
        if (key != NULL && same_word(override->key, key)) {
            text = override->text;
            constant.origin = override->origin;
            constant.range[0] = constant.range[1] = NULL;
        }
    }
    constant.value = expression_parse(merger->arena, text, constant.origin, merger->error);
    VEC_PUSH(merger->arena, merger->draft->constants, constant);
    return constant.value != NULL;
}

static bool merge_constant(const Merger *merger, const Yaml *entry) {
    const Constant *known = draft_constant(merger->draft, entry->key, NULL);
    if (known != NULL && known->key != NULL)
        return BAD_INPUT(merger->error, entry->origin,
                         arena_printf(merger->arena,
                                      "set %s in the scenario, or give the constant another name",
                                      known->key),
                         "%s would overrule the parameter %s", merger->layer->name, known->key);
    return add_constant(merger, entry, NULL);
}

static bool defined_twice(const Merger *merger, const Yaml *entry, const char *name,
                          const char *hint) {
    return BAD_INPUT(merger->error, entry->origin, hint,
                     "%s does not fit its base: '%.100s' is already defined", merger->layer->name,
                     name);
}

static bool merge_parameter(const Merger *merger, const Yaml *entry) {
    const Constant *known = draft_constant(merger->draft, entry->key, NULL);
    if (known != NULL && known->key == NULL)
        return defined_twice(merger, entry, entry->key, "give the parameter another name");
    return add_constant(merger, entry,
                        arena_printf(merger->arena, "%s.%s", merger->layer->name, entry->key));
}

static bool not_in_base(const Merger *merger, const Yaml *entry, const char *what, const char *name,
                        Strings known) {
    error_unknown(merger->error, entry->origin, what, name, known.items, known.count);
    error_hint(merger->error,
               "%s does not fit its base; `pgcontend show BASE+PATCH` lists what a design has",
               merger->layer->name);
    return false;
}

static bool describe(const Merger *merger, Described *described, const Yaml *entry,
                     const char *const *keys) {
    VEC_PUSH(merger->arena, described->maps, entry);
    described->last_layer = merger->layer;
    return yaml_expect_keys(entry, keys, merger->error);
}

static bool define(const Merger *merger, Descriptions *all, const Yaml *entry,
                   const char *const *keys) {
    if (described_find(all, entry->key) < all->count)
        return defined_twice(merger, entry, entry->key,
                             "rename it; `place` and `resize` change the one that exists");
    VEC_PUSH(merger->arena, *all, (Described){.name = entry->key});
    return describe(merger, VEC_LAST(*all), entry, keys);
}

static bool redefine(const Merger *merger, Descriptions *all, const char *what, const Yaml *entry,
                     const char *const *keys) {
    const size_t index = described_find(all, entry->key);
    if (index < all->count)
        return describe(merger, &all->items[index], entry, keys);
    Strings known = {0};
    VEC_EACH (const Described, described, *all)
        VEC_PUSH(merger->arena, known, described->name);
    return not_in_base(merger, entry, what, entry->key, known);
}

static bool merge_struct(const Merger *merger, const Yaml *entry) {
    return define(merger, &merger->draft->structs, entry, STRUCT_KEYS);
}

static bool merge_resize(const Merger *merger, const Yaml *entry) {
    return redefine(merger, &merger->draft->structs, "struct", entry, STRUCT_KEYS);
}

static bool merge_field(const Merger *merger, const Yaml *entry) {
    return define(merger, &merger->draft->fields, entry, FIELD_KEYS);
}

static bool merge_place(const Merger *merger, const Yaml *entry) {
    return redefine(merger, &merger->draft->fields, "field", entry, FIELD_KEYS);
}

static bool merge_scan(const Merger *merger, const Yaml *entry) {
    Descriptions *scans = &merger->draft->scans;
    if (yaml_get(entry, "reads") != NULL && described_find(scans, entry->key) == scans->count)
        return define(merger, scans, entry, SCAN_KEYS);
    return redefine(merger, scans, "scan", entry, SCAN_KEYS);
}

static bool merge_routine(const Merger *merger, const Yaml *entry) {
    Version version = {.layer = merger->layer};
    if (!routine_parse(merger->arena, entry, &version.text, merger->error))
        return false;
    if (draft_routine(merger->draft, version.text.name) != NULL)
        return defined_twice(merger, entry, version.text.name,
                             "rename it, or put it under `replace` or `wrap` to change that one");
    Routine routine = {.name = version.text.name};
    VEC_PUSH(merger->arena, routine.versions, version);
    VEC_PUSH(merger->arena, merger->draft->routines, routine);
    return true;
}

/* The routine that the entry replaces or wraps. */
static Routine *read_change(const Merger *merger, const Yaml *entry, Version *version) {
    *version = (Version){.layer = merger->layer, .changes = true};
    if (!routine_parse(merger->arena, entry, &version->text, merger->error))
        return NULL;
    Routine *routine = draft_routine(merger->draft, version->text.name);
    if (routine == NULL) {
        Strings known = {0};
        VEC_EACH (const Routine, other, merger->draft->routines)
            VEC_PUSH(merger->arena, known, other->name);
        not_in_base(merger, entry, "routine", version->text.name, known);
        return NULL;
    }
    const Strings *parameters = &routine->versions.items[0].text.parameters;
    if (version->text.parameters.count == parameters->count)
        return routine;
    error_set(merger->error, ERROR_BAD_INPUT, entry->origin, NULL, "%s takes %zu arguments",
              routine->name, parameters->count);
    error_hint(merger->error, "write %s(%s)", routine->name,
               text_join(merger->arena, parameters->items, parameters->count, ", "));
    return NULL;
}

static bool merge_replace(const Merger *merger, const Yaml *entry) {
    Version version;
    Routine *routine = read_change(merger, entry, &version);
    if (routine == NULL)
        return false;
    Version *body = &routine->versions.items[0];
    if (body->changes && !body->layer->sealed)
        return BAD_INPUT(merger->error, entry->origin,
                         "let one of them wrap it, or write one patch for both",
                         "%s clashes with %s: both replace %s", merger->layer->name,
                         body->layer->name, routine->name);
    version.replaced = body->text.body;
    *body = version;
    return true;
}

static bool merge_wrap(const Merger *merger, const Yaml *entry) {
    Version version;
    Routine *routine = read_change(merger, entry, &version);
    if (routine != NULL)
        VEC_PUSH(merger->arena, routine->versions, version);
    return routine != NULL;
}

static bool merge_process(const Merger *merger, const Yaml *entry) {
    VEC_EACH (const Yaml *const, known, merger->draft->processes)
        if (text_equal((*known)->key, entry->key))
            return defined_twice(merger, entry, entry->key, "`replace` or `wrap` its routine");
    if (merger->draft->processes.count == MAX_PROCESSES)
        return BAD_INPUT(merger->error, entry->origin, "give one of them a count",
                         "the design has more than %d kinds of process", MAX_PROCESSES);
    VEC_PUSH(merger->arena, merger->draft->processes, entry);
    return entry->kind == YAML_SCALAR || yaml_expect_keys(entry, PROCESS_KEYS, merger->error);
}

static bool merge_default(const Merger *merger, const Yaml *entry) {
    const Param *param = param_find(&SERVER_PARAMS, entry->key);
    double value = 0;
    if (param == NULL)
        return BAD_INPUT(merger->error, entry->origin, "`pgcontend list settings` names them",
                         "'%.100s' is none of the server's settings", entry->key);
    settings_put(merger->arena, &merger->draft->defaults,
                 (Setting){.key = param->name, .text = entry->text, .origin = entry->origin});
    return param_parse(param, entry->text, entry->origin, &value, merger->error);
}

static bool merge_names(const Merger *merger, const char *key, Strings *names) {
    const Yaml *list = yaml_get(merger->layer->root, key);
    if (list == NULL)
        return true;
    if ((list = yaml_scalars(merger->arena, list, merger->error)) == NULL)
        return false;
    VEC_EACH (const Yaml, name, list->children) {
        if (names->count >= MAX_DEFINITIONS)
            return BAD_INPUT(merger->error, name->origin, "shorten the list",
                             "more than %d names under '%s'", MAX_DEFINITIONS, key);
        if (strings_find(names, name->text) < names->count)
            return defined_twice(merger, name, name->text, "leave it out, or give it another name");
        VEC_PUSH(merger->arena, *names, name->text);
    }
    return true;
}

static size_t definition_count(const Draft *draft) {
    return draft->constants.count + draft->structs.count + draft->fields.count +
           draft->scans.count + draft->routines.count;
}

static bool merge_layer(const Merger *merger) {
    static const struct {
        const char *key;
        bool (*merge)(const Merger *merger, const Yaml *entry);
    } SECTIONS[] = {{"parameters", merge_parameter}, {"constants", merge_constant},
                    {"structs", merge_struct},       {"resize", merge_resize},
                    {"fields", merge_field},         {"place", merge_place},
                    {"scans", merge_scan},           {"routines", merge_routine},
                    {"replace", merge_replace},      {"wrap", merge_wrap},
                    {"processes", merge_process},    {"defaults", merge_default}};
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        const Yaml *section = yaml_get(merger->layer->root, SECTIONS[i].key);
        if (section == NULL)
            continue;
        if (!yaml_expect(section, YAML_MAP, merger->error))
            return false;
        VEC_EACH (const Yaml, entry, section->children) {
            if (definition_count(merger->draft) >= MAX_DEFINITIONS)
                return BAD_INPUT(merger->error, entry->origin, "use a struct's count for arrays",
                                 "the design has more than %d definitions", MAX_DEFINITIONS);
            if (!SECTIONS[i].merge(merger, entry))
                return false;
        }
    }
    return merge_names(merger, "private", &merger->draft->privates) &&
           merge_names(merger, "sets", &merger->draft->sets) &&
           merge_names(merger, "inlined", &merger->draft->inlined);
}

bool draft_merge(Arena *arena, const Layers *layers, const Settings *overrides, Draft *draft,
                 Error *error) {
    VEC_EACH (const Layer, layer, *layers)
        if (!merge_layer(&(Merger){arena, draft, layer, overrides, error}))
            return false;
    return true;
}
