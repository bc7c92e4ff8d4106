#include "output/gnuplot.h"

#include <ctype.h>
#include <string.h>

#include "base/file.h"
#include "base/source.h"
#include "output/utf8.h"

/* In bytes, which leaves room for an extension and a digest within any file system's limit. */
enum { MAX_NAME = 150 };

/* Within single quotes gnuplot expands nothing: no backticks, macros or escapes. */
const char *gnuplot_quoted(Arena *arena, const char *text) {
    Text quoted = text_new(arena);
    text_add(&quoted, "'");
    while (*text != '\0') {
        const size_t length = utf8_length(text);
        /* Its passes over a line disagree on whether \' and '' end a string, so neither is written.
         */
        if (*text == '\'')
            text_add(&quoted, "\u2019");
        else if (*text == '\\')
            text_add(&quoted, "\u2216");
        else if (length == 0)
            text_add(&quoted, "\ufffd");
        else
            text_add_bytes(&quoted, iscntrl((unsigned char)*text) ? " " : text, length);
        /* It would copy these into an SVG as markup. A space of no width keeps them text. */
        if (text_starts(text, "]]>") || text_starts(text, "&#"))
            text_add(&quoted, "\u200b");
        text += length > 0 ? length : 1;
    }
    text_add(&quoted, "'");
    return quoted.bytes;
}

void gnuplot_text(Text *script, const char *variable, const char *text) {
    text_add(script, "%s = %s\n", variable, gnuplot_quoted(script->arena, text));
}

void gnuplot_texts(Text *script, const char *array, const Strings *texts) {
    text_add(script, "array %s[%zu]\n", array, texts->count);
    for (size_t i = 0; i < texts->count; i++)
        gnuplot_text(script, arena_printf(script->arena, "%s[%zu]", array, i + 1), texts->items[i]);
}

void gnuplot_tick_labels(Text *script, const char *array, const Strings *texts) {
    Arena *arena = script->arena;
    Strings formats = {0};
    VEC_EACH (const char *const, text, *texts) {
        Text format = text_new(arena);
        for (const char *c = *text; *c != '\0'; c++)
            text_add_bytes(&format, *c == '%' ? "%%" : c, *c == '%' ? 2 : 1);
        VEC_PUSH(arena, formats, format.bytes);
    }
    gnuplot_texts(script, array, &formats);
}

/* Letters of any alphabet stay. Where part of the name is lost, a digest keeps it apart from
 * others. */
static const char *file_name(Arena *arena, const Figure *figure, const char *extension) {
    Text name = text_new(arena);
    const char *c = figure->name;
    while (name.length < MAX_NAME && utf8_length(c) > 0) {
        const size_t length = utf8_length(c);
        const bool safe = length > 1 || isalnum((unsigned char)*c) ||
                          (name.length > 0 && strchr("-.", *c) != NULL);
        text_add_bytes(&name, safe ? c : "_", length);
        c += length;
    }
    if (*c != '\0')
        text_add(&name, "_%s", digest_hex(arena, digest_text(DIGEST_START, figure->name)));
    text_add(&name, ".%s", extension);
    return name.bytes;
}

const char *figure_path(Arena *arena, const Figure *figure, const char *folder,
                        const char *extension) {
    return arena_printf(arena, "%s%s%s", folder, text_ends(folder, "/") ? "" : "/",
                        file_name(arena, figure, extension));
}

/* gnuplot does not notice a write that fails, so a file counts as whole only if it ends as it must.
 */
static bool check_whole(const char *path, const char *ending, Error *error) {
    char tail[16] = {0};
    FILE *file = fopen(path, "rb");
    if (file != NULL) {
        if (fseek(file, -(long)sizeof tail, SEEK_END) != 0 ||
            fread(tail, sizeof tail, 1, file) != 1)
            memset(tail, 0, sizeof tail);
        fclose(file);
    }
    for (size_t at = 0; at + strlen(ending) <= sizeof tail; at++)
        if (memcmp(tail + at, ending, strlen(ending)) == 0)
            return true;
    return FAILED(error, NOWHERE, "has the disk room?", "the figure '%.300s' was cut short", path);
}

/* The blocks of Unicode that DejaVu Sans has. UTF-8 sorts as its characters do. */
static bool font_has(const char *character, size_t length) {
    static const char *const BLOCKS[][2] = {
        {"\x01", "\u06ff"}, {"\u10a0", "\u10ff"}, {"\u1e00", "\u27ff"}, {"\ufffd", "\ufffd"}};
    for (size_t i = 0; i < COUNT_OF(BLOCKS); i++)
        if (strncmp(character, BLOCKS[i][0], length) >= 0 &&
            strncmp(character, BLOCKS[i][1], length) <= 0)
            return true;
    return false;
}

/* In a PNG, gnuplot draws a character that no font has as a box that covers the whole figure. */
static void add_data_for_png(Text *script, const char *data) {
    Text plain = text_new(script->arena);
    for (const char *c = data; utf8_length(c) > 0; c += utf8_length(c))
        if (font_has(c, utf8_length(c)))
            text_add_bytes(&plain, c, utf8_length(c));
        else
            text_add(&plain, "\u25a1");
    if (!text_equal(plain.bytes, data))
        text_add(script, "# The same data, without the characters that the font lacks.\n%s\n",
                 plain.bytes);
}

bool figure_draw(Arena *arena, const Figure *figure, const char *folder, Error *error) {
    static const struct {
        const char *extension;
        const char *terminal;
        double scale;
        const char *ending;
    } OUTPUTS[] = {{"svg", "svg font 'DejaVu Sans,12'", 1, "</svg>"},
                   {"png",
                    "pngcairo font 'DejaVu Sans,9' fontscale 1.5 linewidth 1.5 pointscale 1.5", 1.5,
                    "IEND\xae\x42\x60\x82"}};
    Text script = text_new(arena);
    text_add(&script,
             "# Run gnuplot on this file, in its folder, to draw the figure again.\nset encoding "
             "utf8\n%s\n",
             figure->data);
    for (size_t i = 0; i < COUNT_OF(OUTPUTS); i++) {
        if (text_equal(OUTPUTS[i].extension, "png"))
            add_data_for_png(&script, figure->data);
        text_add(&script,
                 "reset\nset terminal %s size %.0f,%.0f noenhanced background 'white'\nset output "
                 "'%s'\n%s\n%s\nunset output\n\n",
                 OUTPUTS[i].terminal, figure->width * OUTPUTS[i].scale,
                 figure->height * OUTPUTS[i].scale, file_name(arena, figure, OUTPUTS[i].extension),
                 source_built_in("plots/style.gp")->text, source_built_in(figure->drawing)->text);
    }
    const char *const command[] = {"gnuplot", "--default-settings", file_name(arena, figure, "gp"),
                                   NULL};
    bool ok = folder_make(folder, error) &&
              file_write(figure_path(arena, figure, folder, "gp"), script.bytes, error) &&
              program_run(command, folder, error);
    for (size_t i = 0; ok && i < COUNT_OF(OUTPUTS); i++)
        ok = check_whole(figure_path(arena, figure, folder, OUTPUTS[i].extension),
                         OUTPUTS[i].ending, error);
    return ok;
}
