/* Scenarios, with their calibrations, and machine files. */
#include <string.h>

#include "input.h"

enum { MOST_POINTS = 16 };

/* A large sweep is valid, and only slow. */
static bool is_small(const Scenario *scenario) {
    double points = 1;
    VEC_EACH (const Axis, axis, scenario->axes)
        points *= (double)axis->count;
    return points <= MOST_POINTS;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Arena arena = {0};
    Error error;
    Plan plan;
    const Source *source = fuzz_source(&arena, bytes, size);
    /* A scenario names other files. Without a slash it can reach only the built-ins. */
    if (source != NULL) {
        char *text = arena_printf(&arena, "%s", source->text);
        for (char *slash = strchr(text, '/'); slash != NULL; slash = strchr(slash, '/'))
            *slash = '_';
        const Source file = {"no-such-folder/fuzz.yaml", text, false};
        Scenario *scenario = scenario_from_source(&arena, &file, &(Settings){0}, &error);
        if (scenario != NULL && is_small(scenario))
            plan_build(scenario, &plan, &error);
        ConfigParams params;
        const Yaml *root = scenario == NULL ? yaml_read(&arena, &file, &error) : NULL;
        if (root != NULL && config_params_load(&arena, &params, &error))
            machine_load(&arena, &params, root, &file, &error);
    }
    arena_free(&arena);
    return 0;
}
