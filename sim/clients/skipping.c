#include "clients/skipping.h"

#include "clients/activity.h"
#include "server/heavyweight.h"
#include "server/lock_wait.h"
#include "server/xid_age.h"

/* It has a pooled connection, a row, or a lock on a table or an advisory one. */
static bool may_block_others(const Session *session) {
    const Backend *backend = link_backend(&session->link);
    if (backend == NULL || session->script == NULL)
        return false;
    const Worker *worker = &backend->worker;
    for (const LockRequest *hold = worker->heavyweight.held; hold != NULL; hold = hold->next_held)
        if (hold->tag != worker->xid_holder.xid)
            return true;
    return session->link.pooled != NULL || worker->rows.claims != NULL;
}

/* Without such a client, even a long queue for a lock is moving, and is frozen like the rest. */
static bool some_sleeper_holds_on(const Clients *clients) {
    for (size_t group = 0; group < clients->server->config->groups.count; group++)
        VEC_EACH (Session *const, session, clients->rosters[group].sessions)
            if ((*session)->rest == REST_APPOINTMENT && may_block_others(*session))
                return true;
    return false;
}

static bool is_frozen(const Session *session, bool may_be_stuck, Time since) {
    return session->rest != REST_APPOINTMENT && session->rest != REST_FOR_GOOD &&
           !(may_be_stuck && activity_is_stuck(session, since));
}

Census skipping_census(const Clients *clients, uint32_t group, Time since) {
    const Roster *roster = &clients->rosters[group];
    const bool may_be_stuck = some_sleeper_holds_on(clients);
    Census census = {0};
    VEC_EACH (Session *const, session, roster->sessions) {
        if (!is_frozen(*session, may_be_stuck, since))
            continue;
        census.frozen++;
        census.unsettled += (*session)->is_unsettled;
        census.active += activity_of(*session) != NULL;
    }
    VEC_EACH (Schedule *const, schedule, roster->schedules)
        if ((*schedule)->has_begun)
            census.backlog +=
                (double)later(clients->server->machine.now - (*schedule)->last_start, 0) /
                (*schedule)->mean_gap;
    return census;
}

Time skipping_time_to_timeout(const Clients *clients, Time since) {
    const bool may_be_stuck = some_sleeper_holds_on(clients);
    Time first = NEVER;
    for (size_t group = 0; may_be_stuck && group < clients->server->config->groups.count; group++)
        VEC_EACH (Session *const, session, clients->rosters[group].sessions)
            if (link_backend(&(*session)->link) != NULL && activity_is_stuck(*session, since))
                first = earlier(first, lock_wait_timeout(&link_backend(&(*session)->link)->worker));
    return first == NEVER ? NEVER : later(first - clients->server->machine.now, 0);
}

static void live_through(Session *session, Time length, int64_t xids) {
    Backend *backend = link_backend(&session->link);
    PoolClient *pooled = session->link.pooled;
    session->began -= length;
    if (backend != NULL) {
        xid_age_skip(&backend->worker, xids);
        lock_wait_skip(&backend->worker, length);
    } else if (pooled != NULL && pooled->is_waiting) {
        pooled->waited += length;
    }
}

void skipping_pass(Clients *clients, Time length, int64_t xids, Time since) {
    const Config *config = clients->server->config;
    const bool may_be_stuck = some_sleeper_holds_on(clients);
    clients->skipped += length;
    for (size_t group = 0; group < config->groups.count; group++) {
        const Roster *roster = &clients->rosters[group];
        VEC_EACH (Session *const, session, roster->sessions)
            if (!is_frozen(*session, may_be_stuck, since))
                live_through(*session, length, xids);
        if (group_seldom_starts(&config->groups.items[group], &config->series))
            VEC_EACH (Schedule *const, schedule, roster->schedules)
                (*schedule)->last_start -= length;
    }
}

/* A time that is already in the future stays, and none is moved there. */
static Time put_back(Time time, Time lag, Time now) {
    return time > now ? time : earlier(time - lag, now);
}

void skipping_add_lag(Clients *clients, uint32_t group, Time lag, Time since) {
    const Roster *roster = &clients->rosters[group];
    const Time now = clients->server->machine.now;
    VEC_EACH (Schedule *const, schedule, roster->schedules)
        (*schedule)->last_start = put_back((*schedule)->last_start, lag, now);
    const bool may_be_stuck = some_sleeper_holds_on(clients);
    VEC_EACH (Session *const, session, roster->sessions)
        if (is_frozen(*session, may_be_stuck, since))
            (*session)->began = put_back((*session)->began, lag, now);
}
