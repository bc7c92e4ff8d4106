#include "server/worker.h"

#include "machine/scheduler.h"
#include "machine/speed.h"

void worker_init(Worker *worker, Server *server, uint32_t number, ProcessBody *resume, Cpu *cpu) {
    const Config *config = server->config;
    process_init(&server->machine, &worker->process, resume, cpu, config->factors.working_set);
    worker->server = server;
    worker->number = number;
    worker->settings = &config->settings;
    worker->transaction.statement_deadline = NEVER;
    int64_t *inputs = NEW_ARRAY(server->arena, int64_t, server->program->registers);
    inputs[INPUT_ME] = number;
    inputs[INPUT_PROTOCOL] = config->load.protocol;
    inputs[INPUT_SYNCHRONOUS_COMMIT] =
        config->settings.synchronous_commit != SYNCHRONOUS_COMMIT_OFF;
    worker->execution.registers = inputs;
    worker->cursor = (Cursor){.plan = &server->idle_plan, .partition = NOBODY};
    server->workers[number] = worker;
}

void worker_wait(Worker *worker, const Step *step, Time cpu_cost) {
    worker->absence.waits_at = step;
    worker->absence.cpu_cost = cpu_cost;
    process_block(&worker->process);
}

void worker_end_wait(Worker *worker) {
    Server *server = worker->server;
    Absence *absence = &worker->absence;
    const Step *step = absence->waits_at;
    const Cpu *cpu = worker->process.cpu;
    const Time woken = cpu->clock;
    StepCounts *counts = step_counts(server, step);
    const double waited = (double)(woken - absence->since);
    const char *wait_event = step_wait_event(server->program, step);
    counts->waits++;
    counts->waited += waited;
    if (step->op == OP_FLUSH)
        server->flushed_from = later(server->flushed_from, absence->since);
    timeline_note(server, (Span){wait_event, absence->since, woken, worker->number, NOBODY});
    process_work(&server->machine, &worker->process, absence->cpu_cost);
    counts->cpu += cpu->clock - woken;
    absence->waits_at = NULL;
}
