#include <math.h>

#include "../support/support.h"
#include "run/version.h"

#define LOAD                                                                                       \
    "machine: {extends: generic, cores_per_socket: 2}\ndesigns: [pg13, pg14]\nworkload: "          \
    "select-only\nobserved: t.csv\nensemble: 8\n"

static double width(const char *csv, size_t row) {
    return log(csv_number(csv, row, "tps_high") / csv_number(csv, row, "tps_low"));
}

Test(long_calibrating, one_row_is_enough_and_the_file_serves_from_anywhere) {
    write_file("t.csv", "clients,tps\n2,31000\n");
    write_file("s.yaml", LOAD);
    expect_text(output_of("pgcontend run s.yaml --no-plot"), "was not fitted");
    const Shell fit = shell("mkdir out && pgcontend calibrate s.yaml --quick -o out/fit.yaml");
    expect_text(fit.out, "The data cannot pin down");
    expect_text(fit.err, "round 1:");
    expect_text(read_file("out/fit.yaml"), formatted("model: %s\n", MODEL_REVISION));
    expect_text(read_file("out/fit.yaml"), "machine_digest: ");
    const char *csv = output_of("cd out && pgcontend run fit.yaml --no-plot --format csv");
    expect_within(csv_number(csv, 0, "tps"), 31000, 0.06, "the fitted TPS");
    cr_expect_str_eq(csv_text(csv, 0, "basis"), "calibration");
    write_file("other.yaml",
               "machine: out/fit.yaml\ndesigns: pg13\nworkload: select-only\nclients: [2, 64]\n");
    const char *other = output_of("pgcontend run other.yaml --no-plot --format csv");
    cr_expect_eq(csv_number(other, 0, "tps"), csv_number(csv, 0, "tps"));
    expect_text(other, "calibration, extrapolated in clients");
    cr_expect_gt(width(other, 1), 3 * width(other, 0),
                 "far from the one row, the interval is wide");
}

Test(long_calibrating, no_row_of_another_design_can_influence_a_blind_fit) {
    write_file("s.yaml", LOAD);
    write_file("t.csv", "clients,pg13,pg14\n1,20000,20000\n8,70000,71000\n");
    output_of("pgcontend calibrate s.yaml --quick --on pg13 -o a.yaml --parallel 1");
    write_file("t.csv", "clients,pg14,pg13\n1,5,20000\n8,900000,70000\n16,7,-\n");
    output_of("pgcontend calibrate s.yaml --quick --on pg13 -o b.yaml --parallel 3");
    cr_expect_str_eq(read_file("a.yaml"), read_file("b.yaml"));
}

#define WRITTEN_CALIBRATION                                                                        \
    "machine: {extends: generic, cores_per_socket: 2}\ndesigns: [pg13, pg14]\nworkload: "          \
    "select-only\nclients: 8\nidle: 10000\ncalibration:\n  machine: generic cores_per_socket=2\n " \
    " "                                                                                            \
    "rows: 3\n  misfit: 2.0%%\n%s  fitted: "                                                       \
    "[user_factor]\n  constants: [user_factor]\n  ensemble: [[2], [1.9], [2.1]]\n"

Test(slow_calibrating, an_earlier_calibration_runs_and_names_what_it_lacks) {
    write_file("s.yaml", formatted(WRITTEN_CALIBRATION, ""));
    const Shell run = shell("pgcontend run s.yaml --no-plot --format csv --set scan_factor=1");
    cr_expect_str_eq(csv_text(run.out, 0, "basis"), "calibration");
    expect_text(run.err, "was made without page_size, transfer_factor");
    cr_expect(!contains(run.err, "scan_factor"), "a constant that is set is not missing");
}

Test(long_calibrating, a_poorly_fitted_gain_takes_a_verdict_away_only_near_itself) {
    const char *command = "pgcontend compare s.yaml --no-plot --format csv --set precision=4% "
                          "--set designs=pg13,pg13+pgxact-split --set idle=10000";
    const char *miss =
        "  model: " MODEL_REVISION "\n  misses:\n    - {design: pg13+pgxact-split, "
        "over: pg13, clients: 8, idle: 10000, simulated: 2, observed: 0.9, load: {workload: %s}}\n";
    write_file("s.yaml", formatted(WRITTEN_CALIBRATION, formatted(miss, "select-only")));
    const Shell near = shell(command);
    cr_expect_str_eq(csv_text(near.out, 0, "verdict"), "cannot tell");
    expect_text(near.err, "The fit fails on select-only at 8 clients");
    write_file("s.yaml",
               formatted(WRITTEN_CALIBRATION,
                         formatted(miss, "tpcb-like, protocol: prepared, scale: 100, fsync: off")));
    cr_expect_str_eq(csv_text(output_of(command), 0, "verdict"), "faster");
}

static double gain(const char *csv, size_t row) {
    return csv_number(csv, row, "gain_pct");
}

Test(long_published, one_snapshot_gains_more_with_many_clients) {
    const char *csv = output_of("pgcontend compare 2011-haas --set ensemble=0 --set "
                                "protocol=simple --set clients=1,8,32,80 --no-plot --format csv");
    cr_expect(gain(csv, 2) > gain(csv, 0) + 2 && gain(csv, 2) > gain(csv, 1) + 2 &&
                  gain(csv, 3) > gain(csv, 0) + 2 && gain(csv, 3) > gain(csv, 1) + 2,
              "%s", csv);
}

Test(long_published, the_shared_cache_gains_on_eight_sockets_past_64_readers) {
    const char *reads = output_of("pgcontend compare 2017-snapshot-cache --set ensemble=0 --set "
                                  "clients=32,256 --set precision=3% --no-plot --format csv");
    const char *writes =
        output_of("pgcontend compare 2017-cy --set ensemble=0 --set workload=simple-update --set "
                  "clients=128 --set max_events=2000000 --no-plot --format csv");
    cr_expect(gain(reads, 1) > 3 * gain(reads, 0) && gain(reads, 1) > 3 * gain(reads, 3) &&
                  gain(reads, 1) > 2 * gain(writes, 0),
              "%s%s", reads, writes);
}

Test(long_published, padding_gains_on_eight_sockets_by_spreading_over_homes) {
    const char *csv = output_of("pgcontend compare 2017-sharma --set ensemble=0 --set clients=256 "
                                "--set page_size=4kB,2MB --no-plot --format csv");
    cr_expect(gain(csv, 0) > 50 && gain(csv, 1) < 10, "%s", csv);
}

Test(long_published, inserts_decline_with_the_clients_because_waiters_walk_a_queue) {
    const char *command = "pgcontend run 2016-digoal --set designs=pg96 --set clients=64,256 --set "
                          "ensemble=0 --set max_events=3000000 --no-plot --format csv";
    const char *fitted = output_of(command);
    const char *free_walks = output_of(formatted("%s --set cost.follow_link=0", command));
    cr_expect_lt(csv_number(fitted, 1, "tps"), 0.8 * csv_number(fitted, 0, "tps"));
    cr_expect_gt(csv_number(free_walks, 1, "tps"), 1.25 * csv_number(fitted, 1, "tps"));
}

Test(long_published, pins_under_a_spinlock_collapse_on_four_sockets_and_atomic_ones_do_not) {
    const char *csv = output_of("pgcontend compare 2016-korotkov --set ensemble=0 --set "
                                "clients=30,200 --set precision=4% --no-plot --format csv");
    cr_expect(gain(csv, 0) < 15 && gain(csv, 1) > 200, "%s", csv);
}

Test(long_published, one_branch_collapses_because_snapshots_are_searched) {
    const char *command =
        "pgcontend run 2016-digoal-tpcb --set designs=pg95 --set scale=1 --set clients=32,256 "
        "--set ensemble=0 --set max_events=3000000 --no-plot --format csv";
    const char *fitted = output_of(command);
    const char *free_search = output_of(formatted("%s --set cost.search_entry=0", command));
    cr_expect_lt(csv_number(fitted, 1, "tps"), 0.4 * csv_number(fitted, 0, "tps"));
    cr_expect_gt(csv_number(free_search, 1, "tps"), 2 * csv_number(fitted, 1, "tps"));
}

/* Rows with lasting connections say that the kernel is as the preset has it. */
Test(long_calibrating, dear_logins_are_fitted_without_slowing_lasting_connections) {
    write_file("s.yaml",
               "machine: {extends: generic, cores_per_socket: 2}\ndesigns: pg18\nworkload: "
               "select-only\nclients: 2\nreconnect: [off, on]\nensemble: 0\n");
    const char *run = "pgcontend run %s --no-plot --format csv";
    const char *preset = output_of(formatted(run, "s.yaml"));
    const double wanted[] = {csv_number(preset, 0, "tps"), csv_number(preset, 1, "tps") / 2};
    write_file("t.csv",
               formatted("reconnect,clients,tps\noff,2,%.0f\non,2,%.0f\n", wanted[0], wanted[1]));
    output_of("echo 'observed: t.csv' >> s.yaml && pgcontend calibrate s.yaml --quick -o fit.yaml");
    const char *fitted = output_of(formatted(run, "fit.yaml"));
    for (size_t row = 0; row < COUNT_OF(wanted); row++)
        expect_within(csv_number(fitted, row, "tps"), wanted[row], 0.08, "the fitted TPS");
}

/* One client has one TPS on both hosts. On the second, its CPUs idle for most of the time. */
Test(long_calibrating, cpu_time_tells_a_slow_kernel_from_slow_wake_ups) {
    write_file("s.yaml", "machine: {extends: epyc-7763-2s-guest, sockets: 1, cores_per_socket: 8, "
                         "threads_per_core: 1}\ndesigns: pg18\nworkload: select-only\nprotocol: "
                         "prepared\nobserved: t.csv\nensemble: 2\n");
    const double microseconds[] = {56, 30};
    for (size_t i = 0; i < COUNT_OF(microseconds); i++) {
        write_file("t.csv",
                   formatted("clients,tps,cpu_us_per_txn\n1,16000,%.0f\n", microseconds[i]));
        output_of("rm -f fit.yaml && pgcontend calibrate s.yaml --quick -o fit.yaml");
        const char *full = output_of(
            "pgcontend run fit.yaml --set clients=16 --set ensemble=0 --no-plot --format csv");
        expect_within(csv_number(full, 0, "tps"), 8e6 / microseconds[i], 0.25, "TPS of eight CPUs");
    }
}

Test(slow_calibrating, validate_fails_if_a_score_has_worsened) {
    const char *command = "pgcontend validate 2020-freund-idle --quick --no-plot";
    output_of(formatted("%s --format csv > scores.csv && %s --check scores.csv", command, command));
    const Shell worse = shell(formatted("%s --check scores.csv --set scan_factor=4", command));
    cr_expect_eq(worse.status, 1);
    expect_text(worse.err, "fitted_error_pct of 2020-freund-idle has worsened");
}

#define COARSE_SCORES                                                                              \
    "pgcontend validate 2011-haas --quick --no-plot --set max_events=20000 --set clients=8,32"

Test(slow_calibrating, validate_refuses_a_file_that_lacks_a_score) {
    output_of(COARSE_SCORES " --format csv > new.csv && cut -d, -f1-18 new.csv > old.csv");
    expect_text(shell(COARSE_SCORES " --check old.csv").err,
                "the column blind_false_wins is missing");
    const Shell empty =
        shell("sed '2s/,[^,]*/,/' new.csv > empty.csv && " COARSE_SCORES " --check empty.csv");
    cr_expect_neq(empty.status, 0);
    expect_text(empty.err, "fitted_error_pct of 2011-haas is empty");
}

Test(slow_calibrating, a_calibration_from_another_model_version_says_so) {
    const char *run =
        "pgcontend run s.yaml --no-plot --set ensemble=0 --set max_events=20000 --format csv";
    write_file("s.yaml", formatted(WRITTEN_CALIBRATION, ""));
    expect_text(shell(run).err, "does not say which version of the model");
    write_file("s.yaml", formatted(WRITTEN_CALIBRATION, "  model: 17\n"));
    expect_text(shell(run).err, "was fitted with version 17 of the model");
    write_file("s.yaml",
               formatted(WRITTEN_CALIBRATION, formatted("  model: %s\n", MODEL_REVISION)));
    const Shell current = shell(run);
    cr_expect(current.status == 0 && !contains(current.err, "version"), "%s", current.err);
}

/*
 * Nothing else notices a forgotten raise. The constants are a stored calibration's or given, so a
 * new fit changes nothing here, and each tolerance is over twice what five seeds differ from their
 * mean.
 */
Test(slow_calibrating, the_model_revision_is_raised_when_the_tps_moves) {
    static const char RECORDED_REVISION[] = "4";
    static const struct {
        double tps;
        double tolerance;
    } RECORDED[] = {{37690, 0.005}, {37650, 0.005}, {848300, 0.015}, {893400, 0.015},
                    {5243, 0.005},  {5359, 0.005},  {109200, 0.04},  {116300, 0.04}};
    output_of("cp \"$PGCONTEND_SOURCE\"/tests/fixtures/2787c2a/calibrated.yaml .");
    write_file("s.yaml", "machine: {extends: calibrated.yaml, sockets: 2, cores_per_socket: 16}\n"
                         "designs: [pg13, pg18]\nworkload: [select-only, tpcb-like]\n"
                         "clients: [1, 32]\nprotocol: prepared\nscale: 100\n"
                         "synchronous_commit: off\nensemble: 0\nmax_events: 150000\n"
                         "before_sleep: 2.6us\nline_crowding: 0.13ns\n");
    const char *csv = output_of("pgcontend run s.yaml --no-plot --format csv");
    cr_assert_str_eq(MODEL_REVISION, RECORDED_REVISION, "record the new revision here:\n%s", csv);
    for (size_t row = 0; row < COUNT_OF(RECORDED); row++)
        expect_within(csv_number(csv, row, "tps"), RECORDED[row].tps, RECORDED[row].tolerance,
                      formatted("raise MODEL_REVISION, since the TPS of row %zu", row));
}
