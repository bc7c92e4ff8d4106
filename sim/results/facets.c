#include "results/facets.h"

#include <stdlib.h>

static Strings values_of(Arena *arena, const Study *study, const char *key) {
    Strings values = {0};
    VEC_EACH (const StudyRow, row, study->rows)
        strings_intern(arena, &values, settings_text(&row->settings, key));
    return values;
}

static bool all_numeric(const Strings *values) {
    VEC_EACH (const char *const, value, *values)
        if (!is_plain_number(*value))
            return false;
    return true;
}

/* How many rows those keys, with the design and the x value, can tell apart. */
static size_t distinguished(Arena *arena, const Study *study, const Facets *facets,
                            const char *extra_key) {
    Strings digests = {0};
    VEC_EACH (const StudyRow, row, study->rows) {
        Digest digest = digest_text(digest_text(DIGEST_START, row->design),
                                    settings_text(&row->settings, facets->x_key));
        VEC_EACH (const char *const, key, facets->panel_keys)
            digest = digest_text(digest, settings_text(&row->settings, *key));
        digest = digest_text(digest, settings_text(&row->settings, extra_key));
        VEC_PUSH(arena, digests, digest_hex(arena, digest));
    }
    return strings_group(arena, &digests).count;
}

static bool names_something(const char *key) {
    return text_equal(key, "machine") || text_equal(key, "workload");
}

/* The setting with the most values; but a machine or a workload only if nothing else varies. */
static void choose_x(Arena *arena, const Study *study, const Strings *varying, Facets *facets) {
    facets->x_key = "clients";
    facets->x_values = values_of(arena, study, "clients");
    VEC_EACH (const char *const, key, *varying) {
        const Strings values = values_of(arena, study, *key);
        const bool quantity = !names_something(*key) && !text_equal(*key, "protocol");
        if (values.count > facets->x_values.count && (quantity || facets->x_values.count == 1)) {
            facets->x_key = *key;
            facets->x_values = values;
        }
    }
    facets->x_is_numeric = all_numeric(&facets->x_values) && facets->x_values.count > 1;
}

Facets facets_of(Arena *arena, const Study *study) {
    Facets facets = {0};
    const Strings varying = study_keys(arena, study, KEYS_VARYING);
    choose_x(arena, study, &varying, &facets);
    /* A setting that only follows x, as pgbench's threads may follow the clients, makes no panels.
     */
    VEC_EACH (const char *const, key, varying)
        if (!text_equal(*key, facets.x_key) &&
            (names_something(*key) ||
             distinguished(arena, study, &facets, *key) > distinguished(arena, study, &facets, "")))
            VEC_PUSH(arena, facets.panel_keys, *key);
    VEC_EACH (const StudyRow, row, study->rows) {
        strings_intern(arena, &facets.panels,
                       row_describe(arena, &row->settings, &facets.panel_keys));
        strings_intern(arena, &facets.designs, row->design);
    }
    return facets;
}

size_t facet_panel(Arena *arena, const Facets *facets, const StudyRow *row) {
    return strings_find(&facets->panels, row_describe(arena, &row->settings, &facets->panel_keys));
}

double facet_x(const Facets *facets, const char *value) {
    return facets->x_is_numeric ? strtod(value, NULL)
                                : (double)strings_find(&facets->x_values, value);
}
