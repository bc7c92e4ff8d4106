/* An explanation as tables. */
#pragma once

#include "explain/explain.h"
#include "output/output_table.h"

/* `baseline` is NULL for the baseline itself. */
void explanation_write(const Explanation *explanation, const Explanation *baseline, Format format,
                       Text *text);

/* For programs: every cell of those tables as a row, with the point's settings. */
void explanation_flatten(const Explanation *explanation, const Explanation *baseline,
                         OutputTable *flat);

/* A row for each warning or note, with the settings of that explanation. */
void remarks_flatten(const Explanation *explanation, const char *section, const Strings *remarks,
                     OutputTable *flat);

/* Its timeline in the Trace Event format, which Perfetto opens. Each explanation is one process. */
void timelines_write(const Explanation *explanations, size_t count, Text *json);
