/* What a patch can do to locks: single one out, share its word, add a queue, add processes. */
#include "../support/counts.h"
#include "explain/breakdown.h"

#define READERS SMALL_MACHINE "workload: select-only\nprotocol: prepared\nprecision: 2%\n"

static Breakdown counts_with(const char *patch, const char *load) {
    write_file("patch.yaml", patch);
    const Plan plan = plan_of(formatted("%sdesigns: pg18+./patch.yaml\n", load));
    const Outcome outcome = run_point(plan.points.items);
    cr_expect_null(outcome.counters.incorrect, "an assertion of the patch failed");
    return breakdown_of(test_arena(), &plan.points.items[0].config, &outcome.counters);
}

static const char *refusal_with(const char *patch) {
    write_file("patch.yaml", patch);
    return refusal_of(READERS "clients: 2\ndesigns: pg18+./patch.yaml\n");
}

Test(patchable_locks, a_wrap_can_single_out_one_lock) {
    const Breakdown counts =
        counts_with("wrap:\n  LWLockAcquire(lock, mode): |\n"
                    "    count all\n    count proc_array, lock == ProcArrayLock\n"
                    "    count others, lock != ProcArrayLock\n"
                    "    count mapping, lock == BufferMappingLock\n"
                    "    waited = inner\n    return waited\n"
                    "  GetSnapshotData: |\n    count snapshots_taken\n    inner\n",
                    READERS "clients: 1\n");
    const double own = breakdown_count(&counts, "proc_array");
    expect_within(own, breakdown_count(&counts, "snapshots_taken"), 0.01, "one for each snapshot");
    expect_within(breakdown_count(&counts, "mapping"), breakdown_count(&counts, "page_accesses"),
                  0.01, "any partition, once for each page");
    expect_within(own + breakdown_count(&counts, "others"), breakdown_count(&counts, "all"), 0.01,
                  "the two tests are opposites");
}

/* Otherwise the other locks would acquire `stand_in` in dead code, and never release it. */
Test(patchable_locks, steps_after_a_certain_return_are_dropped) {
    counts_with("structs:\n  S: {size: 64}\nfields:\n  stand_in: {in: S}\n  unused: {in: S}\n"
                "wrap:\n  LWLockAcquire(lock, mode): |\n    if lock != unused:\n"
                "      waited = inner\n      return waited\n    inner(stand_in, mode)\n",
                READERS "clients: 1\n");
}

#define TWO_HALVES(where)                                                                          \
    "structs:\n  S: {size: 64, count: backends}\n"                                                 \
    "fields:\n  low: {in: S, offset: 0, initial: 5}\n  high: {" where ": low, initial: 7}\n"       \
    "wrap:\n  Commit: |\n    inner\n    old = read low\n    other = fetch_add high, 1\n"           \
    "    found = cas low, old, old\n    count failed, found != old\n"                              \
    "    assert found & 65535 == 5\n    other = fetch_add high, -1\n    assert other & 65535 == "  \
    "8\n"

Test(patchable_locks, a_swap_fails_if_the_other_field_of_its_word_has_changed) {
    const Breakdown shared = counts_with(TWO_HALVES("word"), READERS "clients: 1\n");
    const Breakdown apart = counts_with(TWO_HALVES("beside"), READERS "clients: 1\n");
    expect_within(breakdown_count(&shared, "failed"), 1, 0.01, "in one word");
    cr_expect_eq(breakdown_count(&apart, "failed"), 0);
}

Test(patchable_locks, fields_at_one_offset_are_told_of_word) {
    expect_text(refusal_with("place:\n  rootContentLock: {offset: 24}\n"), "`word: FIELD`");
    expect_text(refusal_with("place:\n  rootContentLock: {word: rootPins}\n"
                             "fields:\n  third: {word: rootPins}\n"),
                "upper half");
}

Test(patchable_locks, each_lock_has_its_own_side_field) {
    counts_with("private: [uses_seen]\nwrap:\n  LWLockAcquire(lock, mode): |\n"
                "    before = fetch_add lock.uses, 1\n    if lock == ProcArrayLock:\n"
                "      assert before == uses_seen\n      uses_seen = uses_seen + 1\n"
                "    waited = inner\n    return waited\n",
                READERS "clients: 1\n");
}

#define LISTENERS(call)                                                                            \
    "parameters: {n: 5}\nstructs:\n  S: {size: 64}\nfields:\n  news: {in: S}\n"                    \
    "processes:\n  listener: {routine: Listen, count: n}\n"                                        \
    "routines:\n  Listen: |\n    ConditionVariablePrepareToSleep(news)\n    while true:\n"         \
    "      ConditionVariableSleep(news)\n      count woken\n"                                      \
    "      LWLockAcquire(ProcArrayLock, EXCLUSIVE)\n      LWLockRelease(ProcArrayLock)\n"          \
    "wrap:\n  Commit: |\n    inner\n    " call "(news)\n    work 1ms\n"

/* The listeners queue for an LWLock while they are in the variable's queue. */
Test(patchable_locks, a_broadcast_wakes_every_copy_of_a_process_and_a_signal_one) {
    const Breakdown all =
        counts_with(LISTENERS("ConditionVariableBroadcast"), READERS "clients: 1\n");
    const Breakdown one = counts_with(LISTENERS("ConditionVariableSignal"), READERS "clients: 1\n");
    expect_within(breakdown_count(&all, "woken"), 5, 0.03, "by a broadcast");
    expect_within(breakdown_count(&one, "woken"), 1, 0.03, "by a signal");
}

Test(patchable_locks, too_many_copies_are_refused) {
    expect_text(refusal_with("processes:\n  p: {routine: P, count: 1000000}\nroutines:\n  P: ''\n"),
                "patch.yaml:2");
}

Test(long_patchable_locks, the_locks_of_the_examples_are_correct) {
    write_file("word.yaml", "place:\n  rootContentLock: {word: rootPins}\n");
    output_of("pgcontend check pg19+reader-biased pg19+futex pg18+./word.yaml");
}

Test(slow_patchable_locks, a_futex_that_nobody_wakes_is_found) {
    write_file("futex.yaml", "replace:\n  s_lock(lock): |\n    while true:\n"
                             "      state = fetch_or lock, MUTEX\n      if not state & MUTEX:\n"
                             "        return state\n      enqueue lock.futex, EXCLUSIVE\n"
                             "      sleep lock.futex\n");
    const Shell checked = shell("pgcontend check pg18+./futex.yaml");
    cr_expect_neq(checked.status, 0);
    expect_text(checked.err, "nobody will wake it");
}

Test(slow_patchable_locks, a_dropped_designs_parameter_is_ignored) {
    write_file("pick.yaml",
               "machine: generic\ndesigns: {master: pg18, patched: pg18+insert-locks}\n"
               "insert-locks.locks: 128\nclients: 4\n");
    output_of("pgcontend check pick.yaml --set designs=master");
    expect_text(
        shell("pgcontend check pick.yaml --set designs=master --set insert-locks.lock=4").err,
        "unknown design parameter");
}
