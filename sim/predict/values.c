#include "predict/values.h"

#include <string.h>

#include "scenario/keys.h"

Strings keys_to_compare(const Plan *plan) {
    const Scenario *scenario = plan->scenario;
    Strings keys = {0};
    const char *setting = NULL;
    VEC_EACH (const Axis, axis, scenario->axes) {
        const char *key = axis->items[0].key;
        const Param *param = config_param_find(&scenario->params, key);
        if (axis->count > 1 && key_is_design_parameter(&scenario->params, key))
            VEC_PUSH(scenario->arena, keys, key);
        else if (axis->count > 1 &&
                 (param != NULL ? param->role != ROLE_RUN_CONTROL : strchr(key, '.') != NULL))
            setting = key;
    }
    if (keys.count == 0 && setting != NULL)
        VEC_PUSH(scenario->arena, keys, setting);
    return keys;
}

bool plan_compare_values(Plan *plan, const Strings *keys, Error *error) {
    Arena *arena = plan->scenario->arena;
    Strings rests = {0};
    VEC_EACH (const Point, point, plan->points) {
        Settings rest = {0};
        VEC_EACH (const Setting, setting, point->given)
            if (strings_find(keys, setting->key) == keys->count)
                VEC_PUSH(arena, rest, *setting);
        VEC_PUSH(arena, rests, settings_json(arena, &rest));
    }
    const OccurrenceLists cases = strings_group(arena, &rests);
    Points points = {0};
    VEC_EACH (const Occurrences, same, cases) {
        if (same->count != cases.items[0].count)
            return BAD_INPUT(
                error, ((Origin){plan->scenario->source->path, 1}),
                "take the repeated value out of its list",
                "two values of some list give the same point for only some values of %s",
                keys->items[0]);
        VEC_EACH (const size_t, index, *same)
            VEC_PUSH(arena, points, plan->points.items[*index]);
    }
    plan->points = points;
    plan->designs = cases.items[0].count;
    return true;
}
