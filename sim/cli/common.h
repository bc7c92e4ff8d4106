/* What several commands do alike. */
#pragma once

#include "cli/command.h"
#include "output/gnuplot.h"

const char *version_line(Arena *arena);
void print_warnings(const Strings *warnings);

/* To standard output; folded, if it is for a mail. */
void print_text(const Text *text, Format format);
void print_table(const OutputTable *table, Format format);

/* Loads the scenario of that name with the --set flags, unfolds it, and prints its warnings. */
bool load_plan(const Options *options, const char *name, Plan *plan, Error *error);

/* The bases to try where the user has named none. */
Strings bases_newest_first(Arena *arena);

/* For commands that print no notes: says if a calibration is no longer current. */
void print_staleness(const Scenario *scenario);

/* The study that the command's argument names, or else the latest. It says if it lacks a shard. */
bool load_stored_study(const Options *options, Study *study, Error *error);

/* Unless one of its files is among the inputs. */
bool draw_figure(const Options *options, const Figure *figure, const Strings *inputs, Error *error);

/* Says on `stream` where each figure is. */
bool draw_figures(const Options *options, const Figures *figures, const Strings *inputs,
                  FILE *stream, Error *error);

/* Figures are a by-product here: if they cannot be drawn, that is a warning. */
void draw_study(const Options *options, const Study *study, const Scenario *scenario);

/* Its database is NULL if that cannot be opened. */
Runner runner_open(const Options *options, Error *error);

/* The command as it was given, with only those flags that can change the answer. */
const char *command_line(const Options *options, const char *command);

/* With the version and the command line that made it. */
bool store_study(const Options *options, const Runner *runner, Study *study, Error *error);

/* Prints it, and draws it too if its scenario is given. */
void present_study(const Options *options, const Runner *runner, const Study *study,
                   const Scenario *scenario);

/* All of `run` or `compare`. */
bool answer(const Options *options, Question question, Error *error);
