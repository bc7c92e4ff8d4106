/* The note on data that a real server may have to read from its disk. */
#include "remarks/disk_reads.h"

#include "../support/support.h"

#define BASE SMALL_MACHINE "designs: pg18\nclients: 4\n"

static const char *disk_note_of(const char *settings) {
    const Plan plan = plan_of(formatted(BASE "workload: select-only\n%s", settings));
    Strings notes = {0};
    disk_reads_note(&plan, &notes);
    return notes.count > 0 ? notes.items[0] : "";
}

/* On a real server, pgbench_accounts and its index take 15 MB for each unit of scale. */
Test(slow_disk_reads, data_that_may_not_fit_in_memory_are_noted) {
    const Plan plan = plan_of(BASE "workload: select-only\nscale: 100\n");
    expect_within(data_bytes(&plan.points.items[0].config), 100 * 15 * 0x1p20, 0.03, "the data");
    expect_text(disk_note_of("scale: 1000\nshared_buffers: 3700MB\n"), "75.");
    expect_text(disk_note_of("scale: 1000000\n"), "TB of tables and indexes");
    expect_text(disk_note_of("scale: [1, 1000000]\n"), "In the worst case");
    cr_expect_str_empty(disk_note_of("scale: 10\n"));
    cr_expect_str_empty(disk_note_of("scale: 10000\nshared_buffers: 200GB\n"));
}

Test(long_disk_reads, every_command_says_that_it_leaves_disk_reads_out) {
    write_file("s.yaml", BASE "workload: select-only\nscale: 1000000\nshared_buffers: 128MB\n"
                              "ensemble: 0\nmax_events: 20000\n");
    const char *const commands[] = {"run", "compare --set idle=0,1", "search --vary idle=0,1",
                                    "explain"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        expect_text(output_of(formatted("pgcontend %s s.yaml --no-plot", commands[i])),
                    "Disk reads are left out.");
}
