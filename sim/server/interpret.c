#include "server/interpret.h"

#include <assert.h>

#include "machine/scheduler.h"
#include "machine/speed.h"
#include "machine/spinning.h"
#include "server/rows.h"
#include "server/shmem.h"
#include "server/visibility.h"
#include "server/waiting.h"

/* Long work is done in pieces, so that it can be preempted. */
#define WORK_PIECE (250 * MICROSECOND)

enum { FREE_TURNS = 256, MAX_TURNS_PER_EVENT = 100000, SNAPSHOT_HEADER_BYTES = 32, XID_BYTES = 4 };

typedef enum Outcome {
    DONE,
    NOT_YET,    /* nothing happened; it needs the turn */
    UNFINISHED, /* it took time, and goes on at the next event */
} Outcome;

static inline int64_t operand(const Worker *worker, Operand value) {
    return wrapping_add(worker->execution.registers[value.base], value.constant);
}

static inline uint32_t element(const Worker *worker, const Step *step, const SharedField *field) {
    const uint64_t index = (uint64_t)operand(worker, step->index);
    return (uint32_t)(index < field->count ? index : index % field->count);
}

static inline size_t cell(const Worker *worker, const SharedField *field, uint32_t index) {
    return field->private_copies ? (size_t)worker->number * field->count + index : index;
}

static inline void touch(Worker *worker, Line *line, Access access, uint32_t name,
                         StepCounts *counts) {
    Server *server = worker->server;
    const Cpu *cpu = worker->process.cpu;
    const Time before = access == ACCESS_READ ? cpu->clock : later(cpu->clock, cpu->drained_at);
    const bool disturbed =
        line->last_write != name && line->last_write != 0 && line->writer != cpu->core->id;
    if (memory_access(&server->memory, &worker->process, line, access)) {
        counts->misses++;
        counts->false_misses += disturbed;
        counts->stall += later((access == ACCESS_READ ? cpu->clock : cpu->drained_at) - before, 0);
    }
    if (access != ACCESS_READ)
        line->last_write = name;
    if (server->config->audited && !line_is_coherent(&server->memory, line))
        (void)STOP(server, NOWHERE, "this is a bug in the simulator",
                   "a cache line's holders are not coherent");
}

static inline int64_t stored_value(const Worker *worker, const Step *step, int64_t old,
                                   StepCounts *counts) {
    const int64_t a = operand(worker, step->a);
    if (step->op == OP_CAS) {
        counts->failures += old != a;
        return old == a ? operand(worker, step->b) : old;
    }
    if (step->op != OP_FETCH)
        return a;
    counts->failures += step->operation == OPERATOR_BIT_OR && (old & a) == a;
    return operate(step->operation, old, a);
}

static inline Outcome access_field(Worker *worker, const Step *step, Access access,
                                   StepCounts *counts) {
    Server *server = worker->server;
    SharedField *field = &server->fields[step->subject];
    const uint32_t index = element(worker, step, field);
    Line *line = shmem_line(server, field, index);
    if (!worker_has_turn(worker) && !line_is_kept(line, worker->process.cpu) &&
        !(line_is_private(line, &worker->process) && server->config->load.shortcuts))
        return NOT_YET;
    if (field->free_of_charge)
        worker->process.cpu->clock += HIT_TIME;
    else
        touch(worker, line, access, field->first_cell + index, counts);
    int64_t *value = &field->values[cell(worker, field, index)];
    const int64_t old = *value;
    if (access != ACCESS_READ)
        *value = stored_value(worker, step, old, counts);
    worker->execution.registers[step->result] = old;
    if (field->tells_of_commits && access == ACCESS_READ)
        visibility_on_read(worker, (FieldId)step->subject);
    else if (field->tells_of_commits)
        visibility_on_write(worker, (FieldId)step->subject, index, old, *value);
    return DONE;
}

static Outcome spin_on(Worker *worker, const Step *step) {
    Server *server = worker->server;
    Machine *machine = &server->machine;
    Cpu *cpu = worker->process.cpu;
    const SharedField *field = &server->fields[step->subject];
    const uint32_t index = element(worker, step, field);
    Line *line = shmem_line(server, field, index);
    if (cpu->spin_end != 0) {
        worker->execution.registers[step->result] = spin_finish(machine, cpu, line);
        return DONE;
    }
    if (!worker_has_turn(worker))
        return NOT_YET;
    const int64_t max_turns = earlier(operand(worker, step->b), MAX_TURNS_PER_EVENT);
    const Time turn = spin_turn(machine, cpu);
    if (server->config->load.shortcuts && max_turns > 1 && turn > 0 &&
        line_has_bit(line, cpu->core->id) &&
        field->values[cell(worker, field, index)] == operand(worker, step->a)) {
        spin_begin(cpu, line, turn, max_turns);
        return UNFINISHED;
    }
    cpu->clock += turn;
    worker->execution.registers[step->result] = 1;
    return DONE;
}

static Outcome scan(Worker *worker, const Step *step, StepCounts *counts) {
    Server *server = worker->server;
    const Scan *kind = &server->program->scans.items[step->subject];
    const SharedScan *shared = &server->scans[step->subject];
    Cpu *cpu = worker->process.cpu;
    if (!worker_has_turn(worker))
        return NOT_YET;
    if (worker->execution.scan_cursor == 0 && kind->builds_snapshot) {
        worker->visibility.commits_seen = server->commits.visible;
        worker->visibility.listed_xids = server->fields[kind->running].nonzero;
    }
    const ScanBatch batch = (server->config->load.shortcuts ? scan_batch : scan_batch_plainly)(
        &server->memory, cpu->core, &shared->lines,
        worker->execution.scan_cursor > 0 ? worker->execution.scan_cursor : shared->lines.first);
    cpu->clock += batch.stall;
    counts->stall += batch.stall;
    counts->misses += batch.misses;
    worker->execution.scan_cursor = batch.next < shared->lines.end ? batch.next : 0;
    if (worker->execution.scan_cursor != 0)
        return UNFINISHED;
    const Time listing = kind->builds_snapshot
                             ? worker->visibility.listed_xids *
                                   earlier(server->costs[kind->running_cost], MILLISECOND)
                             : 0;
    cpu->clock += time_scaled(shared->fixed_time + listing, cpu_slowdown(&server->machine, cpu)) +
                  shared->streaming_time;
    return DONE;
}

/* A snapshot goes to or from the start of the field's array. */
static Outcome copy(Worker *worker, const Step *step, StepCounts *counts) {
    Server *server = worker->server;
    SharedField *field = &server->fields[step->subject];
    Cpu *cpu = worker->process.cpu;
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
    const Time start = cpu->clock;
    Time slowest = 0;
    for (uint64_t offset = 0;
         !field->free_of_charge && offset < bytes && offset / field->stride < field->count;
         offset += server->machine.spec.line_size) {
        const Time before = cpu->clock;
        touch(worker, shmem_line(server, field, (uint32_t)(offset / field->stride)),
              step->op == OP_COPY_TO ? ACCESS_WRITE : ACCESS_READ, field->first_cell, counts);
        slowest = later(slowest, cpu->clock - before);
    }
    cpu->clock = start + later(slowest, time_scaled(cpu->clock - start,
                                                    1 / server->machine.spec.misses_in_flight));
    return DONE;
}

static inline Outcome work(Worker *worker, Time each, int64_t times) {
    if (worker->execution.owed == 0)
        worker->execution.owed =
            times <= 1 ? (times == 1 ? each : 0) : earlier(each, DAY / times) * times;
    const Time piece = earlier(worker->execution.owed, WORK_PIECE);
    worker->execution.owed -= piece;
    process_work(&worker->server->machine, &worker->process, piece);
    return worker->execution.owed > 0 ? UNFINISHED : DONE;
}

static void wait_until(Worker *worker, const Step *step, Time time, OwnCost cost) {
    worker_wait(worker, step, worker->server->costs[cost]);
    process_wake_at(&worker->server->machine, &worker->process, time);
}

/* The steps that block this backend or wake another. */
static Outcome interact(Worker *worker, const Step *step) {
    Server *server = worker->server;
    const Time clock = worker->process.cpu->clock;
    if (step->op == OP_UNLOCK_ROWS && worker->rows.held == NULL)
        return DONE;
    if (!worker_has_turn(worker))
        return NOT_YET;
    switch (step->op) {
    case OP_SLEEP:
        semaphore_wait(worker, step);
        return DONE;
    case OP_WAKE:
        semaphore_post(worker, step, operand(worker, step->a));
        return DONE;
    case OP_NAP:
        server->slow_events.naps++;
        wait_until(worker, step, clock + earlier(later(operand(worker, step->a), 0), DAY),
                   COST_SEMAPHORE_WAIT);
        return DONE;
    case OP_FLUSH:
        if (server->config->what_if.kind == WHAT_IF_DISK)
            return DONE;
        server->slow_events.flushes++;
        wait_until(worker, step, disk_flush(&server->machine, clock), COST_FLUSH_CALL);
        return DONE;
    case OP_LOCK_ROW:
        worker->execution.registers[step->result] = row_lock(worker, step);
        return DONE;
    default:
        return rows_unlock(worker) ? DONE : UNFINISHED;
    }
}

static inline Outcome timed_step(Worker *worker, const Step *step, StepCounts *counts) {
    Server *server = worker->server;
    switch (step->op) {
    case OP_READ:
        return access_field(worker, step, ACCESS_READ, counts);
    case OP_WRITE:
        return access_field(worker, step, ACCESS_WRITE, counts);
    case OP_CAS:
    case OP_FETCH:
    case OP_EXCHANGE:
        return access_field(worker, step, ACCESS_ATOMIC, counts);
    case OP_FENCE:
        memory_fence(worker->process.cpu);
        worker->process.cpu->clock += server->machine.spec.atomic_time;
        return DONE;
    case OP_SCAN:
        return scan(worker, step, counts);
    case OP_COPY_FROM:
    case OP_COPY_TO:
        return copy(worker, step, counts);
    case OP_WORK:
        return work(worker, server->costs[step->subject], operand(worker, step->a));
    case OP_WORK_LITERAL:
        return work(worker, step->b.constant, operand(worker, step->a));
    case OP_WORK_STATED:
        return work(worker, worker->request->statement->cpu, 1);
    case OP_SPIN:
        worker->process.cpu->clock +=
            earlier(later(operand(worker, step->a), 0), MAX_TURNS_PER_EVENT) *
            spin_turn(&server->machine, worker->process.cpu);
        return DONE;
    case OP_SPIN_ON:
        return spin_on(worker, step);
    default:
        return interact(worker, step);
    }
}

/* The steps that take no time. False if the step is not one of them. */
static inline bool instant_step(Worker *worker, const Step *step) {
    Server *server = worker->server;
    int64_t *result = &worker->execution.registers[step->result];
    switch (step->op) {
    case OP_SNAPSHOT:
        return true;
    case OP_RANDOM:
        *result = (int64_t)random_below(&server->machine.random,
                                        (uint64_t)later(operand(worker, step->a), 1));
        return true;
    case OP_NEXT_PICKED: {
        const Worker *waiter = waiters_take(&worker->waiter.picked);
        *result = waiter != NULL ? (int64_t)waiter->number : NOBODY;
        return true;
    }
    default: {
        if (!step_uses_lock_state(step))
            return false;
        const SharedField *field = &server->fields[step->subject];
        *result = lock_step(worker, step,
                            &field->locks[cell(worker, field, element(worker, step, field))],
                            operand(worker, step->a));
        return true;
    }
    }
}

/* Runs a step that is not arithmetic or a jump. False if the backend must leave the CPU or wait its
 * turn. */
static inline bool perform(Worker *worker, const Step *step, StepId *at) {
    Server *server = worker->server;
    StepCounts *counts = &server->counters->steps[*at];
    const Cpu *cpu = worker->process.cpu;
    const Time before = cpu->clock;
    const Outcome outcome = instant_step(worker, step) ? DONE : timed_step(worker, step, counts);
    /* A clock never runs backwards, and a step that must wait for its turn has done nothing. */
    assert(cpu->clock >= before && (outcome != NOT_YET || cpu->clock == before));
    counts->cpu += cpu->clock - before;
    if (before < server->recording.end)
        timeline_add(server, (Span){server->program->symbols.items[step->symbol].label, before,
                                    cpu->clock, worker->number, cpu->id});
    if (outcome != DONE)
        return false;
    counts->runs++;
    ++*at;
    return !worker->process.blocked && !server->stopped;
}

typedef struct Looping {
    Time start;
    Time last_turn;
    uint32_t turns;
    uint32_t timeless_turns;
} Looping;

/* A loop that nobody else can see must still leave room for events, and use up the run's budget. */
static bool may_loop_on(Worker *worker, const Step *step, Looping *looping) {
    Server *server = worker->server;
    const Time clock = worker->process.cpu->clock;
    looping->timeless_turns = clock == looping->last_turn ? looping->timeless_turns + 1 : 0;
    looping->last_turn = clock;
    if (looping->timeless_turns > MAX_TURNS_PER_EVENT)
        return STOP(server, step->origin, "put a read, spin or work step into it",
                    "this loop runs on and takes no time");
    server->machine.event_count += ++looping->turns > FREE_TURNS;
    /* A failed swap is retried on the line that it has kept, however long it queued for it. */
    const Cpu *cpu = worker->process.cpu;
    const bool keeps_line = cpu->kept != NULL && line_is_kept(cpu->kept, cpu);
    return (keeps_line || clock - looping->start < WORK_PIECE / 10) &&
           looping->turns < 2 * MAX_TURNS_PER_EVENT;
}

bool interpret(Worker *worker) {
    const Step *const steps = worker->server->program->steps.items;
    Looping looping = {.start = worker->process.cpu->clock};
    StepId at = worker->execution.step;
    assert(at < worker->server->program->steps.count);
    assert(worker->process.cpu->running == &worker->process && !worker->process.blocked);
    for (bool running = true; running;) {
        const Step *step = &steps[at];
        switch (step->op) {
        case OP_COMPUTE:
            worker->execution.registers[step->result] =
                operate(step->operation, operand(worker, step->a), operand(worker, step->b));
            at++;
            break;
        case OP_JUMP_UNLESS:
            at = operate(step->operation, operand(worker, step->a), operand(worker, step->b)) != 0
                     ? at + 1
                     : step->subject;
            break;
        case OP_JUMP:
            running = step->subject > at || may_loop_on(worker, step, &looping);
            at = step->subject;
            break;
        case OP_END:
            assert(worker->execution.owed == 0 && worker->execution.scan_cursor == 0);
            return true;
        default:
            running = perform(worker, step, &at);
        }
    }
    worker->execution.step = at;
    return false;
}
