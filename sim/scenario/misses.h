/* By how much a calibration's best constants miss each of its rows, and where those rows lie. */
#pragma once

#include "base/setting.h"
#include "base/text.h"
#include "formats/yaml.h"

/* What a point is, as far as the model's error depends on it. */
typedef struct Site {
    const char *design;
    const char *baseline; /* of a gain; NULL for a TPS */
    uint32_t clients;
    uint32_t idle;
    Settings load; /* the workload, and all other settings that are not at their defaults */
} Site;

/* The two figures are TPS, or of a gain the ratio of two TPS. */
typedef struct Miss {
    Site site;
    double simulated;
    double observed;
    double spread; /* the measurement's own standard deviation as a share of it, if that is known */
} Miss;

typedef VEC(Miss) Misses;

/* `list` is a calibration's `misses`, or NULL. */
bool misses_read(Arena *arena, const Yaml *list, Misses *misses, Error *error);
void misses_write(Text *text, const Misses *misses);
