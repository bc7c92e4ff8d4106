#include "explain/offer.h"

#include <math.h>
#include <string.h>

#include "predict/comparison.h"

static Remedy *add(Offers *offers, double amount, const Point *point, const char *change) {
    VEC_PUSH(offers->arena, offers->made, offers->kind);
    Remedy *remedy = VEC_LAST(offers->made);
    remedy->amount = amount;
    remedy->point = point;
    remedy->config = &point->config;
    remedy->change = change;
    return remedy;
}

static Settings settings_of(const Offers *offers, const char *text) {
    Settings settings = {0};
    const Strings lines = text_split(offers->arena, text, '\n');
    VEC_EACH (const char *const, line, lines) {
        const char *equals = strrchr(*line, '=');
        if (equals != NULL)
            settings_put(offers->arena, &settings,
                         (Setting){arena_copy(offers->arena, *line, (size_t)(equals - *line)),
                                   equals + 1, NOWHERE, offers->scenario->anchor});
    }
    return settings;
}

/* NULL if the scenario refuses them. */
static const Point *point_with(const Offers *offers, const Settings *changes) {
    Scenario *scenario = offers->scenario;
    Settings given = settings_copy(offers->arena, &offers->point->given);
    /* Clients may be given as a multiple of the CPUs, and must not follow them here. */
    if (settings_find(&given, "clients") != NULL)
        settings_put_text(offers->arena, &given, "clients",
                          WORDS(offers, "%u", offers->point->clients));
    VEC_EACH (const Setting, change, *changes)
        settings_put(offers->arena, &given, *change);
    Point *point = NEW(offers->arena, Point);
    const size_t warnings = scenario->catalog.warnings.count;
    Error ignored;
    const bool ok = point_build(scenario, &given, point, &ignored);
    scenario->catalog.warnings.count = warnings;
    return ok ? point : NULL;
}

void offer_settings(Offers *offers, double amount, const char *settings, const char *change) {
    const Settings changes = settings_of(offers, settings);
    const Point *point = point_with(offers, &changes);
    if (point != NULL && !points_are_identical(offers->scenario, point, offers->point))
        add(offers, amount, point, change)->settings = changes;
}

void offer_upgrade(Offers *offers, const char *settings, const char *change) {
    const char *patches = strchr(offers->point->stack, '+');
    const Settings changes = settings_of(
        offers, WORDS(offers, "design=%s%s\n%s", offers->newest_base,
                      patches != NULL ? patches : "", settings != NULL ? settings : ""));
    const Point *point = point_with(offers, &changes);
    if (point == NULL || releases_between(offers->point, point) <= 0)
        return;
    const Layer *base = design_base(point->design);
    add(offers, NAN, point,
        WORDS(offers, "Upgrade to %s%s", yaml_text(base->root, "title", base->name), change))
        ->settings = changes;
}

void offer_scripts(Offers *offers, double amount, const Rewrite *rewrite, Origins changed,
                   const char *change) {
    if (changed.count == 0)
        return;
    Remedy *remedy = add(offers, amount, offers->point, change);
    remedy->config = rewrite->config;
    VEC_EACH (const Origin, origin, changed)
        strings_intern(offers->arena, &remedy->places, place_in_script(offers->arena, *origin));
}
