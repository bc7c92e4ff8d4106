/* What the figures say, and that they are whole whatever the user's text is. */
#include "../support/support.h"
#include "output/utf8.h"

#define QUICK " --db :memory: --set ensemble=0 --set max_events=30000"
#define TINY SMALL_MACHINE "designs: pg14\nworkload: select-only\nclients: [1, 8]\n"

static const char *drawn(const char *arguments, const char *name) {
    const Shell run = shell(formatted("pgcontend run %s" QUICK, arguments));
    cr_assert(run.status == 0 && !contains(run.err, "warning"), "%s", run.err);
    return read_file(formatted("pgcontend-plots/%s.svg", name));
}

Test(long_figures, each_says_whether_its_lines_were_fitted_to_its_circles) {
    const char *const cases[][2] = {
        {"2020-rowley-fitted", "Fitted to these rows"},
        {"2020-rowley-one-client", "Fitted to 2 of the table"},
        {"2020-rowley-unseen", "Unseen: nothing of this machine was fitted"},
        {"2020-rowley-blind", "Blind: fitted to the rows of pg13 alone"},
        {"none", "Uncalibrated"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_text(
            drawn(formatted("2020-rowley --set clients=1,10 --set calibration=%s", cases[i][0]),
                  "2020-rowley"),
            cases[i][1]);
    write_file("s.yaml",
               "machine: 2020-rowley\ndesigns: pg14\nworkload: select-only\nclients: 1\n");
    expect_text(drawn("s.yaml", "s"), "Calibrated on measurements that are not shown");
    write_file("t.csv", "clients,tps\n1,50000\n");
    expect_text(drawn("s.yaml --set observed=t.csv", "s"), "Calibrated on another table");
}

/* `edit` sets the notes of a stored study to what release 2787c2a wrote of another fit. */
static const char *caption_in_format_2(const char *edit) {
    write_file("edit.sql", formatted("UPDATE studies SET notes = %s;", edit));
    output_of("cp \"$PGCONTEND_SOURCE\"/tests/fixtures/2787c2a/results.db pgcontend.db && "
              "sqlite3 pgcontend.db < edit.sql && pgcontend plot calibrated");
    return output_of("grep -h ^footer pgcontend-plots/*.gp");
}

Test(slow_figures, a_study_of_format_2_still_says_what_was_fitted) {
    const char *const cases[][2] = {
        {"notes", "Fitted to these rows"},
        {"replace(notes, '3 rows,', '1 row,')", "Fitted to 1 of the table"},
        {"replace(notes, '3 rows,', '3 rows of pg13,')", "the rows of pg13 alone"},
        {"json_array('m: its constants were learned from other machines alone.')", "Unseen"},
        {"json_array('It was not fitted: the calibration saw other rows.')", "another table"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_text(caption_in_format_2(cases[i][0]), cases[i][1]);
}

/* The clients are throttled, so the top of the axis does not depend on the model. */
Test(figures, an_axis_has_round_numbers_without_idle_decimals) {
    write_file("s.yaml", SMALL_MACHINE
               "designs: pg14\nworkload: select-only\nclients: 8\nrate: [500, 2400]\n");
    const char *svg = drawn("s.yaml", "s");
    const char *const labels[] = {">0<", ">500<", ">1k<", ">1.5k<", ">2k<"};
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        expect_text(svg, labels[i]);
    cr_expect(!contains(svg, ".0k<") && !contains(svg, ">0.0"));
}

Test(figures, long_captions_are_wrapped_and_not_cut) {
    Text words = text_new(test_arena());
    for (int i = 100; i < 160; i++)
        text_add(&words, " word%d", i);
    write_file("s.yaml",
               formatted("title: %s end-of-title\nmachine: {name: %s end-of-name, "
                         "cores_per_socket: 2}\ndesigns: pg14\nworkload: select-only\nclients: 1\n",
                         words.bytes, words.bytes));
    const char *svg = drawn("s.yaml", "s");
    expect_text(svg, "end-of-title");
    expect_text(svg, "end-of-name");
    cr_expect(!contains(svg, words.bytes) && !contains(svg, "..."));
}

Test(figures, markup_in_a_title_stays_text) {
    write_file("s.yaml", "title: 'a ]]> b &#x0; c <!-- d'\n" TINY);
    const char *svg = drawn("s.yaml", "s");
    expect_text(svg, "a ]\u200b]> b &amp;\u200b#x0; c &lt;!-- d");
}

Test(slow_figures, names_in_other_alphabets_get_files_of_their_own) {
    const char *const names[] = {"\u0442\u0435\u0441\u0442", "\u043e\u043f\u044b\u0442",
                                 "\u6d4b\u8bd5"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        expect_text(drawn(write_file(formatted("%s.yaml", names[i]), TINY), names[i]), names[i]);
    expect_text(read_file(formatted("pgcontend-plots/%s.gp", names[2])), "'\u25a1\u25a1'");
    write_file("\xe4.yaml", TINY);
    write_file("\xf6.yaml", TINY);
    output_of("for f in \xe4 \xf6; do pgcontend run $f.yaml --out latin" QUICK " || exit; done");
    cr_expect_str_eq(output_of("grep -l '\ufffd' latin/*.svg | wc -l"), "2\n");
}

Test(figures, a_character_takes_the_columns_that_a_terminal_gives_it) {
    cr_expect_eq(utf8_columns("\u2019", 3), 1, "a quotation mark");
    cr_expect_eq(utf8_columns("e\u0301", 3), 1, "a letter and its accent");
    cr_expect_eq(utf8_columns("\u6d4b\U0001f418", 7), 4);
    cr_expect_eq(utf8_columns("a\xff\t", 3), 3);
}

Test(figures, only_well_formed_utf8_counts_as_a_character) {
    const char *const good[] = {"a", "\u00e9", "\u6d4b", "\U0001f418"};
    const char *const bad[] = {
        "", "\x80", "\xc3", "\xc0\xaf", "\xed\xa0\x80", "\xef\xbf\xbf", "\xf4\x90\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(good); i++)
        cr_expect_eq(utf8_length(good[i]), i + 1);
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        cr_expect_eq(utf8_length(bad[i]), 0, "case %zu", i);
}

/* A limit on the size of files fails gnuplot's writes as a full disk does. The script still fits.
 */
Test(slow_figures, one_that_was_cut_short_is_an_error) {
    write_file("s.yaml", TINY);
    output_of("pgcontend run s.yaml --no-plot --set max_events=30000");
    const Shell plot = shell("trap '' XFSZ; ulimit -f 20; pgcontend plot s.yaml");
    cr_expect_eq(plot.status, 1);
    expect_text(plot.err, "was cut short");
    cr_expect(!contains(plot.out, "wrote"));
}
