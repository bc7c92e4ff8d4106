/* Every built-in base, alone and with every patch that fits it, must behave as a server does. */
#include "../support/support.h"
#include "predict/design_check.h"

static void check_design(const Design *design) {
    const char *incorrect = NULL;
    Error error;
    cr_expect(design_check(design, &incorrect, &error), "%s", error.message);
    cr_expect_null(incorrect, "%s: %s", design->name, incorrect);
    const Result result =
        outcome_of(formatted(SMALL_MACHINE
                             "designs: %s\nclients: 1\nsynchronous_commit: off\nprecision: 4%%\n",
                             design->name))
            .result;
    cr_expect_eq(result.status, STATUS_CONVERGED);
    expect_within(result.snapshots_per_txn, contains(design->name, "one-snapshot") ? 9 : 10, 1e-9,
                  design->name);
}

/* Returns how many patches fit. */
static int check_base(const char *base) {
    ConfigParams params;
    Error error;
    int fitting = 0;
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
        fitting += design != NULL;
    }
    return fitting;
}

Test(slow_conformance, pg2011) {
    cr_expect_eq(check_base("pg2011"), 7);
}

Test(slow_conformance, pg92) {
    cr_expect_eq(check_base("pg92"), 10);
}

Test(slow_conformance, pg95) {
    cr_expect_eq(check_base("pg95"), 10);
}

Test(slow_conformance, pg96) {
    cr_expect_eq(check_base("pg96"), 9);
}

Test(conformance, pg13) {
    cr_expect_eq(check_base("pg13"), 8);
}

Test(slow_conformance, pg14) {
    cr_expect_eq(check_base("pg14"), 5);
}

Test(slow_conformance, pg18) {
    cr_expect_eq(check_base("pg18"), 5);
}
