#include "results/study.h"

#include <math.h>

Strings study_keys(Arena *arena, const Study *study, KeyChoice choice) {
    Strings all = {0};
    VEC_EACH (const StudyRow, row, study->rows)
        VEC_EACH (const Setting, setting, row->settings)
            strings_intern(arena, &all, setting->key);
    Strings keys = {0};
    VEC_EACH (const char *const, key, all) {
        const char *first = settings_text(&study->rows.items[0].settings, *key);
        bool differs = false;
        VEC_EACH (const StudyRow, row, study->rows)
            differs |= !text_equal(settings_text(&row->settings, *key), first);
        if (choice == KEYS_ALL || differs == (choice == KEYS_VARYING))
            VEC_PUSH(arena, keys, *key);
    }
    return keys;
}

bool study_compares(const Study *study) {
    return text_equal(study->command, "compare");
}

bool study_has_observations(const Study *study) {
    VEC_EACH (const StudyRow, row, study->rows)
        if (row->key != NULL && !isnan(row->observed))
            return true;
    return false;
}

double study_observed_gain(const Study *study, const StudyRow *row) {
    const StudyRow *baseline = row;
    while (baseline > study->rows.items && baseline->gain.baseline != NULL)
        baseline--;
    return baseline != row ? 100 * (row->observed / baseline->observed - 1) : NAN;
}

const char *settings_in_words(Arena *arena, const Settings *settings) {
    Strings parts = {0};
    VEC_EACH (const Setting, setting, *settings) {
        const bool unlimited =
            text_equal(setting->key, "pgbench_threads") && text_equal(setting->text, "0");
        VEC_PUSH(arena, parts,
                 arena_printf(arena, "%s %s", setting->key,
                              unlimited ? "one per client" : setting->text));
    }
    return text_join(arena, parts.items, parts.count, ", ");
}

const char *row_describe(Arena *arena, const Settings *settings, const Strings *keys) {
    Settings chosen = {0};
    VEC_EACH (const char *const, key, *keys)
        if (settings_find(settings, *key) != NULL)
            VEC_PUSH(arena, chosen, *settings_find(settings, *key));
    return settings_in_words(arena, &chosen);
}
