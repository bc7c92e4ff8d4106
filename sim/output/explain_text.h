/* An explanation as tables. */
#pragma once

#include "explain/explain.h"
#include "output/passages.h"
#include "predict/footing.h"

/* How an explanation is told, and what goes with it. */
typedef struct Telling {
    Format format;
    bool is_full;                /* with the tables that do not bear on its limit */
    const Explanation *baseline; /* these two may be NULL */
    const Footing *footing;
} Telling;

/* The answer, the remedies, and then the evidence. */
void explanation_add_passages(Arena *arena, const Explanation *explanation, const Telling *telling,
                              Passages *passages);

/* The waits that were seen, if there are any. */
void footing_add_passage(Arena *arena, const Footing *footing, Format format, Passages *passages);

/* For programs: every cell of those tables as a row, with the point's settings. */
void explanation_flatten(const Explanation *explanation, const Explanation *baseline,
                         OutputTable *flat);

/* The refusal, if there is one, with those misfits; and the waits that were seen. */
void footing_flatten(const Point *point, const Footing *footing, const Strings *misfits,
                     OutputTable *flat);

/* A row for each warning or note, with the settings of that point. */
void remarks_flatten(const Point *point, const char *section, const Strings *remarks,
                     OutputTable *flat);

/* Its timeline in the Trace Event format, which Perfetto opens. Each explanation is one process. */
void timelines_write(const Explanation *explanations, size_t count, Text *json);
