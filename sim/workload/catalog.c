#include "workload/catalog.h"

#include <ctype.h>
#include <strings.h>

#include "base/text.h"

static void push_variable(Arena *arena, Catalog *catalog, const char *name, Knowledge knowledge) {
    VEC_PUSH(arena, catalog->variables, lower_case(arena, name));
    VEC_PUSH(arena, catalog->spellings, name);
    VEC_PUSH(arena, catalog->knowledge, knowledge);
}

Catalog catalog_new(Arena *arena) {
    static const char *const PRESETS[BUILT_IN_VARIABLES] = {"scale", "client_id", "default_seed",
                                                            "random_seed"};
    Catalog catalog = {0};
    for (size_t i = 0; i < BUILT_IN_VARIABLES; i++) {
        push_variable(arena, &catalog, PRESETS[i], VALUE_KNOWN);
        VEC_PUSH(arena, catalog.initial_values, (Value){0});
    }
    return catalog;
}

size_t catalog_find_variable(const Catalog *catalog, const char *name) {
    size_t i = 0;
    while (i < catalog->variables.count && strcasecmp(catalog->variables.items[i], name) != 0)
        i++;
    return i;
}

bool catalog_add_variable(Arena *arena, Catalog *catalog, const char *name, Origin origin,
                          uint32_t *variable, Error *error) {
    *variable = (uint32_t)catalog_find_variable(catalog, name);
    if (*variable == BUILT_IN_VARIABLES + MAX_VARIABLES)
        return BAD_INPUT(error, origin, "use fewer", "more than %d variables", MAX_VARIABLES);
    if (*variable == catalog->variables.count)
        push_variable(arena, catalog, name, VALUE_UNSET);
    return true;
}

const char *catalog_script_name(Arena *arena, Catalog *catalog, const Source *source) {
    char *stem = lower_case(arena, source_name(arena, source));
    for (char *c = stem; *c != '\0'; c++)
        if (!isalnum((unsigned char)*c) && (unsigned char)*c < 0x80)
            *c = '_';
    for (size_t copy = 1;; copy++) {
        const char *name = copy == 1 ? stem : arena_printf(arena, "%s_%zu", stem, copy);
        const size_t i = strings_intern(arena, &catalog->script_names, name);
        if (i == catalog->scripts.count)
            VEC_PUSH(arena, catalog->scripts, source);
        if (text_equal(catalog->scripts.items[i]->text, source->text))
            return name;
    }
}

PreparedSql *catalog_find_prepared(const Catalog *catalog, const char *name) {
    VEC_EACH (PreparedSql, prepared, catalog->prepared)
        if (text_equal(prepared->name, name))
            return prepared;
    return NULL;
}

bool catalog_follow(Catalog *catalog, size_t bytes) {
    enum { BYTES_OF_A_STEP = 50 };
    catalog->followed_bytes += bytes + BYTES_OF_A_STEP;
    return catalog->followed_bytes <= MAX_FOLLOWED_BYTES;
}
