#include "output/report.h"

#include <ctype.h>
#include <string.h>

#include "output/study_text.h"
#include "remarks/headline.h"
#include "remarks/notes.h"

static void add_element(Text *html, const char *tag, const char *attributes, const char *content) {
    text_add(html, "<%s%s>", tag, attributes);
    text_add_html(html, content);
    text_add(html, "</%s>\n", tag);
}

static void add_url_encoded(Text *html, const char *text) {
    for (; *text != '\0'; text++) {
        if (isalnum((unsigned char)*text) || strchr(" .,=/:;()-", *text) != NULL)
            text_add_bytes(html, text, 1);
        else
            text_add(html, "%%%02X", (unsigned char)*text);
    }
}

/* As an image, an SVG can run no script, and its ids do not meet another's. */
static void add_drawing(Text *html, const char *svg) {
    text_add(html, "<img alt=\"A figure of the results below\" src=\"data:image/svg+xml,");
    add_url_encoded(html, svg);
    text_add(html, "\">\n");
}

/* What follows a line break in a note is a command. */
static void add_list(Text *html, const char *attributes, const Strings *notes) {
    if (notes->count == 0)
        return;
    text_add(html, "<ul%s>\n", attributes);
    VEC_EACH (const char *const, note, *notes) {
        const size_t length = strcspn(*note, "\n");
        text_add(html, "<li>");
        text_add_html(html, arena_copy(html->arena, *note, length));
        if (*skip_spaces(*note + length) != '\0')
            add_element(html, "pre", "", *note + length + 1);
        text_add(html, "</li>\n");
    }
    text_add(html, "</ul>\n");
}

static void add_file(Text *html, const Source *file) {
    const char *slash = strrchr(file->path, '/');
    const char *name = slash != NULL ? slash + 1 : file->path;
    text_add(html, "<details%s><summary><code>", file->built_in ? "" : " open");
    text_add_html(html, file->built_in ? name : file->path);
    text_add(html, "</code>%s <a download=\"", file->built_in ? " (built in)" : "");
    text_add_html(html, name);
    text_add(html, "\" href=\"data:application/octet-stream,");
    add_url_encoded(html, file->text);
    /* A browser drops the line break that follows <pre>, so the file keeps any of its own. */
    text_add(html, "\">save</a></summary><pre>\n");
    text_add_html(html, file->text);
    text_add(html, "</pre></details>\n");
}

static void add_inputs(Text *html, const Study *study) {
    add_element(html, "h2", "", "To repeat it");
    if (study->command_line != NULL) {
        add_element(html, "p", "",
                    "Save each file that is not built in under the path shown, and run:");
        add_element(html, "pre", "", study->command_line);
    } else {
        add_element(html, "p", "",
                    "An earlier release stored this study, without its command line, machine files "
                    "or tables. This is its scenario:");
        add_element(html, "pre", "", study->scenario);
    }
    VEC_EACH (const Source *const, file, study->files)
        add_file(html, *file);
}

static void begin_page(Text *html, const char *title) {
    text_add(html, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    add_element(html, "title", "", title);
    text_add(html, "<style>\n%s</style>\n</head>\n<body>\n",
             source_built_in("plots/report.css")->text);
    add_element(html, "h1", "", title);
}

void report_write_passages(const char *title, const Passages *passages, const Strings *drawings,
                           const Strings *notes, Text *html) {
    begin_page(html, title);
    passages_write_html(passages, html);
    VEC_EACH (const char *const, svg, *drawings)
        add_drawing(html, *svg);
    add_list(html, " class=\"quiet\"", notes);
    text_add(html, "</body>\n</html>\n");
}

void report_write(const Study *study, const Strings *drawings, Text *html) {
    Arena *arena = html->arena;
    begin_page(html, study->title);
    add_element(html, "p", " class=\"answer\"", study_headline(arena, study));
    const Strings summaries = study_summaries(arena, study);
    add_list(html, "", &summaries);
    add_list(html, " class=\"warnings\"", &study->warnings);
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
    const Strings notes = study_notes(arena, study, true);
    add_list(html, "", &notes);
    add_inputs(html, study);
    add_element(html, "p", " class=\"quiet\"", study_provenance(arena, study));
    text_add(html, "</body>\n</html>\n");
}
