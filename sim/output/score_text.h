/* The scores of `validate`, as tables. */
#pragma once

#include "output/output_table.h"
#include "validate/score.h"

/* For people, several narrow tables with captions and then a summary; for programs, one wide table.
 */
void scores_write(const Score *scores, size_t count, bool with_intervals, Format format,
                  Text *text);

/* The figure in that column of the CSV; NAN if it is empty. */
double score_column(Arena *arena, const Score *score, const char *column);
