#include "scenario/limits.h"

#include <math.h>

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
                     fmax(count, measured), MAX_DESIGNS);
}

static double members_of(const MachineModel *machine, uint32_t wanted) {
    if (machine->calibration != NULL)
        return fmin(wanted, (double)machine->calibration->ensemble.members.count - 1);
    return machine->priors.count > 0 ? wanted : 0;
}

bool limits_check_simulations(Scenario *scenario, Error *error) {
    const Axis *machines = scenario_axis(scenario, "machine");
    double points = 1;
    VEC_EACH (const Axis, axis, scenario->axes)
        points *= (double)distinct_values(scenario->arena, axis);
    /* The plan has its own messages for these. */
    if (machines == NULL || points > MAX_POINTS)
        return true;
    double members = INFINITY;
    VEC_EACH (const Setting, name, *machines) {
        const MachineModel *machine = scenario_machine(scenario, name, error);
        if (machine == NULL)
            return false;
        members = fmin(members, members_of(machine, scenario->verdict_options.ensemble));
    }
    return points * (1 + members) <= MAX_SIMULATIONS ||
           BAD_INPUT(error, ((Origin){scenario->source->path, 1}),
                     "shorten some list, or lower `ensemble`",
                     "points times ensemble make %.0f simulations; the limit is %d",
                     points * (1 + members), MAX_SIMULATIONS);
}
