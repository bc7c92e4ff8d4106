#include "output/report.h"

#include "base/file.h"
#include "cli/common.h"
#include "output/figures.h"

static bool report(const Options *options, Error *error) {
    Arena *arena = options->arena;
    Study study;
    if (!load_stored_study(options, &study, error))
        return false;
    const Figures figures = options->no_plot ? (Figures){0} : study_figures(arena, &study);
    Strings drawings = {0};
    VEC_EACH (const Figure, figure, figures) {
        const Source *svg =
            figure_draw(arena, figure, options->folder, error)
                ? source_read(arena, figure_path(arena, figure, options->folder, "svg"), NOWHERE,
                              error)
                : NULL;
        if (svg == NULL) {
            fprintf(stderr, "warning: the report lacks figures: %s\n", error->message);
            break;
        }
        VEC_PUSH(arena, drawings, svg->text);
    }
    Text html = text_new(arena);
    report_write(&study, &drawings, version_line(arena), &html);
    const char *path = options->output != NULL ? options->output
                                               : figure_path(arena, &(Figure){.name = study.name},
                                                             options->folder, "html");
    if ((options->output == NULL && !folder_make(options->folder, error)) ||
        !file_write(path, html.bytes, error))
        return false;
    printf("wrote %s\n", path);
    return true;
}

const Subcommand REPORT_COMMAND = {
    "report",
    "[SCENARIO]",
    0,
    1,
    "db out output no-plot ",
    "one self-contained HTML file from stored results\n"
    "It holds the figures, tables, assumptions and scenario of the latest run or comparison.",
    "  pgcontend compare 2020-freund && pgcontend report -o freund.html\n",
    report};
