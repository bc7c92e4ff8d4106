/* What was measured on a real server. */
#pragma once

#include <math.h>

#include "base/source.h"
#include "scenario/column.h"

typedef struct Observation {
    Origin origin;
    Settings settings; /* `design` too, if the table says which */
    double tps;        /* these three may be NAN */
    double gain_low;   /* over the baseline, as fractions */
    double gain_high;
    double spread; /* between repeats, as a fraction; 0 if not known */
    VEC(Evidence) evidence;
} Observation;

/* A TPS, a bound on a gain, or evidence. */
static inline bool observation_has_measurement(const Observation *row) {
    return !isnan(row->tps) || !isnan(row->gain_low) || !isnan(row->gain_high) ||
           row->evidence.count > 0;
}

typedef struct Observed {
    VEC(Observation) rows;
    Sources files;
    Strings labels; /* of designs, which may head columns; given before a table is read */
} Observed;
