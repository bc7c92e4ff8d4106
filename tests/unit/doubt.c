/* Chances, summaries and advice, from results that are made up so that the truth is known. */
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <math.h>

#include "../support/support.h"
#include "engine/random.h"
#include "predict/advice.h"
#include "predict/gain.h"
#include "predict/measurement.h"

Test(doubt, without_members_the_chances_are_those_of_a_normal_distribution) {
    const Distribution normal = distribution_of((Sample){1, 2 * DEVIATIONS_95}, NULL, 0);
    for (int value = -4; value <= 6; value++)
        cr_expect_float_eq(distribution_chance_above(&normal, value),
                           gsl_cdf_gaussian_Q(value - 1, 2), 1e-4);
}

Test(doubt, the_ends_of_any_interval_have_chances_of_one_in_forty) {
    Random random = random_stream(5, 5);
    const gsl_rng generator = random_as_gsl(&random);
    for (size_t count = 0; count <= 60; count++) {
        Sample members[60];
        for (size_t i = 0; i < count; i++)
            members[i] = (Sample){gsl_ran_lognormal(&generator, 0, 1), random_unit(&random)};
        const Distribution skewed =
            distribution_of((Sample){3 * random_unit(&random), 0.1}, members, count);
        const Interval interval = distribution_interval(&skewed);
        cr_expect_float_eq(distribution_chance_above(&skewed, interval.high), 0.025, 1e-6);
        cr_expect_float_eq(distribution_chance_above(&skewed, interval.low), 0.975, 1e-6);
    }
}

Test(doubt, the_chances_follow_the_members_and_not_a_best_guess_that_is_unlike_them) {
    Sample members[19];
    for (size_t i = 0; i < COUNT_OF(members); i++)
        members[i] = (Sample){(double)i + 1, 0};
    const Distribution even = distribution_of((Sample){18, 0}, members, COUNT_OF(members));
    cr_expect_float_eq(distribution_chance_above(&even, 15), 0.25, 0.08);
    cr_expect_float_eq(distribution_chance_above(&even, 5), 0.75, 0.08);
}

/* A member's TPS: of the patch or of the baseline, given its flush_time over the best guess. */
typedef double (*MadeUp)(bool patched, double flush, size_t member);

static Prediction made_up(MadeUp tps_of_member, double noise) {
    enum { MEMBERS = 20 };
    write_file("p.yaml", "wrap:\n  Commit: |\n    inner\n    work 1ns\n");
    Plan *plan = NEW(test_arena(), Plan);
    /* The margin is wider than the model's own error, so that the members decide. */
    *plan = plan_of(SMALL_MACHINE "designs: [pg18, pg18+./p.yaml]\nclients: 1\nmargin: 6%\n");
    const Ensemble *ensemble = point_ensemble(test_arena(), plan->points.items, MEMBERS);
    const size_t flush = strings_find(&ensemble->keys, "flush_time");
    cr_assert_lt(flush, ensemble->keys.count);
    Prediction prediction = {.plan = plan,
                             .runs = NEW_ARRAY(test_arena(), Runs, 2),
                             .faults = NEW_ARRAY(test_arena(), const char *, 2)};
    for (size_t design = 0; design < 2; design++) {
        Job *jobs = NEW_ARRAY(test_arena(), Job, MEMBERS + 1);
        for (size_t i = 0; i <= MEMBERS; i++) {
            const double tps = tps_of_member(
                design == 1, ensemble->members.items[i][flush] / ensemble->members.items[0][flush],
                i);
            jobs[i].result = (Result){.tps = tps,
                                      .tps_low = tps / (1 + noise),
                                      .tps_high = tps * (1 + noise),
                                      .transactions = 1};
        }
        prediction.runs[design] = (Runs){.jobs = jobs, .members = MEMBERS, .ensemble = ensemble};
    }
    return prediction;
}

static const char *advice_of(const Prediction *prediction) {
    const Comparison comparison = comparison_at(prediction, 1, METRIC_TPS);
    return measurement_advice(test_arena(), &comparison, prediction->plan->points.items, "");
}

static double pays_on_slow_disks(bool patched, double flush, size_t member) {
    (void)member;
    return 1000 / flush * (patched && flush > 1 ? 1 + log(flush) : 1);
}

static double pays_only_on_fast_disks(bool patched, double flush, size_t member) {
    (void)member;
    return 1000 * (patched ? pow(flush, -0.6) : 1);
}

static double pays_for_every_fourth(bool patched, double flush, size_t member) {
    (void)flush;
    return patched && member % 4 == 1 ? 1300 : 1000;
}

static double changes_nothing(bool patched, double flush, size_t member) {
    (void)patched, (void)member;
    return 1000 / flush;
}

Test(doubt, a_patch_that_cannot_hurt_says_when_it_pays_and_what_to_measure) {
    const Prediction prediction = made_up(pays_on_slow_disks, 0.002);
    const Gain gain = gain_at(&prediction, 1, "");
    cr_expect(gain.verdict == VERDICT_CANNOT_TELL && gain.p_loss == 0.01);
    cr_expect(gain.p_win > 0.35 && gain.p_win <= 0.5, "%g", gain.p_win);
    expect_text(gain.summary, "It cannot hurt and may pay");
    expect_text(gain.summary, "where flush_time is above");
    expect_text(advice_of(&prediction), "measure the baseline's TPS");
}

Test(doubt, no_measurement_is_advised_that_would_not_help) {
    const Prediction prediction = made_up(pays_only_on_fast_disks, 0.002);
    const Gain gain = gain_at(&prediction, 1, "");
    cr_expect(gain.p_win > 0.35 && gain.p_loss > 0.35 && gain.p_win + gain.p_loss <= 1);
    expect_text(gain.summary, "Unknown: it wins");
    expect_text(gain.summary, "where flush_time is below");
    expect_text(advice_of(&prediction), "No single measurement");
}

Test(doubt, a_second_hump_has_its_share_and_no_constant_is_blamed_by_chance) {
    const Prediction prediction = made_up(pays_for_every_fourth, 0.002);
    const Gain gain = gain_at(&prediction, 1, "");
    cr_expect_float_eq(gain.p_win, 0.25, 0.05);
    expect_text(gain.summary, "5 of 20 sets of constants, and no single constant decides");
}

Test(doubt, a_null_result_within_the_models_error_is_called_nothing_in_the_model) {
    const Prediction prediction = made_up(changes_nothing, 0.002);
    prediction.plan->scenario->verdict_options.margin = 0.01;
    const Gain gain = gain_at(&prediction, 1, "");
    cr_expect_eq(gain.verdict, VERDICT_CANNOT_TELL);
    expect_text(gain.summary, "Nothing there in the model");
}

Test(doubt, noise_is_not_taken_for_an_unknown_constant) {
    const Prediction precise = made_up(changes_nothing, 0.002);
    expect_text(gain_at(&precise, 1, "").summary, "Nothing there");
    const Prediction noisy = made_up(changes_nothing, 0.1);
    expect_text(gain_at(&noisy, 1, "").summary, "too noisy");
    expect_text(advice_of(&noisy), "finer `precision`");
}

Test(slow_doubt, a_gain_from_added_work_gets_its_reason) {
    Prediction prediction = made_up(changes_nothing, 0.002);
    for (size_t i = 0; i < 2; i++)
        VEC_PUSH(test_arena(), prediction.study.rows, (StudyRow){.design = "any"});
    const Verdict verdicts[] = {VERDICT_NO_DIFFERENCE, VERDICT_FASTER};
    for (size_t i = 0; i < COUNT_OF(verdicts); i++) {
        prediction.study.rows.items[1].gain.verdict = verdicts[i];
        advice_add_for_point(&prediction, 1);
        cr_expect_eq(contains(strings_json(test_arena(), &prediction.study.notes), "Less pressure"),
                     i == 1);
    }
}
