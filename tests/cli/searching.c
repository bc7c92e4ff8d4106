/* `search`, on patches whose best value, break-even or worst case is known by construction. */
#include <math.h>

#include "../support/support.h"
#include "search/range.h"

#define SEARCH "pgcontend search s.yaml --no-plot --format csv "
#define LOAD                                                                                       \
    "machine: {extends: generic, cores_per_socket: 2}\nworkload: select-only\nprotocol: "          \
    "prepared\nclients: 1\nensemble: 0\n"

/* The patch spends `work` at each commit. The baseline's own 200 us make it a known share. */
static void write_scenario(const char *parameters, const char *work) {
    write_file("base.yaml",
               "parameters: {fixed: 200us}\nwrap:\n  Commit: |\n    work fixed\n    inner\n");
    write_file("p.yaml", formatted("parameters: {%s}\nwrap:\n  Commit: |\n    work %s\n    inner\n",
                                   parameters, work));
    write_file("s.yaml", LOAD "designs: [pg18+./base.yaml, pg18+./p.yaml]\n");
}

static double stored_events(const char *database) {
    return csv_number(
        output_of(
            formatted("sqlite3 -csv -header %s 'SELECT sum(events) AS n FROM results'", database)),
        0, "n");
}

Test(long_searching, finds_a_peak_for_less_than_thirty_points_and_goes_on_from_the_database) {
    write_scenario("n: 1", "100us + 10ns * (n - 300) * (n - 300)");
    const Shell first = shell(SEARCH "--vary p.n=1..1000 --find best");
    cr_assert_eq(first.status, 0, "%s", first.err);
    expect_within(csv_number(first.out, 0, "p.n"), 300, 0.05, "the best value");
    cr_expect_str_eq(csv_text(first.out, 0, "verdict"), "faster");
    /* 2% of about 120 us is used up 15 below the peak. */
    expect_within(csv_number(first.out, 1, "p.n"), 285, 0.03, "the smallest that is as good");
    const Shell again = shell(SEARCH "--vary p.n=1..1000 --parallel 1");
    expect_text(again.err, "\n0 simulated");
    cr_expect_str_eq(again.out, first.out);
    const char *compared = output_of(
        formatted("pgcontend compare s.yaml --no-plot --format csv --db one.db --set p.n=%s",
                  csv_text(first.out, 0, "p.n")));
    cr_expect_str_eq(csv_text(compared, 0, "gain_pct"), csv_text(first.out, 0, "gain_pct"));
    cr_expect_lt(stored_events("pgcontend.db"), 30 * stored_events("one.db"));
}

Test(long_searching, names_the_first_value_of_a_plateau_and_no_winner_among_equals) {
    write_scenario("n: 1", "100us + 2us * max(40 - n, 0)");
    const char *csv = output_of(SEARCH "--vary p.n=1..1000");
    cr_expect(csv_number(csv, 0, "p.n") >= 39 && csv_number(csv, 0, "p.n") <= 45, "%s", csv);
    /* Each number of idle connections has its own luck, and none of them matters. */
    const Shell flat = shell(SEARCH "--vary idle=0..20 --set p.n=100");
    cr_expect_eq(csv_number(flat.out, 0, "idle"), 0);
    expect_text(flat.err, "No candidate is better than another");
}

Test(long_searching, finds_the_break_even_of_a_time) {
    write_scenario("t: 1us", "t");
    const Shell found = shell(SEARCH "--vary p.t=2us..1ms --find break-even");
    double t = 0;
    cr_assert(quantity_parse(csv_text(found.out, 0, "p.t"), DIMENSION_TIME, &t), "%s", found.err);
    expect_within(t, 200.0 * MICROSECOND, 0.03, "the break-even");
    expect_text(found.err, "It wins below that and loses above it");
    expect_text(shell(SEARCH "--vary p.t=2us..50us --find break-even").err,
                "There is no break-even");
}

Test(long_searching, finds_the_worst_over_a_range_and_a_list) {
    write_scenario("t: 1us, times: 1", "t * times");
    const Shell found = shell(SEARCH "--vary p.t=10us..300us --vary p.times=1,3,2 --find worst");
    cr_expect_str_eq(csv_text(found.out, 0, "p.t"), "300us");
    cr_expect_eq(csv_number(found.out, 0, "p.times"), 3);
    expect_text(found.err, "a wider one may have more");
}

Test(long_searching, with_one_design_climbs_in_two_ranges_and_under_a_rate) {
    write_scenario("a: 1, b: 1", "50us + 1us * ((a - 12) * (a - 12) + (b - 4) * (b - 4) * 4)");
    const char *csv =
        output_of(SEARCH "--set designs=pg18+./p.yaml --vary p.a=1..30 --vary p.b=1..8");
    cr_expect(fabs(csv_number(csv, 0, "p.a") - 12) <= 1 && csv_number(csv, 0, "p.b") == 4, "%s",
              csv);
    csv = output_of(SEARCH "--vary p.b=1..8 --set p.a=12 --set rate=100 --set precision=8%");
    cr_expect(fabs(csv_number(csv, 0, "p.b") - 4) <= 1 &&
                  csv_number(csv, 0, "latency_change_pct") < -20,
              "%s", csv);
}

Test(long_searching, a_value_that_wins_by_being_incorrect_is_no_answer) {
    write_scenario("n: 1", "1us");
    write_file("p.yaml",
               "parameters: {n: 1}\nprivate: [built]\nwrap:\n  Commit: |\n    work 20us * (8 - "
               "n)\n    inner\n"
               "  BuildSnapshot: |\n    if n <= 5 or not built:\n      inner\n    built = true\n");
    const Shell found = shell(SEARCH "--vary p.n=1..7");
    cr_expect_eq(csv_number(found.out, 0, "p.n"), 5, "%s", found.err);
    expect_text(found.err, "2 of them cannot be an answer");
}

Test(long_searching, finds_the_smallest_machine_that_shows_an_effect) {
    /* The patch slows only the fifth backend and those after it. */
    write_scenario("n: 1", "1us");
    write_file("p.yaml",
               "wrap:\n  Commit: |\n    work 200us\n    if me >= 4:\n      work 5ms\n    inner\n");
    const char *csv =
        output_of(SEARCH "--vary cores_per_socket=1..12 --set threads_per_core=1 --set clients=1x "
                         "--set margin=8% --set precision=2% --find smallest-machine");
    cr_expect_eq(csv_number(csv, 0, "cores_per_socket"), 5, "%s", csv);
}

Test(long_searching, explains_the_point_that_it_found) {
    write_file("p.yaml", "parameters: {locks: 1}\nstructs: {Gates: {size: 128, count: locks}}\n"
                         "fields: {Gate: {in: Gates, offset: 0}}\n"
                         "wrap:\n  Commit: |\n    LWLockAcquire(Gate[me], EXCLUSIVE)\n"
                         "    work 1ms\n    LWLockRelease(Gate[me])\n    inner\n");
    write_file("s.yaml", SMALL_MACHINE "workload: select-only\nclients: 4\nensemble: 0\n"
                                       "precision: 4%\ndesigns: [pg18, pg18+./p.yaml]\n");
    const char *command = SEARCH "--vary p.locks=1..4 --explain --find";
    expect_text(shell(formatted("%s best", command)).err, "The limit is the load offered");
    expect_text(shell(formatted("%s worst", command)).err, "The limit is Gate.");
    const char *report = output_of("pgcontend report --no-plot -o r.html && cat r.html");
    expect_text(report, "The limit is Gate.");
    expect_text(report, "--find worst --explain");
}

Test(long_searching, ties_do_not_span_a_loser_and_a_break_even_says_where_it_ends) {
    write_scenario("n: 1", "100us + 200us * (n > 2) * (n < 7)");
    const char *answer = shell(SEARCH "--vary p.n=1..9 --set precision=2%").err;
    cr_expect(!contains(answer, "to 9 cannot") && !contains(answer, "to 8 cannot"), "%s", answer);
    expect_text(answer, "It ties with p.n ");
    expect_text(shell(SEARCH "--vary p.n=1..9 --set precision=2% --find break-even").err,
                "That no longer holds at 7.");
}

/* One client that needs over 1 ms for a transaction does under 1,000 in a second. */
Test(long_searching, over_rates_finds_the_highest_that_is_kept) {
    write_scenario("n: 1", "1ms");
    const char *command = SEARCH "--set designs=pg18+./p.yaml --set precision=4%";
    const double most = csv_number(
        output_of("pgcontend run s.yaml --no-plot --format csv --set designs=pg18+./p.yaml"), 0,
        "tps");
    const Shell found = shell(formatted("%s --vary rate=100..10000", command));
    expect_text(found.err, "It keeps up as far as rate");
    expect_text(csv_text(found.out, 0, "summary"), "It keeps up with its higher rate");
    expect_within(csv_number(found.out, 0, "rate"), most, 0.15, "the highest rate");
    cr_expect_gt(csv_number(found.out, 1, "rate"), csv_number(found.out, 0, "rate"));
    expect_text(shell(formatted("%s --vary rate=5000,9000 --find worst", command)).err,
                "It falls behind even at rate 5000");
    expect_text(shell(formatted("%s --vary rate=10,20", command)).err, "it may do more");
}

Test(long_searching, among_overloaded_candidates_the_fastest_is_best) {
    write_scenario("n: 1", "100us + 20us * (n - 4) * (n - 4)");
    const char *csv = output_of(SEARCH "--vary p.n=1..9 --set rate=100000 --set precision=4%");
    cr_expect_eq(csv_number(csv, 0, "p.n"), 4, "%s", csv);
}

Test(slow_searching, refuses_what_is_no_range) {
    write_scenario("n: 1", "1us * n");
    const char *const cases[][2] = {{"--vary p.n=9..1", "does not rise"},
                                    {"--vary p.n=1..1ms", "one kind of unit"},
                                    {"--vary p.n=1..2.5", "fraction"},
                                    {"--vary p.n=1..", "cannot read the range"},
                                    {"--vary p.m=1..9", "unknown design parameter"},
                                    {"--vary seed=1..9", "no range"},
                                    {"--vary p.n=1..9 --vary p.n=2..3", "twice"},
                                    {"--vary p.n=1..9 --find bets", "best"},
                                    {"--vary p.n=1,2 --find break-even", "needs a range"},
                                    {"", "nothing to search"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Shell refused = shell(formatted(SEARCH "%s", cases[i][0]));
        cr_expect_eq(refused.status, 2, "%s", cases[i][0]);
        expect_text(refused.err, cases[i][1]);
    }
}

Test(searching, a_range_gives_round_rising_values_between_its_ends) {
    const char *const cases[][3] = {
        {"p.n", "1..1000", "32"},       {"p.t", "2us..1ms", "45us"},
        {"p.n", "1000..1010", "1005"},  {"clients", "0.25x..4x", "1x"},
        {"p.size", "64B..16kB", "1kB"}, {"idle", "0..10000", "310"},
        {"p.n", "-4..4", "0"},          {"shared_buffers", "128MB..32GB", "2GB"}};
    const Plan plan = plan_of(LOAD "designs: pg18\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Range range;
        Error error;
        cr_assert(range_read(test_arena(), &plan.scenario->params,
                             &(Setting){.key = cases[i][0], .text = cases[i][1]}, &range, &error),
                  "%s", error.message);
        cr_expect_str_eq(range_text(test_arena(), &range, range_value(&range, 0.5)), cases[i][2]);
        for (int step = 0; step < 50; step++)
            cr_expect_leq(range_value(&range, step / 50.0), range_value(&range, (step + 1) / 50.0));
    }
}
