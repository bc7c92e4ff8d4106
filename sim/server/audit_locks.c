#include "server/audit_locks.h"

#include "server/heavyweight.h"
#include "server/shmem.h"

enum { REMEMBERED_SPINLOCKS = 4 };

/* A spinlock does not say who holds it. That is whoever has swapped it from zero. */
typedef struct Spinlock {
    FieldId field;
    const int64_t *cell; /* NULL if this entry is free */
} Spinlock;

struct LockAudit {
    Spinlock (*held)[REMEMBERED_SPINLOCKS]; /* by worker, the newest first */
};

LockAudit *lock_audit_new(const Server *server) {
    LockAudit *audit = NEW(server->arena, LockAudit);
    audit->held = (Spinlock(*)[REMEMBERED_SPINLOCKS])NEW_ARRAY(
        server->arena, Spinlock, (size_t)server->worker_slots * REMEMBERED_SPINLOCKS);
    return audit;
}

static bool serves(const Server *server, const Rule *rule, const Guards *guards, uint32_t lock) {
    VEC_EACH (const FieldId, guard, *guards)
        if (*guard == lock)
            return true;
    return rule->is_of_base && server->config->rules->is_added[lock];
}

bool holds_guard(const LockAudit *audit, const Worker *worker, const Rule *rule,
                 const Guards *guards, LockMode mode) {
    VEC_EACH (const HeldLock, held, worker->waiter.held)
        if ((mode == LOCK_SHARED || held->mode != LOCK_SHARED) &&
            serves(worker->server, rule, guards, held->step->subject))
            return true;
    for (const LockRequest *held = worker->heavyweight.held; held != NULL; held = held->next_held)
        if ((mode == LOCK_SHARED || held->mode != LOCK_SHARED) &&
            serves(worker->server, rule, guards, held->type))
            return true;
    const Spinlock *spinlocks = audit->held[worker->number];
    for (size_t i = 0; i < REMEMBERED_SPINLOCKS; i++)
        if (spinlocks[i].cell != NULL && *spinlocks[i].cell != 0 &&
            serves(worker->server, rule, guards, spinlocks[i].field))
            return true;
    return false;
}

static void follow_spinlocks(const LockAudit *audit, const Deed *deed) {
    const Step *step = deed->step;
    Spinlock *held = audit->held[deed->worker->number];
    for (size_t i = 0; i < REMEMBERED_SPINLOCKS; i++)
        if (held[i].cell == deed->cell && *deed->cell == 0)
            held[i].cell = NULL;
    const bool swaps =
        step_is_atomic(step) && (step->op != OP_FETCH || step->operation != OPERATOR_ADD);
    if (!swaps || deed->old != 0 || *deed->cell == 0 ||
        deed->worker->server->program->fields.items[step->subject].is_lock)
        return;
    Spinlock entry = {(FieldId)step->subject, deed->cell};
    for (size_t i = 0; i < REMEMBERED_SPINLOCKS && entry.cell != NULL; i++) {
        const Spinlock older = held[i];
        held[i] = entry;
        entry = older;
    }
}

static const Rule *rule_of(const Server *server, const Step *step) {
    const Rules *rules = server->config->rules;
    if (rules->is_peek[step - server->program->steps.items])
        return NULL;
    if (step->op == OP_WORK)
        return &rules->of_costs[step->subject];
    if (step->op == OP_SCAN && server->program->scans.items[step->subject].builds_snapshot)
        return NULL;
    if (step_scans(step))
        return &rules->of_scans[step->subject];
    return step_reads(step) || step_writes(step) ? &rules->of_fields[step->subject] : NULL;
}

static void check_queue_change(const Deed *deed) {
    const Server *server = deed->worker->server;
    const Rule *rule = &server->config->rules->of_fields[deed->step->subject];
    if (rule->queue_lock != 0 &&
        (shmem_view(&server->fields[deed->step->subject], deed->old) & rule->queue_lock) == 0)
        report_incorrect(
            server, deed->step,
            "lock the wait list; or, if something else makes this safe, say so under `rules`",
            "the wait list of %s is changed while it is not locked", rule->name);
}

void lock_audit_follow(LockAudit *audit, const Deed *deed) {
    const Server *server = deed->worker->server;
    const Step *step = deed->step;
    if (step_writes(step))
        follow_spinlocks(audit, deed);
    if (step->op == OP_ENQUEUE || step->op == OP_ENQUEUE_FIRST || step->op == OP_DEQUEUE ||
        step->op == OP_PICK || step->op == OP_PICK_ALL)
        check_queue_change(deed);
    const Rule *rule = rule_of(server, step);
    if (rule == NULL || rule->guards.count == 0)
        return;
    const bool changes = step_writes(step) || (step->op == OP_WORK && !rule->guards_reads);
    if ((!changes && !rule->guards_reads) || holds_guard(audit, deed->worker, rule, &rule->guards,
                                                         changes ? LOCK_EXCLUSIVE : LOCK_SHARED))
        return;
    report_incorrect(server, step,
                     "take that lock; or, if something else makes this safe, say so under `rules`",
                     "%s is %s without %s%s", rule->name,
                     step->op == OP_WORK ? "done"
                     : changes           ? "changed"
                                         : "read",
                     server->program->fields.items[rule->guards.items[0]].name,
                     changes ? " held exclusively" : "");
}

void lock_audit_statement(const LockAudit *audit, const Worker *worker) {
    const Server *server = worker->server;
    const int64_t *facts = worker->cursor.plan->facts;
    if (facts[FACT_ADVISORY_MODE] == 0 || facts[FACT_ADVISORY_TRIES] != 0 ||
        facts[FACT_ADVISORY_UNLOCKS] != 0)
        return;
    for (FieldId id = 0; id < server->program->fields.count; id++) {
        const Rule *rule = &server->config->rules->of_fields[id];
        if (rule->role == ROLE_ADVISORY_LOCK &&
            !holds_guard(audit, worker, rule, &(Guards){.items = &id, .count = 1}, LOCK_SHARED))
            report_incorrect(server, NULL, "does every path through it take the lock?",
                             "pg_advisory_lock returned, and its caller holds no %s", rule->name);
    }
}
