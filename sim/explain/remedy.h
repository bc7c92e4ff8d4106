/* One change that a DBA could make to the server or the application, and what it would gain. */
#pragma once

#include "explain/trials.h"

typedef struct Remedy {
    const char *name;  /* for programs, so it never changes */
    const char *brief; /* these three are words */
    const char *change;
    const char *price;
    Strings places;    /* the lines of the scripts that it changes */
    Settings settings; /* that it changes */
    double amount;     /* of rows, connections and so on; NAN if it has none */
    const Point *point;
    const Config *config; /* the point's, but for the scripts */

    double tps;
    Sample gain;       /* with the runs' noise */
    Interval interval; /* of its logarithm, with the model's error too */
    bool helps;
} Remedy;

typedef VEC(Remedy) Remedies;
