/* Parameters with a range, and a patch that the machine cannot show. */
#include "../support/support.h"

/* One client does nothing else meanwhile, so the work adds exactly its time to each transaction. */
static const char *compared(const char *parameter, const char *more) {
    write_file("guess.yaml", formatted("parameters:\n  cost: %s\n"
                                       "wrap:\n  Commit: |\n    inner\n    work cost\n",
                                       parameter));
    write_file("s.yaml", SMALL_MACHINE "designs: [pg19, pg19+./guess.yaml]\nclients: 1\n"
                                       "workload: select-only\nprotocol: prepared\n");
    return output_of(formatted("pgcontend compare s.yaml %s", more));
}

Test(long_guessing, the_interval_holds_both_ends_of_the_range) {
    const char *ranged = compared("{value: 10us, range: [5us, 100us]}", "--format csv");
    const char *ends = compared("10us", "--format csv --set guess.cost=5us,100us --set ensemble=0");
    cr_expect_geq(csv_number(ranged, 0, "gain_high"), csv_number(ends, 0, "gain_pct"));
    cr_expect_leq(csv_number(ranged, 0, "gain_low"), csv_number(ends, 1, "gain_pct"));
    cr_expect(!contains(ranged, "decides"), "it is slower at both ends");
}

Test(long_guessing, compare_says_when_a_guess_decides) {
    const char *csv = compared("{value: 2ns, range: [1ns, 20us]}", "--format csv");
    cr_expect_str_eq(csv_text(csv, 0, "verdict"), "cannot tell");
    expect_text(csv, "The guess guess.cost decides the verdict: `no difference`");
    expect_text(csv, "and `slower`");
}

Test(long_guessing, a_guess_that_is_set_is_known) {
    const char *csv =
        compared("{value: 2ns, range: [1ns, 20us]}", "--format csv --set guess.cost=2ns");
    cr_expect_str_eq(csv_text(csv, 0, "verdict"), "no difference");
}

Test(guessing, a_range_must_hold_its_value) {
    write_file("guess.yaml", "parameters:\n  cost: {value: 2us, range: [10us, 1us]}\n");
    expect_text(refusal_of(SMALL_MACHINE "designs: pg19+./guess.yaml\n"), "outside its range");
    write_file("guess.yaml", "parameters:\n  cost: {value: 2us}\n");
    expect_text(refusal_of(SMALL_MACHINE "designs: pg19+./guess.yaml\n"), "guess.yaml:2");
}

Test(slow_guessing, homes_that_cannot_matter_get_no_verdict_and_a_note) {
    write_file("numa.yaml",
               "resize:\n  PGPROC: {home: index}\n  OtherBufferDescs: {home: index}\n");
    write_file("s.yaml",
               SMALL_MACHINE "designs: [pg19, pg19+./numa.yaml]\nclients: 2\nensemble: 0\n"
                             "workload: select-only\n");
    const char *answer = output_of("pgcontend compare s.yaml --set home_detour=0");
    expect_text(answer, "cannot tell");
    expect_text(answer, "`home` has no effect");
    cr_expect(!contains(output_of("pgcontend compare s.yaml"), "`home` has no effect"));
}
