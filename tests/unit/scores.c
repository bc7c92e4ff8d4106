/* What `validate` counts, and how it sums up. */
#include <gsl/gsl_cdf.h>
#include <math.h>

#include "../support/support.h"
#include "predict/coverage.h"
#include "validate/summary.h"

static Verdicts judged(Verdict verdict, double simulated, double published) {
    Verdicts wrong = {0};
    verdicts_add(&wrong, &(Gain){.verdict = verdict, .percent = simulated}, published);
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
    const Accuracy none = {.error = NAN, .tps = {NAN, NAN}, .gain = {NAN, NAN}};
    const Score scores[] = {
        {.table = "none", .given = {none, none, none, none}, .yardsticks.no_change_error = NAN},
        {.table = "bare",
         .is_of_hardware = true,
         .given = {{.error = 40}, none, none, none},
         .yardsticks.no_change_error = NAN},
        {.table = "good",
         .given = {{.error = 2}, {.error = 12}, none, none},
         .yardsticks.no_change_error = 40},
        {.table = "far",
         .given = {{.error = 11}, {.error = 29}, none, none},
         .yardsticks.no_change_error = 29.5},
        {.table = "null",
         .given = {{.error = 2.3},
                   {.error = 9, .verdicts = judged(VERDICT_FASTER, 26, 2.5)},
                   none,
                   none},
         .yardsticks.no_change_error = 2}};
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

Test(scores, nulls_and_small_gains_are_counted_with_their_wrong_verdicts) {
    cr_expect_eq(judged(VERDICT_NO_DIFFERENCE, 0, -2).nulls.found, 1);
    cr_expect_eq(judged(VERDICT_NO_DIFFERENCE, 0, -8).nulls.published, 0);
    cr_expect_eq(judged(VERDICT_NO_DIFFERENCE, 0, -8).false_nulls, 1);
    cr_expect_eq(judged(VERDICT_FASTER, 4, 1).false_changes, 1);
    cr_expect_eq(judged(VERDICT_FASTER, 4, 8).small.found, 1);
    cr_expect_eq(judged(VERDICT_FASTER, 4, 18).small.published, 0);
}

static void add_residual(Residuals *residuals, Forecast forecast, double spread, double score) {
    const double published = forecast.best.value + spread * score;
    VEC_PUSH(test_arena(), *residuals,
             (Residual){.forecast = forecast,
                        .published = {published, published},
                        .is_alone = forecast.best.value == 0 && forecast.exposure.touched == 0,
                        .weight = 1});
}

/* Each kind of prediction adds one more error, so that they can be told apart. */
Test(scores, the_error_of_the_model_is_recovered_from_its_residuals) {
    enum { EACH = 80 };
    static const Sample AGREEING[20];
    const Members members = {AGREEING, COUNT_OF(AGREEING)};
    const double noise = 0.005 * M_SQRT2;
    Residuals all = {0};
    for (int i = 0; i < EACH; i++) {
        const double score = gsl_cdf_ugaussian_Pinv((i + 0.5) / EACH);
        const Forecast tps = {.subject = SUBJECT_TPS, .members = members, .is_calibrated = true};
        Forecast gain = {.subject = SUBJECT_GAIN, .members = members};
        add_residual(&all, tps, 0.2, score);
        add_residual(&all, gain, noise, score);
        gain.exposure.touched = 0.1;
        add_residual(&all, gain, hypot(noise, 0.25 * 0.6 * 0.1), score);
        gain = (Forecast){.subject = SUBJECT_GAIN, .members = members, .best = {log(2), 0}};
        add_residual(&all, gain, 1, log1p(exp(0.25 * score)) - log(2));
    }
    const ModelError error = residuals_model_error(&all);
    expect_within(error.tps, 0.2, 0.2, "tps");
    expect_within(error.benchmark_noise, 0.005, 0.2, "benchmark_noise");
    expect_within(error.gain_factor, 0.25, 0.2, "gain_factor");
    expect_within(error.gain_floor, 0.6, 0.25, "gain_floor");
}

static const char *coverage_text(const Coverage *coverage) {
    return formatted(
        "cpus: %u\nconnections: %u\nfeatures:\n  - %s\n", coverage->cpus, coverage->connections,
        text_join(test_arena(), coverage->features.items, coverage->features.count, "\n  - "));
}

Test(long_scores, what_is_called_validated_is_what_the_published_tables_cover) {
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
