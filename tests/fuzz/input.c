#include "input.h"

#include <stdlib.h>

const Source *fuzz_source(Arena *arena, const uint8_t *bytes, size_t size) {
    static FILE *file;
    if (file != NULL)
        fclose(file);
    file = tmpfile();
    if (file == NULL || fwrite(bytes, 1, size, file) != size || fflush(file) != 0)
        abort();
    Error error;
    return source_read(arena, arena_printf(arena, "/dev/fd/%d", fileno(file)), NOWHERE, &error);
}

void fuzz_scenario(Arena *arena, const char *text) {
    Plan plan;
    Result result;
    Counters counters;
    Error error;
    const Source source = {"fuzz.yaml", text, false};
    Scenario *scenario = scenario_from_source(arena, &source, &(Settings){0}, &error);
    if (scenario != NULL && plan_build(scenario, &plan, &error))
        simulate(&plan.points.items[0].config, 1, arena, &result, &counters, &error);
}
