#include "server/background.h"

#include "machine/placement.h"
#include "machine/scheduler.h"
#include "server/interpret.h"
#include "server/specialise.h"

static void resume(Process *process) {
    Worker *worker = (Worker *)process;
    if (worker->absence.waits_at != NULL)
        worker_end_wait(worker);
    /* At its routine's end it stays there, so it can wait for the turn to leave its CPU for good.
     */
    if (interpret(worker) && worker_has_turn(worker))
        process_block(process);
    worker->absence.since = process->cpu->clock;
}

void background_start(Server *server) {
    const Program *program = server->program;
    for (uint32_t i = 0; i < program->processes.count; i++) {
        Worker *worker = NEW(server->arena, Worker);
        worker_init(worker, server, server->connections + i, resume,
                    placement_at_start(&server->machine, server->backend_count + i));
        worker->execution.next = specialise_entry(worker, program->processes.items[i].entry);
        process_wake(&server->machine, &worker->process, NULL, WAKE_PLAIN);
    }
}
