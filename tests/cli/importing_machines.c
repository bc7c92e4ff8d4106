#include "../support/support.h"

#define MACHINES "$PGCONTEND_SOURCE/tests/samples/machines/"

static MachineSpec imported(const char *arguments) {
    write_file("m.yaml", output_of(formatted("pgcontend import machine %s", arguments)));
    return plan_of("machine: m.yaml\ndesigns: pg18\n").points.items[0].config.machine;
}

Test(importing_machines, lscpu_of_old_and_new) {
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

Test(importing_machines, a_matrix_gives_its_levels_however_the_cpus_are_numbered) {
    for (int side_by_side = 0; side_by_side <= 1; side_by_side++) {
        const MachineSpec spec = imported(write_file("matrix.csv", matrix_text(side_by_side)));
        cr_expect(spec.sockets == 2 && spec.cores_per_socket == 8 && spec.threads_per_core == 2 &&
                  spec.cores_per_l3 == 4);
        cr_expect(spec.near_transfer == 25 * NANOSECOND && spec.far_transfer == 100 * NANOSECOND &&
                  spec.socket_transfer == 200 * NANOSECOND);
    }
}

Test(importing_machines, a_matrix_may_have_a_title_but_no_damaged_row) {
    write_file("matrix.csv", formatted("Measured on 3 May\nsep=,\n%s", matrix_text(true)));
    cr_expect_eq(imported("matrix.csv").sockets, 2);
    expect_text(shell("sed '$s/^20./n.a./' matrix.csv | pgcontend import machine -").err,
                ":34: expected 31 latencies");
}

Test(importing_machines, this_host_and_hwloc_xml) {
    const MachineSpec host = imported("");
    cr_expect_geq(spec_cpus(&host), 1);
    const MachineSpec xml = imported(MACHINES "two-packages.xml");
    cr_expect(xml.sockets == 2 && xml.cores_per_socket == 2 && xml.threads_per_core == 2);
    cr_expect_eq(
        shell("echo '<topology><object' > bad.xml; pgcontend import machine bad.xml").status, 2);
}

static void expect_shape(MachineSpec spec, uint32_t sockets, uint32_t cores, uint32_t threads) {
    cr_expect(spec.sockets == sockets && spec.cores_per_socket == cores &&
                  spec.threads_per_core == threads,
              "%u x %u x %u", spec.sockets, spec.cores_per_socket, spec.threads_per_core);
}

static MachineSpec from_lscpu(int sockets, int cores, const char *more) {
    return imported(write_file(
        "lscpu.txt", formatted("Thread(s) per core: 1\nCore(s) per socket: %d\nSocket(s): %d\n%s\n",
                               cores, sockets, more)));
}

Test(importing_machines, offline_cpus_do_not_count) {
    expect_shape(imported(MACHINES "smt-off.txt"), 2, 24, 1);
    expect_shape(from_lscpu(1, 4, "CPU(s): 8\nOn-line CPU(s) list: 0,2,4,6"), 1, 4, 1);
    expect_shape(from_lscpu(2, 8, "CPU(s): 16\nOn-line CPU(s) list: 0-3"), 2, 8, 1);
    expect_text(read_file("m.yaml"), "only 4 of the 16 CPUs are online");
}

Test(importing_machines, invented_sockets_give_way_to_numa_nodes_and_are_not_measured) {
    expect_shape(imported(MACHINES "false-sockets.txt"), 1, 64, 1);
    expect_text(read_file("m.yaml"), "sockets: {value: 1, basis: assumed");
    const MachineSpec guest =
        from_lscpu(32, 1, "NUMA node(s): 2\nHypervisor vendor: KVM\nL3: 512 MiB (32 instances)");
    expect_shape(guest, 2, 16, 1);
    cr_expect(guest.cores_per_l3 == 16 && guest.l3_size == 16 << 20);
    expect_text(read_file("m.yaml"), "sockets: {value: 2, basis: assumed");
    expect_shape(from_lscpu(4, 2, "NUMA node(s): 1\nHypervisor vendor: VMware"), 1, 8, 1);
    /* Firmware can interleave the memory of real sockets into one node. */
    expect_shape(from_lscpu(2, 8, "NUMA node(s): 1"), 2, 8, 1);
    expect_text(read_file("m.yaml"), "sockets: {value: 2, basis: measured");
}

Test(importing_machines, numa_nodes_within_a_socket_are_named) {
    expect_shape(from_lscpu(2, 8, "NUMA node(s): 5\nNUMA node4 CPU(s):"), 2, 8, 1);
    expect_text(read_file("m.yaml"), "4 NUMA nodes in 2 sockets");
}

Test(slow_importing_machines, a_family_gives_what_lscpu_does_not) {
    cr_expect_eq(imported(MACHINES "power-line.txt").line_size, 128);
    cr_expect_eq(imported(MACHINES "amd-l3.txt").cores_per_l3, 8);
    expect_text(read_file("m.yaml"), "cores_per_l3: {value: 8, basis: assumed");
    cr_expect_eq(from_lscpu(2, 24, "Model name: AMD EPYC 7451\nL3 cache: 8192K").cores_per_l3, 3);
    const MachineSpec rome = from_lscpu(2, 64, "Model name: AMD EPYC 7742\nL3 cache: 512 MiB");
    cr_expect(rome.cores_per_l3 == 4 && rome.l3_size == 16 << 20);
    const MachineSpec milan = from_lscpu(1, 32, "Model name: AMD EPYC 7543\nL3 cache: 256 MiB");
    cr_expect(milan.cores_per_l3 == 4 && milan.l3_size == 32 << 20);
}

Test(importing_machines, two_machines_are_not_made_into_one) {
    expect_text(
        shell("pgcontend import machine " MACHINES "smt-off.txt " MACHINES "amd-l3.txt").err,
        "import one machine at a time");
    expect_text(
        shell("cat " MACHINES "smt-off.txt " MACHINES "amd-l3.txt | pgcontend import machine -")
            .err,
        "import one machine at a time");
}

Test(importing_machines, trimmed_xml_is_refused) {
    output_of("sed -E '/Core/s/ complete_cpuset=\"[^\"]*\"//' " MACHINES
              "two-packages.xml > trimmed.xml");
    expect_text(shell("pgcontend import machine trimmed.xml").err,
                "hwloc cannot read this topology");
}

Test(importing_machines, a_cpuset_does_not_shrink_the_machine) {
    output_of("sed -E 's/allowed_cpuset=\"[^\"]*\"/allowed_cpuset=\"0x3\"/' " MACHINES
              "two-packages.xml > confined.xml");
    expect_shape(imported("confined.xml"), 2, 2, 2);
    expect_text(read_file("m.yaml"), "a cpuset allows 2 of the 8 CPUs");
}
