#include "design/stack.h"

#include "base/param.h"
#include "base/text.h"

enum { MAX_STACK_DEPTH = 32 };

static const char *const KEYS[] = {
    "kind",    "title",  "fate",   "source",    "stack",     "requires", "parameters", "constants",
    "structs", "resize", "fields", "place",     "scans",     "private",  "inlined",    "routines",
    "replace", "wrap",   "sets",   "processes", "on_demand", "defaults", "rules",      NULL};

typedef struct Stacker {
    Arena *arena;
    Layers *layers;
    Error *error;
    const char *design;
    Origin origin;
} Stacker;

bool layer_read(Arena *arena, const Source *source, Layer *layer, Error *error) {
    static const char *const KINDS[] = {"base", "patch", "part", NULL};
    static const Param KIND = CHOICE_PARAM(Layer, kind, KINDS, NULL, NULL);
    *layer = (Layer){.name = source_name(arena, source), .source = source, .kind = LAYER_PATCH};
    layer->root = yaml_read(arena, source, error);
    if (layer->root == NULL || !yaml_expect_keys(layer->root, KEYS, error))
        return false;
    const Yaml *kind = yaml_get(layer->root, "kind");
    return kind == NULL || param_set(&KIND, layer, kind->text, kind->origin, error);
}

static bool is_stacked(const Stacker *stacker, const char *name) {
    VEC_EACH (const Layer, layer, *stacker->layers)
        if (same_word(layer->name, name))
            return true;
    return false;
}

static bool add_layer(Stacker *stacker, const char *name, const Source *named_in, Origin origin,
                      uint32_t depth);

/*
 * Adds the base's part for that purpose, or of that name. Only those who need such a part have it,
 * so that it costs the others nothing. It counts as a piece of the base.
 */
static bool add_on_demand(Stacker *stacker, const char *purpose, const char *name) {
    for (size_t i = stacker->layers->count; i-- > 0;) {
        const Layer *layer = &stacker->layers->items[i];
        const Yaml *parts = yaml_get(layer->root, "on_demand");
        if (parts == NULL)
            continue;
        if (!yaml_expect(parts, YAML_MAP, stacker->error))
            return false;
        VEC_EACH (const Yaml, part, parts->children) {
            if (!same_word(part->key, purpose) && !same_word(part->text, name))
                continue;
            if (!add_layer(stacker, part->text, layer->source, part->origin, 1))
                return false;
            VEC_LAST(*stacker->layers)->sealed = true;
            return true;
        }
    }
    return true;
}

static bool check_requirements(Stacker *stacker, const Layer *layer) {
    const Yaml *names = yaml_get(layer->root, "requires");
    if (names == NULL)
        return true;
    if ((names = yaml_scalars(stacker->arena, names, stacker->error)) == NULL)
        return false;
    VEC_EACH (const Yaml, name, names->children) {
        if (!is_stacked(stacker, name->text) && !add_on_demand(stacker, "", name->text))
            return false;
        if (!is_stacked(stacker, name->text))
            return BAD_INPUT(stacker->error, stacker->origin,
                             "put that patch before it, or take a later base",
                             "%s does not fit its base in %.200s: it needs %.100s", layer->name,
                             stacker->design, name->text);
    }
    return true;
}

static bool add_its_stack(Stacker *stacker, const Layer *layer, uint32_t depth) {
    const Yaml *names = yaml_get(layer->root, "stack");
    if (names == NULL)
        return true;
    if ((names = yaml_scalars(stacker->arena, names, stacker->error)) == NULL)
        return false;
    VEC_EACH (const Yaml, name, names->children)
        if (!add_layer(stacker, name->text, layer->source, name->origin, depth + 1))
            return false;
    return true;
}

static bool check_position(const Stacker *stacker, const Layer *layer, Origin origin,
                           uint32_t depth) {
    const bool first = stacker->layers->count == 0;
    if (layer->kind == LAYER_BASE && !first)
        return BAD_INPUT(stacker->error, origin, "a design is one base and then patches",
                         "%s is a base, and cannot be stacked on another", layer->name);
    if (layer->kind != LAYER_BASE && first && depth == 0)
        return BAD_INPUT(stacker->error, origin,
                         arena_printf(stacker->arena,
                                      "write BASE+%s; `pgcontend list` names the bases",
                                      stacker->design),
                         "%s is a patch, and needs a base", layer->name);
    if (depth > MAX_STACK_DEPTH || stacker->layers->count >= MAX_LAYERS)
        return BAD_INPUT(stacker->error, origin, "does a file stack itself?",
                         "designs are stacked more than %d deep, or more than %d in all",
                         MAX_STACK_DEPTH, MAX_LAYERS);
    return true;
}

static bool add_layer(Stacker *stacker, const char *name, const Source *named_in, Origin origin,
                      uint32_t depth) {
    const Source *source =
        source_open(stacker->arena, &DESIGN_FILES, name, named_in, origin, stacker->error);
    Layer layer;
    if (source == NULL || !layer_read(stacker->arena, source, &layer, stacker->error) ||
        !check_position(stacker, &layer, origin, depth) || !check_requirements(stacker, &layer) ||
        !add_its_stack(stacker, &layer, depth))
        return false;
    if (is_stacked(stacker, layer.name))
        return BAD_INPUT(stacker->error, stacker->origin,
                         "take an earlier base, or rename the file if it is another patch",
                         "%s does not fit its base in %.200s: that has it already", layer.name,
                         stacker->design);
    layer.named = depth == 0;
    VEC_PUSH(stacker->arena, *stacker->layers, layer);
    VEC_EACH (Layer, below, *stacker->layers)
        below->sealed |= layer.kind == LAYER_BASE;
    return true;
}

static bool add_demanded(Stacker *stacker, Demands demands) {
    return (!demands.connecting || add_on_demand(stacker, "connecting", "")) &&
           (!demands.standby || add_on_demand(stacker, "standby", ""));
}

bool stack_resolve(Arena *arena, const char *name, const Source *named_in, Origin origin,
                   Demands demands, Layers *layers, Error *error) {
    Stacker stacker = {arena, layers, error, name, origin};
    const Strings names = text_split(arena, name, '+');
    VEC_EACH (const char *, part, names) {
        if (**part == '\0')
            return BAD_INPUT(error, origin, "write BASE or BASE+PATCH+PATCH",
                             "a name is missing in the design '%.200s'", name);
        if (!add_layer(&stacker, *part, named_in, origin, 0))
            return false;
        if (part == names.items && !add_demanded(&stacker, demands))
            return false;
    }
    return true;
}
