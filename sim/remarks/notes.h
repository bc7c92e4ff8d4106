/* The notes below a table or a figure. They are made from a study alone. */
#pragma once

#include "results/study.h"

/* What the intervals cover, how far the observations are, and then the study's own notes. The
 * legend explains some columns of the table for people. */
Strings study_notes(Arena *arena, const Study *study, bool with_legend);

/* Agreement with the observations is evidence only if the fit did not see them. */
const char *study_fit_statement(Arena *arena, const Study *study);
