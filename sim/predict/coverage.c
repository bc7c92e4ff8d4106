#include "predict/coverage.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define PATCH "the patch "

Sources published_scenarios(Arena *arena, Use use) {
    Sources found = {0};
    for (const Source *source = BUILT_INS; source < BUILT_INS + BUILT_IN_COUNT; source++) {
        Error error;
        if (!source_is_of_kind(&SCENARIO_FILES, source) ||
            !text_starts(source->path, PUBLISHED_FOLDER) ||
            strstr(source->path, "/calibrations/") != NULL)
            continue;
        const Yaml *root = yaml_read(arena, source, &error);
        if (root != NULL && yaml_get(root, "observed") != NULL &&
            (use == USE_TO_SCORE || yaml_get(root, "calibration") != NULL) &&
            yaml_get(root, "illustration") == NULL)
            VEC_PUSH(arena, found, source);
    }
    return found;
}

bool published_choose(Arena *arena, Use use, const Strings *wanted, Sources *chosen, Error *error) {
    const Sources all = published_scenarios(arena, use);
    Strings names = {0};
    VEC_EACH (const Source *const, source, all)
        VEC_PUSH(arena, names, source_name(arena, *source));
    *chosen = wanted->count > 0 ? (Sources){0} : all;
    VEC_EACH (const char *const, name, *wanted) {
        const size_t index = strings_find(&names, *name);
        if (index >= all.count || all.items == NULL)
            return UNKNOWN(error, NOWHERE, "published table", *name, names);
        sources_add(arena, chosen, all.items[index]);
    }
    return true;
}

void coverage_add(Arena *arena, const Point *point, Coverage *coverage) {
    const Config *config = &point->config;
    if (config->test.hardware_test != HARDWARE_TEST_NONE)
        return;
    VEC_EACH (const Layer, layer, point->design->layers)
        if (layer->kind == LAYER_PATCH)
            strings_intern(arena, &coverage->features,
                           arena_printf(arena, PATCH "%s", layer->name));
    VEC_EACH (const ClientGroup, group, config->groups) {
        VEC_EACH (const WeightedScript, part, group->mix)
            strings_intern(
                arena, &coverage->features,
                arena_printf(arena, "the workload %s", source_name(arena, part->script->source)));
        if (group->rate > 0 || group->think_time > 0)
            strings_intern(arena, &coverage->features, "clients that pause");
    }
    if (config->series.duration > 0)
        strings_intern(arena, &coverage->features, "a time series");
    if (config->pool.pool_size > 0 || config_forks(config))
        strings_intern(arena, &coverage->features, "logins or a pooler");
    if (config->load.client_location == CLIENT_REMOTE)
        strings_intern(arena, &coverage->features, "remote clients");
    if (spec_cpus(&config->machine) > coverage->cpus)
        coverage->cpus = spec_cpus(&config->machine);
    if (config_clients(config) + config->load.idle > coverage->connections)
        coverage->connections = config_clients(config) + config->load.idle;
}

Coverage coverage_validated(Arena *arena) {
    Error error;
    const Yaml *root = yaml_read(arena, source_built_in("models/validated.yaml"), &error);
    assert(root != NULL);
    Coverage coverage = {.cpus = (uint32_t)strtoul(yaml_text(root, "cpus", ""), NULL, 10),
                         .connections =
                             (uint32_t)strtoul(yaml_text(root, "connections", ""), NULL, 10)};
    VEC_EACH (const Yaml, feature, yaml_get(root, "features")->children)
        VEC_PUSH(arena, coverage.features, feature->text);
    return coverage;
}

/* The patches that make up a release go by its name, unless some design has one on top of a base.
 */
static const char *name_for(const Plan *plan, const char *feature) {
    Arena *arena = plan->scenario->arena;
    const char *release = NULL;
    VEC_EACH (const LoadedDesign, loaded, plan->scenario->designs) {
        VEC_EACH (const Layer, layer, loaded->design->layers) {
            if (!text_starts(feature, PATCH) || !text_equal(feature + strlen(PATCH), layer->name))
                continue;
            if (!layer->sealed)
                return feature;
            const Layer *base = layer;
            while (base < VEC_LAST(loaded->design->layers) && base->kind != LAYER_BASE)
                base++;
            release = base->name;
        }
    }
    return release != NULL ? arena_printf(arena, "the release %s", release) : feature;
}

Strings outside_validation(const Plan *plan) {
    Arena *arena = plan->scenario->arena;
    const Coverage validated = coverage_validated(arena);
    Coverage asked = {0};
    VEC_EACH (const Point, point, plan->points)
        coverage_add(arena, point, &asked);
    Strings outside = {0};
    VEC_EACH (const char *const, feature, asked.features)
        if (strings_find(&validated.features, *feature) == validated.features.count)
            strings_intern(arena, &outside, name_for(plan, *feature));
    if (asked.cpus > validated.cpus)
        VEC_PUSH(
            arena, outside,
            arena_printf(arena, "the points with more than %u hardware threads", validated.cpus));
    if (asked.connections > validated.connections)
        VEC_PUSH(
            arena, outside,
            arena_printf(arena, "the points with more than %u connections", validated.connections));
    return outside;
}
