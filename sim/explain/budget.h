/*
 * How many events an explanation may take, so that its answer comes within a minute on two cores.
 * Events are counted, and not seconds, so that the answer is the same on every host.
 */
#pragma once

#include "scenario/point.h"

typedef enum Errand {
    ERRAND_PLAIN,   /* the point as it stands */
    ERRAND_SUSPECT, /* with one thing free, side by side with others */
    ERRAND_TRIAL    /* a link of the chain, or a remedy */
} Errand;

/* `config` is the point's, or a change of it. */
Config config_for_errand(const Point *point, const Config *config, Errand errand);

/* Whether the chain, whose runs follow one another, must end after so many events. */
bool chain_is_spent(const Point *point, uint64_t events);

/* Whether there is time for so many remedies, if each takes so many events. */
bool remedies_are_affordable(const Point *point, size_t count, uint64_t events);
