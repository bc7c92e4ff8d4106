#include "server/blocking.h"

#include "machine/scheduler.h"
#include "server/heavyweight.h"
#include "server/lock_wait.h"
#include "server/rows.h"
#include "server/wal_stream.h"

static void wait_until(Worker *worker, const Step *step, Time time, OwnCost cost) {
    worker_wait(worker, step, worker->server->costs[cost]);
    process_wake_at(&worker->server->machine, &worker->process, time);
}

static void flush(Worker *worker, const Step *step) {
    Server *server = worker->server;
    if (!server_syncs(server))
        return;
    wait_until(worker, step, disk_flush(&server->machine, worker->process.cpu->clock),
               COST_FLUSH_CALL);
}

/* Only a backend that waits for its client is woken. Any other sees it when it next does. */
static void send_signal(const Worker *sender, Worker *target) {
    if (target == NULL)
        return;
    target->is_signalled = true;
    if (target->process.blocked && target->awaits_client)
        process_wake(&sender->server->machine, &target->process, sender->process.cpu, WAKE_PLAIN);
}

/* Each of the lock's new holders is woken in an event of its own. */
static Outcome release_lock(Worker *worker, const Step *step) {
    const int64_t tag = operand(worker, step->a);
    const bool has_begun = worker->heavyweight.to_wake != NULL;
    if (!worker_has_turn(worker) && (has_begun || heavyweight_waiters(worker, step, tag) > 0))
        return NOT_YET;
    if (!has_begun)
        heavyweight_release(worker, step, tag);
    if (worker->heavyweight.to_wake != NULL)
        heavyweight_wake_next(worker);
    return worker->heavyweight.to_wake == NULL ? DONE : UNFINISHED;
}

/* One that leaves the queue may let others in, and wakes them first. */
static Outcome await_lock(Worker *worker, const Step *step) {
    if (worker->heavyweight.awaited == NULL && worker->heavyweight.to_wake == NULL) {
        worker->execution.registers[step->result] = worker->transaction.failure == FAILURE_NONE;
        return DONE;
    }
    if (!worker_has_turn(worker))
        return NOT_YET;
    if (worker->heavyweight.to_wake != NULL)
        heavyweight_wake_next(worker);
    else
        lock_wait(worker, step);
    return UNFINISHED;
}

Outcome blocking_step(Worker *worker, const Step *step) {
    Server *server = worker->server;
    if (step->op == OP_RELEASE_LOCK)
        return release_lock(worker, step);
    if (step->op == OP_AWAIT_LOCK)
        return await_lock(worker, step);
    const bool is_private = step->op == OP_UNLOCK_ROWS && server->config->control.shortcuts &&
                            !rows_are_awaited(worker);
    if (!is_private && !worker_has_turn(worker))
        return NOT_YET;
    switch (step->op) {
    case OP_SLEEP:
        semaphore_wait(worker, step);
        return DONE;
    case OP_WAKE: /* a signal sets a flag, where a semaphore counts */
        if (step->operation == OPERATOR_BIT_OR)
            send_signal(worker, server_worker(server, operand(worker, step->a)));
        else
            semaphore_post(worker, step, operand(worker, step->a));
        return DONE;
    case OP_NAP:
        wait_until(worker, step,
                   worker->process.cpu->clock + earlier(later(operand(worker, step->a), 0), DAY),
                   COST_SEMAPHORE_WAIT);
        return DONE;
    case OP_FLUSH:
        flush(worker, step);
        return DONE;
    case OP_DISK_WRITE:
        if (server_syncs(server))
            disk_write(&server->machine, worker->process.cpu->clock,
                       later(operand(worker, step->a), 0));
        return DONE;
    case OP_RECEIVE_WAL:
        worker->execution.registers[step->result] = wal_stream_receive(worker, step);
        return DONE;
    default:
        rows_unlock(worker);
        return DONE;
    }
}
