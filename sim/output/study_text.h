/* A study as text. */
#pragma once

#include "output/output_table.h"
#include "results/study.h"

/* For people: only the columns that vary. For programs (`complete`): the documented ones, always.
 */
OutputTable study_table(Arena *arena, const Study *study, bool complete);

/* The settings that all rows share. */
const char *study_common_settings(Arena *arena, const Study *study);

/* A table has a title and notes around it. CSV is the rows alone, and in JSON each row has the
 * notes. A mail is written by study_write_mail. */
void study_write(const Study *study, Format format, Text *text);
