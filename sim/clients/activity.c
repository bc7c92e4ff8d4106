#include "clients/activity.h"

static const char *activity_of_worker(const Worker *worker) {
    const Process *process = &worker->process;
    if (process->blocked)
        return step_wait_event(worker->server->program, worker->absence.waits_at);
    return process->cpu->running == process ? STATE_ON_CPU : STATE_RUNNABLE;
}

const char *activity_of(const Session *session) {
    const Link *link = &session->link;
    const Backend *backend = link_backend(link);
    /* A thread runs ahead of the clock, so a start in the future means a pause only at rest. */
    if (session->script == NULL ||
        (session->began > session->clients->server->machine.now && session->rest != REST_NONE))
        return NULL;
    if (!link->is_open && !session->has_left)
        return "connecting";
    if (link->pooled != NULL && link->pooled->is_waiting)
        return "waiting for the pool";
    if (backend != NULL && (backend->phase != PHASE_AWAITING || backend->message.is_unread))
        return activity_of_worker(&backend->worker);
    if (link->in_block)
        return "idle in transaction";
    return session->rest == REST_NONE ? "client, network or pooler" : NULL;
}

bool activity_is_stuck(const Session *session, Time since) {
    const PoolClient *pooled = session->link.pooled;
    const Backend *backend = link_backend(&session->link);
    if (backend == NULL)
        return pooled != NULL && pooled->is_waiting && pooled->exchange.since <= since &&
               pooler_last_return(pooled->pooler) <= since;
    const Worker *worker = &backend->worker;
    return worker->process.blocked && worker->absence.since <= since &&
           (worker->heavyweight.awaited != NULL || worker->rows.awaited != NULL);
}
