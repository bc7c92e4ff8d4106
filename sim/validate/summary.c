#include "validate/summary.h"

#include <math.h>

/* In points. A smaller lead is within what another seed of the fit would change. */
static const double CLEAR_LEAD = 1;

/* Both are NULL if no table has the figure. */
typedef struct Extremes {
    const Score *best;
    const Score *worst;
} Extremes;

static double fitted_error(const Score *score) {
    return score->fitted.error;
}

static double blind_error(const Score *score) {
    return score->blind.error;
}

static double blind_over_yardstick(const Score *score) {
    return score->blind.error / score->no_change_error;
}

static Extremes extremes_of(const Score *scores, size_t count, double (*figure)(const Score *)) {
    Extremes found = {0};
    for (const Score *score = scores; score < scores + count; score++) {
        if (isnan(figure(score)))
            continue;
        if (found.best == NULL || figure(score) < figure(found.best))
            found.best = score;
        if (found.worst == NULL || figure(score) > figure(found.worst))
            found.worst = score;
    }
    return found;
}

static void add_range(Arena *arena, const char *subject, const Score *scores, size_t count,
                      double (*figure)(const Score *), Strings *sentences) {
    const Extremes found = extremes_of(scores, count, figure);
    if (found.best == NULL || found.worst == NULL)
        return;
    Text text = text_new(arena);
    text_add(&text, "%s, the mean error in TPS is %s%.1f%% (%s)", subject,
             found.best != found.worst ? "at best " : "", figure(found.best), found.best->table);
    if (found.best != found.worst)
        text_add(&text, " and at worst %.1f%% (%s)", figure(found.worst), found.worst->table);
    text_add(&text, ".");
    VEC_PUSH(arena, *sentences, text.bytes);
}

static void add_yardstick(Arena *arena, const Score *scores, size_t count, Strings *sentences) {
    const Extremes found = extremes_of(scores, count, blind_over_yardstick);
    if (found.best == NULL || found.worst == NULL)
        return;
    if (found.best == found.worst) {
        VEC_PUSH(arena, *sentences,
                 arena_printf(arena, "Assuming that the patch changes nothing gives %.1f%% there.",
                              found.best->no_change_error));
        return;
    }
    size_t tables = 0;
    size_t ahead = 0;
    for (const Score *score = scores; score < scores + count; score++) {
        tables += isnan(blind_over_yardstick(score)) ? 0U : 1U;
        ahead += score->blind.error + CLEAR_LEAD < score->no_change_error;
    }
    VEC_PUSH(arena, *sentences,
             arena_printf(arena,
                          "The blind error is over a point below that of assuming no change in %zu "
                          "of %zu tables. It compares best in %s (%.1f%% against %.1f%%), and "
                          "worst in %s (%.1f%% against %.1f%%).",
                          ahead, tables, found.best->table, found.best->blind.error,
                          found.best->no_change_error, found.worst->table, found.worst->blind.error,
                          found.worst->no_change_error));
}

static void add_wrong_verdicts(Arena *arena, const Score *scores, size_t count, bool blind,
                               Strings *sentences) {
    WrongVerdicts total = {0};
    const char *worst_table = NULL;
    for (const Score *score = scores; score < scores + count; score++) {
        const WrongVerdicts *wrong = blind ? &score->blind.wrong : &score->fitted.wrong;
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
             "%s verdicts: a false win in %u of %u null results, and the wrong sign in %u of %u "
             "comparisons.",
             blind ? "Blind" : "Fitted", total.false_wins, total.null_results, total.wrong_signs,
             total.compared);
    if (worst_table != NULL)
        text_add(&text, " The worst false win is in %s: %+.1f%%, where %+.1f%% was published.",
                 worst_table, total.worst_false_win, total.worst_published);
    VEC_PUSH(arena, *sentences, text.bytes);
}

Strings scores_summary(Arena *arena, const Score *scores, size_t count, bool with_intervals) {
    Strings sentences = {0};
    add_range(arena, "Fitted to all rows", scores, count, fitted_error, &sentences);
    add_range(arena, "Blind", scores, count, blind_error, &sentences);
    add_yardstick(arena, scores, count, &sentences);
    const size_t before_verdicts = sentences.count;
    add_wrong_verdicts(arena, scores, count, false, &sentences);
    add_wrong_verdicts(arena, scores, count, true, &sentences);
    if (!with_intervals && sentences.count > before_verdicts)
        VEC_PUSH(arena, sentences,
                 "With --quick the verdicts allow only for sampling noise, so they are bolder than "
                 "those of `compare`.");
    return sentences;
}
