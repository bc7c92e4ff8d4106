#include "server/arrays.h"

#include "machine/speed.h"
#include "server/audit.h"

enum { SNAPSHOT_HEADER_BYTES = 32, XID_BYTES = 4 };

/* The addresses are known in advance, so the misses overlap. */
static void touch_range(Worker *worker, const SharedField *field, uint32_t first, uint32_t count,
                        Access access, StepCounts *counts) {
    Server *server = worker->server;
    Cpu *cpu = worker->process.cpu;
    const uint32_t per_line =
        (uint32_t)later((int64_t)(server->machine.spec.line_size / field->stride), 1);
    const Time start = cpu->clock;
    Time slowest = 0;
    for (uint32_t offset = 0; !field->free_of_charge && offset < count; offset += per_line) {
        const Time before = cpu->clock;
        Line *line = shmem_line(server, field, first + offset);
        touch(worker, line, access, field->first_cell + first, counts);
        if (server->audit != NULL)
            audit_line(server, line);
        slowest = later(slowest, cpu->clock - before);
    }
    cpu->clock = start + later(slowest, time_scaled(cpu->clock - start,
                                                    1 / server->machine.spec.misses_in_flight));
}

Outcome scan_step(Worker *worker, const Step *step, StepCounts *counts) {
    Server *server = worker->server;
    const Scan *kind = &server->program->scans.items[step->subject];
    const SharedScan *shared = &server->scans[step->subject];
    const bool builds_snapshot = kind->builds_snapshot && step->op == OP_SCAN;
    Cpu *cpu = worker->process.cpu;
    if (!worker_has_turn(worker))
        return NOT_YET;
    if (worker->execution.scan_cursor == 0 && builds_snapshot) {
        worker->visibility.commits_seen = server->commits.visible;
        worker->visibility.listed_xids = server->fields[kind->running].nonzero;
    }
    const ScanBatch batch = (server->config->control.shortcuts ? scan_batch : scan_batch_plainly)(
        &server->memory, cpu->core, &shared->lines,
        worker->execution.scan_cursor > 0 ? worker->execution.scan_cursor : shared->lines.first);
    cpu->clock += batch.stall;
    counts->stall += batch.stall;
    counts->misses += batch.misses;
    worker->execution.scan_cursor = batch.next < shared->lines.end ? batch.next : 0;
    if (worker->execution.scan_cursor != 0)
        return UNFINISHED;
    const Time listing = builds_snapshot
                             ? worker->visibility.listed_xids *
                                   earlier(server->costs[kind->running_cost], MILLISECOND)
                             : 0;
    cpu->clock += time_scaled(shared->fixed_time + listing, cpu_slowdown(&server->machine, cpu)) +
                  shared->streaming_time;
    worker->execution.registers[step->result] =
        builds_snapshot ? shmem_lowest(server, &server->fields[kind->running], worker) : 0;
    return DONE;
}

uint32_t running_xids(const Server *server) {
    VEC_EACH (const Scan, scan, server->program->scans)
        if (scan->builds_snapshot)
            return server->fields[scan->running].nonzero;
    return 0;
}

Outcome copy_step(Worker *worker, const Step *step, StepCounts *counts) {
    Server *server = worker->server;
    SharedField *field = &server->fields[step->subject];
    if (!worker_has_turn(worker))
        return NOT_YET;
    if (step->op == OP_COPY_TO) {
        field->commits_seen = worker->visibility.commits_seen;
        field->values[0] = worker->visibility.listed_xids;
    } else {
        worker->visibility.commits_seen = field->commits_seen;
        worker->visibility.listed_xids =
            (uint32_t)earlier(later(field->values[0], 0), server->connections);
    }
    const uint64_t bytes =
        SNAPSHOT_HEADER_BYTES + (uint64_t)worker->visibility.listed_xids * XID_BYTES;
    const uint64_t elements = (bytes + field->stride - 1) / field->stride;
    touch_range(worker, field, 0, (uint32_t)earlier((int64_t)elements, field->count),
                step->op == OP_COPY_TO ? ACCESS_WRITE : ACCESS_READ, counts);
    return DONE;
}

Outcome search_step(Worker *worker, const Step *step, StepCounts *counts) {
    Server *server = worker->server;
    const SharedField *field = &server->fields[step->subject];
    const uint32_t first = element(worker, step, field);
    if (!may_access(worker, shmem_line(server, field, first), ACCESS_READ))
        return NOT_YET;
    const uint32_t count =
        (uint32_t)earlier(later(operand(worker, step->a), 1), field->count - first);
    const int64_t *values = &field->values[cell(worker, field, first)];
    uint32_t found = 0;
    uint32_t seen = count;
    if (step->op == OP_SEARCH) {
        const int64_t wanted = operand(worker, step->b);
        while (found < count && values[found] != wanted)
            found++;
        seen = found < count ? found + 1 : count;
    } else {
        for (uint32_t i = 1; i < count; i++)
            found = values[i] < values[found] ? i : found;
    }
    touch_range(worker, field, first, seen, ACCESS_READ, counts);
    process_work(&server->machine, &worker->process,
                 seen * earlier(server->costs[COST_SEARCH_ENTRY], MILLISECOND));
    worker->execution.registers[step->result] = found < count ? (int64_t)found : NOBODY;
    return DONE;
}
