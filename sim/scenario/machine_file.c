#include "scenario/machine_file.h"

#include "scenario/keys.h"

typedef struct Loader {
    Arena *arena;
    const ConfigParams *params;
    MachineModel *model;
    const Yaml *root; /* the root machine */
    Error *error;
    uint32_t depth;
} Loader;

static void drop_prior(MachineModel *model, const Param *param) {
    size_t kept = 0;
    VEC_EACH (const Prior, prior, model->priors)
        if (prior->param != param)
            model->priors.items[kept++] = *prior;
    model->priors.count = kept;
}

static bool read_range(const Loader *loader, const Yaml *range, Prior *prior) {
    if (range->kind != YAML_LIST || range->children.count != 2)
        return BAD_INPUT(loader->error, range->origin, "write range: [LOW, HIGH]",
                         "a range has two ends");
    if (!param_parse(prior->param, range->children.items[0].text, range->origin, &prior->low,
                     loader->error) ||
        !param_parse(prior->param, range->children.items[1].text, range->origin, &prior->high,
                     loader->error))
        return false;
    return (prior->low > 0 && prior->low <= prior->value && prior->value <= prior->high &&
            prior->low < prior->high) ||
           BAD_INPUT(loader->error, range->origin, "a constant that is known needs no range",
                     "the range of %s must lie above zero, and hold its value", prior->key);
}

/* The root machine says for the whole project which constants may be fitted, and their scopes. */
static bool read_scope(const Loader *loader, const Yaml *range, Prior *prior) {
    const Yaml *entry = yaml_get(loader->root, prior->key);
    const char *name = entry != NULL ? yaml_text(entry, "scope", "") : "";
    for (Scope scope = 0; scope < SCOPE_COUNT; scope++) {
        prior->scope = scope;
        if (text_equal(name, SCOPE_NAMES[scope]))
            return true;
    }
    return BAD_INPUT(loader->error, range->origin,
                     "`pgcontend show " ROOT_MACHINE "` shows which constants have ranges",
                     "%s is not one of the constants that can be uncertain", prior->key);
}

static void add_to_digest(const Loader *loader, const Param *param, double value) {
    loader->model->digest = digest_text(digest_text(loader->model->digest, param->name),
                                        param_format(loader->arena, param, value));
}

static bool apply_constant(const Loader *loader, const Param *param, const Yaml *entry,
                           bool built_in) {
    static const char *const KEYS[] = {"value", "range", "scope", "basis", "source", NULL};
    MachineModel *model = loader->model;
    Prior prior = {.key = param->name, .param = param, .is_preset = built_in};
    const Yaml *range = yaml_get(entry, "range");
    if (!(entry->kind == YAML_MAP ? yaml_expect_keys(entry, KEYS, loader->error)
                                  : yaml_expect(entry, YAML_SCALAR, loader->error)) ||
        !param_parse(param, yaml_text(entry, "value", entry->text), entry->origin, &prior.value,
                     loader->error))
        return false;
    param_put(param, &model->config, prior.value);
    drop_prior(model, param);
    if (model->calibration != NULL)
        VEC_PUSH(loader->arena, model->pinned, param->name);
    add_to_digest(loader, param, prior.value);
    if (range == NULL)
        return true;
    if (!read_scope(loader, range, &prior) || !read_range(loader, range, &prior))
        return false;
    add_to_digest(loader, param, prior.low);
    add_to_digest(loader, param, prior.high);
    VEC_PUSH(loader->arena, model->priors, prior);
    return true;
}

static bool apply_named(Loader *loader, const Yaml *node, const Source *named_in);

static bool unknown_key(const Loader *loader, const Yaml *entry) {
    Strings known = {0};
    VEC_PUSH(loader->arena, known, "extends");
    for (size_t i = 0; i < loader->params->table.count; i++)
        if (loader->params->table.items[i].role == ROLE_CONSTANT)
            VEC_PUSH(loader->arena, known, loader->params->table.items[i].name);
    return UNKNOWN(loader->error, entry->origin, "key", entry->key, known);
}

/* Of a scenario, only the entries that give one value to a constant count. */
static bool apply_entries(const Loader *loader, const Yaml *map, bool built_in, bool of_scenario) {
    VEC_EACH (const Yaml, entry, map->children) {
        const Param *param = param_find(&loader->params->table, entry->key);
        if (param != NULL && param->role == ROLE_CONSTANT) {
            if (!(of_scenario && entry->kind == YAML_LIST) &&
                !apply_constant(loader, param, entry, built_in))
                return false;
        } else if (!of_scenario && !key_is_retired(entry->key) &&
                   !same_word(entry->key, "extends") && !same_word(entry->key, "title") &&
                   !same_word(entry->key, "name") && !same_word(entry->key, "source") &&
                   !same_word(entry->key, "family")) {
            return unknown_key(loader, entry);
        }
    }
    return true;
}

static bool apply_map(Loader *loader, const Yaml *map, const Source *source) {
    const Yaml *parent = yaml_get(map, "extends");
    const Yaml root_name = {.text = ROOT_MACHINE, .origin = map->origin};
    if (source != source_find_built_in(&MACHINE_FILES, ROOT_MACHINE) &&
        !apply_named(loader, parent != NULL ? parent : &root_name, source))
        return false;
    loader->model->title = yaml_text(map, "title", loader->model->title);
    loader->model->family = yaml_text(map, "family", loader->model->family);
    return apply_entries(loader, map, source != NULL && source->built_in, false);
}

const Source *scenario_anchor(Arena *arena, const Source *source, const Yaml *root) {
    const char *folder = yaml_text(root, "paths_from", NULL);
    if (folder == NULL)
        return source;
    Source *anchor = NEW(arena, Source);
    *anchor = (Source){path_beside(arena, source, arena_printf(arena, "%s/.", folder)), "",
                       source->built_in};
    return anchor;
}

void machine_calibrate(Arena *arena, MachineModel *model, const Calibration *calibration) {
    model->calibration = calibration;
    model->pinned.count = 0;
    model->digest_at_calibration = model->digest;
    if (calibration->source != NULL)
        sources_add(arena, &model->files, calibration->source);
}

static bool apply_scenario(Loader *loader, const Yaml *root, const Source *source) {
    const Yaml *machine = yaml_get(root, "machine");
    const Yaml *calibration = yaml_get(root, "calibration");
    const Source *anchor = scenario_anchor(loader->arena, source, root);
    if (machine->kind == YAML_LIST && machine->children.count == 1)
        machine = machine->children.items;
    if (machine->kind == YAML_LIST || same_word(machine->text, "all"))
        return BAD_INPUT(loader->error, machine->origin, "name one of them instead",
                         "a scenario with several machines cannot serve as a machine");
    if (!apply_named(loader, machine, anchor))
        return false;
    if (calibration != NULL) {
        const Calibration *read =
            calibration_read(loader->arena, loader->params, calibration, anchor, loader->error);
        if (read == NULL)
            return false;
        machine_calibrate(loader->arena, loader->model, read);
    }
    return apply_entries(loader, root, source->built_in, true);
}

static bool apply_named(Loader *loader, const Yaml *node, const Source *named_in) {
    if (++loader->depth > MAX_EXTENDS)
        return BAD_INPUT(
            loader->error, node->origin, "does a file extend itself, perhaps through others?",
            "machines extend each other more than %d deep, or in a cycle", MAX_EXTENDS);
    if (node->kind == YAML_MAP)
        return apply_map(loader, node, named_in);
    if (!yaml_expect(node, YAML_SCALAR, loader->error))
        return false;
    const Source *source = source_find_built_in(&SCENARIO_FILES, node->text);
    if (source == NULL)
        source = source_open(loader->arena, &MACHINE_FILES, node->text, named_in, node->origin,
                             loader->error);
    const Yaml *root = source != NULL ? yaml_read(loader->arena, source, loader->error) : NULL;
    if (root == NULL)
        return false;
    sources_add(loader->arena, &loader->model->files, source);
    return yaml_get(root, "machine") != NULL ? apply_scenario(loader, root, source)
                                             : apply_map(loader, root, source);
}

/* "xeon-8168-2s sockets=4" */
static const char *name_of(Arena *arena, const Yaml *node) {
    if (node->kind != YAML_MAP || yaml_get(node, "name") != NULL)
        return yaml_text(node, "name", node->text);
    Text name = text_new(arena);
    text_add(&name, "%s", yaml_text(node, "extends", ROOT_MACHINE));
    VEC_EACH (const Yaml, entry, node->children)
        if (!same_word(entry->key, "extends") && !same_word(entry->key, "title"))
            text_add(&name, " %s=%s", entry->key, yaml_text(entry, "value", entry->text));
    return name.bytes;
}

MachineModel *machine_load(Arena *arena, const ConfigParams *params, const Yaml *node,
                           const Source *named_in, Error *error) {
    MachineModel *model = NEW(arena, MachineModel);
    const Source *preset = source_find_built_in(&MACHINE_FILES, node->text);
    model->name = preset != NULL ? source_name(arena, preset) : name_of(arena, node);
    model->config = config_defaults(params);
    model->digest = DIGEST_START;
    model->family = "";
    const Yaml *root = yaml_read(arena, source_find_built_in(&MACHINE_FILES, ROOT_MACHINE), error);
    Loader loader = {arena, params, model, root, error, 0};
    if (root == NULL || !apply_named(&loader, node, named_in))
        return NULL;
    model->belief = learned_belief(arena, learned_built_in(), &model->priors, model->family);
    const double *best = belief_constants(arena, &model->priors, model->belief.mean);
    for (size_t i = 0; i < model->priors.count; i++)
        param_put(model->priors.items[i].param, &model->config, best[i]);
    return model;
}
