#include "server/deadlock.h"

#include "server/waiting.h"

static const WaitLink *link_of(const Worker *sleeper) {
    return &sleeper->waiter.links[sleeper->waiter.semaphore_kind];
}

static bool sleeps_on_lock(const Worker *worker) {
    return worker->waiter.on_semaphore && link_of(worker)->queued_on != NULL;
}

/* A holder of the lock that the waiter wants, who is itself asleep on a lock. */
static const Worker *sleeping_holder(const Worker *const *holders, size_t count,
                                     const Worker *waiter) {
    for (size_t i = 0; i < count; i++)
        VEC_EACH (const HeldLock, held, holders[i]->waiter.held)
            if (held->lock == link_of(waiter)->queued_on &&
                (held->mode != LOCK_SHARED || link_of(waiter)->queued_mode != LOCK_SHARED))
                return holders[i];
    return NULL;
}

static bool report_cycle(Server *server, const Worker *const *holders, size_t count,
                         const Worker *start) {
    Text cycle = text_new(server->arena);
    const Worker *worker = start;
    text_add(&cycle, "backend %u", start->number);
    do {
        const Worker *holder = sleeping_holder(holders, count, worker);
        text_add(&cycle, "%s waits for %s, held by backend %u", worker == start ? "" : ", which",
                 step_field_name(server, worker->absence.waits_at), holder->number);
        worker = holder;
    } while (worker != start);
    (void)STOP(server, NOWHERE, "take these locks in the same order everywhere", "deadlock: %s",
               cycle.bytes);
    server->error->subject = step_field_name(server, start->absence.waits_at);
    return false;
}

bool check_for_deadlock(Server *server) {
    VEC(const Worker *) holders = {0};
    for (uint32_t number = 0; number < server->worker_slots; number++) {
        const Worker *worker = server->workers[number];
        if (worker != NULL && sleeps_on_lock(worker) && worker->waiter.held.count > 0)
            VEC_PUSH(server->arena, holders, worker);
    }
    /* Each walk marks its trail, and is in a cycle if it meets its own mark. */
    size_t *walk_of = NEW_ARRAY(server->arena, size_t, server->worker_slots);
    for (size_t walk = 1; walk <= holders.count; walk++) {
        const Worker *worker = holders.items[walk - 1];
        while (worker != NULL && walk_of[worker->number] == 0) {
            walk_of[worker->number] = walk;
            worker = sleeping_holder(holders.items, holders.count, worker);
        }
        if (worker != NULL && walk_of[worker->number] == walk)
            return report_cycle(server, holders.items, holders.count, worker);
    }
    return true;
}

void report_standstill(Server *server) {
    const Worker *sleeper = server->workers[0];
    for (uint32_t number = 1; number < server->backend_count && !sleeper->waiter.on_semaphore;
         number++)
        sleeper = server->workers[number];
    if (!check_for_deadlock(server))
        return;
    if (sleeper->waiter.on_semaphore) {
        (void)STOP(server, sleeper->absence.waits_at->origin,
                   "is a wake-up lost, or a lock never released?",
                   "nothing can run: backend %u sleeps on %s, and nobody will wake it",
                   sleeper->number, step_field_name(server, sleeper->absence.waits_at));
        server->error->subject = step_field_name(server, sleeper->absence.waits_at);
    } else {
        (void)STOP(server, NOWHERE,
                   "is an advisory lock never unlocked, or does the design's Commit no longer run "
                   "unlock_rows?",
                   "nothing can run: all backends wait for rows or for heavyweight locks");
    }
}
