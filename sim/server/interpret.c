#include "server/interpret.h"

#include <assert.h>

#include "machine/speed.h"
#include "machine/spinning.h"
#include "server/arrays.h"
#include "server/audit.h"
#include "server/blocking.h"
#include "server/heavyweight.h"
#include "server/inquiries.h"
#include "server/relations.h"
#include "server/rows.h"
#include "server/specialise.h"
#include "server/tally.h"
#include "server/wal_stream.h"
#include "server/xid_age.h"

/* Long work is done in pieces, so that it can be preempted. */
#define WORK_PIECE (250 * MICROSECOND)

enum { FREE_TURNS = 256, MAX_TURNS_PER_EVENT = 100000 };

/*
 * A spin may be booked ahead of its time. A write in between then ends it after one turn, which is
 * what it would have taken had it found the line gone.
 */
static Outcome spin_on(Worker *worker, const Instruction *at) {
    Server *server = worker->server;
    Machine *machine = &server->machine;
    Cpu *cpu = worker->process.cpu;
    const SharedField *field = at->field;
    const uint32_t index = wrapped_index(field, (uint64_t)operand(worker, at->index));
    Line *line = shmem_line(server, field, index);
    if (cpu->spin_end != 0) {
        worker->execution.registers[at->result] = spin_finish(machine, cpu, &line->first_spinner);
        return DONE;
    }
    const int64_t max_turns = earlier(operand(worker, at->b), MAX_TURNS_PER_EVENT);
    const Time turn = spin_turn(machine, cpu);
    if (server->config->control.shortcuts && max_turns > 1 && turn > 0 &&
        spin_may_begin(machine, cpu) && line_has_bit(line, cpu->core->id) &&
        shmem_view(field, field->values[cell(worker, field, index)]) == operand(worker, at->a)) {
        spin_begin(cpu, &line->first_spinner, turn, max_turns);
        return UNFINISHED;
    }
    if (!worker_has_turn(worker))
        return NOT_YET;
    cpu->clock += turn;
    worker->execution.registers[at->result] = 1;
    return DONE;
}

__attribute__((always_inline)) static inline Outcome work(Worker *worker, Time each,
                                                          int64_t times) {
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

static const Step *step_of(const Server *server, const Instruction *at) {
    return &server->program->steps.items[at->step];
}

/* The steps that take no time, and that nothing counts. Returns the step's result. */
__attribute__((noinline)) static int64_t private_step(Worker *worker, const Instruction *at) {
    Server *server = worker->server;
    const int64_t a = operand(worker, at->a);
    const int64_t b = operand(worker, at->b);
    switch (at->op) {
    case OP_FACT:
        return worker->cursor.plan->facts[at->subject];
    case OP_INQUIRE:
        return inquiry_answer(worker, (Inquiry)at->subject, a, b);
    case OP_COUNT:
        server->counters->amounts[at->subject] += (double)a;
        return 0;
    case OP_ASSERT:
        if (a == 0)
            report_incorrect(
                server, step_of(server, at),
                "can another backend change what it tests, between the read and the assertion?",
                "this assertion failed");
        return 0;
    case OP_UNIQUE:
        audit_unique(worker, step_of(server, at), a);
        return 0;
    case OP_RANDOM:
        return (int64_t)random_below(&server->machine.random, (uint64_t)later(a, 1));
    case OP_TALLY:
        return tally_add(worker, at->subject, a, b);
    case OP_TAKE:
        return tally_take(worker, at->subject);
    case OP_LENGTH:
        return at->field->count;
    case OP_LOWEST:
        return shmem_lowest(server, at->field, worker);
    case OP_USE_RELATION:
        cursor_open(worker, a);
        return 0;
    case OP_USE_ROW:
        cursor_move(&worker->cursor, a, b);
        return 0;
    case OP_USE_XID:
        xid_age_use(server, a);
        worker->transaction.subxid = a;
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
        return row_claim(worker, a >= 0 && a < LOCK_MODE_COUNT ? (LockMode)a : LOCK_EXCLUSIVE, b);
    default:
        assert(at->op == OP_NEXT_PICKED);
        return waiter_next_picked(worker);
    }
}

static Outcome take_step(Worker *worker, const Step *step, StepCounts *counts) {
    Server *server = worker->server;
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
    case OP_WORK_STATED:
        return work(worker, worker_within_deadline(worker, worker->cursor.plan->stated_time), 1);
    case OP_SPIN:
        return spin(worker, step);
    case OP_SLEEP:
    case OP_WAKE:
    case OP_NAP:
    case OP_FLUSH:
    case OP_DISK_WRITE:
    case OP_AWAIT_LOCK:
    case OP_RELEASE_LOCK:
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
        worker->execution.registers[step->result] = running_xids(server);
        return DONE;
    }
}

static inline uint32_t index_of(const Worker *worker, const Instruction *at) {
    return wrapped_index(at->field, (uint64_t)operand(worker, at->index));
}

static int64_t change_lock_state(Worker *worker, const Instruction *at) {
    const Step *step = step_of(worker->server, at);
    LockState *lock = &at->field->locks[cell(worker, at->field, index_of(worker, at))];
    const int64_t a = operand(worker, at->a);
    return at->op == OP_ACQUIRED   ? lock_acquire(worker, step, lock, a)
           : at->op == OP_RELEASED ? lock_release(worker, step, lock)
                                   : lock_step(worker, step, lock, a);
}

static Outcome take_any(Worker *worker, const Instruction *at, StepCounts *counts) {
    if (at->code == CODE_STEP)
        return take_step(worker, step_of(worker->server, at), counts);
    switch (at->op) {
    case OP_READ:
        return access_field(worker, at, CODE_READ, false, counts);
    case OP_WRITE:
        return access_field(worker, at, CODE_WRITE, false, counts);
    case OP_CAS:
        return access_field(worker, at, CODE_CAS, false, counts);
    case OP_FETCH:
    case OP_EXCHANGE:
        return access_field(worker, at, CODE_ATOMIC, false, counts);
    case OP_WORK:
    case OP_WORK_LITERAL:
        return work(worker, at->b.constant, operand(worker, at->a));
    case OP_SPIN_ON:
        return spin_on(worker, at);
    default:
        worker->execution.registers[at->result] = change_lock_state(worker, at);
        return DONE;
    }
}

/* The worker will go on there. Returns NULL, which ends the interpreter's loop. */
static inline const Instruction *pause_at(Worker *worker, const Instruction *at) {
    worker->execution.next = at;
    return NULL;
}

static inline const Instruction *go_on(Worker *worker, const Instruction *at) {
    return worker->server->stopped ? pause_at(worker, at + 1) : at + 1;
}

/* Runs any step that is counted. */
__attribute__((noinline)) static const Instruction *
perform_any(Worker *worker, const Instruction *at, StepCounts *counts) {
    Server *server = worker->server;
    const Cpu *cpu = worker->process.cpu;
    const Time before = cpu->clock;
    Deed deed = {0};
    if (server->audit != NULL)
        deed = audit_before(worker, step_of(server, at), (uint64_t)operand(worker, at->index));
    const Outcome outcome = take_any(worker, at, counts);
    if (deed.step != NULL && outcome == DONE)
        audit_after(&deed);
    /* A clock never runs backwards, and a step that must wait for its turn has done nothing. */
    assert(cpu->clock >= before && (outcome != NOT_YET || cpu->clock == before));
    counts->cpu += cpu->clock - before;
    if (before < server->recording.end)
        timeline_add(server,
                     (Span){server->program->symbols.items[step_of(server, at)->symbol].label,
                            before, cpu->clock, worker->number, cpu->id});
    if (outcome != DONE)
        return pause_at(worker, at);
    counts->runs++;
    return worker->process.blocked ? pause_at(worker, at + 1) : go_on(worker, at);
}

/* The same for an ordinary step that takes time. Each caller gives a constant `code`. */
__attribute__((always_inline)) static inline const Instruction *
perform(Worker *worker, const Instruction *at, Code code, StepCounts *counts) {
    const Cpu *cpu = worker->process.cpu;
    const Time before = cpu->clock;
    const Outcome outcome = code == CODE_WORK ? work(worker, at->b.constant, operand(worker, at->a))
                            : code == CODE_SPIN_ON ? spin_on(worker, at)
                                                   : access_field(worker, at, code, true, counts);
    if (outcome == NOT_YET)
        __builtin_prefetch(counts);
    else
        counts->cpu += cpu->clock - before;
    if (outcome != DONE)
        return pause_at(worker, at);
    counts->runs++;
    return at + 1;
}

typedef struct Looping {
    Time start;
    Time last_turn;
    uint32_t turns;
    uint32_t timeless_turns;
} Looping;

/* A loop that nobody else can see must still leave room for events, and use up the run's budget. */
static bool may_loop_on(Worker *worker, const Instruction *at, Looping *looping) {
    Server *server = worker->server;
    const Time clock = worker->process.cpu->clock;
    looping->timeless_turns = clock == looping->last_turn ? looping->timeless_turns + 1 : 0;
    looping->last_turn = clock;
    if (looping->timeless_turns > MAX_TURNS_PER_EVENT)
        return STOP(server, step_of(server, at)->origin, "put a read, spin or work step into it",
                    "this loop runs on and takes no time");
    server->machine.event_count += ++looping->turns > FREE_TURNS;
    /* A failed swap is retried on the line that it has kept, however long it queued for it. */
    return (cpu_keeps_line(worker->process.cpu) || clock - looping->start < WORK_PIECE / 10) &&
           looping->turns < 2 * MAX_TURNS_PER_EVENT;
}

/* A branch of the host's, unlike an index, lets it guess the way and run on. */
static inline const Instruction *branch(const Instruction *at, bool holds) {
    if (__builtin_expect_with_probability(holds, true, 0.999))
        return at->targets[0];
    return at->targets[1];
}

bool interpret(Worker *worker) {
    Server *const server = worker->server;
    StepCounts *const counts = server->counters->steps;
    int64_t *const registers = worker->execution.registers;
    Looping looping = {.start = worker->process.cpu->clock};
    assert(worker->process.cpu->running == &worker->process && !worker->process.blocked);
    worker->execution.has_spun &= !worker_has_turn(worker);
    for (const Instruction *at = worker->execution.next; at != NULL;) {
        switch (at->code) {
        case CODE_COPY:
            registers[at->result] = value_in(registers, at->a);
            at++;
            break;
        case CODE_ADD:
            registers[at->result] =
                wrapping_add(value_in(registers, at->a), value_in(registers, at->b));
            at++;
            break;
        case CODE_SUBTRACT:
            registers[at->result] =
                operate(OPERATOR_SUBTRACT, value_in(registers, at->a), value_in(registers, at->b));
            at++;
            break;
        case CODE_COMPUTE:
            registers[at->result] =
                operate(at->operation, value_in(registers, at->a), value_in(registers, at->b));
            at++;
            break;
        case CODE_PRIVATE:
            registers[at->result] = private_step(worker, at);
            at = go_on(worker, at);
            break;
        case CODE_READ:
            at = perform(worker, at, CODE_READ, &counts[at->step]);
            break;
        case CODE_WRITE:
            at = perform(worker, at, CODE_WRITE, &counts[at->step]);
            break;
        case CODE_CAS:
            at = perform(worker, at, CODE_CAS, &counts[at->step]);
            break;
        case CODE_ATOMIC:
            at = perform(worker, at, CODE_ATOMIC, &counts[at->step]);
            break;
        case CODE_WORK:
            at = perform(worker, at, CODE_WORK, &counts[at->step]);
            break;
        case CODE_ACQUIRED:
            lock_acquire(worker, step_of(server, at), &at->field->locks[index_of(worker, at)],
                         value_in(registers, at->a));
            counts[at->step].runs++;
            at = go_on(worker, at);
            break;
        case CODE_RELEASED:
            registers[at->result] =
                lock_release(worker, step_of(server, at), &at->field->locks[index_of(worker, at)]);
            counts[at->step].runs++;
            at = go_on(worker, at);
            break;
        case CODE_SPIN_ON:
            at = perform(worker, at, CODE_SPIN_ON, &counts[at->step]);
            break;
        case CODE_ANY:
        case CODE_STEP:
            at = perform_any(worker, at, &counts[at->step]);
            break;
        case CODE_IF_EQUAL:
            at = branch(at, (value_in(registers, at->a) & at->mask) == value_in(registers, at->b));
            break;
        case CODE_IF_LESS:
            at = branch(at, value_in(registers, at->a) < value_in(registers, at->b));
            break;
        case CODE_GOTO:
            at = at->targets[0];
            break;
        case CODE_LOOP:
            at = may_loop_on(worker, at, &looping) ? at->targets[0]
                                                   : pause_at(worker, at->targets[0]);
            break;
        case CODE_PENDING:
            at = specialise_pending(server, at);
            break;
        case CODE_OBSERVE:
            at = specialise_observed(worker, at->continuation, (StepId)value_in(registers, at->a));
            break;
        case CODE_END:
            assert(worker->execution.owed == 0 && worker->execution.scan_cursor == 0);
            worker->execution.next = at;
            return true;
        default:
            __builtin_unreachable();
        }
    }
    return false;
}
