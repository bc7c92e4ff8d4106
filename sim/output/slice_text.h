/* A study's groups and windows, as a table. */
#pragma once

#include "output/output_table.h"
#include "results/study.h"

/* Its rows are a study's groups or windows, and not its points. */
bool study_is_sliced(const Study *study);

/* `complete` gives every setting and gauge, for programs. */
OutputTable slice_table(Arena *arena, const Study *study, bool complete);

/* Adds to a point's row what only some scenarios have, such as the wait for a pooler. */
void slice_add_extras(OutputTable *table, const Study *study, const StudyRow *row, bool complete);

/* A complete table always has this column, as its last. */
void slice_add_failures(OutputTable *table, const StudyRow *row);
