#include "design/mutant.h"

/* The mutant's own variables. The first is set while it goes without a lock. */
static const Term SKIPS = {.kind = TERM_NAME, .name = "mutant.skips"};
static const Term FOUND = {.kind = TERM_NAME, .name = "mutant.found"};
static const Term FALSE_TERM = {.kind = TERM_NUMBER};
static const Term TRUE_TERM = {.kind = TERM_NUMBER, .number = 1};

static const Term *binary(Arena *arena, Operator operation, const Term *left, const Term *right) {
    Term *term = NEW(arena, Term);
    *term = (Term){.kind = TERM_BINARY, .operation = operation, .left = left, .right = right};
    return term;
}

/* Turns the line into `if CONDITION:` with nothing under it, and returns what it was. */
static Node make_conditional(Node *node, const Term *condition) {
    const Node old = *node;
    *node = (Node){.kind = NODE_IF, .origin = old.origin, .value = condition};
    return old;
}

static void add_assignment(Arena *arena, Node *parent, const char *target, const Term *value) {
    if (target != NULL)
        VEC_PUSH(
            arena, parent->body,
            (Node){
                .kind = NODE_ASSIGN, .origin = parent->origin, .target = target, .value = value});
}

/* A read into FOUND or, with a value, a write. */
static void add_access(Arena *arena, Node *parent, const Term *field, const Term *value) {
    Node access = {.kind = NODE_PRIMITIVE,
                   .origin = parent->origin,
                   .target = value == NULL ? FOUND.name : NULL,
                   .primitive = primitive_find(value == NULL ? "read" : "write")};
    VEC_PUSH(arena, access.arguments, field);
    if (value != NULL)
        VEC_PUSH(arena, access.arguments, value);
    VEC_PUSH(arena, parent->body, access);
}

static void make_plain(Arena *arena, Node *node) {
    const Node atomic = make_conditional(node, &TRUE_TERM);
    const Term *const *arguments = atomic.arguments.items;
    add_access(arena, node, arguments[0], NULL);
    if (atomic.primitive->op == OP_CAS) {
        Node if_equal = {.kind = NODE_IF,
                         .origin = node->origin,
                         .value = binary(arena, OPERATOR_EQUAL, &FOUND, arguments[1])};
        add_access(arena, &if_equal, arguments[0], arguments[2]);
        VEC_PUSH(arena, node->body, if_equal);
    } else {
        add_access(arena, node, arguments[0],
                   atomic.primitive->op == OP_EXCHANGE
                       ? arguments[1]
                       : binary(arena, atomic.primitive->operation, &FOUND, arguments[1]));
    }
    add_assignment(arena, node, atomic.target, &FOUND);
}

static bool is_named(const Term *term, const char *name) {
    return name != NULL && term->kind == TERM_NAME && text_equal(term->name, name);
}

/* A line that clears the spinlock's bit, and changes nothing else. */
static bool only_releases(const SyncSites *sites, const Node *node, const SyncSite *spinlock) {
    if (node->arguments.count == 0 || !is_named(node->arguments.items[0], spinlock->field))
        return false;
    const Term *last = *VEC_LAST(node->arguments);
    const bool restores = is_named(last, spinlock->node->target);
    if (node->kind == NODE_PRIMITIVE)
        return node->primitive->op == OP_WRITE ? restores || last->kind == TERM_NUMBER
                                               : node->primitive->operation == OPERATOR_BIT_AND;
    VEC_EACH (const SyncSite, site, *sites)
        if (site->node == node && site->kind == SITE_CLEARING_CALL)
            return restores || node->arguments.count == 1;
    return false;
}

static void remove_spinlock(Arena *arena, const SyncSites *sites, const SyncSite *site) {
    Node *release = site->node + 1;
    while (release <= VEC_LAST(*site->block) && !only_releases(sites, release, site))
        release++;
    if (release <= VEC_LAST(*site->block))
        make_conditional(release, &TRUE_TERM);
    const Node call = make_conditional(site->node, &TRUE_TERM);
    add_access(arena, site->node, call.arguments.items[0], NULL);
    add_assignment(arena, site->node, call.target, &FOUND);
}

/*
 * A release that is given a second field may change that too, so it cannot be skipped. The lock is
 * then taken just before it, where it protects nothing.
 */
static void take_late(Arena *arena, const SyncSites *sites, const SyncSite *site,
                      const Node *release) {
    static const Term SHARED = {.kind = TERM_NAME, .name = "SHARED"};
    Node late = {.kind = NODE_CALL, .origin = release->origin};
    VEC_EACH (const SyncSite, other, *sites)
        if (other->kind == SITE_LOCK &&
            other->node->arguments.count == release->arguments.count + 1 &&
            text_equal(other->field, site->field))
            late.callee = other->action;
    VEC_EACH (const Term *const, argument, release->arguments)
        VEC_PUSH(arena, late.arguments, *argument);
    VEC_PUSH(arena, late.arguments, &SHARED);
    if (late.callee != NULL)
        VEC_PUSH(arena, site->node->body, late);
    VEC_PUSH(arena, site->node->body, *release);
}

static bool is_field(const Draft *draft, const Term *term) {
    return term->kind == TERM_NAME &&
           described_find(&draft->fields, term->name) < draft->fields.count;
}

/*
 * The release may be in another routine, so the backend remembers that it is to skip the next. That
 * of a heavyweight lock, which is given a tag, does nothing to one that is not held.
 */
static void remove_lock(Arena *arena, const Draft *draft, const SyncSites *sites,
                        const SyncSite *site) {
    VEC_EACH (const SyncSite, other, *sites) {
        const bool may_be_same = text_equal(other->field, site->field) ||
                                 (site->is_handed_on && other->is_handed_on && site->is_parameter);
        if (other->kind != SITE_RELEASE || !may_be_same)
            continue;
        const bool has_more = other->node->arguments.count > 1;
        if (has_more && !is_field(draft, other->node->arguments.items[1]))
            continue;
        const Node release = make_conditional(other->node, &SKIPS);
        add_assignment(arena, other->node, SKIPS.name, &FALSE_TERM);
        VEC_PUSH(arena, other->node->otherwise, release);
        if (has_more)
            take_late(arena, sites, other, &release);
    }
    const Node call = make_conditional(site->node, &TRUE_TERM);
    add_assignment(arena, site->node, SKIPS.name, &TRUE_TERM);
    add_assignment(arena, site->node, call.target, &TRUE_TERM);
}

static void remove_site(Arena *arena, Draft *draft, Origin origin) {
    const SyncSites sites = sites_of(arena, draft);
    const SyncSite *site = sites.items;
    while (!site_is_at(site, origin))
        site++;
    VEC_PUSH(arena, draft->privates, SKIPS.name);
    if (site->kind == SITE_LOCK) {
        remove_lock(arena, draft, &sites, site);
    } else if (site->kind == SITE_SPINLOCK) {
        remove_spinlock(arena, &sites, site);
    } else if (site->kind == SITE_ATOMIC) {
        make_plain(arena, site->node);
    } else {
        const Node wait = make_conditional(site->node, &TRUE_TERM);
        add_assignment(arena, site->node, wait.target, &TRUE_TERM);
    }
}

const Design *base_without(Arena *arena, const Design *design, const SyncSite *site,
                           const Strings *costs, Error *error) {
    Design *base = NEW(arena, Design);
    base->name = design_base(design)->name;
    VEC_EACH (const Layer, layer, design->layers)
        if (layer->sealed)
            VEC_PUSH(arena, base->layers, *layer);
    if (!draft_merge(arena, &base->layers, &(Settings){0}, &base->draft, error))
        return NULL;
    if (site != NULL)
        remove_site(arena, &base->draft, site->node->origin);
    return design_compile(arena, base, costs, error) ? base : NULL;
}
