/* Every short cut against the plain way, which `shortcuts: off` takes. */
#include "../support/support.h"

Test(slow_shortcuts, spinning_without_events_agrees_with_polling) {
    write_file("spin.yaml",
               "structs: {Hot: {}}\nfields: {hot: {in: Hot}}\nwrap:\n  Commit: |\n"
               "    SpinLockAcquire(hot)\n    work 3us\n    write hot, 0\n    inner\n");
    const char *load = SMALL_MACHINE "designs: pg14+./spin.yaml\nworkload: select-only\nclients: "
                                     "16\npause_time: 100ns\nprecision: 0.5%\n";
    const Result quick = outcome_of(load).result;
    const Result plain = outcome_of(formatted("%sshortcuts: off\n", load)).result;
    expect_within(quick.tps, plain.tps, 0.02, "TPS behind a spinlock");
    cr_expect_lt(2 * quick.events / quick.transactions, plain.events / plain.transactions);
}

Test(slow_shortcuts, short_cuts_agree_with_the_plain_way) {
    const char *const loads[] = {
        "designs: pg13\nworkload: select-only\nclients: 100\nidle: 500\n",
        "designs: pg14\nworkload: select-only\nclients: 6\n",
        "designs: pg14\nworkload: insert-one\nclients: 24\nsynchronous_commit: off\n"};
    for (size_t i = 0; i < COUNT_OF(loads); i++) {
        double quick = 0;
        double plain = 0;
        for (int seed = 1; seed <= 4; seed++) {
            quick += tps_of(formatted(SMALL_MACHINE "%sseed: %d\n", loads[i], seed));
            plain +=
                tps_of(formatted(SMALL_MACHINE "%sseed: %d\nshortcuts: off\n", loads[i], seed));
        }
        expect_within(quick, plain, 0.01, loads[i]);
    }
}
