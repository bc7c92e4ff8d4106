/*
 * What a design's files declare under `rules`, for its check. A rule is about a field, a scan or a
 * cost, and so it holds whichever routines a patch replaces.
 */
#pragma once

#include "design/design.h"

typedef enum Role {
    ROLE_NONE,
    ROLE_XMIN,         /* nonzero while its backend's snapshot holds pruning back */
    ROLE_WAL_RESERVED, /* advancing it reserves a record */
    ROLE_WAL_COPIED,   /* a store to it ends the copy of a record; such work copies a page */
    ROLE_WAL_WRITTEN,  /* advancing it writes WAL out */
    ROLE_WAL_FLUSHED,  /* the same, and it says that the WAL is on disk */
    ROLE_PAGE_USE,     /* such work, or a store to it, uses the page that is pinned */
    ROLE_ADVISORY_LOCK /* the type of lock that pg_advisory_lock gives its caller */
} Role;

/* Holding any of them will do. */
typedef VEC(FieldId) Guards;

typedef struct Rule {
    const char *name; /* of what it is about; NULL if there is no rule */
    bool is_of_base;  /* then a lock that a patch adds may stand in for those that it names */
    Guards guards;
    bool guards_reads;
    int64_t queue_lock; /* the bit of its word that guards its wait queue */
    int64_t pins;       /* the bits that count them */
    Guards found_under; /* the locks under which a pin is sure to be on the right page */
    Guards pinned_by;   /* of a page's lock: the fields that count that page's pins */
    Role role;
} Rule;

typedef struct Rules {
    Rule *of_fields;
    Rule *of_scans;
    Rule *of_costs;
    bool *is_added;  /* by field: a patch has defined it */
    bool *is_peek;   /* by step: a read or work that a patch adds, of a kind that its base guards */
    Strings peeked;  /* those fields */
    Strings changed; /* the names for which a patch sets a rule of its base aside */
} Rules;

/* NULL on bad input. */
const Rules *rules_read(Arena *arena, const Design *design, const Strings *costs, Error *error);

static inline bool step_is_atomic(const Step *step) {
    return step->op >= OP_CAS && step->op <= OP_EXCHANGE;
}

/* Of the cost that the step pays, or of the field that it changes. */
static inline Role role_of_step(const Rules *rules, const Step *step) {
    if (step->op == OP_WORK)
        return rules->of_costs[step->subject].role;
    return step_writes(step) ? rules->of_fields[step->subject].role : ROLE_NONE;
}
