#include "validate/summary.h"

#include <math.h>

/* In points. A smaller lead is within what another seed of the fit would change. */
static const double CLEAR_LEAD = 1;

/* The two tables are NULL if no table has the figure. */
typedef struct Extremes {
    const Score *lowest;
    const Score *highest;
    double mean;
} Extremes;

static const char *const SUBJECTS[GIVEN_COUNT] = {"Fitted to all rows", "Blind", "From one client",
                                                  "Unseen"};

/* One figure of a table, or NAN. */
typedef double Figure(const Score *score, Given given);

static double tps_error(const Score *score, Given given) {
    return score->is_of_hardware ? NAN : score->given[given].error;
}

static double hardware_error(const Score *score, Given given) {
    return score->is_of_hardware ? score->given[given].error : NAN;
}

static double gains_held(const Score *score, Given given) {
    return score->given[given].gain.held;
}

static double gain_width(const Score *score, Given given) {
    return score->given[given].gain.width;
}

static double tps_held(const Score *score, Given given) {
    return score->is_of_hardware ? NAN : score->given[given].tps.held;
}

static double tps_width(const Score *score, Given given) {
    return score->is_of_hardware ? NAN : score->given[given].tps.width;
}

static double share_found(Finds finds) {
    return finds.published > 0 ? 100.0 * finds.found / finds.published : NAN;
}

static double large_found(const Score *score, Given given) {
    return share_found(score->given[given].verdicts.large);
}

static double small_found(const Score *score, Given given) {
    return share_found(score->given[given].verdicts.small);
}

static double nulls_found(const Score *score, Given given) {
    return share_found(score->given[given].verdicts.nulls);
}

static double over_no_change(const Score *score, Given given) {
    return score->given[given].error / score->yardsticks.no_change_error;
}

static Extremes extremes_of(const Score *scores, size_t count, Figure *figure, Given given) {
    Extremes found = {0};
    double tables = 0;
    for (const Score *score = scores; score < scores + count; score++) {
        const double value = figure(score, given);
        if (isnan(value))
            continue;
        found.mean += (value - found.mean) / ++tables;
        if (found.lowest == NULL || value < figure(found.lowest, given))
            found.lowest = score;
        if (found.highest == NULL || value > figure(found.highest, given))
            found.highest = score;
    }
    return found;
}

static void add_error(Arena *arena, const Score *scores, size_t count, Figure *figure, Given given,
                      Strings *sentences) {
    const Extremes found = extremes_of(scores, count, figure, given);
    if (found.lowest == NULL || found.highest == NULL)
        return;
    Text text = text_new(arena);
    text_add(&text, "%s, the mean error in %s is %.1f%%", SUBJECTS[given],
             figure == hardware_error ? "the tests of bare hardware" : "TPS", found.mean);
    if (found.lowest != found.highest)
        text_add(&text, ": at best %.1f%% (%s) and at worst %.1f%%", figure(found.lowest, given),
                 found.lowest->table, figure(found.highest, given));
    text_add(&text, " (%s).", found.highest->table);
    VEC_PUSH(arena, *sentences, text.bytes);
}

static void add_intervals(Arena *arena, const Score *scores, size_t count, Given given,
                          Strings *sentences) {
    static const struct {
        Figure *held;
        Figure *width;
        const char *figures;
        const char *unit;
    } KINDS[] = {{gains_held, gain_width, "gains", " points"},
                 {tps_held, tps_width, "TPS", "% of the TPS"}};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        const Extremes held = extremes_of(scores, count, KINDS[i].held, given);
        if (held.lowest != NULL)
            VEC_PUSH(arena, *sentences,
                     arena_printf(arena,
                                  "%s, the intervals hold %.0f%% of a table's %s, and at worst "
                                  "%.0f%% (%s). Their median width averages %.0f%s.",
                                  SUBJECTS[given], held.mean, KINDS[i].figures,
                                  KINDS[i].held(held.lowest, given), held.lowest->table,
                                  extremes_of(scores, count, KINDS[i].width, given).mean,
                                  KINDS[i].unit));
    }
}

static void add_finds(Arena *arena, const Score *scores, size_t count, Given given,
                      Strings *sentences) {
    static const struct {
        Figure *found;
        const char *gains;
    } KINDS[] = {
        {large_found, "large gains"}, {small_found, "small gains"}, {nulls_found, "nulls"}};
    Strings parts = {0};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        const Extremes found = extremes_of(scores, count, KINDS[i].found, given);
        if (found.lowest != NULL)
            VEC_PUSH(arena, parts,
                     arena_printf(arena, "%.0f%% of its %s (at worst %.0f%%, %s)", found.mean,
                                  KINDS[i].gains, KINDS[i].found(found.lowest, given),
                                  found.lowest->table));
    }
    if (parts.count > 0)
        VEC_PUSH(arena, *sentences,
                 arena_printf(arena, "%s, the verdicts on an average table find %s.",
                              SUBJECTS[given], text_join(arena, parts.items, parts.count, ", ")));
}

static void add_yardstick(Arena *arena, const Score *scores, size_t count, Strings *sentences) {
    const Extremes found = extremes_of(scores, count, over_no_change, GIVEN_BASELINE);
    if (found.lowest == NULL || found.highest == NULL)
        return;
    if (found.lowest == found.highest) {
        VEC_PUSH(arena, *sentences,
                 arena_printf(arena, "Assuming that the patch changes nothing gives %.1f%% there.",
                              found.lowest->yardsticks.no_change_error));
        return;
    }
    size_t tables = 0;
    size_t ahead = 0;
    for (const Score *score = scores; score < scores + count; score++) {
        tables += isnan(over_no_change(score, GIVEN_BASELINE)) ? 0U : 1U;
        ahead +=
            score->given[GIVEN_BASELINE].error + CLEAR_LEAD < score->yardsticks.no_change_error;
    }
    VEC_PUSH(arena, *sentences,
             arena_printf(arena,
                          "The blind error is over a point below that of assuming no change in %zu "
                          "of %zu tables. It compares best in %s (%.1f%% against %.1f%%), and "
                          "worst in %s (%.1f%% against %.1f%%).",
                          ahead, tables, found.lowest->table,
                          found.lowest->given[GIVEN_BASELINE].error,
                          found.lowest->yardsticks.no_change_error, found.highest->table,
                          found.highest->given[GIVEN_BASELINE].error,
                          found.highest->yardsticks.no_change_error));
}

static void add_wrong_verdicts(Arena *arena, const Score *scores, size_t count, Given given,
                               Strings *sentences) {
    Verdicts total = {0};
    const char *worst_table = NULL;
    for (const Score *score = scores; score < scores + count; score++) {
        const Verdicts *wrong = &score->given[given].verdicts;
        total.false_changes += wrong->false_changes;
        total.false_nulls += wrong->false_nulls;
        total.compared += wrong->compared;
        total.null_results += wrong->null_results;
        total.false_wins += wrong->false_wins;
        total.wrong_signs += wrong->wrong_signs;
        if (wrong->worst_false_win > total.worst_false_win) {
            total.worst_false_win = wrong->worst_false_win;
            total.worst_published = wrong->worst_published;
            worst_table = score->table;
        }
    }
    if (total.compared == 0)
        return;
    Text text = text_new(arena);
    text_add(&text,
             "%s, there is a false win in %u of %u null results, and the wrong sign in %u of %u "
             "comparisons. False changes: %u. False nulls: %u.",
             SUBJECTS[given], total.false_wins, total.null_results, total.wrong_signs,
             total.compared, total.false_changes, total.false_nulls);
    if (worst_table != NULL)
        text_add(&text, " The worst false win is in %s: %+.1f%%, where %+.1f%% was published.",
                 worst_table, total.worst_false_win, total.worst_published);
    VEC_PUSH(arena, *sentences, text.bytes);
}

Strings scores_summary(Arena *arena, const Score *scores, size_t count, bool with_intervals) {
    Strings sentences = {0};
    for (Given given = 0; given < GIVEN_COUNT; given++) {
        add_error(arena, scores, count, tps_error, given, &sentences);
        add_error(arena, scores, count, hardware_error, given, &sentences);
    }
    add_yardstick(arena, scores, count, &sentences);
    const size_t before_verdicts = sentences.count;
    for (Given given = 0; given < GIVEN_COUNT; given++) {
        add_finds(arena, scores, count, given, &sentences);
        add_wrong_verdicts(arena, scores, count, given, &sentences);
    }
    for (Given given = 0; with_intervals && given < GIVEN_COUNT; given++)
        add_intervals(arena, scores, count, given, &sentences);
    if (!with_intervals && sentences.count > before_verdicts)
        VEC_PUSH(arena, sentences,
                 "With --quick the verdicts allow only for sampling noise, so they are bolder than "
                 "those of `compare`.");
    return sentences;
}
