/* The joint fit and `measure`, on tests of bare hardware, which are quick to simulate. */
#include "../support/support.h"

#define LEARN "pgcontend learn hardware-graviton2 --quick --format csv "

Test(long_learning, shards_and_a_second_run_give_the_same_fit) {
    const char *whole = output_of(LEARN "-o whole");
    expect_text(whole, "family,arm,line_occupancy");
    cr_expect_str_eq(output_of(LEARN "-o again"), whole);
    const Shell first = shell(LEARN "-o parts --db parts.db --shard 1/2");
    expect_text(first.err, "The fit is not finished");
    /* Shards that take turns on one database need no merging. */
    output_of("for i in $(seq 40); do " LEARN "-o parts --db parts.db --shard $((i % 2 + 1))/2 "
              "2>&1 | grep -q 'not finished' || break; done");
    cr_expect_str_eq(read_file("parts/learned.yaml"), read_file("whole/learned.yaml"));
    cr_expect_str_eq(read_file("parts/hardware-graviton2-fitted.yaml"),
                     read_file("whole/hardware-graviton2-fitted.yaml"));
}

#define BARE "machine: {extends: generic, cores_per_socket: 4}\ndesigns: pg18\natomic_time: 10ns\n"

Test(learning, one_thread_is_bound_by_its_atomics_and_its_hold) {
    expect_within(tps_of(BARE "hardware_test: atomic-add\nclients: 1\n"), 1e8, 0.01, "adds");
    expect_within(tps_of(BARE "hardware_test: up-down\nhold_time: 980ns\nclients: 1\n"), 1e6, 0.02,
                  "pins");
}

#define EXACT_LINES                                                                                \
    "machine: {extends: generic, cores_per_socket: 64}\ndesigns: pg18\natomic_time: 10ns\n"        \
    "near_transfer: 50ns\ntransfer_factor: 1\nline_retention: 0\nline_occupancy: 0.4\n"

/* An add holds the line for 0.4 of a transfer and for its own 10 ns. */
Test(learning, each_waiter_makes_a_hot_line_slower_by_line_crowding) {
    const char *add = EXACT_LINES "hardware_test: atomic-add\nclients: 64\nline_crowding: %s\n";
    expect_within(1e9 / tps_of(formatted(add, "0")), 30, 0.01, "ns with no crowding");
    /* The waiters are counted as the wait over a transfer's hold, which leaves the atomics out. */
    const double crowded = 1e9 / tps_of(formatted(add, "0.1ns"));
    expect_within(crowded, 30 + 0.1 * 62 * crowded / (crowded - 10), 0.02, "ns with it");
}

/* One of four threads wrote the line last, so three operations in four miss. */
Test(learning, threads_on_many_lines_miss_but_do_not_queue) {
    expect_within(tps_of(EXACT_LINES "hardware_test: atomic-add\ntest_lines: 4096\nclients: 4\n"),
                  4 * 1e9 / (10 + 0.75 * 50), 0.02, "adds");
}

/* A thread takes its own half back in one transfer, and misses on the other's 50 lines in turn. */
Test(learning, a_scan_with_no_window_pays_for_each_line_that_another_wrote) {
    expect_within(1e6 /
                      tps_of(EXACT_LINES
                             "hardware_test: scan\ntest_lines: 100\nhold_time: 20us\nclients: 1\n"),
                  20, 0.04, "us alone");
    const char *two =
        EXACT_LINES "hardware_test: scan\ntest_lines: 100\nclients: 2\nscan_window: %s\n";
    const double serial = 2e9 / tps_of(formatted(two, "0"));
    expect_within(serial, 50 + 50 * 50, 0.1, "ns for each of two");
    cr_expect_lt(2e9 / tps_of(formatted(two, "45ns")), serial / 3, "ten misses overlap");
}

Test(long_learning, measured_rows_go_into_a_calibration_but_not_into_the_answer) {
    output_of(
        "pgcontend measure --quick -o host.csv && grep -v '^[a-z-]*,[0-9]*,[0-9]*ns,[^1]' host.csv "
        "| grep -v 'ns,1[0-9]' > one.csv");
    expect_text(read_file("one.csv"), "up-down,1,2000ns,1,");
    write_file("runs.csv", "clients,tps\n1,20000\n");
    write_file("s.yaml", "machine: {extends: generic, cores_per_socket: 2}\ndesigns: pg18\n"
                         "workload: select-only\nobserved: [runs.csv, one.csv]\nensemble: 2\n");
    expect_text(output_of("pgcontend calibrate s.yaml --quick -o fit.yaml"), "on 7 rows");
    const char *csv = output_of("pgcontend run fit.yaml --no-plot --format csv");
    cr_expect(!contains(csv, "atomic-add"));
    expect_within(csv_number(csv, 0, "tps"), 20000, 0.06, "the server's row");
}

Test(learning, a_machine_that_was_left_out_can_be_asked_about) {
    const Shell run = shell("pgcontend run 2020-rowley --set calibration=2020-rowley-unseen --set "
                            "clients=1 --set ensemble=0 --no-plot --format csv");
    cr_expect_eq(run.status, 0, "%s", run.err);
    expect_text(run.err, "learned from other machines alone");
}
