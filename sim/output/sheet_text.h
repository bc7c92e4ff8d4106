/* A sheet as text. */
#pragma once

#include "output/grid.h"
#include "results/study.h"

/* For people: only the columns that vary. For programs (`complete`): the documented ones, always.
 */
Grid sheet_grid(Arena *arena, const Sheet *sheet, bool complete);

/* The settings that all rows share. */
const char *sheet_common_settings(Arena *arena, const Sheet *sheet);

/* What the intervals cover, how far the observations are, and then the sheet's own notes. */
Strings sheet_remarks(Arena *arena, const Sheet *sheet);

/* A table has a title and remarks around it. CSV and JSON are the rows alone. */
void sheet_write(const Sheet *sheet, Format format, Text *text);
