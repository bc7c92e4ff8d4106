#include "remarks/headline.h"

#include <math.h>
#include <string.h>

#include "results/facets.h"

enum { MOST_DESIGNS = 4, MOST_SUMMARIES = 12, MOST_PLACES = 3 };

/* Those that vary, without any that only follows another, as pgbench's threads may the clients. */
static Strings telling_keys(Arena *arena, const Study *study) {
    const Facets facets = facets_of(arena, study);
    const Strings varying = study_keys(arena, study, KEYS_VARYING);
    Strings keys = {0};
    VEC_EACH (const char *const, key, varying)
        if (text_equal(*key, facets.x_key) ||
            strings_find(&facets.panel_keys, *key) < facets.panel_keys.count)
            VEC_PUSH(arena, keys, *key);
    return keys;
}

static const char *place_of(Arena *arena, const Strings *keys, const StudyRow *row) {
    return keys->count > 0
               ? arena_printf(arena, " at %s", row_describe(arena, &row->settings, keys))
               : "";
}

/* A mean would hide the stall that a series is run to find. */
static void add_worst_window(Text *text, const Slices *slices) {
    const Slice *worst = NULL;
    VEC_EACH (const Slice, slice, *slices)
        if (slice->group == NULL && !isnan(slice->time_s) &&
            (worst == NULL || slice->gauges[GAUGE_TPS] < worst->gauges[GAUGE_TPS]))
            worst = slice;
    if (worst != NULL)
        text_add(text,
                 " That is the mean of the series; its lowest window ends at second %g, with %.*f.",
                 worst->time_s,
                 worst->gauges[GAUGE_TPS] > 0 ? tps_decimals(worst->gauges[GAUGE_TPS]) : 0,
                 worst->gauges[GAUGE_TPS]);
}

static void add_peak(Text *text, const Study *study, const Strings *keys, const char *design) {
    const StudyRow *peak = NULL;
    VEC_EACH (const StudyRow, row, study->rows)
        if (row->key != NULL && text_equal(row->design, design) &&
            (peak == NULL || row->result.tps > peak->result.tps))
            peak = row;
    if (peak == NULL)
        return;
    const int decimals = tps_decimals(peak->result.tps);
    text_add(text, "%s reaches %.*f TPS (%.*f to %.*f)%s.", design, decimals, peak->result.tps,
             decimals, peak->result.tps_low, decimals, peak->result.tps_high,
             place_of(text->arena, keys, peak));
    add_worst_window(text, &peak->result.slices);
}

static void add_verdicts(Text *text, const Study *study, const Strings *keys, const char *design) {
    static const char *const PHRASES[VERDICT_COUNT] = {[VERDICT_FASTER] = "faster",
                                                       [VERDICT_SLOWER] = "slower",
                                                       [VERDICT_NO_DIFFERENCE] = "no different",
                                                       [VERDICT_CANNOT_TELL] = "undecided",
                                                       [VERDICT_INCORRECT] = "incorrect"};
    size_t counts[VERDICT_COUNT] = {0};
    const StudyRow *largest[VERDICT_COUNT] = {0};
    size_t all = 0;
    VEC_EACH (const StudyRow, row, study->rows) {
        const Verdict verdict = row->gain.verdict;
        if (verdict == VERDICT_NONE || !text_equal(row->design, design))
            continue;
        all++;
        if (counts[verdict]++ == 0 ||
            fabs(gain_merit(&row->gain)) > fabs(gain_merit(&largest[verdict]->gain)))
            largest[verdict] = row;
    }
    const char *separator = NULL;
    for (Verdict verdict = VERDICT_FASTER; verdict < VERDICT_COUNT; verdict++) {
        const StudyRow *row = largest[verdict];
        if (row == NULL)
            continue;
        if (separator == NULL)
            text_add(text, "Against %s, %s is", row->gain.baseline, design);
        text_add(text, "%s %s", separator != NULL ? separator : "", PHRASES[verdict]);
        if (all > 1)
            text_add(text, separator == NULL ? " in %zu of %zu cases" : " in %zu of the %zu",
                     counts[verdict], all);
        if (all == 1 ? verdict != VERDICT_INCORRECT : verdict <= VERDICT_SLOWER)
            text_add(text, "%s %s%s",
                     counts[verdict] > 1 ? ", by up to"
                     : all > 1           ? ", by"
                                         : ":",
                     gain_in_words(text->arena, &row->gain), place_of(text->arena, keys, row));
        separator = ";";
    }
    text_add(text, ".");
}

const char *study_headline(Arena *arena, const Study *study) {
    if (study->answer != NULL)
        return study->answer;
    const Strings keys = telling_keys(arena, study);
    Strings designs = {0};
    VEC_EACH (const StudyRow, row, study->rows)
        if (study_shows(study, row))
            strings_intern(arena, &designs, row->design);
    Text text = text_new(arena);
    for (size_t i = 0; i < designs.count && i < MOST_DESIGNS; i++) {
        text_add(&text, "%s", i > 0 ? " " : "");
        (study_compares(study) ? add_verdicts : add_peak)(&text, study, &keys, designs.items[i]);
    }
    if (designs.count > MOST_DESIGNS)
        text_add(&text, " The table has %zu more designs.", designs.count - MOST_DESIGNS);
    return text.bytes;
}

Strings study_summaries(Arena *arena, const Study *study) {
    const Strings keys = telling_keys(arena, study);
    Strings designs = {0};
    Strings sentences = {0};
    const StudyRow **rows = NEW_ARRAY(arena, const StudyRow *, study->rows.count);
    VEC_EACH (const StudyRow, row, study->rows) {
        if (row->gain.summary == NULL)
            continue;
        strings_intern(arena, &designs, row->design);
        rows[sentences.count] = row;
        VEC_PUSH(arena, sentences, arena_printf(arena, "%s %s", row->design, row->gain.summary));
    }
    const OccurrenceLists groups = strings_group(arena, &sentences);
    Strings summaries = {0};
    for (size_t i = 0; i < groups.count && i < MOST_SUMMARIES; i++) {
        const Occurrences *same = &groups.items[i];
        const StudyRow *first = rows[same->items[0]];
        Text text = text_new(arena);
        if (designs.count > 1)
            text_add(&text, "%s", first->design);
        for (size_t j = 0; groups.count > designs.count && j < same->count && j < MOST_PLACES; j++)
            text_add(&text, "%s%s",
                     j > 0               ? "; "
                     : designs.count > 1 ? " at "
                                         : "At ",
                     row_describe(arena, &rows[same->items[j]]->settings, &keys));
        if (groups.count > designs.count && same->count > MOST_PLACES)
            text_add(&text, "; and %zu more", same->count - MOST_PLACES);
        text_add(&text, "%s%s", text.length > 0 ? " -- " : "", first->gain.summary);
        VEC_PUSH(arena, summaries, text.bytes);
    }
    if (groups.count > MOST_SUMMARIES)
        VEC_PUSH(arena, summaries, "The other rows' summaries are in --format csv.");
    return summaries;
}

const char *study_provenance(Arena *arena, const Study *study) {
    return arena_printf(arena,
                        "Simulated by %s, with seed%s %s. These are predictions, not measurements.",
                        study->version, strchr(study->seeds, ',') != NULL ? "s" : "", study->seeds);
}
