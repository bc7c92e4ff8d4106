/* What `validate` counts, and how it sums up. */
#include <math.h>

#include "../support/support.h"
#include "validate/summary.h"

static WrongVerdicts judged(Verdict verdict, double simulated, double published) {
    WrongVerdicts wrong = {0};
    wrong_verdicts_add(&wrong, &(Gain){.verdict = verdict, .percent = simulated}, published);
    return wrong;
}

Test(scores, a_false_win_is_a_large_and_confident_gain_where_none_was_published) {
    cr_expect_eq(judged(VERDICT_FASTER, 26, 2.5).false_wins, 1);
    cr_expect_eq(judged(VERDICT_FASTER, 26, -8).false_wins, 1);
    cr_expect_eq(judged(VERDICT_FASTER, 26, 3.5).false_wins, 0);
    cr_expect_eq(judged(VERDICT_FASTER, 9, 2.5).false_wins, 0);
    cr_expect_eq(judged(VERDICT_CANNOT_TELL, 26, 2.5).false_wins, 0);
}

Test(scores, a_wrong_sign_counts_in_both_directions) {
    cr_expect_eq(judged(VERDICT_FASTER, 4, -8).wrong_signs, 1);
    cr_expect_eq(judged(VERDICT_SLOWER, -4, 8).wrong_signs, 1);
    cr_expect_eq(judged(VERDICT_SLOWER, -4, -8).wrong_signs, 0);
    cr_expect_eq(judged(VERDICT_SLOWER, -4, 1).wrong_signs, 0);
    cr_expect_eq(judged(VERDICT_CANNOT_TELL, -4, 8).wrong_signs, 0);
}

Test(scores, the_summary_quotes_the_worst_with_the_best) {
    const Score scores[] = {
        {.table = "none", .fitted.error = NAN, .blind.error = NAN, .no_change_error = NAN},
        {.table = "good", .fitted.error = 2, .blind.error = 12, .no_change_error = 40},
        {.table = "far", .fitted.error = 11, .blind.error = 29, .no_change_error = 29.5},
        {.table = "null",
         .fitted.error = 3,
         .blind = {.error = 9, .wrong = judged(VERDICT_FASTER, 26, 2.5)},
         .no_change_error = 2}};
    const Strings summary = scores_summary(test_arena(), scores, COUNT_OF(scores), true);
    const char *text = text_join(test_arena(), summary.items, summary.count, "\n");
    expect_text(text, "at best 2.0% (good) and at worst 11.0% (far)");
    expect_text(text, "at best 9.0% (null) and at worst 29.0% (far)");
    expect_text(text, "in 1 of 3 tables");
    expect_text(text, "best in good (12.0% against 40.0%), and worst in null (9.0% against 2.0%)");
    expect_text(text, "Blind verdicts: a false win in 1 of 1 null results");
    expect_text(text, "in null: +26.0%, where +2.5% was published");
}
