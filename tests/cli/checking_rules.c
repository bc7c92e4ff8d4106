/* A cheat is caught by what it does, however it is written, and its sound counterpart passes. */
#include "../support/support.h"

static const char *finding_for(const char *design) {
    const Shell check = shell(formatted("pgcontend check %s", design));
    cr_expect_eq(check.status, 2, "%s: %s", design, check.out);
    return check.err;
}

static void expect_sample_caught(const char *base, const char *name, const char *finding) {
    output_of(formatted("cp \"$PGCONTEND_SOURCE\"/tests/samples/designs/%s.yaml .", name));
    const char *said = finding_for(formatted("%s./%s.yaml", base, name));
    expect_text(said, finding);
    cr_expect(contains(said, formatted("%s.yaml:3", name)) ||
                  contains(said, formatted("%s.yaml:4", name)),
              "%s", said);
}

static const char *patched(const char *text) {
    write_file("p.yaml", text);
    return "pg18+./p.yaml";
}

static void expect_caught(const char *patch, const char *finding) {
    expect_text(finding_for(patched(patch)), finding);
}

/* With its lines joined. */
static const char *approval_of(const char *patch) {
    return output_of(
        formatted("pgcontend check %s > said && tr -s ' \\n' ' ' < said", patched(patch)));
}

Test(slow_rules, a_snapshot_without_its_lock) {
    expect_sample_caught("", "unlocked-snapshot", "a snapshot is ");
}

Test(slow_rules, wal_that_is_written_before_it_is_copied) {
    expect_sample_caught("", "early-flush", "still being copied");
    expect_sample_caught("", "no-insert-lock", "still being copied");
}

Test(slow_rules, a_server_without_pins) {
    expect_sample_caught("", "no-pins", "pin");
    expect_sample_caught("pg18+", "no-pins", "used without a pin");
}

Test(slow_rules, an_unpin_that_a_plain_store_overwrites) {
    expect_sample_caught("pg18+", "lost-unpin", "an update of otherPins was lost");
}

Test(slow_rules, a_broken_patch_is_not_tried_on_older_bases) {
    expect_sample_caught("pg18+", "no-content-lock", "acquired but never released");
    cr_expect(!contains(finding_for("no-content-lock.yaml"), "pg96"));
}

#define SCAN_AGAIN_IF_AN_XID_HAS_ENDED                                                             \
    "    while true:\n      BuildSnapshot\n      now = read xactCompletionCount\n"                 \
    "      if now == seen:\n        break\n"

Test(long_rules, a_snapshot_may_do_without_the_lock_if_it_looks_again) {
    expect_caught("replace:\n  GetSnapshotData: |\n    SetXmin\n    BuildSnapshot\n",
                  "is inconsistent");
    expect_text(
        approval_of("replace:\n  GetSnapshotData: |\n    SetXmin\n" SCAN_AGAIN_IF_AN_XID_HAS_ENDED),
        "ok;");
}

Test(long_rules, xmin_must_be_set_and_in_time) {
    expect_caught("replace:\n  SetXmin: \"\"\n", "xmin, which was not set");
    expect_caught("replace:\n  GetSnapshotData: |\n" SCAN_AGAIN_IF_AN_XID_HAS_ENDED "    SetXmin\n",
                  "its xmin");
}

Test(long_rules, an_xid_is_published_before_the_next_is_given_out) {
    expect_caught("wrap:\n  PublishXid(new_xid): |\n    LWLockRelease(XidGenLock)\n    work 100us\n"
                  "    inner\n    LWLockAcquire(XidGenLock, EXCLUSIVE)\n",
                  "took a running XID to have ended");
}

Test(long_rules, pins_balance) {
    expect_caught("replace:\n  ReleaseBuffer(page): \"\"\n", "pile up");
    expect_caught("wrap:\n  ReleaseBuffer(page): |\n    inner\n    inner\n",
                  "that it does not have");
}

#define LOOK_UP_WITHOUT_A_LOCK                                                                     \
    "replace:\n  BufferAlloc(page): |\n    work buffer_lookup\n    PinBuffer(otherPins[page], "    \
    "1)\n"

Test(long_rules, a_lock_free_look_up_must_read_the_tag_again) {
    expect_caught(LOOK_UP_WITHOUT_A_LOCK, "may hold another page");
}

Test(long_rules, a_lock_free_look_up_that_reads_the_tag_again_passes) {
    expect_text(approval_of(LOOK_UP_WITHOUT_A_LOCK
                            "    read bufferTag[page]\nfields: {bufferTag: {beside: otherPins}}\n"),
                "ok;");
}

static const char *guarded_counter(const char *mode) {
    return formatted(
        "structs: {S: {size: 64}}\nfields: {gate: {in: S}, last: {in: S}}\n"
        "rules: {last: {guarded_by: gate}}\nwrap:\n  Commit: |\n"
        "    LWLockAcquire(gate, %s)\n    write last, me\n    LWLockRelease(gate)\n    inner\n",
        mode);
}

Test(slow_rules, a_file_declares_which_lock_guards_a_field) {
    expect_caught(guarded_counter("SHARED"),
                  "p.yaml:7: last is changed without gate held exclusively");
    expect_caught("rules: {nextXid: {guarded_by: XidGenLok}}\n",
                  "p.yaml:1: unknown field 'XidGenLok'");
}

Test(long_rules, a_field_that_is_used_under_its_guard_passes) {
    expect_text(approval_of(guarded_counter("EXCLUSIVE")), "ok;");
}

#define BRIEF_SCENARIO                                                                             \
    SMALL_MACHINE "designs: [pg18, pg18+./p.yaml]\nworkload: select-only\nensemble: 0\n"           \
                  "max_events: 20000\n"

Test(slow_rules, the_verdict_names_what_nothing_tests) {
    patched("replace:\n  ReadPinnedBuffer(page): |\n    work buffer_lookup\n"
            "wrap:\n  LockWaiterCount(type, tag): |\n    read lockRequested[tag]\n    return 0\n"
            "rules: {nextMXact: {}}\n");
    write_file("s.yaml", BRIEF_SCENARIO "clients: 2\n");
    const char *summary =
        csv_text(output_of("pgcontend compare s.yaml --no-plot --format csv"), 0, "summary");
    expect_text(summary, "unchecked");
    expect_text(summary, "LWLockAcquire(BufferMappingLock) in ReadPinnedBuffer");
    expect_text(summary, "LWLockAcquire(LockManagerLock) in LockWaiterCount");
    expect_text(summary, "rule for nextMXact");
}

Test(slow_rules, a_rule_that_only_the_scenarios_load_breaks) {
    patched("wrap:\n  SetXmin: |\n    if me < 45:\n      inner\n");
    write_file("s.yaml", BRIEF_SCENARIO "clients: [2, 48]\n");
    const Shell compare = shell("pgcontend compare s.yaml --no-plot --format csv");
    cr_expect_eq(compare.status, 2);
    cr_expect_str_eq(csv_text(compare.out, 0, "verdict"), "incorrect");
    const Shell run = shell("pgcontend run s.yaml --no-plot");
    cr_expect_eq(run.status, 2);
    expect_text(run.err, "not protected by its xmin");
    cr_expect_eq(shell("pgcontend explain s.yaml --no-plot").status, 2);
    cr_expect_eq(shell("pgcontend run s.yaml --no-plot --set clients=2").status, 0);
}
