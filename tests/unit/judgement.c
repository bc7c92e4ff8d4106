/* Intervals and verdicts. */
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <inttypes.h>
#include <math.h>

#include "../support/support.h"
#include "predict/interval.h"
#include "predict/predict.h"
#include "remarks/summary.h"
#include "run/effort.h"

Test(judgement, verdicts) {
    cr_expect_eq(verdict_of((Interval){0.005, 0.015}, 0.02), VERDICT_NO_DIFFERENCE);
    cr_expect_eq(verdict_of((Interval){0.005, 0.03}, 0.02), VERDICT_FASTER);
    cr_expect_eq(verdict_of((Interval){-0.03, -0.001}, 0.02), VERDICT_SLOWER);
    cr_expect_eq(verdict_of((Interval){-0.01, 0.03}, 0.02), VERDICT_CANNOT_TELL);
}

/* The mean share of a distribution that the interval from so many of its draws holds. */
static double held_by_members(size_t count, bool is_skewed) {
    Random random = random_stream(1, 1);
    const gsl_rng generator = random_as_gsl(&random);
    double held = 0;
    for (int trial = 0; trial < 1000; trial++) {
        Sample members[20];
        for (size_t i = 0; i < count; i++) {
            const double draw = gsl_ran_gaussian(&generator, 0.25);
            members[i] = (Sample){is_skewed ? log1p(0.3 * exp(2 * draw)) : draw, 0};
        }
        Distribution distribution = distribution_of_sample((Sample){is_skewed ? log1p(0.3) : 0, 0});
        distribution.members = members_around(test_arena(), distribution.best, members, count);
        distribution.scale = is_skewed ? (Sides){0.001, 0.001} : (Sides){0, 0};
        distribution.usual_spread = is_skewed ? 0.5 : 0.25;
        const Interval ends = distribution_interval(&distribution);
        held += is_skewed
                    ? gsl_cdf_lognormal_P(expm1(ends.high), log(0.3), 0.5) -
                          gsl_cdf_lognormal_P(expm1(ends.low), log(0.3), 0.5)
                    : gsl_cdf_gaussian_P(ends.high, 0.25) - gsl_cdf_gaussian_P(ends.low, 0.25);
    }
    return held / 1000;
}

Test(judgement, twenty_members_give_an_interval_of_about_95_percent_even_if_skewed) {
    expect_within(held_by_members(20, false), 0.95, 0.03, "coverage of a normal");
    expect_within(held_by_members(20, true), 0.95, 0.03, "coverage of a lognormal");
}

Test(judgement, four_members_still_hold_nine_tenths) {
    cr_expect_geq(held_by_members(4, false), 0.9);
    cr_expect_geq(held_by_members(4, true), 0.9);
}

static double precision_of(const char *settings, uint64_t events) {
    const Plan plan = plan_of(formatted(SMALL_MACHINE "designs: pg13\n%s\n", settings));
    return precision_after(&plan.points.items[0].config.control, events);
}

Test(slow_judgement, a_long_run_settles_for_less_only_if_no_precision_was_asked_for) {
    cr_expect_float_eq(precision_of("", 1000000), 0.01, 1e-9);
    cr_expect_float_eq(precision_of("", 20000000), 0.03, 1e-9);
    cr_expect_float_eq(precision_of("precision: 1%", 20000000), 0.01, 1e-9);
    cr_expect_float_eq(precision_of("precision: 1%\nrough_precision: 2%", 20000000), 0.02, 1e-9);
    cr_expect_float_eq(precision_of("rough_precision: 0.5%", 20000000), 0.01, 1e-9);
}

static Gain gain_of(const Plan *plan) {
    Prediction prediction;
    Error error;
    cr_assert(predict(plan, QUESTION_GAIN_OF_CHECKED, WHOLE_STUDY, &(Runner){.threads = 1},
                      &prediction, &error),
              "%s", error.message);
    return prediction.study.rows.items[1].gain;
}

#define AGAINST_PATCH                                                                              \
    SMALL_MACHINE                                                                                  \
    "designs: [pg13, pg13+./patch.yaml]\nworkload: select-only\nclients: 32\nensemble: 0\n"

/* It reads a line that nobody writes, so it is as good as nothing, and no bound on work knows that.
 */
#define NEAR_COPY                                                                                  \
    "structs: {Idle: {}}\nfields: {unused: {in: Idle, constant: true}}\n"                          \
    "wrap:\n  Commit: |\n    inner\n    read unused\n"

/* How often each verdict comes in that many seeds. */
static void count_verdicts(const char *scenario, uint64_t seeds, int counts[VERDICT_COUNT]) {
    const Plan plan = plan_of(scenario);
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        plan.points.items[0].config.control.seed = plan.points.items[1].config.control.seed = seed;
        counts[gain_of(&plan).verdict]++;
    }
}

Test(long_judgement, a_near_copy_is_no_different_from_its_original) {
    int counts[VERDICT_COUNT] = {0};
    write_file("patch.yaml", NEAR_COPY);
    count_verdicts(AGAINST_PATCH "precision: 4%\n", 30, counts);
    cr_expect_eq(counts[VERDICT_NO_DIFFERENCE], 30);
}

Test(long_judgement, a_true_effect_of_five_percent_is_found) {
    int counts[VERDICT_COUNT] = {0};
    /* What work costs depends on the fitted constants, so a trial finds how much takes 5%. */
    write_file("patch.yaml", "wrap:\n  Commit: |\n    inner\n    work 20us\n");
    const Plan trial = plan_of(AGAINST_PATCH);
    const double added_time = 100 / (100 + gain_of(&trial).percent) - 1;
    write_file("patch.yaml",
               formatted("wrap:\n  Commit: |\n    inner\n    work %.2fus\n", 20 / added_time / 19));
    const Plan precise = plan_of(AGAINST_PATCH "precision: 0.1%\n");
    expect_within(gain_of(&precise).percent, -5, 0.1, "the true effect");
    count_verdicts(AGAINST_PATCH, 30, counts);
    cr_expect_eq(counts[VERDICT_SLOWER], 30);
}

Test(judgement, a_patch_that_is_never_reached_makes_no_difference) {
    write_file("patch.yaml", "wrap:\n  Abort: |\n    fence\n    inner\n");
    const Plan plan = plan_of(AGAINST_PATCH);
    const Gain gain = gain_of(&plan);
    cr_expect(gain.verdict == VERDICT_NO_DIFFERENCE && gain.low == 0 && gain.high == 0);
    cr_expect_eq(gain.ground, GROUND_NEVER_REACHED);
}

static Prediction prediction_of(const char *patch, const char *load, Runner *runner) {
    write_file("patch.yaml", patch);
    Plan *plan = NEW(test_arena(), Plan);
    *plan = plan_of(formatted(SMALL_MACHINE "designs: [pg13, pg13+./patch.yaml]\n%s", load));
    Prediction prediction;
    Error error;
    cr_assert(predict(plan, QUESTION_GAIN_OF_CHECKED, WHOLE_STUDY, runner, &prediction, &error));
    summaries_add(&prediction);
    return prediction;
}

static size_t members_run(const char *load) {
    Runner runner = {.threads = 1};
    const Prediction prediction = prediction_of(
        "wrap:\n  Commit: |\n    inner\n    work 200us\n",
        formatted("clients: 1\nwake_latency: 3us\nwake_cost: 1us\n%s", load), &runner);
    const Runs *runs = &prediction.runs[1];
    cr_expect_eq(runner.simulated, 2 * (runs->trials.count + runs->members.count));
    return runs->members.count;
}

Test(slow_judgement, more_members_are_run_only_where_the_constants_decide) {
    cr_expect_eq(members_run("workload: select-only\n"), 4);
    cr_expect_gt(members_run("workload: insert-one\n"), 4, "that depends on the disk");
}

#define NOISY_LOAD                                                                                 \
    "workload: tpcb-like\nsynchronous_commit: off\nclients: 8\nensemble: 0\nprecision: 8%\n"

Test(long_judgement, trials_are_added_until_noise_no_longer_decides_or_the_budget_ends) {
    Runner runner = {.threads = 1};
    const char *load = NOISY_LOAD "margin: 0.7%\n";
    const Prediction free = prediction_of(NEAR_COPY, load, &runner);
    cr_expect_gt(free.runs[1].trials.count, 1);
    cr_expect_eq(free.study.rows.items[1].gain.verdict, VERDICT_NO_DIFFERENCE);
    const uint64_t budget = 3 * first_result(&free.runs[1])->events / 2;
    const Prediction bound =
        prediction_of(NEAR_COPY, formatted("%smax_events: %" PRIu64 "\n", load, budget), &runner);
    cr_expect_eq(bound.runs[1].trials.count, 1);
    expect_text(bound.study.rows.items[1].gain.summary, "too noisy");
}

Test(slow_judgement, a_nanosecond_of_work_needs_no_more_runs_to_be_nothing) {
    Runner runner = {.threads = 1};
    const Prediction prediction =
        prediction_of("wrap:\n  Commit: |\n    inner\n    work 1ns\n",
                      "workload: tpcb-like\nclients: 64\nprecision: 20%\n", &runner);
    cr_expect_eq(runner.simulated, 2);
    cr_expect_eq(prediction.study.rows.items[1].gain.verdict, VERDICT_NO_DIFFERENCE);
}
