/* The scores of `validate`, as tables. */
#pragma once

#include "output/output_table.h"
#include "validate/score.h"

/* For people, several narrow tables with captions; for programs, one wide one. */
void scores_write(const Score *scores, size_t count, bool with_intervals, Format format,
                  Text *text);
