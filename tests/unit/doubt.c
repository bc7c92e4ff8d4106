/* Chances, summaries and advice, from results that are made up so that the truth is known. */
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <math.h>

#include "../support/support.h"
#include "engine/random.h"
#include "predict/gain.h"
#include "remarks/advice.h"
#include "remarks/measurement.h"
#include "remarks/summary.h"

static const ModelError ERROR = {.tps = 0.12,
                                 .gain_factor = 0.3,
                                 .link_factor = 0.5,
                                 .gain_floor = 0.5,
                                 .loss_floor = 0.04,
                                 .misfit_gain = 0.4,
                                 .release_work = 0.03,
                                 .release_gain = 0.4,
                                 .reach = 3,
                                 .kinship = 0.7,
                                 .benchmark_noise = 0.015};

Test(doubt, without_members_the_chances_are_those_of_a_normal_distribution) {
    const Distribution normal = distribution_of_sample((Sample){1, 2 * DEVIATIONS_95});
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
        const Sample best = {3 * random_unit(&random), 0.1};
        const Forecast forecast = {.subject = count % 2 == 0 ? SUBJECT_TPS : SUBJECT_GAIN,
                                   .best = best,
                                   .members = members_around(test_arena(), best, members, count),
                                   .exposure.touched = random_unit(&random)};
        const Distribution skewed = distribution_of(&forecast, &ERROR);
        const Interval interval = distribution_interval(&skewed);
        cr_expect_float_eq(distribution_chance_above(&skewed, interval.high), 0.025, 1e-6);
        cr_expect_float_eq(distribution_chance_above(&skewed, interval.low), 0.975, 1e-6);
    }
}

static Interval interval_of(Forecast forecast) {
    const Distribution distribution = distribution_of(&forecast, &ERROR);
    return distribution_interval(&distribution);
}

static Interval gain_interval(double gain, Exposure exposure) {
    return interval_of(
        (Forecast){.subject = SUBJECT_GAIN, .best = {gain, 0}, .exposure = exposure});
}

Test(doubt, a_gain_errs_by_a_factor_and_only_the_time_that_is_touched_can_turn_it) {
    const Interval small = gain_interval(0.04, (Exposure){0});
    const Interval large = gain_interval(0.4, (Exposure){0});
    cr_expect(small.low > 0);
    expect_within(expm1(large.high) / expm1(0.4), expm1(small.high) / expm1(0.04), 0.01,
                  "the factor");
    const Interval busy = gain_interval(0, (Exposure){.touched = 0.2});
    expect_within(gain_interval(0, (Exposure){.touched = 0.1}).high, busy.high / 2, 0.05, "floor");
    cr_expect(busy.low < -0.04 && gain_interval(0, (Exposure){0}).high < 0.002);
}

Test(doubt, a_tenfold_gain_is_known_about_as_well_as_a_ratio_of_two_tps) {
    ModelError rough = ERROR;
    rough.gain_factor = 1;
    const Forecast forecast = {.subject = SUBJECT_GAIN, .best = {log(10), 0}};
    const Distribution distribution = distribution_of(&forecast, &rough);
    const Interval interval = distribution_interval(&distribution);
    cr_expect(interval.low > log(5) && interval.high < log(20) && interval.high > log(14));
}

Test(doubt, members_that_all_gain_do_not_turn_a_gain) {
    const Sample best = {0.2, 0};
    const Sample members[] = {{0.03, 0}, {0.18, 0}, {0.2, 0}, {0.22, 0}};
    const Forecast forecast = {.subject = SUBJECT_GAIN,
                               .best = best,
                               .members = members_around(test_arena(), best, members, 4),
                               .exposure.touched = 0.4};
    const Interval interval = interval_of(forecast);
    cr_expect(interval.low > 0 && interval.low < 0.05, "%g", interval.low);
}

Test(doubt, members_that_scatter_evenly_give_a_tps_an_even_interval) {
    const Sample best = {10, 0};
    const Sample members[] = {{9.5, 0}, {9.9, 0}, {10.1, 0}, {10.5, 0}};
    const Interval interval =
        interval_of((Forecast){.subject = SUBJECT_TPS,
                               .best = best,
                               .members = members_around(test_arena(), best, members, 4)});
    cr_expect_float_eq(interval.high - 10, 10 - interval.low, 1e-6);
}

Test(doubt, touched_memory_may_add_to_a_clear_gain_but_does_not_turn_it) {
    const Interval touched = gain_interval(0.08, (Exposure){.touched = 0.6});
    cr_expect(touched.low > 0 && touched.high > 1.5 * gain_interval(0.08, (Exposure){0}).high);
    double low = -INFINITY;
    for (int tenths = 0; tenths < 200; tenths++) {
        const double next = gain_interval(tenths / 1000.0, (Exposure){.touched = 0.6}).low;
        cr_expect_geq(next, low, "a larger estimate may not lower the interval, at %d", tenths);
        low = next;
    }
}

Test(doubt, the_link_widens_a_gain_only_as_far_as_a_slower_one_would_move_it) {
    const Interval plain = gain_interval(0.1, (Exposure){0});
    const Interval idle = gain_interval(0.1, (Exposure){.link = {0.2, 0.02}});
    const Interval alike = gain_interval(0.1, (Exposure){.link = {0.7, 0.7}});
    cr_expect(idle.high == plain.high && alike.high == plain.high && alike.low == plain.low);
    /* Both would be bound by a slower link, and the patch needs half as much of it. */
    const Interval spared = gain_interval(0.1, (Exposure){.link = {0.9, 0.45}});
    expect_within(spared.high - 0.1, hypot(plain.high - 0.1, M_LN2), 1e-9, "the reach");
    cr_expect_eq(spared.low, plain.low);
    cr_expect_lt(gain_interval(0.1, (Exposure){.link = {0.45, 0.9}}).low, -0.5);
}

Test(doubt, a_gain_is_in_doubt_where_the_baseline_is_far_off) {
    cr_expect_eq(gain_interval(0.3, (Exposure){.misfit = 0.1}).low,
                 gain_interval(0.3, (Exposure){0}).low);
    cr_expect_lt(gain_interval(0.3, (Exposure){.misfit = log(3)}).low, 0);
}

Test(doubt, a_slight_effect_or_a_small_loss_in_touched_memory_may_have_the_other_sign) {
    cr_expect(gain_interval(0.01, (Exposure){0}).low < 0 &&
              gain_interval(-0.01, (Exposure){0}).high > 0);
    cr_expect(gain_interval(-0.05, (Exposure){.touched = 0.05}).high > 0);
    cr_expect(gain_interval(-0.05, (Exposure){0}).high < 0, "added work is a loss for sure");
    cr_expect(gain_interval(-0.3, (Exposure){.touched = 0.05}).high < 0);
}

Test(doubt, an_unseen_release_may_gain_far_more_than_it_may_lose) {
    const Interval later = gain_interval(0, (Exposure){.shared = 0.5, .unseen_releases = 1});
    const Interval earlier = gain_interval(0, (Exposure){.shared = 0.5, .unseen_releases = -1});
    cr_expect(later.high > 3 * -later.low && later.low < -0.05);
    cr_expect_float_eq(earlier.low, -later.high, 1e-9);
}

/* Rows at 1, 4, 16, 64 and 256 clients. All are met but that at 256, which is missed by `miss`. */
static Forecast near_rows(uint32_t clients, const char *workload, double miss) {
    Misses misses = {0};
    Site site = {.design = "any"};
    settings_put_text(test_arena(), &site.load, "workload", "reads");
    for (site.clients = 1; site.clients <= 256; site.clients *= 4)
        VEC_PUSH(test_arena(), misses, (Miss){site, 1, site.clients == 256 ? exp(miss) : 1, 0});
    site = (Site){.design = "any", .clients = clients};
    settings_put_text(test_arena(), &site.load, "workload", workload);
    return (Forecast){.subject = SUBJECT_TPS,
                      .is_calibrated = true,
                      .neighbours = neighbours_of(&misses, &site, 0, SKIP_NOTHING)};
}

static Interval tps_near_rows(uint32_t clients, const char *workload, double miss) {
    return interval_of(near_rows(clients, workload, miss));
}

static Interval gain_beside_its_row(double simulated, double measured) {
    const Site site = {.design = "patched", .baseline = "plain", .clients = 64};
    Misses misses = {0};
    VEC_PUSH(test_arena(), misses, (Miss){site, exp(simulated), exp(measured), 0});
    return interval_of(
        (Forecast){.subject = SUBJECT_GAIN,
                   .best = {simulated, 0.005},
                   .neighbours = neighbours_of(&misses, &site, simulated, SKIP_NOTHING)});
}

Test(doubt, no_change_is_called_where_the_very_row_found_none) {
    for (int percent = 3; percent <= 30; percent++) {
        cr_expect_lt(gain_beside_its_row(percent / 100.0, 0).low, 0, "at %d", percent);
        cr_expect_gt(gain_beside_its_row(-percent / 100.0, 0).high, 0, "at %d", percent);
        cr_expect_gt(gain_beside_its_row(percent / 100.0, percent / 100.0).low, 0);
    }
}

static double misfit_near_rows(uint32_t clients, const char *workload) {
    const Forecast forecast = near_rows(clients, workload, -1);
    return neighbours_misfit(&forecast.neighbours);
}

Test(doubt, a_bad_row_counts_less_with_distance_and_under_another_load) {
    cr_expect_gt(misfit_near_rows(256, "reads"), 0.8);
    cr_expect_lt(misfit_near_rows(4, "reads"), 0.15);
    cr_expect_lt(misfit_near_rows(256, "writes"), 0.25);
}

Test(doubt, only_a_row_at_the_very_point_spares_the_ensemble) {
    Forecast at_row = near_rows(16, "reads", 0);
    const Forecast between = near_rows(17, "reads", 0);
    cr_expect(rows_pin_down(&at_row, &ERROR) && !rows_pin_down(&between, &ERROR));
    const Sample wild[] = {{-1, 0.01}, {-0.5, 0.01}, {0.5, 0.01}, {1, 0.01}};
    const double without = interval_of(at_row).high;
    at_row.members = members_around(test_arena(), at_row.best, wild, COUNT_OF(wild));
    expect_within(interval_of(at_row).high, without, 0.05, "with members that scatter wildly");
}

Test(doubt, the_error_shrinks_near_a_row_and_grows_away_from_it) {
    const double at_row = tps_near_rows(16, "reads", 0).high;
    const double between = tps_near_rows(32, "reads", 0).high;
    const double beyond = tps_near_rows(5000, "reads", 0).high;
    const double no_rows = interval_of((Forecast){.subject = SUBJECT_TPS}).high;
    expect_within(at_row, DEVIATIONS_95 * ERROR.benchmark_noise, 0.05, "the row's own noise");
    cr_expect(at_row < between && between < beyond && beyond < no_rows);
    cr_expect_gt(tps_near_rows(16, "writes", 0).high, between);
}

Test(doubt, a_bad_row_widens_its_neighbours_towards_itself_and_nothing_else) {
    cr_expect(tps_near_rows(256, "reads", -0.7).low < -0.7);
    cr_expect(tps_near_rows(200, "reads", -0.7).low < -0.7);
    expect_within(tps_near_rows(4, "reads", -0.7).low, tps_near_rows(4, "reads", 0).low, 0.05,
                  "far");
}

Test(doubt, a_rate_that_is_kept_is_in_doubt_only_near_the_limit) {
    const Interval easy =
        interval_of((Forecast){.subject = SUBJECT_TPS, .slack = {0.9, 0.9, true}});
    const Interval hard =
        interval_of((Forecast){.subject = SUBJECT_TPS, .slack = {0.1, 0.1, true}});
    cr_expect(easy.low == 0 && easy.high == 0 && hard.low < -0.2 && hard.high == 0);
}

/* A member's TPS: of the patch or of the baseline, given its flush_time over the best guess. */
typedef double (*MadeUp)(bool patched, double flush, size_t member);

static Prediction made_up(MadeUp tps_of_member, double noise) {
    enum { MEMBERS = 20 };
    write_file("p.yaml", "wrap:\n  Commit: |\n    inner\n    work 1ms\n");
    Plan *plan = NEW(test_arena(), Plan);
    *plan = plan_of(SMALL_MACHINE "designs: [pg18, pg18+./p.yaml]\nclients: 1\n");
    const Ensemble *ensemble = point_ensemble(test_arena(), plan->points.items, MEMBERS);
    const size_t flush = strings_find(&ensemble->keys, "flush_time");
    cr_assert_lt(flush, ensemble->keys.count);
    Prediction prediction = {.plan = plan,
                             .question = QUESTION_GAIN,
                             .error = ERROR,
                             .runs = NEW_ARRAY(test_arena(), Runs, 2),
                             .faults = NEW_ARRAY(test_arena(), const Error *, 2),
                             .unchecked = NEW_ARRAY(test_arena(), Strings, 2)};
    for (size_t design = 0; design < 2; design++) {
        Runs *runs = &prediction.runs[design];
        Job *jobs = NEW_ARRAY(test_arena(), Job, MEMBERS + 1);
        for (size_t i = 0; i <= MEMBERS; i++) {
            const double tps = tps_of_member(
                design == 1, ensemble->members.items[i][flush] / ensemble->members.items[0][flush],
                i);
            jobs[i].result = (Result){.tps = tps,
                                      .tps_low = tps / (1 + noise),
                                      .tps_high = tps * (1 + noise),
                                      .transactions = 1};
            jobs[i].result.events = design;
            VEC_PUSH(test_arena(), *(i == 0 ? &runs->trials : &runs->members), &jobs[i]);
        }
        runs->ensemble = ensemble;
    }
    return prediction;
}

static Gain gain_of(Prediction prediction) {
    VEC_PUSH(test_arena(), prediction.study.rows,
             (StudyRow){.position = 1, .key = "", .gain = gain_at(&prediction, 1)});
    summaries_add(&prediction);
    return prediction.study.rows.items[0].gain;
}

static const char *advice_of(const Prediction *prediction) {
    const Comparison comparison = comparison_at(prediction, 1, METRIC_TPS);
    double shares[DOUBT_COUNT];
    return measurement_advice(test_arena(), &comparison, comparison_doubts(&comparison, shares),
                              "");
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
    const Gain gain = gain_of(prediction);
    cr_expect(gain.verdict == VERDICT_CANNOT_TELL && gain.p_loss == 0.01);
    cr_expect(gain.p_win > 0.35 && gain.p_win <= 0.5, "%g", gain.p_win);
    expect_text(gain.summary, "It cannot hurt and may pay");
    expect_text(gain.summary, "where flush_time is above");
    expect_text(advice_of(&prediction), "measure the baseline's TPS");
}

Test(doubt, no_measurement_is_advised_that_would_not_help) {
    const Prediction prediction = made_up(pays_only_on_fast_disks, 0.002);
    const Gain gain = gain_of(prediction);
    cr_expect(gain.p_win > 0.35 && gain.p_loss > 0.35 && gain.p_win + gain.p_loss <= 1);
    expect_text(gain.summary, "Unknown: it wins");
    expect_text(gain.summary, "where flush_time is below");
    expect_text(advice_of(&prediction), "No single measurement");
}

Test(doubt, a_second_hump_has_its_share_and_no_constant_is_blamed_by_chance) {
    const Prediction prediction = made_up(pays_for_every_fourth, 0.002);
    const Gain gain = gain_of(prediction);
    cr_expect_float_eq(gain.p_win, 0.25, 0.05);
    expect_text(gain.summary, "5 of 20 sets of constants, and no single constant decides");
}

Test(doubt, a_null_result_within_the_models_error_is_called_nothing_in_the_model) {
    const Prediction prediction = made_up(changes_nothing, 0.002);
    PlaceTimes *places = &prediction.runs[1].trials.items[0]->result.places;
    VEC_PUSH(test_arena(), *places, (PlaceTime){"ProcArrayLock", 1});
    VEC_PUSH(test_arena(), prediction.runs[1].touched, "ProcArrayLock");
    const Gain gain = gain_of(prediction);
    cr_expect_eq(gain.verdict, VERDICT_CANNOT_TELL);
    expect_text(gain.summary, "Nothing there in the model");
}

Test(doubt, a_baseline_that_nearly_fills_the_link_is_worth_measuring) {
    const Prediction prediction = made_up(changes_nothing, 0.002);
    prediction.runs[0].trials.items[0]->result.link_use = 0.8;
    expect_text(gain_of(prediction).summary,
                "It cannot hurt and may pay: it depends on the speed of the link");
    expect_text(advice_of(&prediction), "Measure the baseline's TPS there");
}

static double collapses_for_a_few(bool patched, double flush, size_t member) {
    (void)flush;
    return !patched ? 1000 : member % 10 == 1 ? 900 : 1400;
}

Test(doubt, a_clear_gain_that_a_few_members_turn_says_how_many) {
    expect_text(gain_of(made_up(collapses_for_a_few, 0.002)).summary, "it loses with 2 of 20 sets");
}

static double is_only_noise(bool patched, double flush, size_t member) {
    Random random = random_stream(member, patched);
    const gsl_rng generator = random_as_gsl(&random);
    return 1000 / flush * exp(member > 0 ? gsl_ran_gaussian(&generator, 0.1 / DEVIATIONS_95) : 0);
}

Test(doubt, noisy_members_do_not_hide_a_precise_null) {
    const Prediction prediction = made_up(is_only_noise, 0.1);
    for (size_t design = 0; design < 2; design++) {
        Result *result = &prediction.runs[design].trials.items[0]->result;
        result->tps_low = result->tps / 1.005;
        result->tps_high = result->tps * 1.005;
    }
    cr_expect_eq(gain_of(prediction).verdict, VERDICT_NO_DIFFERENCE);
}

Test(doubt, noise_is_not_taken_for_an_unknown_constant) {
    const Prediction precise = made_up(changes_nothing, 0.002);
    expect_text(gain_of(precise).summary, "Nothing there");
    const Prediction noisy = made_up(changes_nothing, 0.1);
    expect_text(gain_of(noisy).summary, "too noisy");
    expect_text(advice_of(&noisy), "finer `precision`");
}

Test(slow_doubt, a_gain_from_added_work_gets_its_reason) {
    Prediction prediction = made_up(changes_nothing, 0.002);
    for (size_t i = 0; i < 2; i++)
        VEC_PUSH(test_arena(), prediction.study.rows, (StudyRow){.design = "any"});
    const Verdict verdicts[] = {VERDICT_NO_DIFFERENCE, VERDICT_FASTER};
    for (size_t i = 0; i < COUNT_OF(verdicts); i++) {
        prediction.study.rows.items[1].gain.verdict = verdicts[i];
        Error error;
        cr_assert(advice_add_for_point(&prediction, 1, &(Runner){.threads = 1}, &error));
        cr_expect_eq(contains(strings_json(test_arena(), &prediction.study.notes), "Less pressure"),
                     i == 1);
    }
}
