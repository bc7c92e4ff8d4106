/* An explanation's chain of limits, in sentences and tables. All are read from the one chain. */
#pragma once

#include "explain/explain.h"
#include "output/passages.h"

/* What binds first, or why nothing is named. */
const char *limit_name(Arena *arena, const Explanation *explanation);
const char *limit_headline(Arena *arena, const Explanation *explanation);

/* Its name for programs. */
const char *limit_id(Arena *arena, const Explanation *explanation);

/* NULL unless a statement takes the lock that binds first. */
const Hold *limit_hold(const Explanation *explanation);

/* How far the rate is from the ceiling; NULL if there is no rate. */
const char *headroom_sentence(Arena *arena, const Explanation *explanation);

/* What binds second; NULL if the chain is shorter. */
const char *next_limit_sentence(Arena *arena, const Explanation *explanation);

/* Why a row of the chain is clearly lower than the one before; NULL if none is. */
const char *setback_sentence(Arena *arena, const Explanation *explanation);

/* What is left when the chain ends. */
const char *ceiling_name(Arena *arena, const Explanation *explanation);
const char *ceiling_sentence(Arena *arena, const Explanation *explanation);

void limits_table(OutputTable *table, const Explanation *explanation, Format format);

/* A mail has no room for the whole name. */
const char *suspect_name(const Suspect *suspect, Format format);

/* The cells tps_if_free and gain_pct, and the gain's interval. */
void add_trial_cells(OutputTable *table, const Explanation *explanation, const Trial *trial,
                     Format format);

/* About the observed rows that the model misses; NULL if there are none. */
const char *misfits_paragraph(Arena *arena, const Explanation *explanations, size_t count);

/* One row for each point, with the settings in which they differ. */
void limit_map_add(Arena *arena, const Explanation *explanations, size_t count, Format format,
                   Passages *passages);
