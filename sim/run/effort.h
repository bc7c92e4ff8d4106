/*
 * How hard a simulation tries. The user's `precision` and `max_events` are for the runs whose TPS
 * is shown. Every other run needs less, and all the rules that say how much less are here.
 */
#pragma once

#include "server/config.h"

/* A run stops at whichever it reaches first, but not before it has outlasted its horizon. */
typedef struct Effort {
    double precision; /* the width of its interval on TPS, as a fraction */
    uint64_t max_events;

    /*
     * One start, with a part of the horizon. Its TPS may still hold a trace of how it began, so it
     * serves only for differences between such runs, and for a fit's first steps.
     */
    bool is_brief;
} Effort;

Config config_with_effort(const Config *config, Effort effort);

/*
 * What a run that has taken so many events settles for. A convoy's TPS wanders, so its last percent
 * takes most of the time, and the model's own error is many times that.
 */
double precision_after(const RunControl *control, uint64_t events);

/* Whether a run with a lesser effort has used its events. */
bool has_lost_patience(const RunControl *control, uint64_t events);

/* An ensemble's members only have to show its spread, and their noise is allowed for. */
Effort effort_of_member(const Config *config);

/* A search first looks at each candidate with about a quarter of the work. */
Effort effort_of_first_look(const Config *config);

/* With a limit taken away a point may run far faster, and need far more events to converge. */
Effort effort_of_what_if(const Config *config);

/* A run that records a timeline may stop soon after its warm-up. */
Effort effort_of_timeline(const Config *config);

/* A calibration sets its own effort, and each client needs some events more to warm up. */
Effort effort_of_fit(const Config *config, Effort scheduled);
