#include "output/passages.h"

Passage *passages_add(Arena *arena, Passages *passages, PassageKind kind, const char *words) {
    VEC_PUSH(arena, *passages, (Passage){.kind = kind, .table = {.arena = arena}});
    if (words != NULL)
        VEC_PUSH(arena, VEC_LAST(*passages)->paragraphs, words);
    return VEC_LAST(*passages);
}

void passages_write(const Passages *passages, Format format, Text *text) {
    const char *gap = format == FORMAT_MARKDOWN ? "\n" : "";
    VEC_EACH (const Passage, passage, *passages) {
        const bool has_body = passage->numbered.count + passage->table.rows.count > 0;
        text_add(text, "%s", passage->kind == PASSAGE_HEADING ? "== " : "");
        VEC_EACH (const char *const, paragraph, passage->paragraphs)
            text_add_wrapped(text, *paragraph);
        text_add(text, "%s", has_body ? gap : "");
        for (size_t i = 0; i < passage->numbered.count; i++)
            text_add_wrapped(
                text, arena_printf(text->arena, "%zu. %s", i + 1, passage->numbered.items[i]));
        if (passage->table.rows.count > 0)
            output_write(&passage->table, format, text);
        if (passage->ending != NULL) {
            text_add(text, "%s", has_body ? gap : "");
            text_add_wrapped(text, passage->ending);
        }
        text_add(text, "\n");
    }
}

static void add_element(Text *html, const char *tag, const char *attributes, const char *words) {
    text_add(html, "<%s%s>", tag, attributes);
    text_add_html(html, words);
    text_add(html, "</%s>\n", tag);
}

void passages_write_html(const Passages *passages, Text *html) {
    VEC_EACH (const Passage, passage, *passages) {
        VEC_EACH (const char *const, paragraph, passage->paragraphs)
            add_element(html,
                        passage->kind == PASSAGE_HEADING && paragraph == passage->paragraphs.items
                            ? "h2"
                            : "p",
                        passage->kind == PASSAGE_ANSWER ? " class=\"answer\"" : "", *paragraph);
        text_add(html, "%s", passage->numbered.count > 0 ? "<ol>\n" : "");
        VEC_EACH (const char *const, item, passage->numbered)
            add_element(html, "li", "", *item);
        text_add(html, "%s", passage->numbered.count > 0 ? "</ol>\n" : "");
        if (passage->table.rows.count > 0)
            output_write_html(&passage->table, html);
        if (passage->ending != NULL)
            add_element(html, "p", "", passage->ending);
    }
}
