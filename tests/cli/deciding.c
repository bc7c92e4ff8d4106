/* The intervals and verdicts that a user gets at the defaults. */
#include <math.h>
#include <stdlib.h>

#include "../support/support.h"

#define CSV " --no-plot --format csv"
#define NOTHING "wrap:\n  Commit: |\n    inner\n    work 1ns\n"

static void expect_verdicts(const char *csv, size_t rows, const char *verdict) {
    cr_assert_eq(csv_rows(csv), rows);
    for (size_t row = 0; row < rows; row++)
        cr_expect_str_eq(csv_text(csv, row, "verdict"), verdict, "%s", csv);
}

Test(long_deciding, a_nanosecond_is_no_difference_on_384_threads_with_any_seed) {
    write_file("nothing.yaml", NOTHING);
    write_file("s.yaml",
               "machine: epyc-9654-2s\ndesigns: [pg18, pg18+./nothing.yaml]\nworkload: "
               "select-only\nprotocol: prepared\nscale: 100\nclients: 384\nensemble: 0\n");
    const char *csv = output_of("pgcontend compare s.yaml --set seed=1,2,3,4,5,6" CSV);
    expect_verdicts(csv, 6, "no difference");
    for (size_t row = 1; row < 6; row++)
        expect_within(csv_number(csv, row, "baseline_tps"), csv_number(csv, 0, "baseline_tps"),
                      0.01, "TPS with another seed");
}

Test(long_deciding, noisy_members_do_not_make_something_of_a_nanosecond) {
    write_file("nothing.yaml", NOTHING);
    write_file("s.yaml", "machine: xeon-8480-2s\ndesigns: [pg18, pg18+./nothing.yaml]\nworkload: "
                         "select-only\nprotocol: prepared\nscale: 1000\nclients: 200\n");
    expect_verdicts(output_of("pgcontend compare s.yaml --set seed=1,2" CSV), 2, "no difference");
}

Test(slow_deciding, one_snapshot_is_nothing_with_one_client_and_a_small_win_with_many) {
    const char *csv =
        output_of("pgcontend compare 2011-haas --set clients=1,32 --set protocol=simple" CSV);
    cr_expect_str_eq(csv_text(csv, 0, "verdict"), "no difference");
    cr_expect_str_eq(csv_text(csv, 1, "verdict"), "faster");
    expect_within(csv_number(csv, 1, "doubt_noise_pct") +
                      csv_number(csv, 1, "doubt_constants_pct") +
                      csv_number(csv, 1, "doubt_model_pct"),
                  100, 0.02, "the shares of doubt");
    cr_expect_geq(csv_number(csv, 1, "benchmark_runs"), 3);
}

/* One table is cheap enough to score here with its ensembles. */
Test(long_deciding, the_shipped_intervals_hold_published_figures_and_decide) {
    const char *csv = output_of("pgcontend validate 2011-deolasee --set max_events=600000" CSV);
    const char *const held[] = {"coverage_pct", "blind_coverage_pct", "blind_gain_coverage_pct",
                                "unseen_coverage_pct", "unseen_gain_coverage_pct"};
    for (size_t i = 0; i < COUNT_OF(held); i++)
        cr_expect_geq(csv_number(csv, 0, held[i]), 80, "%s", held[i]);
    cr_expect_lt(csv_number(csv, 0, "width_pct"), csv_number(csv, 0, "unseen_width_pct") / 3);
    cr_expect_eq(csv_number(csv, 0, "blind_large_found"), csv_number(csv, 0, "blind_large_gains"));
    cr_expect_eq(csv_number(csv, 0, "blind_wrong_signs"), 0);
    cr_expect_eq(
        csv_number(csv, 0, "blind_false_changes") + csv_number(csv, 0, "blind_false_nulls"), 0);
}

/* Constants that saturate a lock's line give a quarter less here, and a loss for the patch. */
Test(long_deciding, every_member_of_a_blind_calibration_explains_the_rows_that_it_saw) {
    const Plan plan =
        plan_of("machine: 2020-rowley\ncalibration: 2020-rowley-blind\ndesigns: pg13\n"
                "workload: select-only\nprotocol: prepared\nscale: 1\nclients: 200\n"
                "precision: 4%\n");
    const Ensemble *ensemble = &plan.points.items[0].machine->calibration->ensemble;
    cr_expect_gt(ensemble->members.count, 10);
    VEC_EACH (const double *const, member, ensemble->members) {
        Point point = plan.points.items[0];
        point.config = point_config_with(&point, &plan.scenario->params, &ensemble->keys, *member);
        expect_within(run_point(&point).result.tps, 3139649, 0.16, "four tolerances");
    }
}

#define EIGHT_THREADS "machine: {extends: generic, cores_per_socket: 4, threads_per_core: 2}\n"

static double reach(const char *csv, size_t row) {
    const double tps = csv_number(csv, row, "tps");
    return fmax(csv_number(csv, row, "tps_high") / tps - 1,
                1 - csv_number(csv, row, "tps_low") / tps);
}

Test(long_deciding, a_tps_is_wide_before_a_calibration_and_narrow_at_its_rows) {
    write_file("t.csv", "design,clients,tps\npg17,1,15000\npg17,4,45000\npg17,16,88000\n");
    write_file("s.yaml", EIGHT_THREADS "workload: select-only\nobserved: t.csv\n");
    const char *before = output_of("pgcontend run s.yaml" CSV);
    const char *after = output_of(
        "pgcontend calibrate s.yaml --quick -o f.yaml > fit.txt && pgcontend run f.yaml" CSV);
    for (size_t row = 0; row < 3; row++)
        cr_expect(reach(before, row) > 0.25 && reach(after, row) < 0.08, "%s%s", before, after);
}

Test(deciding, a_series_has_the_wide_interval_too_and_keeps_it_in_the_database) {
    write_file("s.yaml",
               EIGHT_THREADS "designs: pg17\nworkload: select-only\nclients: 4\nduration: "
                             "20s\nwindow: 10s\nprecision: 10%\nensemble: 2\n");
    const char *csv = output_of("pgcontend run s.yaml" CSV);
    cr_expect_gt(reach(csv, 1), 0.25);
    cr_expect_lt(reach(output_of("pgcontend run s.yaml --set rate=2000" CSV), 1), 0.05,
                 "a rate is kept");
    const char *stored = output_of("sqlite3 pgcontend.db 'SELECT max(high) FROM slice_intervals'");
    expect_within(strtod(stored, NULL),
                  fmax(csv_number(csv, 0, "tps_high"), csv_number(csv, 1, "tps_high")), 0.001,
                  "the stored interval");
}

Test(long_deciding, two_releases_show_their_modelled_gain_and_their_private_work_apart) {
    write_file("s.yaml", EIGHT_THREADS "designs: [pg13, pg14]\nworkload: select-only\nclients: "
                                       "1\nprecision: 4%\nensemble: 2\n");
    const char *unseen = output_of("pgcontend compare s.yaml" CSV " | sed 's/\"[^\"]*\"//g'");
    cr_expect_str_eq(csv_text(unseen, 0, "verdict"), "cannot tell");
    cr_expect_str_eq(csv_text(unseen, 0, "private_pct"), "");
    cr_expect_gt(csv_number(unseen, 0, "modelled_low"), csv_number(unseen, 0, "gain_low") + 4);
    const char *known = output_of("pgcontend compare s.yaml --set release_factor.pg14=0.5" CSV
                                  " | sed 's/\"[^\"]*\"//g'");
    cr_expect_gt(csv_number(known, 0, "private_pct"), 10);
    expect_within(100 + csv_number(known, 0, "modelled_pct"),
                  100 + csv_number(unseen, 0, "modelled_pct"), 0.02, "the modelled gain");
}

/*
 * The real machine is the simulator with constants drawn from the preset's ranges, so the truth is
 * known at every point. A calibration sees three rows of its baseline.
 */
Test(long_deciding, intervals_hold_the_truth_of_synthetic_machines) {
    enum { MACHINES = 4 };
    const char *load = "machine: {extends: generic, sockets: 2, cores_per_socket: 2}\nworkload: "
                       "select-only\nidle: 2000\nprecision: 2%\n";
    write_file(
        "s.yaml",
        formatted("%sdesigns: [pg13, pg13+pgxact-split]\nclients: [1, 2, 4, 8, 16]\n", load));
    write_file("fit.yaml", formatted("%sobserved: t.csv\nensemble: 8\n", load));
    const Plan plan = plan_of(read_file("s.yaml"));
    const Ensemble *draws = point_ensemble(test_arena(), plan.points.items, MACHINES);
    int held = 0;
    int figures = 0;
    double widths = 0;
    for (size_t machine = 1; machine <= MACHINES; machine++) {
        double truth[10];
        for (size_t i = 0; i < COUNT_OF(truth); i++) {
            Point point = plan.points.items[i];
            point.config = point_config_with(&point, &plan.scenario->params, &draws->keys,
                                             draws->members.items[machine]);
            point.config.control.seed = 1000;
            truth[i] = run_point(&point).result.tps;
        }
        write_file("t.csv",
                   formatted("design,clients,tps\npg13,1,%.0f\npg13,4,%.0f\npg13,16,%.0f\n",
                             truth[0], truth[4], truth[8]));
        output_of("pgcontend calibrate fit.yaml --quick -o f.yaml");
        const char *set = " f.yaml --set clients=2,8 --set designs=pg13";
        const char *tps = output_of(formatted("pgcontend run%s" CSV, set));
        const char *gains = output_of(formatted("pgcontend compare%s,pg13+pgxact-split" CSV, set));
        for (size_t row = 0; row < 2; row++, figures += 2) {
            const double *pair = &truth[2 + 4 * row];
            const double gain = 100 * (pair[1] / pair[0] - 1);
            held += csv_number(tps, row, "tps_low") <= pair[0] &&
                    pair[0] <= csv_number(tps, row, "tps_high");
            held += csv_number(gains, row, "gain_low") <= gain &&
                    gain <= csv_number(gains, row, "gain_high");
            widths += reach(tps, row);
        }
    }
    cr_expect_geq(held, figures - 2);
    cr_expect_lt(widths / (2 * MACHINES), 0.25, "and not by being wide");
}
