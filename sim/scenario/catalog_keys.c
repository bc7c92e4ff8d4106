#include "scenario/catalog_keys.h"

#include <string.h>

#include "scenario/tables.h"
#include "workload/schema_file.h"

bool variables_read(Arena *arena, Catalog *catalog, const Yaml *variables, Error *error) {
    if (!yaml_expect(variables, YAML_MAP, error))
        return false;
    VEC_EACH (const Yaml, entry, variables->children) {
        const Param param = {.name = entry->key, .type = PARAM_REAL, .min = -0x1p53, .max = 0x1p53};
        Value value = {.is_real = true};
        if (!param_parse(&param, entry->text, entry->origin, &value.real, error))
            return false;
        if (catalog_find_variable(catalog, entry->key) < catalog->variables.count)
            return BAD_INPUT(error, entry->origin, "scale is a setting of its own",
                             "the variable %.100s is preset", entry->key);
        uint32_t variable = 0;
        if (!catalog_add_variable(arena, catalog, entry->key, entry->origin, &variable, error))
            return false;
        catalog->knowledge.items[variable] = VALUE_KNOWN;
        VEC_PUSH(arena, catalog->initial_values,
                 strchr(entry->text, '.') != NULL ? value
                                                  : (Value){.integer = (int64_t)value.real});
    }
    return true;
}

bool schema_key_read(Arena *arena, Catalog *catalog, const Yaml *node, const Source *anchor,
                     const Settings *overrides, Error *error) {
    VEC_EACH (const Setting, override, *overrides)
        table_key_declare(arena, &catalog->schema, override);
    const Setting *override = settings_find(overrides, "schema");
    const Yaml replacement = {.text = settings_text(overrides, "schema"),
                              .origin = override != NULL ? override->origin : NOWHERE};
    node = override != NULL ? &replacement : node;
    if (node == NULL || same_word(node->text, "none"))
        return true;
    if (*node->text == '\0')
        return BAD_INPUT(error, node->origin, "write schema: FILE; join several files into one",
                         "schema must name one file");
    return schema_load(arena, catalog,
                       path_beside(arena, override != NULL ? NULL : anchor, node->text),
                       node->origin, error);
}
