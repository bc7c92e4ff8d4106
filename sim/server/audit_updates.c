#include "server/audit_updates.h"

#include "design/rules.h"
#include "server/shmem.h"

/* A store that comes more accesses than this after a look at its field does not rest on it. */
enum { REMEMBERED_LOOKS = 8 };

typedef struct Look {
    const Step *step;
    const int64_t *cell;
    int64_t value; /* as the step left it */
} Look;

typedef struct Looks {
    Look items[REMEMBERED_LOOKS];
    uint32_t count; /* of all that there have been */
} Looks;

struct UpdateAudit {
    Looks *looks;        /* by worker */
    bool *has_atomics;   /* by field */
    bool *begins_update; /* by step */
};

static bool stores_variable(const Step *step) {
    return step->op == OP_WRITE && step->a.base != INPUT_ZERO;
}

static void find_looks_before(UpdateAudit *audit, const Program *program, StepId store_at) {
    const Step *store = &program->steps.items[store_at];
    if (store->b.constant != 0)
        audit->begins_update[store_at - store->b.constant] = true;
    if (!audit->has_atomics[store->subject] || program->fields.items[store->subject].is_racy)
        return;
    for (StepId back = 1; back <= MAX_UPDATE_STEPS && back <= store_at; back++) {
        const Step *look = store - back;
        audit->begins_update[store_at - back] |=
            (look->op == OP_READ || (step_is_atomic(look) && stores_variable(store))) &&
            look->subject == store->subject;
    }
}

UpdateAudit *update_audit_new(const Server *server) {
    const Program *program = server->program;
    UpdateAudit *audit = NEW(server->arena, UpdateAudit);
    *audit = (UpdateAudit){NEW_ARRAY(server->arena, Looks, server->worker_slots),
                           NEW_ARRAY(server->arena, bool, program->fields.count),
                           NEW_ARRAY(server->arena, bool, program->steps.count)};
    VEC_EACH (const Step, step, program->steps)
        if (step_is_atomic(step))
            audit->has_atomics[step->subject] = true;
    for (size_t id = 0; id < program->fields.count; id++)
        for (size_t other = 0; other < program->fields.count; other++)
            audit->has_atomics[id] |= audit->has_atomics[other] &&
                                      server->fields[id].values == server->fields[other].values;
    for (StepId at = 0; at < program->steps.count; at++)
        if (program->steps.items[at].op == OP_WRITE)
            find_looks_before(audit, program, at);
    return audit;
}

static const Look *last_look(const Looks *looks, const int64_t *cell) {
    for (uint32_t back = 1; back <= REMEMBERED_LOOKS && back <= looks->count; back++) {
        const Look *look = &looks->items[(looks->count - back) % REMEMBERED_LOOKS];
        if (look->cell == cell)
            return look;
    }
    return NULL;
}

static void check_store(const UpdateAudit *audit, const Deed *deed) {
    const Server *server = deed->worker->server;
    const Step *store = deed->step;
    const Looks *looks = &audit->looks[deed->worker->number];
    const Look *look = last_look(looks, deed->cell);
    if (look == NULL || look->value == deed->old)
        return;
    /* A constant may be stored blindly. Straight after a read, it is the half of an exchange. */
    const bool follows_read =
        look->step->op == OP_READ && look == &looks->items[(looks->count - 1) % REMEMBERED_LOOKS];
    if (!stores_variable(store) && !follows_read)
        return;
    const bool stores_what_it_read =
        store->b.constant != 0 && look->step == store - store->b.constant;
    const bool loses_atomic = audit->has_atomics[store->subject] && look->step->op != OP_WRITE &&
                              !server->program->fields.items[store->subject].is_racy;
    if (stores_what_it_read || loses_atomic)
        report_incorrect(
            server, store,
            "hold one lock for all changes to it, or make them all by fetch_add or cas; "
            "if the loss is harmless, give the field 'racy: true'",
            "an update of %s was lost: another backend changed it between the read "
            "and this write",
            step_field_name(server, store));
}

bool update_audit_follow(UpdateAudit *audit, const Deed *deed) {
    Looks *looks = &audit->looks[deed->worker->number];
    if (deed->step->op == OP_WRITE)
        check_store(audit, deed);
    looks->items[looks->count++ % REMEMBERED_LOOKS] = (Look){deed->step, deed->cell, *deed->cell};
    return audit->begins_update[deed->step - deed->worker->server->program->steps.items];
}
