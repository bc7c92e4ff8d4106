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

Test(long_learning, measured_rows_go_into_a_calibration_but_not_into_the_answer) {
    output_of("pgcontend measure --quick -o host.csv && grep -v '^[a-z-]*,[0-9]*ns,[^1]' host.csv "
              "| grep -v 'ns,1[0-9]' > one.csv");
    expect_text(read_file("one.csv"), "up-down,2000ns,1,");
    write_file("runs.csv", "clients,tps\n1,20000\n");
    write_file("s.yaml", "machine: {extends: generic, cores_per_socket: 2}\ndesigns: pg18\n"
                         "workload: select-only\nobserved: [runs.csv, one.csv]\nensemble: 2\n");
    expect_text(output_of("pgcontend calibrate s.yaml --quick -o fit.yaml"), "on 5 rows");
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
