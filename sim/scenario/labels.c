#include "scenario/labels.h"

#include <string.h>

#include "base/text.h"

bool labels_read(Arena *arena, const Yaml *map, const Source *named_in, Settings *labels,
                 Error *error) {
    static const char HINT[] = "write designs: {master: pg17, patched: pg17+./mine.yaml}";
    VEC_EACH (const Yaml, entry, map->children) {
        if (entry->kind != YAML_SCALAR || *entry->text == '\0' || *entry->key == '\0')
            return BAD_INPUT(error, entry->origin, HINT, "the label '%.100s' must name one design",
                             entry->key);
        if (strpbrk(entry->key, "+,\n") != NULL)
            return BAD_INPUT(error, entry->origin, HINT,
                             "the label '%.100s' has a '+' or ',', which join designs", entry->key);
        VEC_PUSH(
            arena, *labels,
            (Setting){entry->key, design_name_tidied(arena, entry->text), entry->origin, named_in});
    }
    return true;
}

const char *design_name_tidied(Arena *arena, const char *name) {
    const Strings parts = text_split(arena, name, '+');
    VEC_EACH (const char *, part, parts) {
        const Source *built_in = source_find_built_in(&DESIGN_FILES, *part);
        if (built_in != NULL)
            *part = source_name(arena, built_in);
    }
    return text_join(arena, parts.items, parts.count, "+");
}
