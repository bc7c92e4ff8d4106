/* `run --by group`. */
#include "../support/support.h"

#define GROUPS                                                                                     \
    SMALL_MACHINE "designs: pg18\nprecision: 0.1%\nmax_events: 150000\nfsync: off\ngroups:\n"      \
                  "- {name: '=readers', workload: select-only, clients: 2}\n"                      \
                  "- {workload: simple-update, clients: 2, rate: 4000}\n"                          \
                  "- {workload: simple-update, clients: 1, think_time: 10ms}\n"
#define RUN "pgcontend run s.yaml --no-plot --format csv"

Test(groups, each_has_its_own_row_and_they_add_up) {
    write_file("s.yaml", GROUPS);
    const char *csv = output_of(RUN " --by group");
    cr_assert_eq(csv_rows(csv), 3);
    cr_expect_str_eq(csv_text(csv, 0, "group"), "'=readers");
    cr_expect_str_eq(csv_text(csv, 2, "group"), "simple-update (3)");
    expect_within(csv_number(csv, 1, "tps"), 4000, 0.25, "the group with a rate");
    cr_expect_gt(csv_number(csv, 1, "latency_ms"), 2 * csv_number(csv, 0, "latency_ms"));
    expect_within(csv_number(csv, 0, "tps") * csv_number(csv, 0, "latency_ms") / 1000, 2, 0.03,
                  "Little's law for the readers");
    expect_within(csv_number(csv, 0, "tps") + csv_number(csv, 1, "tps") + csv_number(csv, 2, "tps"),
                  csv_number(output_of(RUN), 0, "tps"), 1e-4, "the sum");
}

Test(slow_groups, they_are_stored_and_merged) {
    write_file("s.yaml", GROUPS);
    const char *first = output_of(RUN " --by group --db a.db");
    output_of("pgcontend merge a.db --db b.db");
    const Shell again = shell(RUN " --by GROUP --db b.db");
    expect_text(again.err, "0 simulated, 9 reused");
    cr_expect_str_eq(again.out, first);
    expect_text(shell(RUN " --by table").err, "write --by group");
}

Test(long_groups, a_series_is_stored_by_window_and_drawn) {
    write_file("s.yaml",
               SMALL_MACHINE "designs: [pg13, pg18]\nprecision: 10%\nduration: 25s\n"
                             "window: 10s\ngroups:\n"
                             "- {name: \"it's `id`\", workload: select-only, clients: 2}\n"
                             "- {name: late, workload: tpcb-like, clients: 4, from: 10s}\n");
    const char *csv = output_of("pgcontend run s.yaml --by group --format csv --out figures");
    cr_assert_eq(csv_rows(csv), 12);
    cr_expect_eq(csv_number(csv, 1, "tps"), 0);
    cr_expect_eq(csv_number(csv, 5, "time_s"), 25);
    const Shell again = shell("pgcontend run s.yaml --by group --format csv --no-plot");
    cr_expect_str_eq(again.out, csv);
    expect_text(again.err, "0 simulated");
    const char *drawn = read_file("figures/s-waits.svg");
    expect_text(drawn, "IO/WALSync");
    expect_text(read_file("figures/s-series.svg"), "late: transactions per second");
    expect_text(read_file("figures/s-series.svg"), "fill-opacity");
    cr_expect(!contains(output_of("pgcontend plot --out later 2>&1"), "warning"));
    cr_expect_str_eq(read_file("later/s-waits.svg"), drawn);
    expect_text(output_of("pgcontend run s.yaml --no-plot --format mail | tr '\\n' ' '"), "lowest");
    expect_text(shell("pgcontend explain s.yaml").err, "explain needs a steady state");
}
