#include "server/interpret.h"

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

static inline int64_t operand(const Backend *backend, Operand value) {
    return wrapping_add(backend->registers[value.base], value.constant);
}

static inline bool has_turn(const Backend *backend) {
    return cpu_has_turn(&backend->server->machine, backend->process.cpu);
}

static inline uint32_t element(const Backend *backend, const Step *step, const SharedField *field) {
    const uint64_t index = (uint64_t)operand(backend, step->index);
    return (uint32_t)(index < field->count ? index : index % field->count);
}

static inline size_t cell(const Backend *backend, const SharedField *field, uint32_t index) {
    return field->private_copies ? (size_t)backend->number * field->count + index : index;
}

static inline void touch(Backend *backend, Line *line, Access access, uint32_t name,
                         StepCounts *counts) {
    Server *server = backend->server;
    const Cpu *cpu = backend->process.cpu;
    const Time before = access == ACCESS_READ ? cpu->clock : later(cpu->clock, cpu->drained_at);
    const bool disturbed =
        line->last_write != name && line->last_write != 0 && line->writer != cpu->core->id;
    if (memory_access(&server->memory, &backend->process, line, access)) {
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

static inline int64_t stored_value(const Backend *backend, const Step *step, int64_t old,
                                   StepCounts *counts) {
    const int64_t a = operand(backend, step->a);
    if (step->op == OP_CAS) {
        counts->failures += old != a;
        return old == a ? operand(backend, step->b) : old;
    }
    if (step->op != OP_FETCH)
        return a;
    counts->failures += step->operation == OPERATOR_BIT_OR && (old & a) == a;
    return operate(step->operation, old, a);
}

static inline Outcome access_field(Backend *backend, const Step *step, Access access,
                                   StepCounts *counts) {
    Server *server = backend->server;
    SharedField *field = &server->fields[step->subject];
    const uint32_t index = element(backend, step, field);
    Line *line = shmem_line(server, field, index);
    if (!has_turn(backend) && !line_is_kept(line, backend->process.cpu) &&
        !(line_is_private(line, &backend->process) && server->config->load.shortcuts))
        return NOT_YET;
    if (field->free_of_charge)
        backend->process.cpu->clock += HIT_TIME;
    else
        touch(backend, line, access, field->first_cell + index, counts);
    int64_t *value = &field->values[cell(backend, field, index)];
    const int64_t old = *value;
    if (access != ACCESS_READ)
        *value = stored_value(backend, step, old, counts);
    backend->registers[step->result] = old;
    if (field->tells_of_commits && access == ACCESS_READ)
        visibility_on_read(backend, (FieldId)step->subject);
    else if (field->tells_of_commits)
        visibility_on_write(backend, (FieldId)step->subject, index, old, *value);
    return DONE;
}

static Outcome spin_on(Backend *backend, const Step *step) {
    Server *server = backend->server;
    Machine *machine = &server->machine;
    Cpu *cpu = backend->process.cpu;
    const SharedField *field = &server->fields[step->subject];
    const uint32_t index = element(backend, step, field);
    Line *line = shmem_line(server, field, index);
    if (cpu->spin_end != 0) {
        backend->registers[step->result] = spin_finish(machine, cpu, line);
        return DONE;
    }
    if (!has_turn(backend))
        return NOT_YET;
    const int64_t max_turns = earlier(operand(backend, step->b), MAX_TURNS_PER_EVENT);
    const Time turn = spin_turn(machine, cpu);
    if (server->config->load.shortcuts && max_turns > 1 && turn > 0 &&
        line_has_bit(line, cpu->core->id) &&
        field->values[cell(backend, field, index)] == operand(backend, step->a)) {
        spin_begin(cpu, line, turn, max_turns);
        return UNFINISHED;
    }
    cpu->clock += turn;
    backend->registers[step->result] = 1;
    return DONE;
}

static Outcome scan(Backend *backend, const Step *step, StepCounts *counts) {
    Server *server = backend->server;
    const Scan *kind = &server->program->scans.items[step->subject];
    const SharedScan *shared = &server->scans[step->subject];
    Cpu *cpu = backend->process.cpu;
    if (!has_turn(backend))
        return NOT_YET;
    if (backend->scan_cursor == 0 && kind->builds_snapshot) {
        backend->commits_seen = server->commits_visible;
        backend->listed_xids = server->fields[kind->running].nonzero;
    }
    const ScanBatch batch = (server->config->load.shortcuts ? scan_batch : scan_batch_plainly)(
        &server->memory, cpu->core, &shared->lines,
        backend->scan_cursor > 0 ? backend->scan_cursor : shared->lines.first);
    cpu->clock += batch.stall;
    counts->stall += batch.stall;
    counts->misses += batch.misses;
    backend->scan_cursor = batch.next < shared->lines.end ? batch.next : 0;
    if (backend->scan_cursor != 0)
        return UNFINISHED;
    const Time listing =
        kind->builds_snapshot
            ? backend->listed_xids * earlier(server->costs[kind->running_cost], MILLISECOND)
            : 0;
    cpu->clock += time_scaled(shared->fixed_time + listing, cpu_pace(&server->machine, cpu)) +
                  shared->streaming_time;
    return DONE;
}

/* A snapshot goes to or from the start of the field's array. */
static Outcome copy(Backend *backend, const Step *step, StepCounts *counts) {
    Server *server = backend->server;
    SharedField *field = &server->fields[step->subject];
    Cpu *cpu = backend->process.cpu;
    if (!has_turn(backend))
        return NOT_YET;
    if (step->op == OP_COPY_TO) {
        field->commits_seen = backend->commits_seen;
        field->values[0] = backend->listed_xids;
    } else {
        backend->commits_seen = field->commits_seen;
        backend->listed_xids = (uint32_t)earlier(later(field->values[0], 0), server->connections);
    }
    const uint64_t bytes = SNAPSHOT_HEADER_BYTES + (uint64_t)backend->listed_xids * XID_BYTES;
    const Time start = cpu->clock;
    Time slowest = 0;
    for (uint64_t offset = 0;
         !field->free_of_charge && offset < bytes && offset / field->stride < field->count;
         offset += server->machine.spec.line_size) {
        const Time before = cpu->clock;
        touch(backend, shmem_line(server, field, (uint32_t)(offset / field->stride)),
              step->op == OP_COPY_TO ? ACCESS_WRITE : ACCESS_READ, field->first_cell, counts);
        slowest = later(slowest, cpu->clock - before);
    }
    cpu->clock = start + later(slowest, time_scaled(cpu->clock - start,
                                                    1 / server->machine.spec.misses_in_flight));
    return DONE;
}

static inline Outcome work(Backend *backend, Time each, int64_t times) {
    if (backend->owed == 0)
        backend->owed = times <= 1 ? (times == 1 ? each : 0) : earlier(each, DAY / times) * times;
    const Time piece = earlier(backend->owed, WORK_PIECE);
    backend->owed -= piece;
    process_work(&backend->server->machine, &backend->process, piece);
    return backend->owed > 0 ? UNFINISHED : DONE;
}

static void wait_until(Backend *backend, const Step *step, Time time, OwnCost cost) {
    backend_wait(backend, step, backend->server->costs[cost]);
    process_wake_at(&backend->server->machine, &backend->process, time);
}

/* The steps that block this backend or wake another. */
static Outcome interact(Backend *backend, const Step *step) {
    Server *server = backend->server;
    const Time clock = backend->process.cpu->clock;
    if (step->op == OP_UNLOCK_ROWS && backend->rows == NULL)
        return DONE;
    if (!has_turn(backend))
        return NOT_YET;
    switch (step->op) {
    case OP_SLEEP:
        semaphore_wait(backend, step);
        return DONE;
    case OP_WAKE:
        semaphore_post(backend, step, operand(backend, step->a));
        return DONE;
    case OP_NAP:
        server->measure.naps++;
        wait_until(backend, step, clock + earlier(later(operand(backend, step->a), 0), DAY),
                   COST_SEMAPHORE_WAIT);
        return DONE;
    case OP_FLUSH:
        if (server->config->what_if.kind == WHAT_IF_DISK)
            return DONE;
        server->measure.flushes++;
        wait_until(backend, step, disk_flush(&server->machine, clock), COST_FLUSH_CALL);
        return DONE;
    case OP_LOCK_ROW:
        backend->registers[step->result] = row_lock(backend, step);
        return DONE;
    default:
        return rows_unlock(backend) ? DONE : UNFINISHED;
    }
}

static inline Outcome timed_step(Backend *backend, const Step *step, StepCounts *counts) {
    Server *server = backend->server;
    switch (step->op) {
    case OP_READ:
        return access_field(backend, step, ACCESS_READ, counts);
    case OP_WRITE:
        return access_field(backend, step, ACCESS_WRITE, counts);
    case OP_CAS:
    case OP_FETCH:
    case OP_EXCHANGE:
        return access_field(backend, step, ACCESS_ATOMIC, counts);
    case OP_FENCE:
        memory_fence(backend->process.cpu);
        backend->process.cpu->clock += server->machine.spec.atomic_time;
        return DONE;
    case OP_SCAN:
        return scan(backend, step, counts);
    case OP_COPY_FROM:
    case OP_COPY_TO:
        return copy(backend, step, counts);
    case OP_WORK:
        return work(backend, server->costs[step->subject], operand(backend, step->a));
    case OP_WORK_LITERAL:
        return work(backend, step->b.constant, operand(backend, step->a));
    case OP_WORK_STATED:
        return work(backend, backend->request->statement->cpu, 1);
    case OP_SPIN:
        backend->process.cpu->clock +=
            earlier(later(operand(backend, step->a), 0), MAX_TURNS_PER_EVENT) *
            spin_turn(&server->machine, backend->process.cpu);
        return DONE;
    case OP_SPIN_ON:
        return spin_on(backend, step);
    default:
        return interact(backend, step);
    }
}

/* The steps that take no time. False if the step is not one of them. */
static inline bool instant_step(Backend *backend, const Step *step) {
    Server *server = backend->server;
    int64_t *result = &backend->registers[step->result];
    switch (step->op) {
    case OP_SNAPSHOT:
        return true;
    case OP_RANDOM:
        *result = (int64_t)random_below(&server->machine.random,
                                        (uint64_t)later(operand(backend, step->a), 1));
        return true;
    case OP_NEXT_PICKED: {
        const Backend *waiter = waiters_take(&backend->picked);
        *result = waiter != NULL ? (int64_t)waiter->number : NOBODY;
        return true;
    }
    default: {
        if (!step_uses_lock_state(step))
            return false;
        const SharedField *field = &server->fields[step->subject];
        *result = lock_step(backend, step,
                            &field->locks[cell(backend, field, element(backend, step, field))],
                            operand(backend, step->a));
        return true;
    }
    }
}

/* Runs a step that is not arithmetic or a jump. False if the backend must leave the CPU or wait its
 * turn. */
static inline bool perform(Backend *backend, const Step *step, StepId *at) {
    Server *server = backend->server;
    StepCounts *counts = &server->counters->steps[*at];
    const Cpu *cpu = backend->process.cpu;
    const Time before = cpu->clock;
    const Outcome outcome = instant_step(backend, step) ? DONE : timed_step(backend, step, counts);
    counts->cpu += cpu->clock - before;
    if (before < server->timeline_end)
        timeline_add(server, (Span){server->program->symbols.items[step->symbol].label, before,
                                    cpu->clock, backend->number, cpu->id});
    if (outcome != DONE)
        return false;
    counts->runs++;
    ++*at;
    return !backend->process.blocked && !server->stopped;
}

typedef struct Looping {
    Time start;
    Time last_turn;
    uint32_t turns;
    uint32_t timeless_turns;
} Looping;

/* A loop that nobody else can see must still leave room for events, and use up the run's budget. */
static bool may_loop_on(Backend *backend, const Step *step, Looping *looping) {
    Server *server = backend->server;
    const Time clock = backend->process.cpu->clock;
    looping->timeless_turns = clock == looping->last_turn ? looping->timeless_turns + 1 : 0;
    looping->last_turn = clock;
    if (looping->timeless_turns > MAX_TURNS_PER_EVENT)
        return STOP(server, step->origin, "put a read, spin or work step into it",
                    "this loop runs on and takes no time");
    server->machine.event_count += ++looping->turns > FREE_TURNS;
    /* A failed swap is retried on the line that it has kept, however long it queued for it. */
    const Cpu *cpu = backend->process.cpu;
    const bool keeps_line = cpu->kept != NULL && line_is_kept(cpu->kept, cpu);
    return (keeps_line || clock - looping->start < WORK_PIECE / 10) &&
           looping->turns < 2 * MAX_TURNS_PER_EVENT;
}

bool interpret(Backend *backend) {
    const Step *const steps = backend->server->program->steps.items;
    Looping looping = {.start = backend->process.cpu->clock};
    StepId at = backend->step;
    for (bool running = true; running;) {
        const Step *step = &steps[at];
        switch (step->op) {
        case OP_COMPUTE:
            backend->registers[step->result] =
                operate(step->operation, operand(backend, step->a), operand(backend, step->b));
            at++;
            break;
        case OP_JUMP_UNLESS:
            at = operate(step->operation, operand(backend, step->a), operand(backend, step->b)) != 0
                     ? at + 1
                     : step->subject;
            break;
        case OP_JUMP:
            running = step->subject > at || may_loop_on(backend, step, &looping);
            at = step->subject;
            break;
        case OP_END:
            return true;
        default:
            running = perform(backend, step, &at);
        }
    }
    backend->step = at;
    return false;
}
