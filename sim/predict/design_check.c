#include "predict/design_check.h"

#include "predict/runner.h"
#include "scenario/plan.h"

bool design_check(const Design *design, const char **incorrect, Error *error) {
    Arena arena = {0};
    Plan plan;
    Scenario *scenario = scenario_from_source(
        &arena, source_built_in("models/design-check/load.yaml"), &(Settings){0}, error);
    bool ok = scenario != NULL && plan_build(scenario, &plan, error);
    *incorrect = NULL;
    for (size_t i = 0; ok && i < plan.points.count && *incorrect == NULL; i++) {
        Point *point = &plan.points.items[i];
        point->design = design;
        point->config.program = &design->program;
        point->config.audited = true;
        Job job = {.point = point, .config = &point->config, .stream = i, .keep_in = &arena};
        ok = job_run(&job, error);
        *incorrect = ok ? job.counters->incorrect : NULL;
    }
    arena_free(&arena);
    return ok;
}
