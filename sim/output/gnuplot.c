#include "output/gnuplot.h"

#include <ctype.h>
#include <string.h>

#include "base/file.h"
#include "base/source.h"

/* Within single quotes gnuplot expands nothing: no backticks, macros or escapes. */
const char *gnuplot_quoted(Arena *arena, const char *text) {
    Text quoted = text_new(arena);
    text_add(&quoted, "'");
    for (; *text != '\0'; text++) {
        /* Its passes over a line disagree on whether \' and '' end a string, so neither is written.
         */
        if (*text == '\'')
            text_add(&quoted, "\u2019");
        else if (*text == '\\')
            text_add(&quoted, "\u2216");
        else
            text_add_bytes(&quoted, iscntrl((unsigned char)*text) ? " " : text, 1);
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

static const char *file_name(Arena *arena, const Figure *figure, const char *extension) {
    char *name = arena_printf(arena, "%.150s.%s", figure->name, extension);
    for (char *c = name; *c != '\0'; c++)
        if (!isalnum((unsigned char)*c) && (c == name || strchr("-.", *c) == NULL))
            *c = '_';
    return name;
}

const char *figure_path(Arena *arena, const Figure *figure, const char *folder,
                        const char *extension) {
    return arena_printf(arena, "%s%s%s", folder, text_ends(folder, "/") ? "" : "/",
                        file_name(arena, figure, extension));
}

bool figure_draw(Arena *arena, const Figure *figure, const char *folder, Error *error) {
    static const struct {
        const char *extension;
        const char *terminal;
        double scale;
    } OUTPUTS[] = {
        {"svg", "svg font 'DejaVu Sans,12'", 1},
        {"png", "pngcairo font 'DejaVu Sans,9' fontscale 1.5 linewidth 1.5 pointscale 1.5", 1.5}};
    Text script = text_new(arena);
    text_add(&script,
             "# Run gnuplot on this file, in its folder, to draw the figure again.\nset encoding "
             "utf8\n%s\n",
             figure->data);
    for (size_t i = 0; i < COUNT_OF(OUTPUTS); i++)
        text_add(&script,
                 "reset\nset terminal %s size %.0f,%.0f noenhanced background 'white'\nset output "
                 "'%s'\n%s\n%s\nunset output\n\n",
                 OUTPUTS[i].terminal, figure->width * OUTPUTS[i].scale,
                 figure->height * OUTPUTS[i].scale, file_name(arena, figure, OUTPUTS[i].extension),
                 source_built_in("plots/style.gp")->text, source_built_in(figure->drawing)->text);
    const char *const command[] = {"gnuplot", "--default-settings", file_name(arena, figure, "gp"),
                                   NULL};
    return folder_make(folder, error) &&
           file_write(figure_path(arena, figure, folder, "gp"), script.bytes, error) &&
           program_run(command, folder, error);
}
