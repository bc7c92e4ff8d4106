#include "../support/support.h"

#define SAMPLES "$PGCONTEND_SOURCE/tests/samples/pgbench/"
#define MACHINES "$PGCONTEND_SOURCE/tests/samples/machines/"

Test(importing, takes_the_trustworthy_tps_line_of_each_version) {
    const char *csv = output_of("pgcontend import pgbench --design pg96 " SAMPLES
                                "9.6-select.txt " SAMPLES "18-weighted.txt");
    cr_assert_eq(csv_rows(csv), 2);
    expect_text(csv, "pg96,select-only,prepared,1,4,2,84678.034895,,1");
    expect_text(csv, "pg96,select-only@8+simple-update@1+svpnt.sql@1,simple,1,2,1,3291.043425,,1");
    write_file("t.csv", csv);
    write_file("svpnt.sql", "SAVEPOINT s;");
    cr_expect_eq(plan_of("machine: generic\nobserved: t.csv\n")
                     .points.items[1]
                     .config.groups.items[0]
                     .mix.count,
                 3);
}

Test(importing, repeats_give_a_median_and_an_aborted_run_is_left_out) {
    const Shell import = shell("pgcontend import pgbench " SAMPLES "13-loop-with-abort.txt");
    expect_text(import.out, "svpnt.sql,simple,1,1,1,5783.101587,23.8,2");
    cr_expect_eq(csv_rows(import.out), 1);
    expect_text(import.err, "13-loop-with-abort.txt:13: the run of abort.sql with 1 clients is "
                            "left out: it was aborted");
    expect_text(import.err, "does not tell synchronous_commit, idle connections");
}

Test(importing, a_quoted_second_copy_counts_once) {
    const Shell import = shell("(cat " SAMPLES "9.6-select.txt; sed 's/^/> > /; s/$/\\r/' " SAMPLES
                               "9.6-select.txt) | pgcontend import pgbench -");
    cr_expect_str_eq(csv_text(import.out, 0, "runs"), "1");
    expect_text(import.err, "a second copy");
}

Test(importing, what_holds_no_usable_run_is_refused_with_a_hint) {
    const char *const cases[][2] = {
        {"cat " SAMPLES "14-empty.txt", "it processed no transaction"},
        {"cat " SAMPLES "18-reconnecting.txt", "connection churn"},
        {"echo 0 199 2241 0 1175850568 995598", "a log of pgbench -l"},
        {"echo NOTPM results: 46512.66", "NOTPM is DBT-2's figure"},
        {"echo 'a08 tps = 3351.05 (including connections establishing)'", "without their reports"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Shell import = shell(formatted("%s | pgcontend import pgbench -", cases[i][0]));
        cr_expect_eq(import.status, 2);
        expect_text(import.err, cases[i][1]);
    }
}

static MachineSpec imported(const char *arguments) {
    write_file("m.yaml", output_of(formatted("pgcontend import machine %s", arguments)));
    return plan_of("machine: m.yaml\ndesigns: pg18\n").points.items[0].config.machine;
}

Test(importing, lscpu_of_old_and_new) {
    const char *topology = "CPU(s): 64\nThread(s) per core: 2\nCore(s) per socket: 16\nSocket(s): "
                           "2\nCPU max MHz: 3400.0000\n";
    write_file("new.txt", formatted("%sCaches (sum of all):\n  L2:   16 MiB (32 instances)\n  L3:  "
                                    " 128 MiB (8 instances)\n",
                                    topology));
    write_file("old.txt", formatted("%sL2 cache: 512K\nL3 cache: 16384K\n", topology));
    const MachineSpec old = imported("old.txt");
    expect_text(read_file("m.yaml"), "cores_per_l3: {value: 16, basis: assumed");
    const MachineSpec new = imported("new.txt");
    cr_expect(spec_cpus(&new) == 64 && new.sockets == 2 && new.cores_per_l3 == 4 &&
              new.turbo_clock == 3.4);
    cr_expect(new.l2_size == 512 << 10 && old.l2_size == new.l2_size &&new.l3_size == 16 << 20 &&
              old.l3_size == new.l3_size);
}

/* Two sockets of two L3 groups of four cores, with two threads each. */
static const char *matrix_text(bool siblings_side_by_side) {
    Text matrix = text_new(test_arena());
    for (int row = 0; row < 32; row++) {
        for (int column = 0; column < row; column++) {
            const int apart =
                siblings_side_by_side ? (row / 2) ^ (column / 2) : (row % 16) ^ (column % 16);
            const int latency = apart == 0 ? 7 : apart < 4 ? 25 : apart < 8 ? 100 : 200;
            text_add(&matrix, "%d,", latency + (apart > 0 && (row + column) % 5 == 0));
        }
        text_add(&matrix, "\r\n");
    }
    return matrix.bytes;
}

Test(importing, a_matrix_gives_its_levels_however_the_cpus_are_numbered) {
    for (int side_by_side = 0; side_by_side <= 1; side_by_side++) {
        const MachineSpec spec = imported(write_file("matrix.csv", matrix_text(side_by_side)));
        cr_expect(spec.sockets == 2 && spec.cores_per_socket == 8 && spec.threads_per_core == 2 &&
                  spec.cores_per_l3 == 4);
        cr_expect(spec.near_transfer == 25 * NANOSECOND && spec.far_transfer == 100 * NANOSECOND &&
                  spec.socket_transfer == 200 * NANOSECOND);
    }
}

Test(importing, this_host_and_hwloc_xml) {
    const MachineSpec host = imported("");
    cr_expect_geq(spec_cpus(&host), 1);
    const MachineSpec xml = imported(MACHINES "two-packages.xml");
    cr_expect(xml.sockets == 2 && xml.cores_per_socket == 2 && xml.threads_per_core == 2);
    cr_expect_eq(
        shell("echo '<topology><object' > bad.xml; pgcontend import machine bad.xml").status, 2);
}
