#include "run/profile.h"

#include <math.h>
#include <string.h>
#include <strings.h>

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
    return same_word(event, name) ||
           (slash != NULL &&
            (same_word(slash + 1, name) || (strlen(name) == (size_t)(slash - event) &&
                                            strncasecmp(event, name, strlen(name)) == 0)));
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

double profile_block_share(const Config *config, const Counters *counters, const char *event) {
    const Program *program = config->program;
    double blocks = 0;
    double acquisitions = 0;
    for (size_t i = 0; i < program->backend_steps; i++) {
        const Step *step = &program->steps.items[i];
        if (counters->steps[i].runs == 0 || (step->op != OP_ACQUIRED && step->op != OP_SLEEP) ||
            !wait_event_is(program->fields.items[step->subject].wait_event, event))
            continue;
        blocks += (double)counters->steps[i].waits;
        acquisitions += step->op == OP_ACQUIRED ? (double)counters->steps[i].runs : 0;
    }
    return blocks / fmax(acquisitions, 1);
}

double profile_busy_time(const Machine *machine) {
    return machine_spent(machine, CPU_RUNNING) + machine_spent(machine, CPU_SWITCHING);
}

void profile_describe(const Config *config, const Counters *counters, Result *result) {
    const Program *program = config->program;
    result->idle_cpu =
        fmax(1 - counters->cpu_busy / (double)counters->elapsed / spec_cpus(&config->machine), 0);
    result->link_use = fmin(counters->busiest_link / (double)counters->elapsed, 1);
    result->incorrect = counters->incorrect != NULL;
    /* One pass, which looks only at the few steps that were reached, since every run pays for it.
     */
    double in_snapshots = 0;
    double waited = 0;
    for (StepId at = 0; at < program->steps.count; at++) {
        const StepCounts *counts = &counters->steps[at];
        const Step *step = &program->steps.items[at];
        waited += at < program->backend_steps ? counts->waited : 0;
        if (counts->runs == 0 && counts->cpu == 0)
            continue;
        if (same_word(program->symbols.items[step->symbol].routine, SNAPSHOT_ROUTINE))
            in_snapshots += (double)counts->cpu;
        const double runs = (double)counts->runs / fmax((double)counters->transactions, 1);
        if (step->op == OP_SNAPSHOT)
            result->snapshots_per_txn += runs;
        if (step->op == OP_SCAN && program->scans.items[step->subject].builds_snapshot)
            result->scans_per_txn += runs;
    }
    result->snapshot_cpu = in_snapshots > 0 ? in_snapshots / counters->cpu_busy : 0;
    result->waiting = waited / (double)counters->elapsed / config_clients(config);
}
