#include "output/captions.h"

#include "output/gnuplot.h"
#include "output/study_text.h"
#include "output/utf8.h"
#include "remarks/notes.h"

/* In pixels. The widths are a little above the mean of DejaVu Sans, in plots/style.gp's sizes. */
enum { SIDE_MARGINS = 30, HEADING_LINE = 18, SMALL_LINE = 14 };
static const double HEADING_LETTER = 8.6;
static const double TITLE_LETTER = 7;
static const double SMALL_LETTER = 5.8;

/* Only this keeps a title of a megabyte from making a figure that cannot be drawn. */
enum { MAX_LINES = 20 };

/* The end of the longest start of the text that fits: after a word, unless one word is too long. */
static const char *line_end(const char *text, size_t columns) {
    const char *last_space = NULL;
    for (size_t used = 0; *text != '\0';) {
        const size_t length = utf8_length(text);
        if (*text == ' ')
            last_space = text;
        used += utf8_columns(text, 1);
        if (used > columns)
            return last_space != NULL ? last_space : text;
        text += length > 0 ? length : 1;
    }
    return text;
}

static void wrap(Arena *arena, const char *text, double columns, Strings *lines) {
    text = skip_spaces(text);
    for (size_t count = 1; count == 1 || *text != '\0'; count++) {
        if (count > MAX_LINES) {
            VEC_PUSH(arena, *lines, "...");
            return;
        }
        const char *end = line_end(text, (size_t)columns);
        VEC_PUSH(arena, *lines, arena_copy(arena, text, (size_t)(end - text)));
        text = skip_spaces(end);
    }
}

CaptionSpace captions_add(Text *script, const Study *study, const char *key, unsigned width) {
    return captions_add_words(script,
                              (Captions){study->title, study_common_settings(script->arena, study),
                                         key, study_fit_statement(script->arena, study)},
                              width);
}

CaptionSpace captions_add_words(Text *script, Captions words, unsigned width) {
    Arena *arena = script->arena;
    const double room = width - SIDE_MARGINS;
    Strings heading = {0};
    Strings settings = {0};
    Strings footer = {0};
    wrap(arena, words.title, room / HEADING_LETTER, &heading);
    wrap(arena, words.settings, room / SMALL_LETTER, &settings);
    wrap(arena, words.key, room / SMALL_LETTER, &footer);
    wrap(arena, words.basis, room / SMALL_LETTER, &footer);
    const CaptionSpace space = {
        .above = (unsigned)(HEADING_LINE * heading.count + SMALL_LINE * settings.count),
        .below = (unsigned)(SMALL_LINE * footer.count)};
    gnuplot_texts(script, "heading", &heading);
    gnuplot_texts(script, "settings", &settings);
    gnuplot_texts(script, "footer", &footer);
    text_add(script, "heading_line = %d\nsmall_line = %d\nabove = %u\nbelow = %u\n", HEADING_LINE,
             SMALL_LINE, space.above, space.below);
    return space;
}

unsigned captions_add_panels(Text *script, const Strings *titles, double width) {
    unsigned most = 1;
    text_add(script, "array panel[%zu]\n", titles->count);
    for (size_t i = 0; i < titles->count; i++) {
        Strings lines = {0};
        wrap(script->arena, titles->items[i], width / TITLE_LETTER, &lines);
        most = lines.count > most ? (unsigned)lines.count : most;
        for (size_t line = 0; line < lines.count; line++)
            lines.items[line] = gnuplot_quoted(script->arena, lines.items[line]);
        text_add(script, "panel[%zu] = %s\n", i + 1,
                 text_join(script->arena, lines.items, lines.count, " . \"\\n\" . "));
    }
    text_add(script, "title_extra = %u\n", (most - 1) * HEADING_LINE);
    return (most - 1) * HEADING_LINE;
}
