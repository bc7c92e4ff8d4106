/* How a study's rows fall into panels, curves and positions along the x axis. */
#pragma once

#include "results/study.h"

typedef struct Facets {
    const char *x_key;
    Strings x_values;
    bool x_is_numeric; /* otherwise a value's position is its index */
    Strings panel_keys;
    Strings panels; /* titles */
    Strings designs;
} Facets;

Facets facets_of(Arena *arena, const Study *study);
size_t facet_panel(Arena *arena, const Facets *facets, const StudyRow *row);
double facet_x(const Facets *facets, const char *value);
