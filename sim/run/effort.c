#include "run/effort.h"

#include <math.h>

enum {
    MEMBER_DIVISOR = 100,
    MEMBER_EVENTS_PER_CLIENT = 1000,
    WHAT_IF_EVENTS = 10000000,
    FIT_EVENTS_PER_CLIENT = 1000,
    ROUGH_AFTER_EVENTS = 10000000,
    PATIENCE_OVERDRAFT = 10 /* for the horizon, in times the patience */
};

static const double TIMELINE_PRECISION = 0.5;

Config config_with_effort(const Config *config, Effort effort) {
    Config changed = *config;
    changed.control.precision = changed.control.rough_precision = effort.precision;
    changed.control.patience = effort.max_events;
    changed.control.is_brief = effort.is_brief;
    /* A series has no horizon to reach: it shares its events out among its windows. */
    const uint64_t most = effort.max_events *
                          (changed.series.duration > 0 || effort.is_brief ? 1 : PATIENCE_OVERDRAFT);
    changed.control.max_events =
        most < changed.control.max_events ? most : changed.control.max_events;
    return changed;
}

double precision_after(const RunControl *control, uint64_t events) {
    return events < ROUGH_AFTER_EVENTS ? control->precision
                                       : fmax(control->precision, control->rough_precision);
}

bool has_lost_patience(const RunControl *control, uint64_t events) {
    return control->patience > 0 && events >= control->patience;
}

/* Never more than the user asked for. */
static Effort at_most(const Config *config, double precision, uint64_t events) {
    return (Effort){.precision = fmax(config->control.precision, precision),
                    .max_events =
                        events < config->control.max_events ? events : config->control.max_events};
}

Effort effort_of_member(const Config *config) {
    return at_most(config, 4 * config->control.precision,
                   config->control.max_events / MEMBER_DIVISOR +
                       (uint64_t)config_clients(config) * MEMBER_EVENTS_PER_CLIENT);
}

Effort effort_of_first_look(const Config *config) {
    return at_most(config, 2 * config->control.precision, config->control.max_events / 4);
}

Effort effort_of_what_if(const Config *config) {
    return at_most(config, config->control.precision, WHAT_IF_EVENTS);
}

Effort effort_of_timeline(const Config *config) {
    return at_most(config, TIMELINE_PRECISION, config->control.max_events);
}

Effort effort_of_fit(const Config *config, Effort scheduled) {
    scheduled.max_events += (uint64_t)config_clients(config) * FIT_EVENTS_PER_CLIENT;
    return scheduled;
}
