/* A result as others get it: in a mail, in a report and in a figure. */
#include <stdlib.h>
#include <string.h>

#include "../support/support.h"
#include "output/mail.h"
#include "output/output_table.h"
#include "output/utf8.h"
#include "remarks/pgbench_command.h"

#define QUICK SMALL_MACHINE "ensemble: 0\nmax_events: 30000\n"

static void expect_fits_a_mail(const char *text) {
    cr_assert_gt(strlen(text), MAIL_WIDTH);
    for (const char *line = text; *line != '\0'; line = strchr(line, '\n') + 1)
        cr_expect_leq(utf8_columns(line, strcspn(line, "\n")), MAIL_WIDTH, "%.*s",
                      (int)strcspn(line, "\n"), line);
}

static void write_files(void) {
    output_of("mkdir sub");
    write_file("sub/p.yaml",
               "parameters: {t: 300us}\nwrap:\n  Commit: |\n    work t  # <b>&\n    inner\n");
    write_file("sub/w.sql", "\nSELECT 1;\n");
    write_file("sub/m.yaml", "cores_per_socket: 2\n");
    write_file("sub/s.yaml",
               "machine: ./m.yaml\ndesigns: {master: pg18, patched: pg18+./p.yaml}\n"
               "workload: ./w.sql\nclients: [1, 4]\nensemble: 0\nmax_events: 30000\n");
}

Test(long_sharing, a_mail_has_labels_version_and_seed_and_fits_whatever_the_command) {
    write_files();
    const char *mail = output_of("pgcontend compare sub/s.yaml --no-plot --format mail --seed 7");
    const char *const parts[] = {"patched is slower in 2 of 2 cases",
                                 "clients  master  patched",
                                 "patched is pg18+./p.yaml",
                                 "with seed 7",
                                 "pgcontend 0.",
                                 "pgbench -n"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        expect_text(mail, parts[i]);
    write_file("s.yaml",
               formatted(QUICK
                         "title: %0150d\ndesigns: {%080d: pg13, \u6d4b\u8bd5: pg18}\nclients: 2\n",
                         1, 2));
    const char *const commands[] = {
        "compare sub/s.yaml --set protocol=simple,prepared --set rate=0,500", "run s.yaml",
        "compare s.yaml", "explain s.yaml", "search sub/s.yaml --vary p.t=1us,1ms"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        expect_fits_a_mail(
            output_of(formatted("pgcontend %s --no-plot --format mail", commands[i])));
    expect_fits_a_mail(output_of("pgcontend list settings --format mail"));
}

Test(sharing, a_folded_command_means_the_same_to_the_shell) {
    for (int length = 30; length < 160; length += 7) {
        const char *command = formatted("    printf '[%%s]' %0*d 'a  b %0*d'\\''s \u00e4' x\\ y\n",
                                        length, 1, length, 2);
        const char *folded = mail_folded(test_arena(), command);
        expect_fits_a_mail(folded);
        cr_expect_str_eq(output_of(formatted("sh %s", write_file("folded.sh", folded))),
                         output_of(formatted("sh %s", write_file("whole.sh", command))));
    }
}

Test(sharing, the_suggested_commands_make_what_a_built_in_script_needs) {
    const Plan plan =
        plan_of(QUICK "designs: pg18\nworkload: insert-one\nclients: 200\nfsync: off\n");
    const char *commands = pgbench_command(test_arena(), plan.points.items);
    expect_text(commands, "max_connections = 205, fsync = off.");
    write_file("c.sh", formatted("pgbench() { :; }\npsql() { echo \"$2\"; }\n%s\n", commands));
    expect_text(output_of("sh -e c.sh"), "CREATE TABLE IF NOT EXISTS events (c1 int)");
    cr_expect_str_eq(read_file("insert-one.sql"), "INSERT INTO events VALUES (1);\n");
}

static const char *between(const char **at, const char *before, const char *after) {
    const char *start = strstr(*at, before);
    cr_assert_not_null(start, "%s", before);
    start += strlen(before);
    *at = strstr(start, after);
    return arena_copy(test_arena(), start, (size_t)(*at - start));
}

static const char *unescaped(const char *html) {
    Text text = text_new(test_arena());
    for (char *end = NULL; *html != '\0'; html++) {
        const bool escaped = text_starts(html, "&#");
        text_add(&text, "%c", escaped ? (char)strtol(html + 2, &end, 10) : *html);
        html = escaped ? end : html;
    }
    return text.bytes;
}

Test(long_sharing, a_report_opens_with_the_answer_and_is_enough_to_repeat_the_study) {
    write_files();
    const char *original =
        output_of("pgcontend compare sub/s.yaml --no-plot --set p.t=100us --seed 3");
    const char *at =
        output_of("pgcontend report --no-plot -o r.html && rm sub/* pgcontend.db && cat r.html");
    expect_text(between(&at, "</h1>\n<p class=\"answer\">", "</p>"),
                "Against master, patched is slower");
    const char *command = unescaped(between(&at, "and run:</p>\n<pre>", "</pre>"));
    while (contains(at, "<details open>")) {
        const char *path = between(&at, "<details open><summary><code>", "</code>");
        write_file(path, unescaped(between(&at, "<pre>\n", "</pre>")));
    }
    cr_expect_str_eq(output_of(formatted("%s --no-plot", command)), original);
}

Test(long_sharing, gains_over_machines_are_drawn_with_their_intervals) {
    write_files();
    const char *csv =
        output_of("pgcontend compare sub/s.yaml --format csv --set machine=nehalem-2s,generic "
                  "--set clients=0.25x");
    for (size_t row = 0; row < 2; row++) {
        const double low = csv_number(csv, row, "gain_low");
        const double high = csv_number(csv, row, "gain_high");
        expect_text(read_file("pgcontend-plots/s-gain.svg"),
                    formatted("%+.1f to %+.1f", low, high));
        expect_text(read_file("pgcontend-plots/s-map.svg"), formatted("%+.0f to %+.0f", low, high));
    }
}
