/* The size of the design language, and the general means that keep it small. */
#include "../support/counts.h"
#include "design/names.h"
#include "explain/breakdown.h"

/* A new need is met by a general means, or a special one goes for it. */
Test(language, it_has_at_most_65_steps_and_70_inputs) {
    size_t inputs = INPUT_COUNT - INPUT_ME + FACT_COUNT;
    for (size_t i = 0; i < INQUIRY_COUNT; i++)
        inputs += INQUIRY_NAMES[i] != NULL;
    cr_expect_leq(PRIMITIVE_COUNT, 65);
    cr_expect_leq(inputs, 70);
}

static double value_at_commit(const char *constants, const char *expression, const char *load) {
    write_file("reads.yaml",
               formatted("%swrap:\n  Commit: |\n    count value, %s\n    count calls\n    inner\n",
                         constants, expression));
    const Plan plan = plan_of(formatted(
        "%sdesigns: pg19+./reads.yaml\nclients: 1\nprecision: 5%%\n%s", SMALL_MACHINE, load));
    const Outcome outcome = run_point(plan.points.items);
    const Breakdown counts =
        breakdown_of(test_arena(), &plan.points.items[0].config, &outcome.counters);
    return breakdown_count(&counts, "value") / breakdown_count(&counts, "calls");
}

#define READER "workload: select-only\n"

Test(language, a_routine_reads_any_setting_in_its_unit) {
    expect_within(value_at_commit("", "setting.lock_timeout / 1ms", READER "lock_timeout: 2s\n"),
                  2000, 1e-9, "a time");
    expect_within(value_at_commit("", "setting.max_wal_size", READER "max_wal_size: 2GB\n"), 2048,
                  1e-9, "megabytes");
    expect_within(value_at_commit("", "setting.data_checksums == NOBODY", READER), 1, 1e-9,
                  "the release's default");
}

Test(language, a_routine_sees_what_its_session_has_set) {
    write_file("set.sql", "BEGIN;\nSET LOCAL lock_timeout = 9;\nSELECT 1;\nCOMMIT;\n");
    expect_within(value_at_commit("", "setting.lock_timeout / 1ms", "workload: ./set.sql\n"), 9,
                  1e-9, "the server has none");
}

Test(language, a_constant_may_be_worked_out_from_inputs) {
    expect_within(value_at_commit("constants:\n  twice: 2 * setting.max_locks_per_transaction\n",
                                  "twice + setting.checkpoints", READER "max_wal_size: 1GB\n"),
                  257, 1e-9, "2 * 128 + 1");
    write_file("loop.yaml", "constants:\n  again: again + row.key\nwrap:\n  Commit: |\n"
                            "    count c, again\n    inner\n");
    expect_text(refusal_of(SMALL_MACHINE "designs: pg19+./loop.yaml\n"), "defined by itself");
}

Test(language, a_routine_may_be_called_like_a_step) {
    write_file("bare.yaml",
               "routines:\n  add(a, b): |\n    return a + b\n"
               "wrap:\n  Commit: |\n    sum = add 2, 3\n    assert sum == 5\n    inner\n");
    cr_expect_not(outcome_of(SMALL_MACHINE READER "designs: pg19+./bare.yaml\nclients: 1\n")
                      .result.incorrect);
    write_file("typo.yaml", "wrap:\n  Commit: |\n    fetchadd nextXid, 1\n");
    expect_text(refusal_of(SMALL_MACHINE "designs: pg19+./typo.yaml\n"), "fetch_add");
}
