/* Whether enough of a real server's load was seen to answer about it. README.md has the rules. */
#pragma once

#include "scenario/plan.h"

typedef enum FootingKind {
    FOOTING_FIRM,
    FOOTING_NO_TRANSACTIONS,
    FOOTING_TOO_SLOW, /* the model falls far behind the rate that was seen */
    FOOTING_OTHER_WAITS
} FootingKind;

/* The name under which running, or being ready to, stands among the waits. */
#define ON_CPU "CPU"

/* Each number is of backends, on average. */
typedef struct WaitPair {
    const char *name;
    double seen;
    double seen_low; /* these two allow for the few samples */
    double seen_high;
    double simulated;
    bool is_missed;
} WaitPair;

typedef struct Footing {
    FootingKind kind;
    Origin origin;      /* of what says so */
    const Point *point; /* that the waits are of; NULL if none were seen */
    double seen_tps;    /* NAN if it is not known */
    double model_tps;
    VEC(WaitPair) waits; /* the largest first */
} Footing;

/* It judges the scenario as it is written, so that no --set moves it from what was seen. */
bool footing_of(const Plan *plan, Footing *footing, Error *error);
