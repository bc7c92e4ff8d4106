/* What `validate` counts, and how it sums up. */
#include <gsl/gsl_cdf.h>
#include <math.h>

#include "../support/support.h"
#include "predict/coverage.h"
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
    const Accuracy none = {.error = NAN, .gain_coverage = NAN, .gain_width = NAN};
    const Score scores[] = {
        {.table = "none", .given = {none, none, none, none}, .no_change_error = NAN},
        {.table = "bare",
         .is_of_hardware = true,
         .given = {{.error = 40}, none, none, none},
         .no_change_error = NAN},
        {.table = "good",
         .given = {{.error = 2}, {.error = 12}, none, none},
         .no_change_error = 40},
        {.table = "far",
         .given = {{.error = 11}, {.error = 29}, none, none},
         .no_change_error = 29.5},
        {.table = "null",
         .given =
             {{.error = 2.3}, {.error = 9, .wrong = judged(VERDICT_FASTER, 26, 2.5)}, none, none},
         .no_change_error = 2}};
    const Strings summary = scores_summary(test_arena(), scores, COUNT_OF(scores), true);
    const char *text = text_join(test_arena(), summary.items, summary.count, "\n");
    expect_text(text, "TPS is 5.1%: at best 2.0% (good) and at worst 11.0% (far)");
    expect_text(text, "bare hardware is 40.0% (bare)");
    expect_text(text, "at best 9.0% (null) and at worst 29.0% (far)");
    expect_text(text, "in 1 of 3 tables");
    expect_text(text, "best in good (12.0% against 40.0%), and worst in null (9.0% against 2.0%)");
    expect_text(text, "a false win in 1 of 1 null results");
    expect_text(text, "in null: +26.0%, where +2.5% was published");
}

static void add_residual(Residuals *residuals, double predicted, double published,
                         Exposure exposure) {
    VEC_PUSH(test_arena(), *residuals,
             (Residual){distribution_of((Sample){predicted, 0}, NULL, 0), published, 1, exposure});
}

/* Each kind of prediction adds one more error, so that they can be told apart. */
Test(scores, the_error_of_the_model_is_recovered_from_its_residuals) {
    enum { EACH = 40 };
    Residuals tps = {0};
    Residuals gains = {0};
    for (int i = 0; i < EACH; i++) {
        const double score = gsl_cdf_ugaussian_Pinv((i + 0.5) / EACH);
        add_residual(&tps, 0, 0.2 * score, (Exposure){0});
        add_residual(&gains, 0, 0.01 * score, (Exposure){0});
        add_residual(&gains, 0, hypot(0.01, 0.06) * score, (Exposure){.load = 1});
        add_residual(&gains, 0, hypot(0.01, 0.03) * score, (Exposure){.across_releases = true});
        add_residual(&gains, 1, 1 + expm1(0.25 * score) / 2, (Exposure){0});
    }
    const ModelError error = residuals_model_error(&tps, &gains);
    expect_within(error.tps, 0.2, 0.2, "tps");
    expect_within(error.gain, 0.01, 0.2, "gain");
    expect_within(error.gain_under_load, 0.06, 0.2, "gain_under_load");
    expect_within(error.gain_of_release, 0.03, 0.2, "gain_of_release");
    expect_within(error.gain_factor, 0.25, 0.2, "gain_factor");
}

static const char *coverage_text(const Coverage *coverage) {
    return formatted(
        "cpus: %u\nconnections: %u\nfeatures:\n  - %s\n", coverage->cpus, coverage->connections,
        text_join(test_arena(), coverage->features.items, coverage->features.count, "\n  - "));
}

Test(scores, what_is_called_validated_is_what_the_published_tables_cover) {
    Coverage covered = {0};
    const Sources published = published_scenarios(test_arena(), USE_TO_FIT);
    VEC_EACH (const Source *const, source, published) {
        Error error;
        Plan plan;
        Scenario *scenario = scenario_from_source(test_arena(), *source, &(Settings){0}, &error);
        cr_assert(scenario != NULL && plan_build(scenario, &plan, &error), "%s", error.message);
        VEC_EACH (const Point, point, plan.measured)
            coverage_add(test_arena(), point, &covered);
    }
    const Coverage listed = coverage_validated(test_arena());
    cr_expect_str_eq(coverage_text(&listed), coverage_text(&covered),
                     "models/validated.yaml should say:\n%s", coverage_text(&covered));
}
