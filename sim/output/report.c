#include "output/report.h"

#include <ctype.h>
#include <string.h>

#include "output/study_text.h"

static void add_element(Text *html, const char *tag, const char *attributes, const char *content) {
    text_add(html, "<%s%s>", tag, attributes);
    text_add_html(html, content);
    text_add(html, "</%s>\n", tag);
}

/* As an image, an SVG can run no script, and its ids do not meet another's. */
static void add_drawing(Text *html, const char *svg) {
    text_add(html, "<img alt=\"A figure of the results below\" src=\"data:image/svg+xml,");
    for (; *svg != '\0'; svg++) {
        if (isalnum((unsigned char)*svg) || strchr(" .,=/:;()-", *svg) != NULL)
            text_add_bytes(html, svg, 1);
        else
            text_add(html, "%%%02X", (unsigned char)*svg);
    }
    text_add(html, "\">\n");
}

void report_write(const Study *study, const Strings *drawings, const char *version, Text *html) {
    Arena *arena = html->arena;
    text_add(html, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    add_element(html, "title", "", study->title);
    text_add(html, "<style>\n%s</style>\n</head>\n<body>\n",
             source_built_in("plots/report.css")->text);
    add_element(html, "h1", "", study->title);
    add_element(html, "p", " class=\"quiet\"", study_common_settings(arena, study));
    VEC_EACH (const char *const, svg, *drawings)
        add_drawing(html, *svg);

    Study throughput = *study;
    throughput.command = "run";
    const Study *const tables[] = {study, &throughput};
    for (size_t i = !study_compares(study); i < COUNT_OF(tables); i++) {
        const OutputTable table = study_table(arena, tables[i], false);
        add_element(html, "h2", "", i == 0 ? "Gains" : "Throughput and latency");
        output_write_html(&table, html);
    }

    add_element(html, "h2", "", "Advice and assumptions");
    const Strings notes = study_notes(arena, study);
    text_add(html, "<ul>\n");
    VEC_EACH (const char *const, note, notes)
        add_element(html, "li", "", *note);
    text_add(html, "</ul>\n");
    add_element(html, "h2", "", "Scenario");
    add_element(html, "pre", "", study->scenario);
    add_element(
        html, "p", " class=\"quiet\"",
        arena_printf(arena, "Simulated by %s. These are predictions, not measurements.", version));
    text_add(html, "</body>\n</html>\n");
}
