/* Every built-in base, alone and with every patch that fits it, must behave as a server does. */
#include "../support/support.h"
#include "predict/design_check.h"

static void check_design(const Design *design) {
    const Error *incorrect = NULL;
    Error error;
    cr_expect(design_check(test_arena(), design, &incorrect, &error), "%s", error.message);
    cr_expect_null(incorrect, "%s: %s", design->name, incorrect->message);
    const Result result =
        outcome_of(formatted(SMALL_MACHINE
                             "designs: %s\nclients: 1\nsynchronous_commit: off\nprecision: 4%%\n",
                             design->name))
            .result;
    cr_expect_eq(result.status, STATUS_CONVERGED);
    expect_within(result.snapshots_per_txn, contains(design->name, "one-snapshot") ? 9 : 10, 1e-9,
                  design->name);
}

/* Returns the names of the patches that fit. */
static const char *check_base(const char *base) {
    ConfigParams params;
    Error error;
    Strings fitting = {0};
    cr_assert(config_params_load(test_arena(), &params, &error));
    check_design(design_load(test_arena(),
                             &(DesignRequest){.name = base, .costs = &params.costs.names}, &error));
    for (const Source *source = BUILT_INS; source < BUILT_INS + BUILT_IN_COUNT; source++) {
        if (!text_starts(source->path, "models/designs/patches/"))
            continue;
        const char *name = formatted("%s+%s", base, source_name(test_arena(), source));
        const Design *design = design_load(
            test_arena(), &(DesignRequest){.name = name, .costs = &params.costs.names}, &error);
        if (design != NULL)
            check_design(design);
        else
            expect_text(error.message, "does not fit its base");
        if (design != NULL)
            VEC_PUSH(test_arena(), fitting, source_name(test_arena(), source));
    }
    return text_join(test_arena(), fitting.items, fitting.count, " ");
}

Test(long_conformance, pg2011) {
    cr_expect_str_eq(check_base("pg2011"),
                     "add-pgxact csn fast-path-slots fewer-xmin-stores group-clear lock-free-lsn "
                     "lock-partitions notify-channels one-snapshot pg-stat-statements "
                     "shared-snapshot-cache slru-banks snapshot-reuse");
}

Test(long_conformance, pg92) {
    cr_expect_str_eq(
        check_base("pg92"),
        "copied-plans csn fast-path-slots fewer-xmin-stores group-clear lock-free-lsn "
        "lock-partitions notify-channels one-snapshot pg-stat-statements pgxact-aligned "
        "pgxact-split shared-snapshot-cache slru-banks snapshot-reuse xmin-in-pgproc");
}

Test(long_conformance, pg95) {
    cr_expect_str_eq(
        check_base("pg95"),
        "copied-plans csn fast-path-slots fewer-xmin-stores group-clear lock-free-lsn "
        "lock-partitions notify-channels one-snapshot pg-stat-statements pgxact-aligned "
        "pgxact-split shared-snapshot-cache slru-banks snapshot-reuse xmin-in-pgproc");
}

Test(long_conformance, pg96) {
    cr_expect_str_eq(check_base("pg96"),
                     "atomic-unpin copied-plans csn fast-path-slots fewer-xmin-stores "
                     "header-spinners lock-free-lsn lock-in-state lock-partitions no-free-list "
                     "notify-channels one-snapshot pg-stat-statements pgxact-aligned pgxact-split "
                     "shared-snapshot-cache slru-banks snapshot-reuse xmin-in-pgproc");
}

Test(long_conformance, pg13) {
    cr_expect_str_eq(check_base("pg13"),
                     "atomic-unpin copied-plans csn fast-path-slots header-spinners lock-free-lsn "
                     "lock-in-state lock-partitions no-free-list notify-channels one-snapshot "
                     "pg-stat-statements pgxact-aligned pgxact-split queue-walk "
                     "shared-snapshot-cache slru-banks snapshot-reuse xmin-in-pgproc");
}

Test(long_conformance, pg14) {
    cr_expect_str_eq(check_base("pg14"),
                     "atomic-unpin copied-plans csn fast-path-slots header-spinners lock-free-lsn "
                     "lock-free-reuse lock-in-state lock-partitions no-free-list notify-channels "
                     "one-snapshot pg-stat-statements queue-walk shared-snapshot-cache slru-banks");
}

Test(long_conformance, pg18) {
    cr_expect_str_eq(
        check_base("pg18"),
        "aligned-pgproc atomic-unpin copied-plans csn fast-path-slots header-spinners "
        "lock-free-lsn lock-free-reuse lock-in-state lock-partitions no-free-list notify-channels "
        "one-snapshot pg-stat-statements queue-walk shared-snapshot-cache");
}

/* One check for each release, and one of the patches together, is quick enough for the sanitizers.
 */
static void check_named(const char *name) {
    const Plan plan = plan_of(formatted(SMALL_MACHINE "designs: %s\n", name));
    check_design(plan.points.items[0].design);
}

Test(long_conformance, the_other_releases) {
    const char *const names[] = {"pg93", "pg94", "pg10", "pg11", "pg12", "pg15", "pg16", "pg17"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        check_named(names[i]);
}

Test(conformance, many_patches_together) {
    check_named("pg16+slru-banks+fast-path-slots+lock-partitions+pg-stat-statements+queue-walk");
    check_named("pg18+csn");
}
