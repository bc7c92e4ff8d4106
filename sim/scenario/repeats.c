#include "scenario/repeats.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/units.h"

Pooled repeats_pool(double *values, size_t count) {
    const double median = gsl_stats_median(values, 1, count);
    return (Pooled){median,
                    (gsl_stats_max(values, 1, count) - gsl_stats_min(values, 1, count)) / median};
}

static int by_key(const void *left, const void *right) {
    return strcmp(((const Setting *)left)->key, ((const Setting *)right)->key);
}

/* The same for rows whose columns are in another order, or that write 8 as 8.0. */
static const char *canonical_settings(Arena *arena, const Observation *row) {
    const Settings sorted = settings_copy(arena, &row->settings);
    VEC_EACH (Setting, setting, sorted) {
        double number = 0;
        if (quantity_parse(setting->text, DIMENSION_NONE, &number))
            setting->text = arena_printf(arena, "%.17g", number);
    }
    if (sorted.count > 0)
        qsort(sorted.items, sorted.count, sizeof *sorted.items, by_key);
    return settings_json(arena, &sorted);
}

static void merge_into_first(Arena *arena, Observation *rows, const Occurrences *same,
                             Strings *warnings) {
    VEC(double) values = {0};
    Observation *first = NULL;
    VEC_EACH (const size_t, index, *same) {
        Observation *row = &rows[*index];
        if (isnan(row->tps))
            continue;
        first = first != NULL ? first : row;
        first->spread = fmax(first->spread, row->spread);
        VEC_PUSH(arena, values, row->tps);
        row->tps = NAN;
    }
    if (first == NULL)
        return;
    const Pooled pooled = repeats_pool(values.items, values.count);
    first->tps = pooled.median;
    first->spread = fmax(first->spread, pooled.spread);
    if (values.count > 1)
        warn_about(arena, warnings, first->origin,
                   arena_printf(arena, "%zu rows (median %.10g tps, spread %.0f%%) ", values.count,
                                pooled.median, 100 * pooled.spread),
                   pooled.spread > WIDEST_REPEATS
                       ? "have the same settings, and every command uses their median; they "
                         "differ too much for repeats, so is one a cold run, or a column missing?"
                       : "have the same settings, so they are repeats, and every command uses "
                         "their median");
}

void repeats_merge(Arena *arena, Observed *observed, Strings *warnings) {
    Strings keys = {0};
    VEC_EACH (const Observation, row, observed->rows)
        VEC_PUSH(arena, keys, canonical_settings(arena, row));
    const OccurrenceLists groups = strings_group(arena, &keys);
    VEC_EACH (const Occurrences, same, groups)
        merge_into_first(arena, observed->rows.items, same, warnings);
    size_t kept = 0;
    VEC_EACH (const Observation, row, observed->rows)
        if (observation_has_measurement(row))
            observed->rows.items[kept++] = *row;
    observed->rows.count = kept;
}
