#include "scenario/calibrated_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "formats/yaml_write.h"
#include "scenario/keys.h"

static const char *real_folder(Arena *arena, const Source *file) {
    char resolved[PATH_MAX];
    const char *folder = path_beside(arena, file, ".");
    if (realpath(folder, resolved) == NULL)
        return folder;
    return arena_printf(arena, "%s%s", resolved, text_ends(resolved, "/") ? "" : "/");
}

/* The way from one file's folder to another's; NULL stands for the working directory. */
static const char *way_between(Arena *arena, const Source *from, const Source *to) {
    const char *start = real_folder(arena, from);
    const char *end = real_folder(arena, to);
    size_t shared = 0;
    for (size_t i = 0; start[i] != '\0' && start[i] == end[i]; i++)
        shared = start[i] == '/' ? i + 1 : shared;
    Text way = text_new(arena);
    for (const char *c = start + shared; *c != '\0'; c++)
        text_add(&way, "%s", *c == '/' ? "../" : "");
    text_add(&way, "%s", end + shared);
    return way.bytes;
}

static const char *meaning_of(const Scenario *scenario, const char *key) {
    const char *setting = key_canonical(scenario->arena, &scenario->params, key);
    return same_word(key, "mix") || same_word(key, "groups") ? "workload"
           : setting != NULL                                 ? setting
                                                             : key;
}

static bool is_overridden(const Scenario *scenario, const char *key, const Setting *from,
                          const Setting *end) {
    for (; from < end; from++)
        if (same_word(meaning_of(scenario, from->key), meaning_of(scenario, key)))
            return true;
    return same_word(key, "calibration") || same_word(key, "paths_from");
}

/* A path on the command line starts from the working directory, and in the file from the
 * scenario's. */
static const char *rebased(const Scenario *scenario, const char *key, const char *value) {
    Arena *arena = scenario->arena;
    const char *meaning = meaning_of(scenario, key);
    if (scenario->anchor->built_in ||
        !(text_equal(meaning, "design") || text_equal(meaning, "machine") ||
          text_equal(meaning, "workload") || same_word(meaning, "observed")))
        return value;
    const Strings parts = text_split(arena, value, '+');
    VEC_EACH (const char *, part, parts)
        if (strchr(*part, '.') != NULL && **part != '/')
            *part = arena_printf(arena, "%s%s", way_between(arena, scenario->anchor, NULL), *part);
    return text_join(arena, parts.items, parts.count, "+");
}

static void write_override(Text *text, const Scenario *scenario, const Setting *override) {
    Strings values =
        text_split(text->arena, override->text, same_word(override->key, "title") ? '\n' : ',');
    VEC_EACH (const char *, value, values)
        *value = yaml_quoted(text->arena, rebased(scenario, override->key, *value));
    text_add(text, values.count > 1 ? "%s: [%s]\n" : "%s: %s\n",
             yaml_quoted(text->arena, override->key),
             text_join(text->arena, values.items, values.count, ", "));
}

const char *calibrated_file(const Scenario *scenario, const Settings *overrides,
                            const Calibration *calibration, const char *path) {
    Arena *arena = scenario->arena;
    const Setting *end = overrides->count > 0 ? overrides->items + overrides->count : NULL;
    Text text = text_new(arena);
    text_add(
        &text,
        "# Written by pgcontend calibrate. Run it, or name it as another scenario's machine.\n");
    VEC_EACH (const Yaml, entry, scenario->root->children) {
        if (is_overridden(scenario, entry->key, overrides->items, end))
            continue;
        text_add(&text, "%s: ", yaml_quoted(arena, entry->key));
        yaml_write_flow(&text, entry);
        text_add(&text, "\n");
    }
    VEC_EACH (const Setting, override, *overrides)
        if (!is_overridden(scenario, override->key, override + 1, end))
            write_override(&text, scenario, override);
    /* A built-in scenario's own files are found by name from anywhere. */
    const char *way = scenario->anchor->built_in && overrides->count == 0
                          ? ""
                          : way_between(arena, &(Source){.path = path},
                                        scenario->anchor->built_in ? NULL : scenario->anchor);
    if (*way != '\0')
        text_add(&text, "paths_from: %s\n", yaml_quoted(arena, way));
    calibration_write(&text, &scenario->params, calibration);
    return text.bytes;
}
