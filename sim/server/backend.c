#include "server/backend.h"

#include "clients/pgbench.h"
#include "machine/scheduler.h"
#include "machine/speed.h"
#include "run/profile.h"
#include "server/interpret.h"
#include "server/visibility.h"
#include "server/waiting.h"

static void call(Backend *backend, const Statement *statement, Entry entry, Phase phase) {
    int64_t *inputs = backend->registers;
    inputs[INPUT_KIND] = statement_is_query(statement) ? statement->kind : STATEMENT_UTILITY;
    inputs[INPUT_ROWS] = statement->rows;
    inputs[INPUT_TABLE] = statement->table;
    inputs[INPUT_DYNAMIC] = statement->dynamic;
    inputs[INPUT_STATED] = statement->stated;
    backend->step = backend->server->program->entries[entry];
    backend->phase = phase;
}

static void socket_work(Backend *backend, Time work, const Core *sender) {
    Server *server = backend->server;
    const Cpu *cpu = backend->process.cpu;
    const Time before = cpu->clock;
    const bool remote = server->config->load.client_location == CLIENT_REMOTE;
    process_receive(&server->machine, &backend->process, sender);
    process_work(&server->machine, &backend->process,
                 work + (remote ? server->costs[COST_TCP_EXTRA] : 0));
    server->counters->stages[STAGE_SOCKET_CPU] += (double)(cpu->clock - before);
    timeline_note(server, (Span){"socket", before, cpu->clock, backend->number, cpu->id});
}

static void receive(Backend *backend) {
    const Time *costs = backend->server->costs;
    backend->has_message = false;
    backend->request = backend->message.items;
    backend->phase = PHASE_NEXT_REQUEST;
    socket_work(backend, costs[COST_SOCKET_RECEIVE] + costs[COST_BACKEND_ROUND_TRIP],
                backend->sender);
}

static bool at_message_end(const Backend *backend, const Request *request) {
    return request == backend->message.items + backend->message.count;
}

static void begin_request(Backend *backend) {
    if (at_message_end(backend, backend->request)) {
        socket_work(backend, backend->server->costs[COST_SOCKET_SEND], NULL);
        backend->phase = PHASE_REPLYING;
        return;
    }
    const Statement *statement = backend->request->statement;
    if (!backend->in_transaction)
        backend->registers[INPUT_REPEATABLE] =
            backend->session_isolation == ISOLATION_REPEATABLE_READ;
    if (statement->for_session && statement->isolation != ISOLATION_UNSAID)
        backend->session_isolation = statement->isolation;
    else if (statement->isolation != ISOLATION_UNSAID)
        backend->registers[INPUT_REPEATABLE] = statement->isolation == ISOLATION_REPEATABLE_READ;
    backend->in_transaction = true;
    backend->in_block |= statement->kind == STATEMENT_BEGIN;
    backend->outer_request = backend->request;
    call(backend, statement, ENTRY_STATEMENT, PHASE_IN_STATEMENT);
}

/* Goes on to the next statement that this one runs inside the server, or else ends it. */
static void after_statement(Backend *backend) {
    if (statement_is_query(backend->request->statement))
        visibility_after_statement(backend);
    const Request *next = backend->request;
    if (!next->nested || ++backend->repeats_done >= next->statement->repeats) {
        backend->repeats_done = 0;
        next++;
    }
    if (!at_message_end(backend, next) && next->nested) {
        backend->request = next;
        call(backend, next->statement, ENTRY_NESTED_STATEMENT, PHASE_IN_NESTED);
    } else {
        call(backend, backend->outer_request->statement, ENTRY_END_STATEMENT,
             PHASE_ENDING_STATEMENT);
    }
}

static void finish_request(Backend *backend) {
    backend->request++;
    backend->phase = PHASE_NEXT_REQUEST;
}

static void after_ending_statement(Backend *backend) {
    const StatementKind kind = backend->outer_request->statement->kind;
    backend->aborting = kind == STATEMENT_ROLLBACK;
    if (backend->aborting || kind == STATEMENT_COMMIT ||
        (!backend->in_block && backend->request->syncs))
        call(backend, backend->request->statement, backend->aborting ? ENTRY_ABORT : ENTRY_COMMIT,
             PHASE_ENDING_TRANSACTION);
    else
        finish_request(backend);
}

static void after_routine(Backend *backend) {
    if (backend->phase == PHASE_ENDING_TRANSACTION) {
        visibility_after_transaction(backend);
        backend->in_transaction = backend->in_block = false;
        finish_request(backend);
    } else if (backend->phase == PHASE_ENDING_STATEMENT) {
        after_ending_statement(backend);
    } else {
        after_statement(backend);
    }
}

static void reply(Backend *backend) {
    visibility_on_reply(backend);
    backend->phase = PHASE_AWAITING;
    backend->message.count = 0;
    client_reply(backend->client, backend->process.cpu);
}

/* False when the backend must return to the scheduler. */
static bool advance(Backend *backend) {
    const bool has_turn = cpu_has_turn(&backend->server->machine, backend->process.cpu);
    switch (backend->phase) {
    case PHASE_AWAITING:
        if (backend->has_message) {
            receive(backend);
            return true;
        }
        if (has_turn)
            process_block(&backend->process);
        return false;
    case PHASE_NEXT_REQUEST:
        begin_request(backend);
        return true;
    case PHASE_REPLYING:
        if (!has_turn || !check_locks_are_released(backend))
            return false;
        reply(backend);
        return true;
    default:
        if (!interpret(backend))
            return false;
        after_routine(backend);
        return true;
    }
}

static void end_wait(Backend *backend) {
    Server *server = backend->server;
    const Step *step = backend->waited_at;
    const Cpu *cpu = backend->process.cpu;
    const Time woken = cpu->clock;
    StepCounts *counts = &server->counters->steps[step - server->program->steps.items];
    counts->waited += (double)(woken - backend->mark);
    if (step->op == OP_LOCK_ROW)
        server->counters->row_waits[backend->request->statement->table] +=
            (double)(woken - backend->mark);
    timeline_note(server, (Span){step_wait_event(server->program, step), backend->mark, woken,
                                 backend->number, NOBODY});
    process_work(&server->machine, &backend->process, backend->wait_cost);
    counts->cpu += cpu->clock - woken;
    backend->waited_at = NULL;
}

static void resume(Process *process) {
    Backend *backend = (Backend *)process;
    double *stages = backend->server->counters->stages;
    if (backend->phase == PHASE_AWAITING && backend->has_message)
        stages[STAGE_BACKEND_QUEUE] += (double)(process->cpu->clock - backend->message_since);
    else if (backend->waited_at != NULL)
        end_wait(backend);
    else if (process->cpu->clock != backend->mark && backend->phase != PHASE_AWAITING)
        stages[STAGE_PREEMPTED] += (double)(process->cpu->clock - backend->mark);
    while (advance(backend)) {
    }
    backend->mark = process->cpu->clock;
}

void backend_init(Server *server, uint32_t number, Cpu *cpu) {
    const Load *load = &server->config->load;
    Backend *backend = &server->backends[number];
    process_init(&server->machine, &backend->process, resume, cpu,
                 server->config->factors.working_set);
    backend->server = server;
    backend->number = number;
    backend->session_isolation = load->isolation;
    backend->registers = NEW_ARRAY(server->arena, int64_t, server->program->registers);
    backend->registers[INPUT_ME] = number;
    backend->registers[INPUT_PROTOCOL] = load->protocol;
    backend->registers[INPUT_SYNCHRONOUS_COMMIT] = load->synchronous_commit;
}

void backend_deliver(Backend *backend, Cpu *sender, Time sent) {
    backend->has_message = true;
    backend->message_since = sent;
    backend->sender = sender != NULL ? sender->core : NULL;
    backend->commits_due = backend->server->commits_acknowledged;
    if (backend->process.blocked)
        process_wake(&backend->server->machine, &backend->process, sender, WAKE_SYNC);
}
