#include "design/hiding.h"

#include <string.h>

#include "base/text.h"
#include "design/expression.h"
#include "design/released_names.h"

static const char *const DEFINING_SECTIONS[] = {"structs", "fields", "scans", "routines"};
static const char *const CODE_SECTIONS[] = {"routines", "replace", "wrap"};

static const char *leading_name(Arena *arena, const char *text, const char **rest) {
    LineReader reader = {.arena = arena, .at = text};
    const char *name = take_name(&reader);
    *rest = skip_spaces(reader.at);
    return name;
}

static void add_keys(Arena *arena, const Layer *layer, const char *key, Strings *names) {
    const Yaml *section = yaml_get(layer->root, key);
    for (size_t i = 0; section != NULL && i < section->children.count; i++) {
        const Yaml *entry = &section->children.items[i];
        const char *rest = NULL;
        const char *name =
            leading_name(arena, entry->key != NULL ? entry->key : entry->text, &rest);
        if (name != NULL)
            VEC_PUSH(arena, *names, name);
    }
}

/* The variables that the section's routines assign. */
static void add_variables(Arena *arena, const Layer *layer, const char *key, Strings *names) {
    const Yaml *section = yaml_get(layer->root, key);
    for (size_t i = 0; section != NULL && i < section->children.count; i++) {
        const Strings lines = text_split(arena, section->children.items[i].text, '\n');
        VEC_EACH (const char *const, line, lines) {
            const char *rest = NULL;
            const char *name = leading_name(arena, *line, &rest);
            if (name != NULL && *rest == '=')
                VEC_PUSH(arena, *names, name);
        }
    }
}

static bool is_shipped(const Layer *layer) {
    return layer->source->built_in;
}

static Strings shipped_names(Arena *arena, const Layers *layers) {
    Strings names = {0};
    VEC_EACH (const Layer, layer, *layers) {
        if (!is_shipped(layer))
            continue;
        add_keys(arena, layer, "constants", &names);
        for (size_t i = 0; i < COUNT_OF(DEFINING_SECTIONS); i++)
            add_keys(arena, layer, DEFINING_SECTIONS[i], &names);
    }
    return names;
}

static Strings own_names(Arena *arena, const Layer *layer) {
    Strings names = {0};
    add_keys(arena, layer, "parameters", &names);
    add_keys(arena, layer, "private", &names);
    for (size_t i = 0; i < COUNT_OF(DEFINING_SECTIONS); i++)
        add_keys(arena, layer, DEFINING_SECTIONS[i], &names);
    for (size_t i = 0; i < COUNT_OF(CODE_SECTIONS); i++)
        add_variables(arena, layer, CODE_SECTIONS[i], &names);
    return names;
}

static bool rename_in(Arena *arena, Layer *layer, const char *name, Error *error) {
    const char *text = layer->source->text;
    const char *done = text;
    Text renamed = text_new(arena);
    for (const char *at = NULL; (at = find_word(text, done, name)) != NULL;
         done = at + strlen(name))
        text_add(&renamed, "%.*sbase.%s", (int)(at - done), done, name);
    if (done == text)
        return true;
    text_add(&renamed, "%s", done);
    Source *source = NEW(arena, Source);
    *source = *layer->source;
    source->text = renamed.bytes;
    layer->source = source;
    return (layer->root = yaml_read(arena, source, error)) != NULL;
}

static bool hide(Arena *arena, Layers *layers, const char *name, Error *error) {
    VEC_EACH (Layer, layer, *layers)
        if (is_shipped(layer) && !rename_in(arena, layer, name, error))
            return false;
    return true;
}

bool hide_built_in_names(Arena *arena, Layers *layers, Strings *notes, Error *error) {
    Strings shipped = {0};
    VEC_EACH (const Layer, layer, *layers) {
        const Strings own = is_shipped(layer) ? (Strings){0} : own_names(arena, layer);
        if (own.count > 0 && shipped.count == 0)
            shipped = shipped_names(arena, layers);
        VEC_EACH (const char *const, name, own) {
            if (strings_find(&shipped, *name) == shipped.count || is_format_1_name(*name))
                continue;
            warn(arena, notes, (Origin){layer->source->path, 0},
                 arena_printf(arena,
                              "%s is taken as this file's own, beside the built-in one, which is "
                              "now base.%s; `replace`, `place` and `resize` change a built-in one",
                              *name, *name));
            if (!hide(arena, layers, *name, error))
                return false;
        }
    }
    return true;
}
