#include "cli/common.h"
#include "cli/outputs.h"
#include "output/figures.h"

static bool plot(const Options *options, Error *error) {
    Study study;
    if (!load_stored_study(options, &study, error))
        return false;
    const Figures figures = study_figures(options->arena, &study);
    const Strings inputs = inputs_of(options, NULL);
    return draw_figures(options, &figures, &inputs, stdout, error);
}

const Subcommand PLOT_COMMAND = {
    "plot",
    "[SCENARIO]",
    0,
    1,
    "db out ",
    "figures from stored results\n"
    "Draws the scenario's latest run or comparison, or else the latest of all, as SVG and PNG.\n"
    "The gnuplot script is left beside them.",
    "  pgcontend plot\n"
    "  pgcontend plot 2020-rowley --db merged.db --out talk/\n",
    plot};
