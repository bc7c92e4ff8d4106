#include "output/report.h"

#include <unistd.h>

#include "base/file.h"
#include "cli/common.h"
#include "cli/outputs.h"
#include "output/figures.h"

static bool report(const Options *options, Error *error) {
    Arena *arena = options->arena;
    Study study;
    if (!load_stored_study(options, &study, error))
        return false;
    Strings inputs = inputs_of(options, NULL);
    VEC_EACH (const char *const, argument, options->arguments)
        if (access(*argument, F_OK) == 0)
            VEC_PUSH(arena, inputs, *argument);
    const char *path = options->output != NULL ? options->output
                                               : figure_path(arena, &(Figure){.name = study.name},
                                                             options->folder, "html");
    /* The report may go into the figures' folder, which has yet to be made. */
    bool draws = false;
    if (!output_spares_inputs(path, &inputs, error) || !figures_check(options, &draws, error) ||
        ((draws || options->output == NULL) && !folder_make(options->folder, error)) ||
        !output_check_by_product(path, &inputs, error))
        return false;
    const Figures figures = draws ? study_figures(arena, &study) : (Figures){0};
    Strings drawings = {0};
    VEC_EACH (const Figure, figure, figures) {
        const Source *svg =
            draw_figure(options, figure, &inputs, error)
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
    report_write(&study, &drawings, &html);
    if (!file_write(path, html.bytes, error))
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
    "It holds the answer, figures, tables, assumptions and files of the latest run, comparison or "
    "search.",
    "  pgcontend compare 2020-freund && pgcontend report -o freund.html\n",
    report};
