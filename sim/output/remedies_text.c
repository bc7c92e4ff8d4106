#include "output/remedies_text.h"

#include <math.h>

enum { SHOWN_PLACES = 3 };

static double percent(double log_ratio) {
    return 100 * expm1(log_ratio);
}

static const char *places_in_words(Arena *arena, const Strings *places) {
    const size_t shown = places->count < SHOWN_PLACES ? places->count : SHOWN_PLACES;
    return shown == 0
               ? ""
               : arena_printf(arena, " (%s%s)", text_join(arena, places->items, shown, ", "),
                              shown < places->count
                                  ? arena_printf(arena, " and %zu more", places->count - shown)
                                  : "");
}

Strings remedy_paragraphs(Arena *arena, const Explanation *explanation) {
    Strings paragraphs = {0};
    VEC_EACH (const Remedy, remedy, explanation->remedies)
        if (remedy->helps)
            VEC_PUSH(arena, paragraphs,
                     arena_printf(arena, "%s%s: %.0f TPS, %+.0f%% (%+.0f to %+.0f). The price: %s.",
                                  remedy->change, places_in_words(arena, &remedy->places),
                                  remedy->tps, percent(remedy->gain.value),
                                  floor(percent(remedy->interval.low)),
                                  ceil(percent(remedy->interval.high)), remedy->price));
    return paragraphs;
}

const char *vain_remedies_sentence(Arena *arena, const Explanation *explanation) {
    Strings parts = {0};
    VEC_EACH (const Remedy, remedy, explanation->remedies)
        if (!remedy->helps)
            VEC_PUSH(arena, parts,
                     arena_printf(arena, "%s (%+.0f%%)", remedy->brief,
                                  round(percent(remedy->gain.value)) + 0.0));
    return parts.count == 0 ? NULL
                            : arena_printf(arena, "Tried, with no clear gain: %s.",
                                           text_join(arena, parts.items, parts.count, ", "));
}

void remedies_table(OutputTable *table, const Explanation *explanation) {
    Arena *arena = table->arena;
    VEC_EACH (const Remedy, remedy, explanation->remedies) {
        Strings settings = {0};
        VEC_EACH (const Setting, setting, remedy->settings)
            VEC_PUSH(arena, settings, arena_printf(arena, "%s=%s", setting->key, setting->text));
        output_row(table);
        output_cell(table, "remedy", "%s", remedy->name);
        output_number(table, "gain_pct", percent(remedy->gain.value), 1);
        output_number(table, "low_pct", percent(remedy->interval.low), 1);
        output_number(table, "high_pct", percent(remedy->interval.high), 1);
        output_number(table, "tps", remedy->tps, 0);
        output_cell(table, "helps", "%s", remedy->helps ? "yes" : "no");
        output_cell(table, "change", "%s", remedy->change);
        output_cell(table, "where", "%s",
                    text_join(arena, remedy->places.items, remedy->places.count, " "));
        output_cell(table, "set", "%s", text_join(arena, settings.items, settings.count, " "));
        output_cell(table, "amount", "%s",
                    isnan(remedy->amount) ? "" : arena_printf(arena, "%g", remedy->amount));
        output_cell(table, "price", "%s", remedy->price);
    }
}
