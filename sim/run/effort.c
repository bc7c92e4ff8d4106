#include "run/effort.h"

#include <math.h>

enum {
    MEMBER_DIVISOR = 100,
    MEMBER_EVENTS_PER_CLIENT = 1000,
    RESTART_DIVISOR = 32,
    RESTART_UNCUT_EVENTS = 1000000,
    WHAT_IF_EVENTS = 10000000,
    FIT_EVENTS_PER_CLIENT = 1000,
    PATIENT_EVENTS = 10000000
};

static const double RESTART_PRECISION = 0.03;
static const double TIMELINE_PRECISION = 0.5;

Config config_with_effort(const Config *config, Effort effort) {
    Config changed = *config;
    changed.load.precision = changed.load.rough_precision = effort.precision;
    changed.load.max_events = effort.max_events;
    return changed;
}

double precision_after(const Load *load, uint64_t events) {
    return events < PATIENT_EVENTS ? load->precision : fmax(load->precision, load->rough_precision);
}

/* Never more than the user asked for. */
static Effort at_most(const Config *config, double precision, uint64_t events) {
    return (Effort){fmax(config->load.precision, precision),
                    events < config->load.max_events ? events : config->load.max_events};
}

Effort effort_of_member(const Config *config) {
    return at_most(config, 4 * config->load.precision,
                   config->load.max_events / MEMBER_DIVISOR +
                       (uint64_t)config_clients(config) * MEMBER_EVENTS_PER_CLIENT);
}

Effort effort_of_restart(const Config *config) {
    const uint64_t asked = config->load.max_events;
    const uint64_t excess = asked > RESTART_UNCUT_EVENTS ? asked - RESTART_UNCUT_EVENTS : 0;
    return at_most(config, RESTART_PRECISION, RESTART_UNCUT_EVENTS + excess / RESTART_DIVISOR);
}

Effort effort_of_what_if(const Config *config) {
    return at_most(config, config->load.precision, WHAT_IF_EVENTS);
}

Effort effort_of_timeline(const Config *config) {
    return at_most(config, TIMELINE_PRECISION, config->load.max_events);
}

Effort effort_of_fit(const Config *config, Effort scheduled) {
    scheduled.max_events += (uint64_t)config_clients(config) * FIT_EVENTS_PER_CLIENT;
    return scheduled;
}
