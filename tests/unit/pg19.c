/* PostgreSQL 19, against what can be counted in its source. */
#include "../support/counts.h"
#include "run/profile.h"

#define READER                                                                                     \
    SMALL_MACHINE "workload: select-only\nprotocol: prepared\nclients: 1\nprecision: 2%\n"

/* For each transaction: the atomics on the root's pins and on its content lock. */
static double atomics_on_the_root(const char *design) {
    const Plan plan = plan_of(formatted("%sdesigns: %s\n", READER, design));
    const Program *program = plan.points.items[0].config.program;
    const Outcome outcome = run_point(plan.points.items);
    double runs = 0;
    VEC_EACH (const Step, step, program->steps)
        if (step->op >= OP_CAS && step->op <= OP_EXCHANGE &&
            text_starts(program->fields.items[step->subject].name, "root"))
            runs += (double)outcome.counters.steps[step - program->steps.items].runs;
    return runs / (double)outcome.counters.transactions;
}

Test(pg19, a_visit_to_the_root_takes_three_atomics_where_18_took_four) {
    expect_within(atomics_on_the_root("pg18"), 4, 0.01, "pin, lock, unlock, unpin");
    expect_within(atomics_on_the_root("pg18+lock-in-state"), 4, 0.01, "the same, in one word");
    expect_within(atomics_on_the_root("pg19"), 3, 0.01, "the last two at once");
}

Test(pg19, max_locks_per_transaction_follows_the_release_unless_it_is_set) {
    const Plan unset = plan_of(READER "designs: [pg18, pg19]\n");
    cr_expect_eq(unset.points.items[0].config.settings.max_locks_per_transaction, 64);
    cr_expect_eq(unset.points.items[1].config.settings.max_locks_per_transaction, 128);
    cr_expect_eq(unset.points.items[0].load, unset.points.items[1].load);
    const Plan set = plan_of(READER "designs: pg19\nmax_locks_per_transaction: 64\n");
    cr_expect_eq(set.points.items[0].config.settings.max_locks_per_transaction, 64);
}

Test(slow_pg19, waits_for_a_page_are_named_by_their_mode) {
    write_file("write.sql", "INSERT INTO t VALUES (nextval('s'));\n");
    const Plan plan = plan_of(SMALL_MACHINE "designs: pg19\nworkload: ./write.sql\nclients: 32\n"
                                            "synchronous_commit: off\nprecision: 5%\n");
    const Config *config = &plan.points.items[0].config;
    const Outcome outcome = run_point(plan.points.items);
    cr_expect_gt(profile_wait_share(config, &outcome.counters, "Buffer/BufferExclusive"), 0);
    cr_expect_eq(profile_wait_share(config, &outcome.counters, "LWLock/BufferContent"), 0);
}

Test(long_pg19, each_change_is_a_correct_patch_on_18) {
    output_of("pgcontend check pg18+atomic-unpin pg18+header-spinners pg18+lock-free-lsn "
              "pg18+lock-in-state pg18+lock-in-state+unlock-and-unpin "
              "pg18+lock-in-state+share-exclusive pg18+no-free-list pg18+aligned-pgproc");
}
