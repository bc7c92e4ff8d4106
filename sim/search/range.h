/* The values of one setting between two ends, as in --vary pad.stride=64..1024. */
#pragma once

#include "base/setting.h"
#include "scenario/config_params.h"

enum { MAX_RANGES = 4 };

typedef struct Range {
    const char *key;
    Origin origin;
    Dimension dimension;
    const char *suffix; /* "x" for clients as a multiple of the CPUs; otherwise empty */
    bool whole;
    double low;
    double high;
} Range;

typedef VEC(Range) Ranges;

/* Otherwise the value is a list, as for --set. */
bool is_range(const char *text);

/* The text before the two dots. */
const char *range_first_text(Arena *arena, const char *text);

/* The setting's key must be a known one. */
bool range_read(Arena *arena, const ConfigParams *params, const Setting *setting, Range *range,
                Error *error);

/*
 * A position runs from 0 to 1, on a logarithmic scale if the range is wide. The value is rounded,
 * so near positions may have the same.
 */
double range_value(const Range *range, double position);
double range_position(const Range *range, double value);

const char *range_text(Arena *arena, const Range *range, double value);
