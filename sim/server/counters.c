#include "server/counters.h"

#include <string.h>

Counters counters_new(Arena *arena, const Config *config) {
    return (Counters){.steps = NEW_ARRAY(arena, StepCounts, config->program->steps.count),
                      .amounts = NEW_ARRAY(arena, double, config->program->counters.count)};
}

void counters_reset(Counters *counters, const Config *config) {
    memset(counters->stages, 0, sizeof counters->stages);
    memset(counters->steps, 0, config->program->steps.count * sizeof *counters->steps);
    memset(counters->amounts, 0, config->program->counters.count * sizeof *counters->amounts);
    counters->row_waits.count = 0;
    counters->postmaster_cpu = counters->pooler_cpu = 0;
    counters->delays = counters->lock_waits = counters->held_in_pauses = counters->held_at_work = 0;
}

void counters_add_row_wait(Counters *counters, Arena *arena, RowWait wait) {
    VEC_EACH (RowWait, known, counters->row_waits) {
        if (known->table == wait.table && known->taker == wait.taker &&
            known->wait_event == wait.wait_event) {
            known->time += wait.time;
            return;
        }
    }
    VEC_PUSH(arena, counters->row_waits, wait);
}
