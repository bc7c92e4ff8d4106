#include "results/study.h"

#include <math.h>

bool gain_is_of_latency(const Gain *gain) {
    return gain->paced && !isnan(gain->latency.percent);
}

Change gain_judged(const Gain *gain) {
    return gain_is_of_latency(gain) ? gain->latency
                                    : (Change){gain->percent, gain->low, gain->high};
}

double gain_merit(const Gain *gain) {
    return (gain_is_of_latency(gain) ? -1 : 1) * log1p(gain_judged(gain).percent / 100);
}

const char *gain_in_words(Arena *arena, const Gain *gain) {
    const Change change = gain_judged(gain);
    return arena_printf(arena, "%+.1f%% in %s (%+.1f to %+.1f)", change.percent,
                        gain_is_of_latency(gain) ? "latency" : "TPS", change.low, change.high);
}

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
    return !text_equal(study->command, "run");
}

bool study_shows(const Study *study, const StudyRow *row) {
    return row->key != NULL && (!study_compares(study) || row->gain.baseline != NULL);
}

int tps_decimals(double tps) {
    return tps >= 1000 ? 0 : tps >= 1 ? 2 : 6;
}

const char *study_basis(const Study *study, const StudyRow *row) {
    return study_compares(study) ? row->gain.basis : row->basis;
}

const char *study_common_basis(const Study *study) {
    const char *basis = NULL;
    VEC_EACH (const StudyRow, row, study->rows) {
        if (study_shows(study, row) && basis != NULL && !text_equal(basis, study_basis(study, row)))
            return NULL;
        if (study_shows(study, row))
            basis = study_basis(study, row);
    }
    return basis;
}

bool study_crosses_releases(const Study *study) {
    VEC_EACH (const StudyRow, row, study->rows)
        if (row->gain.baseline != NULL && !isnan(row->gain.modelled.percent))
            return true;
    return false;
}

bool study_compares_values(const Study *study) {
    VEC_EACH (const StudyRow, row, study->rows)
        if (row->gain.baseline != NULL &&
            !text_equal(row->gain.baseline, study->rows.items[0].design))
            return true;
    return false;
}

bool study_has_observations(const Study *study) {
    VEC_EACH (const StudyRow, row, study->rows)
        if (row->key != NULL && !isnan(row->observed))
            return true;
    return false;
}

bool study_has_windows(const Study *study) {
    VEC_EACH (const StudyRow, row, study->rows)
        if (row->result.slices.count > 0 && !isnan(row->result.slices.items[0].time_s))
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

const char *strings_json(Arena *arena, const Strings *strings) {
    Text json = text_new(arena);
    text_add(&json, "[");
    VEC_EACH (const char *const, string, *strings) {
        text_add(&json, "%s", string > strings->items ? "," : "");
        text_add_json(&json, *string);
    }
    text_add(&json, "]");
    return json.bytes;
}
