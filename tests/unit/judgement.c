/* Intervals, verdicts and calibration. */
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "../support/support.h"
#include "fit/calibrate.h"
#include "fit/mcmc.h"
#include "predict/interval.h"
#include "predict/predict.h"
#include "run/restarts.h"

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

static Result run_at(double tps) {
    return (Result){.tps = tps, .tps_low = tps - 2, .tps_high = tps + 2};
}

Test(judgement, starts_that_settle_in_different_states_are_not_converged) {
    const Result agreeing = restarts_merge((Result[]){run_at(100), run_at(104), run_at(107)});
    cr_expect(agreeing.tps == 100 && agreeing.tps_high == 102 &&
              agreeing.status == STATUS_CONVERGED);
    const Result split = restarts_merge((Result[]){run_at(100), run_at(154), run_at(150)});
    cr_expect(split.tps == 150 && split.tps_low == 98 && split.tps_high == 156 &&
              split.status == STATUS_CAPPED);
    cr_expect_geq(log_tps(&split).noise, log(150.0 / 100),
                  "a gain's interval covers the far state");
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
    write_file("patch.yaml", "wrap:\n  Commit: |\n    inner\n    work 1.75us\n");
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

Test(judgement, the_emulator_learns_a_function_with_a_kink) {
    Random random = random_stream(2, 2);
    Example *examples = NEW_ARRAY(test_arena(), Example, 120);
    double outputs[120];
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        examples[i] = (Example){
            {random_unit(&random), random_unit(&random), random_unit(&random)}, &outputs[i], 1};
        outputs[i] = fmin(examples[i].inputs[0], 2 * examples[i].inputs[1]);
    }
    Emulator emulator = {.inputs = 3, .outputs = 1};
    emulator_train(&emulator, test_arena(), examples, 100, 4);
    for (size_t i = 100; i < COUNT_OF(outputs); i++) {
        double predicted = 0;
        emulator_predict(&emulator, examples[i].inputs, &predicted);
        cr_expect(fabs(predicted - outputs[i]) < 0.05, "%g for %g", predicted, outputs[i]);
    }
}

/* Two constants, each of whose deviations is the value of one target. */
static Posterior identity_posterior(const Targets *targets) {
    Posterior posterior = {.targets = targets,
                           .varied = {0, 1},
                           .free = {true, true},
                           .emulator = {.inputs = 2, .outputs = 2},
                           .temperature = 1};
    for (size_t i = 0; i < 2; i++)
        VEC_PUSH(test_arena(), posterior.priors, (Prior){.value = 1, .low = 0.1, .high = 10});
    Example *examples = NEW_ARRAY(test_arena(), Example, 25);
    const double *draws = prior_draws(test_arena(), 1, 25, 2);
    for (size_t i = 0; i < 25; i++) {
        examples[i] = (Example){.outputs = &draws[2 * i], .noise_weight = 1};
        posterior_inputs(&posterior, &(ParameterVector){{draws[2 * i], draws[2 * i + 1]}},
                         examples[i].inputs);
    }
    emulator_train(&posterior.emulator, test_arena(), examples, 25, 4);
    return posterior;
}

Test(judgement, chains_sample_a_bounded_and_a_measured_constant) {
    enum { CHAINS = 300 };
    Targets targets = {0};
    VEC_PUSH(test_arena(), targets.all, (Target){.low = -INFINITY, .high = 0, .tolerance = 0.01});
    VEC_PUSH(test_arena(), targets.all, (Target){.low = 1, .high = 1, .tolerance = 0.1});
    const Posterior posterior = identity_posterior(&targets);
    Random random = random_stream(3, 3);
    ParameterVector *vectors = NEW_ARRAY(test_arena(), ParameterVector, CHAINS);
    for (size_t i = 0; i < CHAINS; i++)
        vectors[i] = (ParameterVector){{-0.1 * random_unit(&random), 0.5 * random_unit(&random)}};
    mcmc_sample(&posterior, &random, vectors, CHAINS);
    const double *bounded = &vectors->deviations[0];
    const double *measured = &vectors->deviations[1];
    const double truncated_mean = (gsl_ran_ugaussian_pdf(PRIOR_EDGE) - gsl_ran_ugaussian_pdf(0)) /
                                  (gsl_cdf_ugaussian_P(PRIOR_EDGE) - 0.5);
    expect_within(-gsl_stats_mean(bounded, MAX_INPUTS, CHAINS), -truncated_mean, 0.12,
                  "the mean below a bound");
    expect_within(gsl_stats_mean(measured, MAX_INPUTS, CHAINS), 1, 0.04, "the measured mean");
    /* The loss is that of Student's t with seven degrees of freedom, at a scale of sqrt(8 / 7). */
    expect_within(gsl_stats_sd(measured, MAX_INPUTS, CHAINS), 0.1 * sqrt(8.0 / 5), 0.15,
                  "its spread");
}

Test(slow_judgement, calibration_recovers_a_constant_that_the_rows_determine) {
    const char *load = SMALL_MACHINE "designs: pg14\nworkload: insert-one\n";
    Text table = text_new(test_arena());
    text_add(&table, "clients,synchronous_commit,tps\n");
    for (int row = 0; row < 4; row++) {
        const char *commit = row % 2 == 0 ? "on" : "off";
        const int clients = row < 2 ? 1 : 4;
        text_add(&table, "%d,%s,%.1f\n", clients, commit,
                 tps_of(formatted(
                     "%sflush_time: 3ms\nuser_factor: 2\nclients: %d\nsynchronous_commit: %s\n",
                     load, clients, commit)));
    }
    write_file("t.csv", table.bytes);
    const Plan plan = plan_of(formatted("%sobserved: t.csv\n", load));
    Fit fit;
    Error error;
    cr_assert(calibrate(&plan, &(FitRequest){.quick = true, .threads = 1}, &fit, &error), "%s",
              error.message);
    const Ensemble *ensemble = &fit.calibration.ensemble;
    cr_expect(fit.calibration.fitted.count <= MAX_FITTED && fit.mean_error < 0.05);
    expect_within(ensemble->members.items[0][strings_find(&ensemble->keys, "flush_time")],
                  3.0 * MILLISECOND, 0.1, "flush_time");
    cr_expect_eq(fit.roles[strings_find(&ensemble->keys, "network_latency")],
                 CONSTANT_WITHOUT_EFFECT);
    VEC_EACH (const double *const, member, ensemble->members)
        for (size_t i = 0; i < fit.priors.count; i++)
            cr_expect((*member)[i] >= 0.999 * fit.priors.items[i].low &&
                      (*member)[i] <= 1.001 * fit.priors.items[i].high);
    VEC_EACH (const double *const, member, ensemble->members) {
        Point point = plan.measured.items[0];
        point.config = point_config_with(&point, &plan.scenario->params, &ensemble->keys, *member);
        expect_within(run_point(&point).result.tps, point.observed->tps, 0.16,
                      "each member fits the row, within four tolerances");
    }
}
