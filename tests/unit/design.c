#include "../support/support.h"
#include "predict/design_check.h"

#define WITH_PATCH                                                                                 \
    SMALL_MACHINE "designs: pg14+./patch.yaml\nworkload: select-only\nclients: 2\nprecision: 4%\n"

static const char *patch_refusal(const char *patch) {
    write_file("patch.yaml", patch);
    return refusal_of(WITH_PATCH);
}

/* Runs the lines in each transaction, and takes as many further snapshots as they leave in
 * `answer`. */
static double computed(const char *routines, const char *lines) {
    write_file("patch.yaml",
               formatted("private: [kept]\nconstants: {TEN: 2 * FIVE, FIVE: 5}\nroutines:\n  "
                         "Unused: ''\n%s\nwrap:\n  Commit: |\n    inner\n%s"
                         "    while answer > 0:\n      snapshot\n      answer = answer - 1\n",
                         routines, lines));
    return outcome_of(
               SMALL_MACHINE
               "designs: pg14+./patch.yaml\nworkload: savepoint\nclients: 1\nprecision: 4%\n")
        .result.snapshots_per_txn;
}

Test(design, expressions_bind_as_in_python) {
    cr_expect_float_eq(computed("", "    answer = 2 + 3 * 4 - TEN / 3\n"), 11, 1e-9);
    cr_expect_float_eq(
        computed(
            "", "    x = 6\n    answer = (x & 3 == 2) + (not x < 3 and x % 4) + max(1 << 2, -x)\n"),
        6, 1e-9);
    cr_expect_float_eq(computed("", "    x = 0\n    answer = 7 / x + 1\n"), 1, 1e-9);
}

Test(design, loops_branches_and_calls_keep_their_values) {
    const char *routines =
        "  Twice(n): |\n    sum = n + n\n    if sum > 100:\n      return 0\n    return sum\n"
        "  Bump(old): |\n    kept = kept + 1\n    return old";
    cr_expect_float_eq(
        computed(
            routines,
            "    i = 0\n    while true:\n      Twice(i)\n      if i == 3:\n        break\n      "
            "elif i == 2:\n"
            "        answer = Twice(i + 5)\n      else:\n        answer = 1\n      i = i + 1\n"),
        14, 1e-9);
    cr_expect_float_eq(computed(routines, "    kept = 4\n    answer = Bump(kept)\n"), 4, 1e-9);
}

Test(design, fields_hold_real_integers) {
    cr_expect_float_eq(computed("", "    write lxid, 5\n    cas lxid, 4, 90\n    cas lxid, 5, 8\n  "
                                    "  fetch_or lxid, 3\n    answer = exchange lxid, 0\n"),
                       11, 1e-9);
}

Test(slow_design, mistakes_get_their_file_line_and_cause) {
    const char *const cases[][2] = {
        {"wrap:\n  SetXmin: |\n    inner\n    write xmn, 0\n",
         "patch.yaml:4: unknown field 'xmn'; did you mean 'xmin'?"},
        {"wrap:\n  SetXmin: |\n    x = xmin + 1\n", "patch.yaml:3: xmin is in shared memory"},
        {"wrap:\n  SetXmin: |\n    wirte xmin, 0\n", "did you mean 'write'?"},
        {"wrap:\n  SetXmin: |\n    if me:\n    inner\n", "patch.yaml:3: nothing follows the ':'"},
        {"wrap:\n  SetXmin: |\n    read LockManagerLock\n", "needs an index"},
        {"wrap:\n  SetXmin: |\n    work 5\n", "with its unit"},
        {"wrap:\n  SetXmin: |\n    me = 1\n", "cannot be assigned"},
        {"wrap:\n  SetXmin: |\n    SetXmin\n", "a routine cannot call itself"},
        {"wrap:\n  SetXmn: inner\n", "does not fit its base"},
        {"wrap:\n  ClearXid: inner\n", "write ClearXid(backend)"},
        {"wrap:\n  FindSelfInQueue(lock): inner\nreplace:\n  LWLockDequeueSelf(lock): ''\n",
         "nothing reaches that"},
        {"place: {lxid: {offset: 54}}\n", "overlaps"},
        {"place: {lxid: {offset: 900}}\n", "lies outside the 880 bytes of PGPROC"},
        {"fields: {extra: {in: PGPROC}}\nscans: {ProcArray: {reads: [extra]}}\n",
         "extra is scanned by ProcArray but never written"},
        {"constants: {A: B, B: A}\nresize: {PGPROC: {size: A}}\n", "defined by itself"},
        {"stack: [./patch.yaml]\n", "does a file stack itself?"},
        {"wrap:\n  SetXmin: |\n    while true:\n      x = 1\n",
         "patch.yaml:3: this loop runs on and takes no time"},
        {"wrap:\n  SetXmin: |\n    LWLockAcquire(XidGenLock, SHARED)\n", "unbalanced lock"},
        {"wrap:\n  SetXmin: |\n    LWLockRelease(XidGenLock)\n",
         "releases XidGenLock without holding it"},
        {"wrap:\n  SetXmin: |\n    sleep xmin\n", "nobody will wake it"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_text(patch_refusal(cases[i][0]), cases[i][1]);
}

Test(design, patches_that_do_not_fit_or_clash_say_so) {
    const char *const cases[][2] = {
        {"pg14+pgxact-split", "does not fit its base"},
        {"pg2011+pgxact-aligned", "it needs add-pgxact"},
        {"pg14+pgxact-aligned", "no field is left in PGXACT"},
        {"pg95+group-clear+csn", "csn clashes with group-clear: both replace EndXid"},
        {"pg13+csn+snapshot-reuse", "nothing reaches that"},
        {"one-snapshot", "needs a base"},
        {"pg13+pg14", "cannot be stacked"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_text(refusal_of(formatted(SMALL_MACHINE "designs: %s\n", cases[i][0])), cases[i][1]);
}

Test(design, calls_that_double_at_each_level_are_refused) {
    Text patch = text_new(test_arena());
    text_add(&patch, "wrap:\n  SetXmin: Level0\nroutines:\n  Level25: ''\n");
    for (int level = 0; level < 25; level++)
        text_add(&patch, "  Level%d: |\n    Level%d\n    Level%d\n", level, level + 1, level + 1);
    expect_text(patch_refusal(patch.bytes), "more than 200000 steps");
}

static const char *checked(const char *base, const char *patch) {
    write_file("patch.yaml", patch);
    const Plan plan = plan_of(formatted(SMALL_MACHINE "designs: %s+./patch.yaml\n", base));
    const Error *incorrect = NULL;
    Error error;
    return !design_check(test_arena(), plan.points.items[0].design, &incorrect, &error)
               ? formatted("%s", error.message)
           : incorrect != NULL ? incorrect->message
                               : "correct";
}

Test(slow_design, broken_designs_are_caught) {
    expect_text(checked("pg13",
                        "private: [built]\nwrap:\n  BuildSnapshot: |\n    if not built:\n   "
                        "   inner\n    built = true\n"),
                "missed a commit");
    expect_text(checked("pg13", "replace:\n  GetSnapshotData: SetXmin\n"), "missed a commit");
    expect_text(checked("pg13", "replace:\n  ClearXid(backend): write nxids, 0\n"),
                "still took it to be running");
    expect_text(
        checked("pg13",
                "replace:\n  LWLockAttemptLock(lock, mode): |\n    fetch_add lock, max(1, "
                "WRITER * (mode == EXCLUSIVE))\n    acquired lock, mode\n    return true\n"),
        "has an exclusive holder beside another holder");
}

Test(design, a_lock_order_inversion_is_reported_with_its_cycle) {
    const char *report = checked(
        "pg13", "wrap:\n  PublishXid(x): |\n    LWLockAcquire(ProcArrayLock, EXCLUSIVE)\n   "
                " inner\n    LWLockRelease(ProcArrayLock)\n"
                "  ClearXid(b): |\n    LWLockAcquire(XidGenLock, EXCLUSIVE)\n    inner\n    "
                "LWLockRelease(XidGenLock)\n");
    expect_text(report, "deadlock: backend");
    expect_text(report, "waits for XidGenLock, held by backend");
    expect_text(report, "waits for ProcArrayLock, held by backend");
}
