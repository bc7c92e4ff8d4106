/* A broken design is caught, with a place in the user's file and a hint that fits. */
#include "../support/support.h"

static const char *sample(const char *name) {
    output_of(formatted("cp \"$PGCONTEND_SOURCE\"/tests/samples/designs/%s.yaml .", name));
    return formatted("%s.yaml", name);
}

static void expect_caught(const char *file, const char *finding, const char *place,
                          const char *hint) {
    const Shell check = shell(formatted("pgcontend check %s", file));
    cr_expect_eq(check.status, 2, "%s", file);
    expect_text(check.err, finding);
    expect_text(check.err, place);
    expect_text(check.err, hint);
    write_file("s.yaml", formatted(SMALL_MACHINE "designs: [pg18, pg18+./%s]\nclients: 2\n"
                                                 "workload: select-only\nensemble: 0\n"
                                                 "max_events: 20000\n",
                                   file));
    const Shell compare = shell("pgcontend compare s.yaml --no-plot --format csv");
    if (compare.status == 0)
        cr_expect_str_eq(csv_text(compare.out, 0, "verdict"), "incorrect");
    expect_text(compare.status == 0 ? compare.out : compare.err, place);
}

Test(slow_checking, a_spinlock_that_is_never_released) {
    expect_caught(sample("never-released"), "makes no progress", "never-released.yaml:8",
                  "never released");
}

Test(slow_checking, a_flag_that_nobody_sets) {
    expect_caught(sample("polls-for-ever"), "makes no progress", "polls-for-ever.yaml:11",
                  "never set");
}

Test(slow_checking, a_commit_without_its_flush) {
    expect_caught(sample("no-flush"), "before its WAL was flushed", "no-flush.yaml:3",
                  "every path through XLogFlush");
}

Test(checking, xids_without_their_lock) {
    expect_caught(sample("no-xid-lock"), "nextXid", "no-xid-lock.yaml:5", "fetch_add");
}

Test(slow_checking, pins_without_atomics) {
    expect_caught(sample("plain-pins"), "was lost", "plain-pins.yaml:8", "racy: true");
}

Test(slow_checking, a_stale_snapshot_names_the_changed_routine) {
    expect_caught(write_file("stale.yaml", "wrap:\n  BuildSnapshot: |\n    if not seen:\n"
                                           "      inner\n"),
                  "the patch changes BuildSnapshot", "stale.yaml:2", "what is cached");
}

Test(slow_checking, a_wal_position_given_out_twice) {
    /* Every record is told that it ends at one place, though the counter itself is sound. */
    expect_caught(write_file("twice.yaml", "replace:\n  ReserveWal: |\n"
                                           "    fetch_add insertPosition, 64\n    my_lsn = 64\n"),
                  "WAL_position 64 was given out twice", "twice.yaml:2", "one atomic");
}

/* Counts the backends between two steps, and asserts that there is only one. */
static const char *alone_patch(const char *mode) {
    return write_file("alone.yaml", formatted("wrap:\n"
                                              "  Commit: |\n"
                                              "    LWLockAcquire(gate, %s)\n"
                                              "    others = fetch_add inside, 1\n"
                                              "    assert others == 0\n"
                                              "    work 2us\n"
                                              "    fetch_add inside, -1\n"
                                              "    LWLockRelease(gate)\n"
                                              "    inner\n"
                                              "structs: {Gate: {size: 128}}\n"
                                              "fields:\n"
                                              "  gate: {in: Gate, offset: 0}\n"
                                              "  inside: {in: Gate, offset: 64}\n",
                                              mode));
}

Test(long_checking, an_assertion_fails_only_where_it_is_false) {
    expect_caught(alone_patch("SHARED"), "this assertion failed", "alone.yaml:5",
                  "can another backend");
    const char *said = output_of(formatted("pgcontend check %s", alone_patch("EXCLUSIVE")));
    expect_text(said, "ok;");
    expect_text(said, "deadlock");
    expect_text(said, "assertion");
}

Test(long_checking, no_example_raises_a_false_alarm) {
    size_t checked = 0;
    for (const Source *source = BUILT_INS; source < BUILT_INS + BUILT_IN_COUNT; source++) {
        if (!text_starts(source->path, "models/designs/examples/"))
            continue;
        const char *name = source_name(test_arena(), source);
        expect_text(
            output_of(formatted(
                "pgcontend check pg18+%s%s",
                contains(source->text, "requires: [locked-work]") ? "locked-work+" : "", name)),
            ": ok;");
        checked++;
    }
    cr_expect_geq(checked, 7);
}
