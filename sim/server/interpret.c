#include "server/interpret.h"

#include <assert.h>

#include "machine/speed.h"
#include "machine/spinning.h"
#include "server/arrays.h"
#include "server/blocking.h"
#include "server/heavyweight.h"
#include "server/inquiries.h"
#include "server/relations.h"
#include "server/rows.h"
#include "server/tally.h"
#include "server/wal_stream.h"
#include "server/xid_age.h"

/* Long work is done in pieces, so that it can be preempted. */
#define WORK_PIECE (250 * MICROSECOND)

enum { FREE_TURNS = 256, MAX_TURNS_PER_EVENT = 100000 };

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
        spin_may_begin(machine, cpu) && line_has_bit(line, cpu->core->id) &&
        field->values[cell(worker, field, index)] == operand(worker, step->a)) {
        spin_begin(cpu, line, turn, max_turns);
        return UNFINISHED;
    }
    cpu->clock += turn;
    worker->execution.registers[step->result] = 1;
    return DONE;
}

static inline Outcome work(Worker *worker, Time each, int64_t times) {
    if (worker->execution.owed == 0)
        worker->execution.owed =
            times <= 1 ? (times == 1 ? each : 0) : earlier(each, DAY / times) * times;
    if (worker->execution.owed == 0)
        return DONE;
    const Time piece = earlier(worker->execution.owed, WORK_PIECE);
    worker->execution.owed -= piece;
    process_work(&worker->server->machine, &worker->process, piece);
    return worker->execution.owed > 0 ? UNFINISHED : DONE;
}

static Outcome spin(Worker *worker, const Step *step) {
    Cpu *cpu = worker->process.cpu;
    cpu->clock += earlier(later(operand(worker, step->a), 0), MAX_TURNS_PER_EVENT) *
                  spin_turn(&worker->server->machine, cpu);
    /* It waits for another process to change something, so it must not run ahead of that one. */
    worker->execution.has_spun = true;
    return DONE;
}

/* The steps that take no time, and that nothing counts. Returns the step's result. */
static inline int64_t private_step(Worker *worker, const Step *step) {
    Server *server = worker->server;
    const int64_t a = operand(worker, step->a);
    const int64_t b = operand(worker, step->b);
    switch (step->op) {
    case OP_INQUIRE:
        return inquiry_answer(worker, (Inquiry)step->subject, a, b);
    case OP_COUNT:
        server->counters->amounts[step->subject] += (double)a;
        return 0;
    case OP_ASSERT:
        if (a == 0)
            report_incorrect(server, step, "this assertion failed");
        return 0;
    case OP_UNIQUE:
        audit_unique(worker, step, a);
        return 0;
    case OP_RANDOM:
        return (int64_t)random_below(&server->machine.random, (uint64_t)later(a, 1));
    case OP_TALLY:
        return tally_add(worker, step->subject, a, b);
    case OP_TAKE:
        return tally_take(worker, step->subject);
    case OP_LENGTH:
        return server->fields[step->subject].count;
    case OP_LOWEST:
        return shmem_lowest(server, &server->fields[step->subject], worker);
    case OP_USE_RELATION:
        cursor_open(worker, a);
        return 0;
    case OP_USE_ROW:
        cursor_move(&worker->cursor, a, b);
        return 0;
    case OP_USE_XID:
        xid_age_use(server, a);
        return 0;
    case OP_SHIP:
        wal_stream_ship(worker, a, b);
        return 0;
    case OP_SHIP_RUNNING:
        wal_stream_ship_running(worker, a);
        return 0;
    case OP_SEND_WAL:
        wal_stream_send(worker);
        return 0;
    case OP_CLAIM_ROW:
        return row_claim(worker, a == LOCK_SHARED ? LOCK_SHARED : LOCK_EXCLUSIVE, b);
    default: {
        assert(step->op == OP_NEXT_PICKED);
        const Worker *waiter = waiters_take(&worker->waiter.picked);
        return waiter != NULL ? (int64_t)waiter->number : NOBODY;
    }
    }
}

static inline Outcome take_step(Worker *worker, const Step *step, StepCounts *counts) {
    Server *server = worker->server;
    if (step->op == OP_READ)
        return access_field(worker, step, ACCESS_READ, counts);
    if (step->op == OP_WRITE)
        return access_field(worker, step, ACCESS_WRITE, counts);
    if (step->op <= OP_EXCHANGE)
        return access_field(worker, step, ACCESS_ATOMIC, counts);
    if (step_uses_lock_state(step)) {
        const SharedField *field = &server->fields[step->subject];
        worker->execution.registers[step->result] = lock_step(
            worker, step, &field->locks[cell(worker, field, element(worker, step, field))],
            operand(worker, step->a));
        return DONE;
    }
    switch (step->op) {
    case OP_FENCE:
        memory_fence(worker->process.cpu);
        worker->process.cpu->clock += server->machine.spec.atomic_time;
        return DONE;
    case OP_SCAN:
    case OP_WALK:
        return scan_step(worker, step, counts);
    case OP_COPY_FROM:
    case OP_COPY_TO:
        return copy_step(worker, step, counts);
    case OP_SEARCH:
    case OP_SEARCH_LOWEST:
        return search_step(worker, step, counts);
    case OP_WORK:
        return work(worker, server->costs[step->subject], operand(worker, step->a));
    case OP_WORK_LITERAL:
        return work(worker, step->b.constant, operand(worker, step->a));
    case OP_WORK_STATED:
        return work(worker, worker->cursor.plan->stated_time, 1);
    case OP_SPIN:
        return spin(worker, step);
    case OP_SPIN_ON:
        return spin_on(worker, step);
    case OP_SLEEP:
    case OP_WAKE:
    case OP_NAP:
    case OP_FLUSH:
    case OP_DISK_WRITE:
    case OP_AWAIT_LOCK:
    case OP_RELEASE_LOCK:
    case OP_LOCK_ROW:
    case OP_UNLOCK_ROWS:
    case OP_RECEIVE_WAL:
        return blocking_step(worker, step);
    case OP_REQUEST_LOCK:
    case OP_TRY_LOCK:
        worker->execution.registers[step->result] =
            heavyweight_request(worker, step, operand(worker, step->a), operand(worker, step->b));
        return DONE;
    case OP_LOCK_WAITERS:
        worker->execution.registers[step->result] =
            heavyweight_waiters(worker, step, operand(worker, step->a));
        return DONE;
    default:
        assert(step->op == OP_SNAPSHOT);
        return DONE;
    }
}

/* Runs a step that is counted. False if the worker must leave the CPU or wait for its turn. */
static inline bool perform(Worker *worker, const Step *step, StepId *at) {
    Server *server = worker->server;
    StepCounts *counts = &server->counters->steps[*at];
    const Cpu *cpu = worker->process.cpu;
    const Time before = cpu->clock;
    const Outcome outcome = take_step(worker, step, counts);
    /* A clock never runs backwards, and a step that must wait for its turn has done nothing. */
    assert(cpu->clock >= before && (outcome != NOT_YET || cpu->clock == before));
    counts->cpu += cpu->clock - before;
    if (before < server->recording.end)
        timeline_add(server, (Span){server->program->symbols.items[step->symbol].label, before,
                                    cpu->clock, worker->number, cpu->id});
    if (outcome != DONE)
        return false;
    counts->runs++;
    *at = step->next;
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
    return (cpu_keeps_line(worker->process.cpu) || clock - looping->start < WORK_PIECE / 10) &&
           looping->turns < 2 * MAX_TURNS_PER_EVENT;
}

static inline bool jump(Worker *worker, const Step *step, StepId *at, Looping *looping) {
    int64_t *registers = worker->execution.registers;
    const StepId from = *at;
    if (step->op == OP_RETURN) {
        *at = (StepId)registers[step->a.base];
        assert(*at < worker->server->program->steps.count);
        return true;
    }
    if (step->op == OP_CALL)
        registers[step->result] = step->next;
    *at = step->subject;
    return *at > from || may_loop_on(worker, step, looping);
}

bool interpret(Worker *worker) {
    const Step *const steps = worker->server->program->steps.items;
    int64_t *const registers = worker->execution.registers;
    Looping looping = {.start = worker->process.cpu->clock};
    StepId at = worker->execution.step;
    assert(at < worker->server->program->steps.count);
    assert(worker->process.cpu->running == &worker->process && !worker->process.blocked);
    worker->execution.has_spun &= !worker_has_turn(worker);
    /* The commonest steps are tested for first, since that is faster than one switch. */
    for (bool running = true; running;) {
        const Step *step = &steps[at];
        if (step->op <= OP_JUMP_UNLESS) {
            const int64_t value =
                operate(step->operation, wrapping_add(registers[step->a.base], step->a.constant),
                        wrapping_add(registers[step->b.base], step->b.constant));
            if (step->op == OP_COMPUTE)
                registers[step->result] = value;
            at = step->op == OP_COMPUTE || value != 0 ? step->next : step->subject;
        } else if (step->op >= OP_READ) {
            running = perform(worker, step, &at);
        } else if (step->op == OP_FACT) {
            registers[step->result] = worker->cursor.plan->facts[step->subject];
            at = step->next;
        } else if (step->op > OP_FACT) {
            registers[step->result] = private_step(worker, step);
            at = step->next;
            running = !worker->server->stopped;
        } else if (step->op == OP_END) {
            assert(worker->execution.owed == 0 && worker->execution.scan_cursor == 0);
            worker->execution.step = at;
            return true;
        } else {
            running = jump(worker, step, &at, &looping);
        }
    }
    worker->execution.step = at;
    return false;
}
