/* How a recipe offers a remedy: as other settings of the scenario, or as changed scripts. */
#pragma once

#include "explain/causes.h"
#include "explain/edits.h"

typedef struct Offers {
    Scenario *scenario;
    Arena *arena;
    const Point *point;
    const Config *config;
    const Trial *plain;
    Causes causes;
    const char *newest_base;
    Remedy kind; /* the name, brief and price of what is offered next */
    Remedies made;
} Offers;

static inline bool is_caused_by(const Offers *offers, uint32_t causes) {
    return (offers->causes.set & causes) != 0;
}

#define WORDS(offers, ...) arena_printf((offers)->arena, __VA_ARGS__)

/* `settings` is KEY=VALUE, one on each line. Nothing is offered if the scenario refuses them. */
void offer_settings(Offers *offers, double amount, const char *settings, const char *change);

/* The same on the newest release, if that is not the point's own. `settings` may be NULL. */
void offer_upgrade(Offers *offers, const char *settings, const char *change);

/* Nothing is offered if no line has changed. */
void offer_scripts(Offers *offers, double amount, const Rewrite *rewrite, Origins changed,
                   const char *change);
