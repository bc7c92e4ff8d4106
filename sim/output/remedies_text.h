/* An explanation's remedies, in sentences and as a table. */
#pragma once

#include "explain/explain.h"
#include "output/output_table.h"

/* One for each that helps, the best first: what to change and where, its gain, and its price. */
Strings remedy_paragraphs(Arena *arena, const Explanation *explanation);

/* About those that do not help; NULL if there are none. */
const char *vain_remedies_sentence(Arena *arena, const Explanation *explanation);

/* For programs. */
void remedies_table(OutputTable *table, const Explanation *explanation);
