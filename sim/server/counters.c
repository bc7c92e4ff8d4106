#include "server/counters.h"

#include <string.h>

Counters counters_new(Arena *arena, const Config *config) {
    return (Counters){.steps = NEW_ARRAY(arena, StepCounts, config->program->steps.count),
                      .row_waits = NEW_ARRAY(arena, double, config->catalog->tables.count)};
}

void counters_reset(Counters *counters, const Config *config) {
    memset(counters->stages, 0, sizeof counters->stages);
    memset(counters->steps, 0, config->program->steps.count * sizeof *counters->steps);
    memset(counters->row_waits, 0, config->catalog->tables.count * sizeof *counters->row_waits);
}
