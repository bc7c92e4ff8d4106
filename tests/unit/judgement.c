/* Intervals and verdicts. */
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <math.h>

#include "../support/support.h"
#include "predict/interval.h"
#include "predict/predict.h"
#include "run/effort.h"

Test(judgement, verdicts) {
    cr_expect_eq(verdict_of((Interval){0.005, 0.015}, 0.02), VERDICT_NO_DIFFERENCE);
    cr_expect_eq(verdict_of((Interval){0.005, 0.03}, 0.02), VERDICT_FASTER);
    cr_expect_eq(verdict_of((Interval){-0.03, -0.001}, 0.02), VERDICT_SLOWER);
    cr_expect_eq(verdict_of((Interval){-0.01, 0.03}, 0.02), VERDICT_CANNOT_TELL);
}

Test(judgement, twenty_members_give_an_interval_of_about_95_percent_even_if_skewed) {
    Random random = random_stream(1, 1);
    const gsl_rng generator = random_as_gsl(&random);
    double normal = 0;
    double skewed = 0;
    for (int trial = 0; trial < 1000; trial++) {
        Sample members[20];
        Sample exponentiated[20];
        for (size_t i = 0; i < COUNT_OF(members); i++) {
            members[i] = (Sample){gsl_ran_ugaussian(&generator), 0};
            exponentiated[i] = (Sample){exp(members[i].value), 0};
        }
        const Interval one = interval_of((Sample){0, 0}, members, COUNT_OF(members));
        const Interval other = interval_of((Sample){1, 0}, exponentiated, COUNT_OF(members));
        normal += gsl_cdf_ugaussian_P(one.high) - gsl_cdf_ugaussian_P(one.low);
        skewed += gsl_cdf_lognormal_P(other.high, 0, 1) -
                  (other.low > 0 ? gsl_cdf_lognormal_P(other.low, 0, 1) : 0);
    }
    expect_within(normal / 1000, 0.95, 0.02, "coverage of a normal");
    expect_within(skewed / 1000, 0.95, 0.02, "coverage of a lognormal");
}

static double precision_of(const char *settings, uint64_t events) {
    const Plan plan = plan_of(formatted(SMALL_MACHINE "designs: pg13\n%s\n", settings));
    return precision_after(&plan.points.items[0].config.load, events);
}

Test(judgement, a_long_run_settles_for_less_only_if_no_precision_was_asked_for) {
    cr_expect_float_eq(precision_of("", 1000000), 0.01, 1e-9);
    cr_expect_float_eq(precision_of("", 20000000), 0.03, 1e-9);
    cr_expect_float_eq(precision_of("precision: 1%", 20000000), 0.01, 1e-9);
    cr_expect_float_eq(precision_of("precision: 1%\nrough_precision: 2%", 20000000), 0.02, 1e-9);
    cr_expect_float_eq(precision_of("rough_precision: 0.5%", 20000000), 0.01, 1e-9);
}

static Gain gain_of(const Plan *plan) {
    Prediction prediction;
    Error error;
    cr_assert(
        predict(plan, QUESTION_GAIN, WHOLE_STUDY, &(Runner){.threads = 1}, &prediction, &error),
        "%s", error.message);
    return prediction.study.rows.items[1].gain;
}

#define AGAINST_PATCH                                                                              \
    SMALL_MACHINE                                                                                  \
    "designs: [pg13, pg13+./patch.yaml]\nworkload: select-only\nclients: 32\nensemble: 0\n"

/* In how many seeds the interval on the gain lies above zero, and below it. */
static void count_signs(int *above, int *below) {
    const Plan plan = plan_of(AGAINST_PATCH);
    for (uint64_t seed = 1; seed <= 200; seed++) {
        Sample samples[2];
        for (size_t i = 0; i < 2; i++) {
            plan.points.items[i].config.load.seed = seed;
            const Result result = run_point(&plan.points.items[i]).result;
            samples[i] = log_tps(&result);
        }
        const Interval gain = interval_of(log_ratio(samples[1], samples[0]), NULL, 0);
        *above += gain.low > 0;
        *below += gain.high < 0;
    }
    cr_log_info("above zero in %d of 200 seeds, below in %d", *above, *below);
}

Test(slow_judgement, a_near_copy_seldom_differs_from_its_original) {
    int above = 0;
    int below = 0;
    /* An exact copy is not simulated at all, so this one differs by far less than can be seen. */
    write_file("patch.yaml", "wrap:\n  Commit: |\n    inner\n    work 1ns\n");
    count_signs(&above, &below);
    cr_expect_leq(above + below, 17);
}

Test(slow_judgement, a_true_effect_of_five_percent_is_found) {
    int above = 0;
    int below = 0;
    write_file("patch.yaml", "wrap:\n  Commit: |\n    inner\n    work 2.06us\n");
    const Plan precise = plan_of(AGAINST_PATCH "precision: 0.1%\n");
    expect_within(gain_of(&precise).percent, -5, 0.1, "the true effect");
    count_signs(&above, &below);
    cr_expect_geq(below, 180);
}

Test(judgement, a_patch_that_changes_nothing_modelled_cannot_be_told) {
    write_file("patch.yaml", "routines:\n  Unused: fence\n");
    const Plan plan = plan_of(AGAINST_PATCH);
    cr_expect_eq(gain_of(&plan).verdict, VERDICT_CANNOT_TELL);
    expect_text(gain_of(&plan).basis, "changes nothing that is modelled");
}

Test(judgement, the_error_of_the_model_widens_a_gain_and_only_its_term_can_turn_it) {
    Distribution gain = distribution_of((Sample){0.1, 0}, NULL, 0);
    gain.blur = (Blur){0.03, 0};
    cr_expect_float_eq(distribution_interval(&gain).low, 0.1 - DEVIATIONS_95 * 0.03, 1e-4);
    gain.blur = (Blur){0, 1.5};
    const Interval scaled = distribution_interval(&gain);
    cr_expect(scaled.low > 0 && scaled.low < 0.03 && scaled.high > 0.5);
}

static size_t members_run(const char *load) {
    const Plan plan = plan_of(formatted("machine: {extends: generic, sockets: 2, cores_per_socket: "
                                        "4}\ndesigns: [pg13, pg13+./patch.yaml]\nclients: 1\n%s",
                                        load));
    Prediction prediction;
    Runner runner = {.threads = 1};
    Error error;
    cr_assert(predict(&plan, QUESTION_GAIN_OF_CHECKED, WHOLE_STUDY, &runner, &prediction, &error));
    cr_expect_eq(runner.simulated, 2 * (1 + prediction.runs[1].members));
    return prediction.runs[1].members;
}

Test(judgement, all_members_are_run_only_where_the_verdict_is_open) {
    write_file("patch.yaml", "wrap:\n  Commit: |\n    inner\n    work 20us\n");
    cr_expect_eq(members_run("workload: select-only\n"), 8);
    cr_expect_eq(members_run("workload: insert-one\n"), 20, "beside a slow disk, it is not felt");
}
