/* The scores in a few sentences, which always quote the worst with the best. */
#pragma once

#include "validate/score.h"

Strings scores_summary(Arena *arena, const Score *scores, size_t count, bool with_intervals);
