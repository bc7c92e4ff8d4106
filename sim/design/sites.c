#include "design/sites.h"

/* What a routine does, with all that it calls. The first five are to its first parameter. */
typedef enum Effect {
    TAKES = 1 << 0,
    GIVES = 1 << 1,
    SETS = 1 << 2,
    CLEARS = 1 << 3,
    QUEUES = 1 << 4,
    SLEEPS = 1 << 5, /* other than for a lock */
    AWAITS = 1 << 6, /* the disk, or a heavyweight lock */
    KNOWN = 1 << 7
} Effect;

typedef uint8_t Effects;

typedef struct Finder {
    Arena *arena;
    const Draft *draft;
    Effects *effects; /* by routine */
    Strings handed_on;
    SyncSites sites;
} Finder;

static bool takes_lock(Effects effects) {
    return (effects & (TAKES | GIVES)) == TAKES;
}

static bool gives_lock(Effects effects) {
    return (effects & (TAKES | GIVES)) == GIVES;
}

static bool takes_spinlock(Effects effects) {
    return (effects & (TAKES | GIVES | SETS | CLEARS | QUEUES)) == SETS;
}

static const char *first_name(const Node *node) {
    return node->arguments.count > 0 && node->arguments.items[0]->kind == TERM_NAME
               ? node->arguments.items[0]->name
               : "";
}

static bool is_on_parameter(const Node *node, const RoutineText *text) {
    return text->parameters.count > 0 && text_equal(first_name(node), text->parameters.items[0]);
}

static Effects effects_of_step(const Node *node, const RoutineText *text) {
    const Primitive *primitive = node->primitive;
    switch (primitive->op) {
    case OP_ACQUIRED:
    case OP_REQUEST_LOCK:
    case OP_TRY_LOCK:
        return TAKES;
    case OP_RELEASED:
    case OP_RELEASE_LOCK:
        return GIVES;
    case OP_FETCH:
        return primitive->operation == OPERATOR_BIT_OR ? SETS : CLEARS;
    case OP_WRITE:
    case OP_CAS:
        return CLEARS;
    case OP_ENQUEUE:
        return QUEUES;
    case OP_NAP: /* on a parameter, it is only a spinner's back-off */
        return is_on_parameter(node, text) ? 0 : SLEEPS;
    case OP_SLEEP:
        return SLEEPS;
    case OP_FLUSH:
    case OP_AWAIT_LOCK:
        return AWAITS;
    default:
        return 0;
    }
}

static Effects effects_of_routine(Finder *finder, const char *name);

static Effects effects_of_block(Finder *finder, const Block *block, const RoutineText *text) {
    Effects all = 0;
    VEC_EACH (const Node, node, *block) {
        const Effects own = node->kind == NODE_PRIMITIVE ? effects_of_step(node, text)
                            : node->kind == NODE_CALL    ? effects_of_routine(finder, node->callee)
                                                         : 0;
        all |= is_on_parameter(node, text) ? own : own & (SLEEPS | AWAITS);
        all |= effects_of_block(finder, &node->body, text);
        all |= effects_of_block(finder, &node->otherwise, text);
    }
    return all;
}

static Effects effects_of_routine(Finder *finder, const char *name) {
    const Routine *routine = draft_routine(finder->draft, name);
    if (routine == NULL)
        return 0;
    Effects *effects = &finder->effects[routine - finder->draft->routines.items];
    if (*effects != 0)
        return *effects;
    *effects = KNOWN;
    VEC_EACH (const Version, version, routine->versions)
        *effects |= effects_of_block(finder, &version->text.body, &version->text);
    if ((*effects & (TAKES | GIVES | SETS)) != 0)
        *effects &= (Effects)~SLEEPS;
    return *effects;
}

/* The one line of a routine that only takes a lock which it names itself; or NULL. */
static const Node *only_acquisition(Finder *finder, const char *name) {
    const Routine *routine = draft_routine(finder->draft, name);
    const Block *body = routine != NULL ? &routine->versions.items[0].text.body : NULL;
    return body != NULL && body->count > 0 && body->items[0].kind == NODE_CALL &&
                   body->count == 1U + (VEC_LAST(*body)->kind == NODE_RETURN) &&
                   takes_lock(effects_of_routine(finder, body->items[0].callee))
               ? body->items
               : NULL;
}

/* A lock's own routines call each other, and that takes no further lock. */
static SiteKind kind_of_call(Finder *finder, const RoutineText *text, SyncSite *site) {
    const Effects effects = effects_of_routine(finder, site->action);
    const Effects own = site->is_parameter ? effects_of_routine(finder, text->name) : 0;
    if ((effects & (TAKES | GIVES)) == (TAKES | GIVES))
        strings_intern(finder->arena, &finder->handed_on, site->field);
    if (takes_lock(effects))
        return takes_lock(own) ? SITE_OTHER_CALL : SITE_LOCK;
    if (gives_lock(effects))
        return gives_lock(own) ? SITE_OTHER_CALL : SITE_RELEASE;
    if (takes_spinlock(effects))
        return takes_spinlock(own) ? SITE_OTHER_CALL : SITE_SPINLOCK;
    if (effects == (KNOWN | CLEARS))
        return SITE_CLEARING_CALL;
    const Node *acquisition = only_acquisition(finder, site->action);
    site->is_parameter = false;
    site->field = acquisition != NULL ? first_name(acquisition) : "";
    return acquisition != NULL                  ? SITE_LOCK
           : (effects & (SLEEPS | AWAITS)) != 0 ? SITE_WAITING_CALL
                                                : SITE_OTHER_CALL;
}

static bool classify(Finder *finder, const RoutineText *text, SyncSite *site) {
    const Node *node = site->node;
    if (node->kind != NODE_CALL && node->kind != NODE_PRIMITIVE)
        return false;
    site->field = first_name(node);
    site->is_parameter = is_on_parameter(node, text);
    site->action = node->kind == NODE_CALL ? node->callee : node->primitive->name;
    if (node->kind == NODE_CALL) {
        site->kind = kind_of_call(finder, text, site);
        return true;
    }
    const Op op = node->primitive->op;
    const bool is_atomic = op >= OP_CAS && op <= OP_EXCHANGE;
    const bool waits = op == OP_SLEEP || op == OP_FLUSH || op == OP_AWAIT_LOCK;
    site->kind = is_atomic ? SITE_ATOMIC : waits ? SITE_WAIT : SITE_PAUSE;
    return is_atomic || waits || op == OP_FENCE || op == OP_NAP;
}

static void find_sites(Finder *finder, const RoutineText *text, Block *block, SyncSite site) {
    VEC_EACH (Node, node, *block) {
        site.block = block;
        site.node = node;
        if (classify(finder, text, &site))
            VEC_PUSH(finder->arena, finder->sites, site);
        find_sites(finder, text, &node->body, site);
        find_sites(finder, text, &node->otherwise, site);
    }
}

static bool may_return(const Node *node) {
    bool may = node->kind == NODE_RETURN;
    VEC_EACH (const Node, inner, node->body)
        may |= may_return(inner);
    VEC_EACH (const Node, inner, node->otherwise)
        may |= may_return(inner);
    return may;
}

/* A wrap that leaves some settings to its base does not bypass the base under those. */
static bool is_setting(const Term *condition) {
    return condition->kind == TERM_NAME && text_starts(condition->name, "setting.");
}

static bool always_calls_inner(const Block *block) {
    VEC_EACH (const Node, node, *block) {
        const int branches = node->kind == NODE_IF ? always_calls_inner(&node->body) +
                                                         always_calls_inner(&node->otherwise)
                                                   : 0;
        if ((node->kind == NODE_CALL && text_equal(node->callee, "inner")) || branches == 2 ||
            (branches == 1 && is_setting(node->value)))
            return true;
        if (may_return(node))
            return false;
    }
    return false;
}

SyncSites sites_of(Arena *arena, const Draft *draft) {
    Finder finder = {.arena = arena,
                     .draft = draft,
                     .effects = NEW_ARRAY(arena, Effects, draft->routines.count)};
    VEC_EACH (const Routine, routine, draft->routines) {
        SyncSite site = {.routine = routine->name};
        for (size_t i = routine->versions.count; i-- > 0;) {
            Version *version = &routine->versions.items[i];
            site.is_reached = version->reached;
            site.is_of_patch = !version->layer->sealed;
            find_sites(&finder, &version->text, &version->text.body, site);
            site.is_bypassed |= !version->layer->sealed && !always_calls_inner(&version->text.body);
        }
    }
    VEC_EACH (SyncSite, site, finder.sites)
        site->is_handed_on = strings_find(&finder.handed_on, site->field) < finder.handed_on.count;
    return finder.sites;
}

bool site_is_at(const SyncSite *site, Origin origin) {
    return site->node->origin.line == origin.line &&
           text_equal(site->node->origin.file, origin.file);
}

static const SyncSite *same_line(const SyncSites *sites, const SyncSite *wanted) {
    VEC_EACH (const SyncSite, site, *sites)
        if (site_is_at(site, wanted->node->origin))
            return site;
    return NULL;
}

static const char *mode_of(const SyncSite *site) {
    const Node *node = site->node;
    return site->kind == SITE_LOCK && node->arguments.count > 1 &&
                   (*VEC_LAST(node->arguments))->kind == TERM_NAME
               ? (*VEC_LAST(node->arguments))->name
               : "";
}

/* Each of the patch's lines makes up for one of the base's, which it is then taken from. */
static bool take_equal(SyncSites *added, const SyncSite *lost) {
    VEC_EACH (SyncSite, site, *added) {
        const bool is_weaker =
            text_equal(mode_of(site), "SHARED") && !text_equal(mode_of(lost), "SHARED");
        if (site->kind != lost->kind || !text_equal(site->field, lost->field) || is_weaker ||
            (*lost->field == '\0' && !text_equal(site->action, lost->action)))
            continue;
        *site = added->items[--added->count];
        return true;
    }
    return false;
}

static bool is_called(const Draft *draft, const char *name) {
    const Routine *routine = draft_routine(draft, name);
    return VEC_LAST(routine->versions)->reached;
}

SyncSites sites_removed(Arena *arena, const Draft *base, const Draft *patched) {
    const SyncSites before = sites_of(arena, base);
    const SyncSites after = sites_of(arena, patched);
    SyncSites added = {0};
    VEC_EACH (const SyncSite, site, after)
        if (site->is_reached && site->is_of_patch)
            VEC_PUSH(arena, added, *site);
    SyncSites removed = {0};
    VEC_EACH (const SyncSite, site, before) {
        const SyncSite *kept = same_line(&after, site);
        /* If nothing calls a routine any more, its own lines are among those removed. */
        if (!site->is_reached || site->kind >= SITE_RELEASE ||
            (kept != NULL && kept->is_reached && !kept->is_bypassed) ||
            (site->kind == SITE_WAITING_CALL && !is_called(patched, site->action)))
            continue;
        if (!take_equal(&added, site))
            VEC_PUSH(arena, removed, *site);
    }
    return removed;
}

const char *site_in_words(Arena *arena, const SyncSite *site) {
    if (*site->field == '\0')
        return arena_printf(arena, "%s in %s", site->action, site->routine);
    return arena_printf(arena, site->node->kind == NODE_CALL ? "%s(%s) in %s" : "%s %s in %s",
                        site->action, site->field, site->routine);
}
