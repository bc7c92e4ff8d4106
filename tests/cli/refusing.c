/* No confident answer from too little, and no refusal without need. */
#include "../support/support.h"
#include "predict/footing.h"

#define QUICK SMALL_MACHINE "designs: pg17\nprecision: 5%\nmax_events: 100000\nensemble: 0\n"

/* The row is held for about 10.5 ms, so it admits 95 transactions a second. */
#define HOT "BEGIN;\nUPDATE t SET v = 0 WHERE id = 1;\n\\sleep 10 ms\nCOMMIT;\n"
#define SPREAD "\\set id random(1, 100000)\nUPDATE t SET v = 0 WHERE id = :id;\n"

static const char *captured(const char *script, int rate, int samples, const char *waits) {
    write_file("app.sql", script);
    return formatted("%sworkload: ./app.sql\nclients: 10\nrate: %d\n"
                     "captured: {rate: %d, clients: 10, samples: %d, waits: {%s}}\n",
                     QUICK, rate, rate, samples, waits);
}

static FootingKind footing(const char *scenario) {
    const Plan plan = plan_of(scenario);
    Footing found;
    Error error;
    cr_assert(footing_of(&plan, &found, &error), "%s", error.message);
    return found.kind;
}

Test(slow_refusing, only_waits_that_the_model_cannot_have) {
    const char *queue = "Lock/transactionid: 50, Lock/tuple: 35, Client/ClientRead: 15";
    cr_expect_eq(footing(captured(SPREAD, 90, 300, queue)), FOOTING_OTHER_WAITS);
    cr_expect_eq(footing(captured(HOT, 20, 300, queue)), FOOTING_OTHER_WAITS);
    cr_expect_eq(footing(captured(HOT, 80, 300, queue)), FOOTING_FIRM,
                 "the server was a fifth slower");
    cr_expect_eq(footing(captured(HOT, 110, 300, queue)), FOOTING_FIRM, "or a sixth faster");
    cr_expect_eq(footing(captured(HOT, 400, 300, queue)), FOOTING_TOO_SLOW);
}

Test(slow_refusing, not_for_few_samples_or_a_calm_server) {
    const char *some = "Lock/transactionid: 20, Client/ClientRead: 80";
    cr_expect_eq(footing(captured(SPREAD, 90, 300, some)), FOOTING_OTHER_WAITS);
    cr_expect_eq(footing(captured(SPREAD, 90, 3, some)), FOOTING_FIRM);
    cr_expect_eq(footing(captured(SPREAD, 90, 3000, "IO/DataFileRead: 2, Client/ClientRead: 98")),
                 FOOTING_FIRM);
}

Test(refusing, unknown_transactions_only_if_they_write) {
    const char *scenario = QUICK "workload: ./app.sql\nclients: 1\n";
    write_file("app.sql", "-- pgcontend: transactions unknown\n" SPREAD);
    cr_expect_eq(footing(scenario), FOOTING_NO_TRANSACTIONS);
    write_file("app.sql", "-- pgcontend: transactions unknown\nSELECT v FROM t WHERE id = 1;\n");
    cr_expect_eq(footing(scenario), FOOTING_FIRM);
    write_file("app.sql", SPREAD);
    cr_expect_eq(footing(scenario), FOOTING_FIRM);
    cr_expect_eq(footing(formatted("%scaptured: {transactions: unknown}\n", scenario)),
                 FOOTING_NO_TRANSACTIONS);
    expect_text(refusal_of(formatted("%scaptured: {waits: {CPU: 140}}\n", scenario)), "CPU");
}

Test(slow_refusing, every_command_says_so_first_and_decides_nothing) {
    write_file("s.yaml", captured(SPREAD, 90, 300, "Lock/transactionid: 85"));
    static const char *const COMMANDS[] = {"run --no-plot", "explain",
                                           "search --vary rate=10..1000",
                                           "compare --no-plot --set synchronous_commit=on,off"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *text = output_of(
            formatted("pgcontend %s s.yaml %s", COMMANDS[i], i != 2 ? "--set rate=0" : ""));
        cr_expect(text_starts(text, "The model does not explain this server."), "%s", text);
        expect_text(text, "log_transaction_sample_rate");
        cr_expect(!contains(text, "The limit is") && !contains(text, "faster") &&
                      !contains(text, "keeps up"),
                  "%s", text);
    }
    expect_text(read_file("pgcontend-plots/s-seen-waits.svg"), "row locks (missed)");
    expect_text(output_of("pgcontend report --no-plot -o r.html && cat r.html"),
                "<p class=\"answer\">The model does not explain");
}

Test(slow_refusing, a_what_if_is_not_held_against_the_waits) {
    write_file("s.yaml", captured(HOT, 90, 300, "Lock/transactionid: 85"));
    expect_text(output_of("pgcontend explain s.yaml --no-plot --set rate=5 --set clients=3"),
                "The limit is row locks on t");
}
