#include "server/worker.h"

#include "machine/scheduler.h"
#include "machine/speed.h"

void worker_init(Worker *worker, Server *server, uint32_t number, ProcessBody *resume, Cpu *cpu) {
    const Config *config = server->config;
    process_init(&server->machine, &worker->process, resume, cpu, config->factors.working_set);
    worker->server = server;
    worker->number = number;
    int64_t *inputs = NEW_ARRAY(server->arena, int64_t, server->program->registers);
    inputs[INPUT_ME] = number;
    inputs[INPUT_PROTOCOL] = config->load.protocol;
    inputs[INPUT_SYNCHRONOUS_COMMIT] = config->load.synchronous_commit;
    worker->execution.registers = inputs;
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
    counts->waited += (double)(woken - absence->since);
    if (step->op == OP_LOCK_ROW)
        server->counters->row_waits[worker->request->statement->table] +=
            (double)(woken - absence->since);
    timeline_note(server, (Span){step_wait_event(server->program, step), absence->since, woken,
                                 worker->number, NOBODY});
    process_work(&server->machine, &worker->process, absence->cpu_cost);
    counts->cpu += cpu->clock - woken;
    absence->waits_at = NULL;
}
