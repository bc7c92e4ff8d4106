#include "server/costs.h"

#include <assert.h>

#include "base/text.h"
#include "formats/yaml.h"

static const Param PARAMS[] = {
    PARAM(WorkFactors, plan_factor, PARAM_REAL, 0, 100, NULL,
          "parsing and planning, over other user time"),
    PARAM(WorkFactors, write_factor, PARAM_REAL, 0, 100, NULL,
          "changing rows and writing WAL, over other user time"),
    PARAM(WorkFactors, scan_factor, PARAM_REAL, 0, 100, NULL,
          "a scan's instructions, over other user time"),
    PARAM(WorkFactors, login_factor, PARAM_REAL, 0, 100, NULL,
          "starting and ending a backend, over other kernel time"),
    PARAM(WorkFactors, working_set, PARAM_SIZE, 0, 0x1p30, NULL,
          "private memory that a backend touches for each message"),
};

const ParamTable WORK_PARAMS = {PARAMS, COUNT_OF(PARAMS)};

typedef struct Cost {
    Time value;
    CostKind kind;
} Cost;

bool costs_load(Arena *arena, CostList *costs, Error *error) {
    static const char *const KINDS[] = {"kernel", "client", "backend", "plan",
                                        "write",  "scan",   "login",   NULL};
    static const Param VALUE = PARAM(Cost, value, PARAM_TIME, 0, HOUR, NULL, NULL);
    static const Param KIND = CHOICE_PARAM(Cost, kind, KINDS, NULL, NULL);
    const Yaml *root = yaml_read(arena, source_built_in("models/costs.yaml"), error);
    if (root == NULL)
        return false;
    *costs = (CostList){0};
    assert(root->children.count <= MAX_COSTS &&
           text_equal(root->children.items[COST_POOLER_LOGIN].key, "pooler_login"));
    VEC_EACH (const Yaml, entry, root->children) {
        Cost cost;
        if (!param_set(&VALUE, &cost, yaml_text(entry, "value", ""), entry->origin, error) ||
            !param_set(&KIND, &cost, yaml_text(entry, "kind", ""), entry->origin, error))
            return false;
        costs->kinds[costs->names.count] = cost.kind;
        costs->times[costs->names.count] = cost.value;
        VEC_PUSH(arena, costs->names, entry->key);
    }
    return true;
}

Time cost_on_machine(const CostList *costs, size_t cost, const MachineSpec *machine,
                     const WorkFactors *factors) {
    const double backend = machine->user_factor * factors->release_factor;
    const double by_kind[] = {[COST_KERNEL] = machine->kernel_factor,
                              [COST_CLIENT] = machine->user_factor,
                              [COST_BACKEND] = backend,
                              [COST_PLAN] = backend * factors->plan_factor,
                              [COST_WRITE] = backend * factors->write_factor,
                              [COST_SCAN] = machine->user_factor * factors->scan_factor,
                              [COST_LOGIN] = machine->kernel_factor * factors->login_factor};
    const double time = (double)costs->times[cost] * by_kind[costs->kinds[cost]];
    return time < (double)HOUR ? (Time)time : HOUR;
}
