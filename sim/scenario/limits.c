#include "scenario/limits.h"

#include "scenario/keys.h"

static size_t distinct_values(Arena *arena, const Axis *axis) {
    Strings values = {0};
    VEC_EACH (const Setting, value, *axis)
        VEC_PUSH(arena, values, value->text);
    return strings_group(arena, &values).count;
}

/* The sets of parameters among the table's rows; with the rows' designs, if `by_design`. */
static size_t distinct_in_rows(const Scenario *scenario, bool by_design) {
    Arena *arena = scenario->arena;
    Strings sets = {0};
    VEC_EACH (const Observation, row, scenario->observed.rows) {
        Settings set = {0};
        VEC_EACH (const Setting, setting, row->settings)
            if (key_is_design_parameter(&scenario->params, setting->key)
                    ? by_design || scenario_axis(scenario, setting->key) == NULL
                    : by_design && text_equal(setting->key, "design"))
                VEC_PUSH(arena, set, *setting);
        VEC_PUSH(arena, sets, settings_json(arena, &set));
    }
    return strings_group(arena, &sets).count;
}

bool limits_check_designs(const Scenario *scenario, size_t designs, Error *error) {
    Origin origin = {scenario->source->path, 1};
    double count = (double)designs;
    /* Without `clients`, the rows are the points, and each is run under every design. */
    if (scenario_axis(scenario, "clients") == NULL && scenario->observed.rows.count > 0)
        count *= (double)distinct_in_rows(scenario, false);
    VEC_EACH (const Axis, axis, scenario->axes) {
        if (axis->count > 1 && key_is_design_parameter(&scenario->params, axis->items[0].key)) {
            count *= (double)distinct_values(scenario->arena, axis);
            origin = axis->items[0].origin;
        }
    }
    const double measured = (double)distinct_in_rows(scenario, true);
    return (count <= MAX_DESIGNS && measured <= MAX_DESIGNS) ||
           BAD_INPUT(error, origin, "shorten some list, or split the scenario",
                     "the designs and their parameters make %.0f combinations; the limit is %d",
                     count > measured ? count : measured, MAX_DESIGNS);
}
