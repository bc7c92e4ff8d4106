/* Measurements: a scenario's `observed` tables. */
#pragma once

#include "formats/yaml.h"
#include "scenario/column.h"

typedef struct Evidence {
    EvidenceKind kind;
    const char *name; /* of the routine or wait event */
    double share;
} Evidence;

typedef struct Observation {
    Origin origin;
    Settings settings; /* `design` too, if the table says which */
    double tps;        /* these three may be NAN */
    double gain_low;   /* over the baseline, as fractions */
    double gain_high;
    double spread; /* between repeats, as a fraction; 0 if not known */
    VEC(Evidence) evidence;
} Observation;

/* A TPS, a bound on a gain, or a share. */
bool observation_has_measurement(const Observation *row);

typedef struct Observed {
    VEC(Observation) rows;
    Sources files;
    Strings labels; /* of designs, which may head columns; given before a table is read */
} Observed;

/* `node` is a file's name, {file: NAME, columns: {HEADING: MEANING}}, or a list of those. */
bool observed_read(Arena *arena, const ConfigParams *params, const Yaml *node,
                   const Source *named_in, Observed *observed, Strings *warnings, Error *error);
