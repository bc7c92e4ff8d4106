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

/* A lock whose waiters never sleep, and spin for up to a hundred thousand turns at a time. */
static const char *only_spins(const char *machine, int clients) {
    write_file("gate.yaml", "structs: {Gate: {size: 64}}\nfields: {gate: {in: Gate}}\nwrap:\n"
                            "  Commit: |\n    held = exchange gate, 1\n    while held:\n"
                            "      spin_on gate, 1, 100000\n      held = read gate\n"
                            "      if not held:\n        held = exchange gate, 1\n"
                            "    work 20us\n    write gate, 0\n    inner\n");
    return formatted("machine: {extends: generic, sockets: 1, threads_per_core: 1, "
                     "pause_time: 1us, %s}\ndesigns: pg18+./gate.yaml\nworkload: select-only\n"
                     "client_location: remote\nmax_events: 600000\nclients: %d\n",
                     machine, clients);
}

static void expect_agreement(const char *load, double fraction) {
    expect_within(tps_of(load), tps_of(formatted("%sshortcuts: off\n", load)), fraction, load);
}

/* Otherwise the spinners keep both CPUs from a holder that has been preempted. */
Test(shortcuts, a_spinner_is_preempted_at_the_end_of_its_slice) {
    expect_agreement(only_spins("cores_per_socket: 2, time_slice: 15us", 8), 0.1);
}

/* Each client has a CPU, and nearly always spins. It stalls for as long as it runs. */
Test(shortcuts, a_spinner_is_hit_by_stalls) {
    const Outcome outcome =
        outcome_of(only_spins("cores_per_socket: 16, stall_rate: 100000, stall_time: 10us", 12));
    cr_expect_gt(outcome.counters.transactions, 100);
    expect_within(outcome.counters.stages[STAGE_PREEMPTED] / outcome.counters.cpu_busy, 0.5, 0.1,
                  "the share of the time that is stalled");
}

#define LARGE_MACHINE                                                                              \
    "machine: epyc-9654-2s\ndesigns: pg18\nprotocol: prepared\nscale: 1000\nprecision: 0.1%\n"

/* The lines of ProcArrayLock and of the index's root are saturated here. */
Test(slow_shortcuts, reads_agree_on_a_large_machine) {
    expect_agreement(LARGE_MACHINE "workload: select-only\nclients: 192\nmax_events: 2000000\n",
                     0.01);
}

/* Convoys make so short a run uncertain by some percent. */
Test(long_shortcuts, writes_agree_on_a_large_machine) {
    expect_agreement(LARGE_MACHINE "workload: tpcb-like\nsynchronous_commit: off\nclients: 64\n"
                                   "max_events: 8000000\n",
                     0.05);
}

/* `one` is 1, but only a run can tell. The other values are known as the steps are specialised. */
Test(shortcuts, specialised_steps_compute_what_is_written) {
    const char *filler = "";
    for (int i = 0; i < 300; i++)
        filler = formatted("%s    count filler\n", filler);
    const char *forks = "";
    for (int i = 0; i < 8; i++)
        forks = formatted("%s    coin = random 2\n    sum = sum + coin * %d\n    if coin:\n"
                          "      known = known + %d\n",
                          forks, 1 << i, 1 << i);
    write_file(
        "sums.yaml",
        formatted(
            "private: [kept, runs]\nroutines:\n  Long(x): |\n%s    kept = kept + x\n"
            "    return x * 2\n  Forks: |\n    sum = 0\n    known = 0\n%s%s"
            "    assert sum == known\nwrap:\n  Commit: |\n    one = random 1\n    one = one + 1\n"
            "    assert kept == runs * 9\n    runs = runs + 1\n"
            "    a = one * 5\n    b = a\n    a = one * 7\n    assert b == 5 and a == 7\n"
            "    c = a\n    a = b\n    b = c\n    assert a == 5 and b == 7\n"
            "    masked = b & 6\n    if masked == 6:\n      c = masked + 1\n    assert c == 7\n"
            "    i = 0\n    total = 0\n    while i < 4 * one:\n      old = i\n      i = i + 1\n"
            "      total = total + old\n    assert total == 6 and old == 3\n"
            "    p = Long(one)\n    q = Long(3)\n    r = Long(a)\n"
            "    assert p == 2 and q == 6 and r == 10\n"
            "    Forks\n    Forks\n    assert b == 7\n    inner\n",
            filler, forks, filler));
    const Outcome outcome = outcome_of(SMALL_MACHINE "designs: pg18+./sums.yaml\nclients: 2\n"
                                                     "workload: select-only\nmax_events: 50000\n");
    cr_expect_gt(outcome.counters.transactions, 1000);
    cr_expect_null(outcome.counters.incorrect, "%s", outcome.counters.incorrect->message);
}
