/* What a patch changes, as it is read from the programs. */
#include "predict/footprint.h"

#include "../support/support.h"

static const Program *program_of(const char *design) {
    return plan_of(formatted(SMALL_MACHINE "designs: %s\nclients: 1\n", design))
        .points.items[0]
        .config.program;
}

static const Program *with_commit(const char *name, const char *steps) {
    write_file(name, formatted("wrap:\n  Commit: |\n%s", steps));
    return program_of(formatted("pg18+./%s", name));
}

Test(footprint, a_patch_that_only_adds_work_is_told_from_one_that_does_more) {
    const Program *base = program_of("pg18");
    const Program *before = with_commit("before.yaml", "    work 2us\n    inner\n");
    const Program *after = with_commit("after.yaml", "    inner\n    work 2us\n");
    const Program *more = with_commit("more.yaml", "    work 2us\n    fence\n    inner\n");
    cr_expect(only_adds_work(before, base) && only_adds_work(after, base));
    cr_expect(!only_adds_work(base, before) && differs_only_in_work(base, before));
    cr_expect(!only_adds_work(after, before) && differs_only_in_work(after, before));
    cr_expect(!only_adds_work(base, base));
    cr_expect(!differs_only_in_work(more, base));
}

static bool touches(const char *design, const char *baseline, const char *place) {
    const Strings places = touched_places(test_arena(), program_of(design), program_of(baseline));
    return strings_find(&places, place) < places.count;
}

Test(slow_footprint, a_patch_touches_the_fields_that_it_moves_or_uses_otherwise) {
    cr_expect(touches("pg13+pgxact-aligned", "pg13", "xmin"));
    cr_expect(!touches("pg13+pgxact-aligned", "pg13", "ProcArrayLock"));
    cr_expect(touches("pg2011+one-snapshot", "pg2011", "ProcArrayLock"), "it takes it less often");
    cr_expect(!touches("pg2011+one-snapshot", "pg2011", "BufferMappingLock"));
    const Program *idle = with_commit("work.yaml", "    inner\n    work 1ns\n");
    cr_expect_eq(touched_places(test_arena(), idle, program_of("pg18")).count, 0);
}
