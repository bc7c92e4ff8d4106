/* Numbers as spreadsheets write them: 1234.5, 1,234.5, 1.234,5 or 1 234,5. */
#pragma once

#include "base/error.h"

typedef enum DecimalMark { MARK_UNKNOWN, MARK_POINT, MARK_COMMA } DecimalMark;

/* What this one cell proves about its table. */
DecimalMark decimal_mark_of(const char *cell);

/*
 * The number without separators, and with a decimal point. Other text comes back as it is. A cell
 * such as 1,234 is refused while the mark is unknown; 1.234 only if `doubt_point`.
 */
const char *number_plain(Arena *arena, const char *cell, DecimalMark mark, bool doubt_point,
                         Origin origin, Error *error);

/* A count as a mail gives it, such as 32k, 1.2M or ~8940 tps, in digits. Other text is unchanged.
 */
const char *number_in_full(Arena *arena, const char *cell);
