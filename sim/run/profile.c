#include "run/profile.h"

#include <string.h>

double profile_cpu_share(const Config *config, const Counters *counters, const char *routine) {
    const Program *program = config->program;
    double time = 0;
    for (size_t i = 0; i < program->steps.count; i++)
        if (counters->steps[i].cpu > 0 &&
            same_word(program->symbols.items[program->steps.items[i].symbol].routine, routine))
            time += (double)counters->steps[i].cpu;
    return time > 0 ? time / counters->cpu_busy : 0;
}

bool wait_event_is(const char *event, const char *name) {
    const char *slash = strchr(event, '/');
    return same_word(event, name) || (slash != NULL && same_word(slash + 1, name));
}

double profile_wait_share(const Config *config, const Counters *counters, const char *event) {
    const Program *program = config->program;
    double time = 0;
    for (size_t i = 0; i < program->backend_steps; i++)
        if (counters->steps[i].waited > 0 &&
            (event == NULL ||
             wait_event_is(step_wait_event(program, &program->steps.items[i]), event)))
            time += counters->steps[i].waited;
    return time / (double)counters->elapsed / config_clients(config);
}
