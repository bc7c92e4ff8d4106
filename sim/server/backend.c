#include "server/backend.h"

#include "machine/scheduler.h"
#include "machine/speed.h"
#include "server/interpret.h"
#include "server/relations.h"
#include "server/rows.h"
#include "server/session_settings.h"
#include "server/shmem.h"
#include "server/specialise.h"
#include "server/visibility.h"
#include "server/waiting.h"
#include "server/xid_age.h"

static void enter(Backend *backend, Entry entry, Phase phase) {
    backend->worker.execution.next =
        specialise_entry(&backend->worker, backend->worker.server->program->entries[entry]);
    backend->phase = phase;
}

static void call(Backend *backend, const Statement *statement, Entry entry, Phase phase) {
    int64_t *inputs = backend->worker.execution.registers;
    if (entry == ENTRY_STATEMENT || entry == ENTRY_NESTED_STATEMENT)
        cursor_open(&backend->worker, 0);
    backend->worker.savepoint_depth =
        (uint32_t)backend->savepoints.count +
        (entry == ENTRY_NESTED_STATEMENT && statement->in_subtransaction);
    inputs[INPUT_SYNCHRONOUS_COMMIT] =
        backend->worker.settings->synchronous_commit != SYNCHRONOUS_COMMIT_OFF;
    if (entry == ENTRY_COMMIT && backend->worker.transaction.must_last)
        visibility_before_commit(&backend->worker);
    inputs[INPUT_KIND] = statement_is_query(statement) ? statement->kind : STATEMENT_UTILITY;
    inputs[INPUT_ROWS] = statement->rows;
    inputs[INPUT_TABLE] = statement->table;
    inputs[INPUT_DYNAMIC] = statement->dynamic;
    inputs[INPUT_STATED] = statement->stated;
    enter(backend, entry, phase);
}

static void socket_work(Backend *backend, Time work, const Core *sender) {
    Server *server = backend->worker.server;
    const Cpu *cpu = backend->worker.process.cpu;
    const Time before = cpu->clock;
    const Config *config = server->config;
    const Load *load = &config->load;
    const bool is_tcp = (config->pool.pool_size > 0 ? config->pool.pooler_location
                                                    : load->client_location) != CLIENT_LOCAL;
    process_use_socket(&server->machine, &backend->worker.process, sender,
                       work + (is_tcp ? server->costs[COST_TCP_EXTRA] : 0));
    server->counters->stages[STAGE_SOCKET_CPU] += (double)(cpu->clock - before);
    timeline_note(server, (Span){"socket", before, cpu->clock, backend->worker.number, cpu->id});
}

static void leave_statement(Worker *worker) {
    worker->request = NULL;
    worker->cursor = (Cursor){.plan = &worker->server->idle_plan, .partition = NOBODY};
}

/* Only between transactions. */
static bool takes_signal(Backend *backend) {
    Worker *worker = &backend->worker;
    if (!worker->is_signalled || backend->in_transaction ||
        worker->server->program->entries[ENTRY_SIGNAL] == NO_ENTRY)
        return false;
    worker->is_signalled = false;
    leave_statement(worker);
    enter(backend, ENTRY_SIGNAL, PHASE_SIGNALLED);
    return true;
}

static void start_or_exit(Backend *backend) {
    Worker *worker = &backend->worker;
    const bool starts = backend->message.kind == MESSAGE_STARTUP;
    leave_statement(worker);
    session_settings_reset(worker);
    backend->failure = FAILURE_NONE;
    enter(backend, starts ? ENTRY_CONNECT : ENTRY_EXIT, starts ? PHASE_STARTING : PHASE_EXITING);
}

/* The host then waits for all of these at once, and not for each as the statement comes to it. */
static void prefetch_statement(const Backend *backend) {
    __builtin_prefetch(backend->message.requests.items);
    __builtin_prefetch(backend->message.keys.items);
    __builtin_prefetch(backend->client);
    shmem_prefetch_own(&backend->worker);
}

static void receive(Backend *backend) {
    const Time *costs = backend->worker.server->costs;
    backend->message.is_unread = false;
    if (backend->message.kind != MESSAGE_QUERY) {
        start_or_exit(backend);
        return;
    }
    if (backend->worker.process.cpu->queued > 0)
        prefetch_statement(backend);
    backend->failure = FAILURE_NONE;
    backend->in_block &= backend->message.requests.count > 0;
    backend->worker.request = backend->message.requests.items;
    backend->worker.keys = backend->message.keys.items;
    backend->phase = PHASE_NEXT_REQUEST;
    socket_work(backend, costs[COST_SOCKET_RECEIVE] + costs[COST_BACKEND_ROUND_TRIP],
                backend->message.sender);
}

static bool at_message_end(const Backend *backend, const Request *request) {
    return request == backend->message.requests.items + backend->message.requests.count;
}

/* RELEASE ends the named savepoint and all later ones. ROLLBACK TO keeps the named one. */
static void follow_savepoint(Backend *backend, const Statement *statement) {
    Server *server = backend->worker.server;
    Transaction *transaction = &backend->worker.transaction;
    if (statement->savepoint == SAVEPOINT_DEFINE) {
        VEC_PUSH(server->arena, backend->savepoints,
                 (Savepoint){statement->savepoint_name, ++transaction->epoch});
        return;
    }
    size_t *open = &backend->savepoints.count;
    while (*open > 0 && !text_equal(VEC_LAST(backend->savepoints)->name, statement->savepoint_name))
        --*open;
    if (*open == 0)
        (void)STOP(server, statement->origin, "pgbench would abort here too",
                   "savepoint \"%.100s\" does not exist", statement->savepoint_name);
    else if (statement->savepoint == SAVEPOINT_RELEASE)
        --*open;
    else
        transaction->undone_from = VEC_LAST(backend->savepoints)->epoch;
}

static void begin_request(Backend *backend) {
    if (at_message_end(backend, backend->worker.request)) {
        socket_work(backend, backend->worker.server->costs[COST_SOCKET_SEND], NULL);
        backend->phase = PHASE_REPLYING;
        return;
    }
    Worker *worker = &backend->worker;
    const Statement *statement = worker->request->statement;
    if (!backend->in_transaction || statement->isolation != ISOLATION_UNSAID)
        worker->execution.registers[INPUT_REPEATABLE] =
            (statement->isolation != ISOLATION_UNSAID
                 ? statement->isolation
                 : worker->settings->isolation) == ISOLATION_REPEATABLE_READ;
    const Time timeout = worker->settings->statement_timeout;
    worker->transaction.statement_deadline =
        timeout > 0 ? worker->process.cpu->clock + timeout : NEVER;
    backend->in_transaction = true;
    backend->in_block |= statement->kind == STATEMENT_BEGIN;
    if (statement->savepoint != SAVEPOINT_NONE)
        follow_savepoint(backend, statement);
    backend->outer_request = backend->worker.request;
    call(backend, statement, ENTRY_STATEMENT, PHASE_IN_STATEMENT);
}

static bool is_logged(const Config *config, const Statement *statement) {
    VEC_EACH (const TableUse, use, statement->uses)
        if (use->action >= ROW_UPDATE && !config->tables[use->table].unlogged)
            return true;
    return statement->call == CALL_TRANSACTIONAL_MESSAGE;
}

/* Goes on to the next statement that this one runs inside the server, or else ends it. */
static void after_statement(Backend *backend) {
    Worker *worker = &backend->worker;
    const Statement *statement = worker->request->statement;
    if (statement_is_query(statement)) {
        visibility_after_statement(worker);
        xid_age_on_snapshot(worker, worker->execution.registers[INPUT_REPEATABLE] != 0);
    }
    worker->transaction.must_last |= is_logged(worker->server->config, statement);
    if (statement->assignment.param != NULL)
        session_settings_assign(worker, &statement->assignment);
    worker->transaction.undone_from = 0;
    const Request *next = backend->worker.request;
    if (!next->nested || ++backend->repeats_done >= next->statement->repeats) {
        backend->repeats_done = 0;
        next++;
    }
    if (!at_message_end(backend, next) && next->nested) {
        backend->worker.request = next;
        call(backend, next->statement, ENTRY_NESTED_STATEMENT, PHASE_IN_NESTED);
    } else {
        call(backend, backend->outer_request->statement, ENTRY_END_STATEMENT,
             PHASE_ENDING_STATEMENT);
    }
}

static void finish_request(Backend *backend) {
    backend->worker.request++;
    backend->phase = PHASE_NEXT_REQUEST;
}

static void end_transaction(Backend *backend, bool aborts) {
    Transaction *transaction = &backend->worker.transaction;
    transaction->is_aborting = aborts;
    transaction->undone_from = 0;
    transaction->statement_deadline = NEVER;
    call(backend, backend->worker.request->statement, aborts ? ENTRY_ABORT : ENTRY_COMMIT,
         PHASE_ENDING_TRANSACTION);
}

static void after_ending_statement(Backend *backend) {
    const StatementKind kind = backend->outer_request->statement->kind;
    if (kind == STATEMENT_ROLLBACK || kind == STATEMENT_COMMIT ||
        (!backend->in_block && backend->worker.request->syncs))
        end_transaction(backend, kind == STATEMENT_ROLLBACK);
    else
        finish_request(backend);
}

/* After a failure the rest of the message is skipped. */
static void after_transaction(Backend *backend) {
    Worker *worker = &backend->worker;
    visibility_after_transaction(worker, worker->transaction.is_aborting);
    session_settings_end_transaction(worker);
    xid_age_on_snapshot(worker, false);
    worker->transaction = (Transaction){.statement_deadline = NEVER};
    backend->in_transaction = false;
    backend->in_block &= backend->failure != FAILURE_NONE;
    backend->savepoints.count = worker->tallies.count = 0;
    if (backend->failure != FAILURE_NONE)
        worker->request = VEC_LAST(backend->message.requests);
    finish_request(backend);
}

/* An error aborts the whole transaction at once, as the client's ROLLBACK would a moment later. */
static bool has_failed(Backend *backend) {
    Transaction *transaction = &backend->worker.transaction;
    if (transaction->failure == FAILURE_NONE &&
        backend->worker.process.cpu->clock >= transaction->statement_deadline)
        transaction->failure = FAILURE_TIMEOUT;
    if (transaction->failure == FAILURE_NONE)
        return false;
    backend->failure = transaction->failure;
    backend->repeats_done = 0;
    transaction->failure = FAILURE_NONE;
    return true;
}

static void after_routine(Backend *backend) {
    if (backend->phase == PHASE_SIGNALLED) {
        backend->phase = PHASE_AWAITING;
    } else if (has_failed(backend)) {
        end_transaction(backend, true);
    } else if (backend->phase == PHASE_ENDING_TRANSACTION) {
        after_transaction(backend);
    } else if (backend->phase == PHASE_ENDING_STATEMENT) {
        after_ending_statement(backend);
    } else if (backend->phase == PHASE_STARTING || backend->phase == PHASE_EXITING) {
        backend->phase = PHASE_REPLYING;
    } else if (backend->worker.request->statement->takes_xid &&
               backend->phase != PHASE_TAKING_XID &&
               backend->worker.server->program->entries[ENTRY_ASSIGN_XID] != NO_ENTRY) {
        enter(backend, ENTRY_ASSIGN_XID, PHASE_TAKING_XID);
    } else {
        after_statement(backend);
    }
}

static void reply(Backend *backend) {
    visibility_on_reply(&backend->worker);
    backend->phase = PHASE_AWAITING;
    backend->on_reply(backend->client, backend->worker.process.cpu);
}

/* False when the backend must return to the scheduler. */
static bool advance(Backend *backend) {
    const bool has_turn = worker_has_turn(&backend->worker);
    switch (backend->phase) {
    case PHASE_AWAITING:
        if (backend->message.is_unread) {
            receive(backend);
            return true;
        }
        if (takes_signal(backend))
            return true;
        backend->worker.awaits_client = has_turn;
        if (has_turn)
            process_block(&backend->worker.process);
        return false;
    case PHASE_NEXT_REQUEST:
        begin_request(backend);
        return true;
    case PHASE_REPLYING:
        if (!has_turn || !check_locks_are_released(&backend->worker))
            return false;
        reply(backend);
        return true;
    default:
        if (!interpret(&backend->worker))
            return false;
        after_routine(backend);
        return true;
    }
}

/* A wait for a row is also booked under its table, and the statement that locked it. */
static void end_wait(Worker *worker) {
    Server *server = worker->server;
    const Step *step = worker->absence.waits_at;
    if (step->op == OP_AWAIT_LOCK && worker->rows.awaited != NULL) {
        const double waited = (double)(worker->process.cpu->clock - worker->absence.since);
        step_counts(server, step)->waited_for_rows += waited;
        counters_add_row_wait(server->counters, server->counters_arena,
                              (RowWait){worker->rows.awaited_table, row_taker(worker),
                                        step_wait_event(server->program, step), waited});
    }
    worker_end_wait(worker);
}

static void resume(Process *process) {
    Backend *backend = (Backend *)process;
    double *stages = backend->worker.server->counters->stages;
    /* No client waits for an exit or a signal. */
    const bool is_awaited =
        backend->message.kind != MESSAGE_TERMINATE && backend->phase != PHASE_SIGNALLED;
    backend->worker.awaits_client = false;
    if (backend->worker.absence.waits_at != NULL)
        end_wait(&backend->worker);
    else if (is_awaited && backend->phase == PHASE_AWAITING && backend->message.is_unread)
        stages[STAGE_BACKEND_QUEUE] += (double)(process->cpu->clock - backend->message.sent);
    else if (is_awaited && backend->phase != PHASE_AWAITING)
        stages[STAGE_PREEMPTED] += (double)(process->cpu->clock - backend->worker.absence.since);
    while (advance(backend)) {
    }
    backend->worker.absence.since = process->cpu->clock;
}

Backend *backend_new(Server *server, uint32_t number, Cpu *cpu) {
    Backend *backend = NEW(server->arena, Backend);
    worker_init(&backend->worker, server, number, resume, cpu);
    return backend;
}

void backend_deliver(Backend *backend, Message *message, Cpu *sender, Time sent) {
    backend->message = *message;
    message->requests.count = message->keys.count = 0;
    backend->message.is_unread = true;
    backend->message.sent = sent;
    backend->message.sender = sender != NULL ? sender->core : NULL;
    backend->worker.visibility.commits_due = backend->worker.server->commits.acknowledged;
    if (backend->worker.process.blocked && backend->phase != PHASE_SIGNALLED)
        process_wake(&backend->worker.server->machine, &backend->worker.process, sender, WAKE_SYNC);
}

bool some_backend_starves(const Server *server, Time since) {
    for (uint32_t number = 0; number < server->backend_count; number++) {
        const Worker *worker = server->workers[number];
        const Backend *backend = (const Backend *)worker;
        if (backend->phase != PHASE_AWAITING && backend->phase != PHASE_SIGNALLED &&
            backend->message.sent < since &&
            (worker->waiter.on_semaphore || worker->heavyweight.awaited != NULL ||
             worker->rows.awaited != NULL))
            return true;
    }
    return false;
}

void report_lack_of_progress(Server *server) {
    const Worker *stuck = NULL;
    /* One that sleeps for a lock is more likely a victim than the cause. */
    for (uint32_t number = 0; number < server->backend_count; number++) {
        const Worker *worker = server->workers[number];
        const bool sleeps = worker->waiter.on_semaphore || worker->heavyweight.is_asleep;
        if (((const Backend *)worker)->phase != PHASE_AWAITING && worker->execution.next != NULL &&
            (stuck == NULL || !sleeps))
            stuck = worker;
    }
    if (stuck == NULL)
        return;
    const Step *step = stuck->absence.waits_at != NULL
                           ? stuck->absence.waits_at
                           : &server->program->steps.items[stuck->execution.next->step];
    (void)STOP(
        server, step->origin, "is a lock never released, or a flag never set?",
        "backend %u makes no progress, even when no new transaction begins: it stays in %s%s%s",
        stuck->number, server->program->symbols.items[step->symbol].routine,
        step_names_field(step) ? ", at " : "",
        step_names_field(step) ? step_field_name(server, step) : "");
    server->error->subject = step_names_field(step) ? step_field_name(server, step) : NULL;
}
