#include "server/audit_pins.h"

#include "server/shmem.h"

/* A design may keep a few busy pages pinned for good, once each. */
enum { MAX_KEPT_PINS = 16 };

typedef struct Pin {
    FieldId field;
    uint32_t index;
    const Step *step; /* that took it */
    int64_t count;
    bool is_verified; /* the buffer cannot have been given to another page before it was pinned */
    bool was_locked;  /* or a version of the page was read in its place */
} Pin;

typedef struct Pinner {
    VEC(Pin) pins;
    int32_t locked_pages;
    VEC(Deed) remappings; /* its exclusive holds of the mapping's locks since its last pin */
} Pinner;

struct PinAudit {
    Pinner *pinners;  /* by worker */
    int32_t *counter; /* by field: the one whose rule says that this word counts pins, or NOBODY */
    bool *maps_pages; /* by field */
};

PinAudit *pin_audit_new(const Server *server) {
    const size_t fields = server->program->fields.count;
    PinAudit *audit = NEW(server->arena, PinAudit);
    *audit = (PinAudit){NEW_ARRAY(server->arena, Pinner, server->worker_slots),
                        NEW_ARRAY(server->arena, int32_t, fields),
                        NEW_ARRAY(server->arena, bool, fields)};
    const Rule *rules = server->config->rules->of_fields;
    for (size_t id = 0; id < fields; id++) {
        audit->counter[id] = NOBODY;
        for (size_t other = 0; other < fields; other++)
            if (rules[other].pins != 0 && server->fields[other].values == server->fields[id].values)
                audit->counter[id] = (int32_t)other;
        VEC_EACH (const FieldId, lock, rules[id].found_under)
            audit->maps_pages[*lock] = true;
    }
    return audit;
}

/* Whoever has just entered a page into the mapping knows which buffer has it. */
static bool has_just_mapped(const Pinner *pinner, const Deed *pin) {
    VEC_EACH (const Deed, hold, pinner->remappings)
        if (hold->index ==
            pin->given_index % pin->worker->server->fields[hold->step->subject].count)
            return true;
    return false;
}

static Pin *enter_pin(Pinner *pinner, const LockAudit *locks, const Deed *deed, FieldId field) {
    VEC_EACH (Pin, pin, pinner->pins)
        if (pin->field == field && pin->index == deed->index)
            return pin;
    const Server *server = deed->worker->server;
    const Rule *rule = &server->config->rules->of_fields[field];
    const bool is_verified =
        rule->found_under.count == 0 || has_just_mapped(pinner, deed) ||
        holds_guard(locks, deed->worker, rule, &rule->found_under, LOCK_SHARED);
    pinner->remappings.count = 0;
    VEC_PUSH(server->arena, pinner->pins,
             (Pin){field, deed->index, deed->step, 0, is_verified, false});
    return VEC_LAST(pinner->pins);
}

static void count_pins(Pinner *pinner, const LockAudit *locks, const Deed *deed, FieldId field) {
    const Server *server = deed->worker->server;
    const int64_t mask = server->config->rules->of_fields[field].pins;
    const int64_t pins = shmem_view(&server->fields[field], *deed->cell) & mask;
    const int64_t change =
        (pins - (shmem_view(&server->fields[field], deed->old) & mask)) / (mask & -mask);
    if (change == 0)
        return;
    Pin *pin = enter_pin(pinner, locks, deed, field);
    pin->count += change;
    if (pin->count < 0 || (change > 1 && pins == mask))
        report_incorrect(server, deed->step, "is each unpin matched by an earlier pin?",
                         "unbalanced pin: a backend takes a pin from %s that it does not have",
                         server->program->fields.items[field].name);
    if (pin->count == 0)
        *pin = pinner->pins.items[--pinner->pins.count];
}

/* A lock-free look-up pins first, and then reads the tag: a field that its patch has added. */
static void verify_pins(Pinner *pinner, const Deed *read) {
    const Field *fields = read->worker->server->program->fields.items;
    VEC_EACH (Pin, pin, pinner->pins)
        if (pin->index == read->index &&
            fields[pin->field].parent == fields[read->step->subject].parent)
            pin->is_verified = pin->was_locked = true;
}

static Pin *pin_for(const Pinner *pinner, const Deed *hold, const Rule *rule) {
    const Server *server = hold->worker->server;
    VEC_EACH (Pin, pin, pinner->pins) {
        if (rule->is_of_base && server->config->rules->is_added[pin->field])
            return pin;
        VEC_EACH (const FieldId, field, rule->pinned_by)
            if (pin->field == *field &&
                pin->index == hold->given_index % server->fields[*field].count)
                return pin;
    }
    return NULL;
}

static void check_use(Pinner *pinner, const Deed *hold) {
    const Server *server = hold->worker->server;
    const Rule *rule = &server->config->rules->of_fields[hold->step->subject];
    if (rule->pinned_by.count == 0)
        return;
    pinner->locked_pages += hold->step->op == OP_ACQUIRED ? 1 : -1;
    Pin *pin = pin_for(pinner, hold, rule);
    if (pin != NULL)
        pin->was_locked = true;
    if (pin == NULL)
        report_incorrect(
            server, hold->step,
            "pin it before it is locked, and unpin it afterwards; if another field "
            "counts its pins, give that one `pins` under `rules`",
            "a page is used without a pin, so it could be evicted meanwhile: a backend "
            "holds %s, and has added nothing to %s",
            rule->name, server->program->fields.items[rule->pinned_by.items[0]].name);
    else if (!pin->is_verified)
        report_incorrect(
            server, pin->step,
            "hold the mapping lock until the pin is taken; or add a field for the "
            "buffer's tag beside the pins, and read it after pinning",
            "a buffer may hold another page by the time that it is used: %s was pinned "
            "without the mapping lock, and its tag was not read again",
            server->program->fields.items[pin->field].name);
}

/* Without any pin, what is used is the backend's own copy. */
static void check_is_locked(const Pinner *pinner, const Deed *use) {
    const Server *server = use->worker->server;
    if (pinner->locked_pages > 0)
        return;
    VEC_EACH (const HeldLock, held, use->worker->waiter.held)
        if (server->config->rules->is_added[held->step->subject])
            return;
    VEC_EACH (const Pin, pin, pinner->pins)
        if (!pin->was_locked)
            report_incorrect(
                server, use->step,
                "lock the page; or add a field for its version beside the pins, and read that",
                "a page is used without its content lock, with only a pin of %s",
                server->program->fields.items[pin->field].name);
}

static bool holds_exclusively(const Deed *acquisition) {
    const Waiter *waiter = &acquisition->worker->waiter;
    return waiter->held.count > 0 && VEC_LAST(waiter->held)->mode != LOCK_SHARED;
}

void pin_audit_follow(PinAudit *audit, const LockAudit *locks, const Deed *deed) {
    const Step *step = deed->step;
    Pinner *pinner = &audit->pinners[deed->worker->number];
    if (step_writes(step) && audit->counter[step->subject] != NOBODY)
        count_pins(pinner, locks, deed, (FieldId)audit->counter[step->subject]);
    else if (step->op == OP_READ && deed->worker->server->config->rules->is_added[step->subject])
        verify_pins(pinner, deed);
    else if (step->op == OP_ACQUIRED && audit->maps_pages[step->subject] && holds_exclusively(deed))
        VEC_PUSH(deed->worker->server->arena, pinner->remappings, *deed);
    else if (step->op == OP_ACQUIRED || step->op == OP_RELEASED)
        check_use(pinner, deed);
    else if (role_of_step(deed->worker->server->config->rules, step) == ROLE_PAGE_USE)
        check_is_locked(pinner, deed);
}

void pin_audit_balance(const PinAudit *audit, const Worker *worker) {
    const Pinner *pinner = &audit->pinners[worker->number];
    VEC_EACH (const Pin, pin, pinner->pins)
        if (pin->count > 1 || pinner->pins.count > MAX_KEPT_PINS)
            report_incorrect(worker->server, pin->step, "unpin the page on every path",
                             "unbalanced pin: pins of %s pile up from one transaction to the next",
                             worker->server->program->fields.items[pin->field].name);
}
