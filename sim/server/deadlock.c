#include "server/deadlock.h"

static const char *name_at(const Server *server, const Step *step) {
    return server->program->fields.items[step->subject].name;
}

static bool sleeps_on_lock(const Backend *backend) {
    return backend->on_semaphore && backend->queued_on != NULL;
}

/* A holder of the lock that the waiter wants, who is itself asleep on a lock. */
static const Backend *sleeping_holder(const Backend *const *holders, size_t count,
                                      const Backend *waiter) {
    for (size_t i = 0; i < count; i++)
        VEC_EACH (const HeldLock, held, holders[i]->held)
            if (held->lock == waiter->queued_on &&
                (held->mode != LOCK_SHARED || waiter->queued_mode != LOCK_SHARED))
                return holders[i];
    return NULL;
}

static bool report_cycle(Server *server, const Backend *const *holders, size_t count,
                         const Backend *start) {
    Text cycle = text_new(server->arena);
    const Backend *backend = start;
    text_add(&cycle, "backend %u", start->number);
    do {
        const Backend *holder = sleeping_holder(holders, count, backend);
        text_add(&cycle, "%s waits for %s, held by backend %u", backend == start ? "" : ", which",
                 name_at(server, backend->waited_at), holder->number);
        backend = holder;
    } while (backend != start);
    return STOP(server, NOWHERE, "take these locks in the same order everywhere", "deadlock: %s",
                cycle.bytes);
}

bool check_for_deadlock(Server *server) {
    VEC(const Backend *) holders = {0};
    for (const Backend *backend = server->backends;
         backend < server->backends + server->backend_count; backend++)
        if (sleeps_on_lock(backend) && backend->held.count > 0)
            VEC_PUSH(server->arena, holders, backend);
    /* Each walk marks its trail, and is in a cycle if it meets its own mark. */
    size_t *walk_of = NEW_ARRAY(server->arena, size_t, server->backend_count);
    for (size_t walk = 1; walk <= holders.count; walk++) {
        const Backend *backend = holders.items[walk - 1];
        while (backend != NULL && walk_of[backend->number] == 0) {
            walk_of[backend->number] = walk;
            backend = sleeping_holder(holders.items, holders.count, backend);
        }
        if (backend != NULL && walk_of[backend->number] == walk)
            return report_cycle(server, holders.items, holders.count, backend);
    }
    return true;
}

void report_standstill(Server *server) {
    const Backend *sleeper = server->backends;
    while (sleeper < server->backends + server->backend_count - 1 && !sleeper->on_semaphore)
        sleeper++;
    if (!check_for_deadlock(server))
        return;
    if (sleeper->on_semaphore)
        (void)STOP(server, sleeper->waited_at->origin,
                   "is a wake-up lost, or a lock never released?",
                   "nothing can run: backend %u sleeps on %s, and nobody will wake it",
                   sleeper->number, name_at(server, sleeper->waited_at));
    else
        (void)STOP(server, NOWHERE, "does the design's Commit still run unlock_rows?",
                   "nothing can run: all backends wait for rows");
}
