#include <stdlib.h>
#include <string.h>

#include "../support/support.h"

/* The limit that `explain` names, after checking that its parts add up to the latency. */
static const char *limit_of(const char *arguments) {
    const char *text = output_of(formatted("pgcontend explain %s --no-plot", arguments));
    const char *limit = strstr(text, "The limit is ");
    cr_assert_not_null(limit);
    expect_within(strtod(strstr(text, "\ntotal") + strlen("\ntotal"), NULL),
                  strtod(strstr(text, "latency ") + strlen("latency "), NULL), 0.02,
                  "the sum of the parts");
    return arena_copy(test_arena(), limit, strcspn(limit, "\n"));
}

Test(explaining, blames_the_pgxact_lines_on_freunds_baseline) {
    expect_text(limit_of("2020-freund --set clients=200 --set designs=pg13"), "the PGXACT lines");
    expect_text(output_of("pgcontend explain 2020-freund --set clients=200 --format csv --no-plot"),
                "pg13,lines,PGXACT[],sharing,false sharing");
}

Test(explaining, blames_the_branch_row_the_disk_and_pgbench) {
    write_file("s.yaml", "machine: xeon-8275cl-2s\ndesigns: pg18\nprecision: 2%\n");
    expect_text(limit_of("s.yaml --set workload=tpcb-like --set clients=16"),
                "row locks on pgbench_branches");
    expect_text(limit_of("s.yaml --set workload=simple-update --set clients=1"), "the disk");
    expect_text(
        limit_of("s.yaml --set workload=select-only --set clients=200 --set pgbench_threads=1"),
        "pgbench itself");
    expect_text(limit_of("s.yaml --set workload=select-only --set clients=4"), "the load offered");
    expect_text(limit_of("s.yaml --set workload=select-only --set clients=8 --set rate=20000 --set "
                         "client_location=remote"),
                "the load offered");
}

Test(explaining, writes_a_timeline_whose_spans_do_not_overlap) {
    write_file("s.yaml", SMALL_MACHINE "designs: pg18\nclients: 4\nprecision: 4%\n");
    output_of("pgcontend explain s.yaml --trace t.json");
    cr_expect_str_eq(
        output_of("sqlite3 :memory: \"WITH spans AS (SELECT value ->> 'cat' AS kind, value ->> "
                  "'ts' AS start, "
                  "lag((value ->> 'ts') + (value ->> 'dur')) OVER (PARTITION BY value ->> 'tid' "
                  "ORDER BY value ->> 'ts') AS before "
                  "FROM json_each(readfile('t.json'), '$.traceEvents') WHERE value ->> 'dur' > 0) "
                  "SELECT count(*) > 100, count(DISTINCT kind), sum(start < before - 0.0001) FROM "
                  "spans\""),
        "1|2|0\n");
}
