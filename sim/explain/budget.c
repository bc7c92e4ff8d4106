#include "explain/budget.h"

#include "run/effort.h"

/* A core simulates two to three million in a second. */
enum { CHAIN_EVENTS = 20000000, REMEDY_EVENTS = 70000000, WARM_UP_PER_CLIENT = 2000 };

/* A run gives up its precision after the first, and the rest of its horizon after the second. */
static const struct {
    uint64_t patience;
    uint64_t most;
} EVENTS[] = {[ERRAND_PLAIN] = {12000000, 16000000},
              [ERRAND_SUSPECT] = {5000000, 8000000},
              [ERRAND_TRIAL] = {3000000, 5000000}};

/* Whoever sets one of these has chosen to wait. */
static bool is_hurried(const Point *point) {
    return !point_pins(point, "max_events") && !point_pins(point, "precision");
}

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

Config config_for_errand(const Point *point, const Config *config, Errand errand) {
    Effort effort = effort_of_what_if(config);
    if (errand == ERRAND_TRIAL)
        effort = (Effort){2 * effort.precision, least(effort.max_events, EVENTS[errand].patience),
                          false};
    Config changed = errand == ERRAND_PLAIN ? *config : config_with_effort(config, effort);
    RunControl *control = &changed.control;
    if (is_hurried(point)) {
        control->patience = EVENTS[errand].patience;
        control->max_events =
            least(control->max_events,
                  EVENTS[errand].most + (uint64_t)config_clients(config) * WARM_UP_PER_CLIENT);
    }
    return changed;
}

bool chain_is_spent(const Point *point, uint64_t events) {
    return is_hurried(point) && events >= CHAIN_EVENTS;
}

bool remedies_are_affordable(const Point *point, size_t count, uint64_t events) {
    return !is_hurried(point) || count * events <= REMEDY_EVENTS;
}
