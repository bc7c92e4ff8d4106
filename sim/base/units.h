/* Time, and numbers that carry a unit. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

/* Picoseconds: an instant or a duration. Reaches 106 days. */
typedef int64_t Time;

#define NANOSECOND INT64_C(1000)
#define MICROSECOND (1000 * NANOSECOND)
#define MILLISECOND (1000 * MICROSECOND)
#define SECOND (1000 * MILLISECOND)
#define HOUR (3600 * SECOND)
#define DAY (24 * HOUR)
#define NEVER INT64_MAX

static inline Time later(Time a, Time b) {
    return a > b ? a : b;
}

static inline Time earlier(Time a, Time b) {
    return a < b ? a : b;
}

static inline Time time_scaled(Time time, double factor) {
    return (Time)((double)time * factor);
}

static inline double time_in(Time time, Time unit) {
    return (double)time / (double)unit;
}

/* In picoseconds, bytes, gigahertz and fractions of one. */
typedef enum Dimension {
    DIMENSION_NONE,
    DIMENSION_TIME,
    DIMENSION_SIZE,
    DIMENSION_FREQUENCY,
    DIMENSION_PERCENT
} Dimension;

/* Reads a whole string such as "130ns" or "32 MB". Only zero and bytes need no unit. */
bool quantity_parse(const char *text, Dimension dimension, double *value);

/* The inverse of quantity_parse, in the largest unit that suits the value. */
const char *quantity_format(Arena *arena, double value, Dimension dimension);

/* A number as JSON would write it, without an exponent. */
bool is_plain_number(const char *text);

/* How to write such a quantity, for a hint. */
const char *quantity_advice(Dimension dimension);
