/* The lines of a design that synchronise, told by what they do and not by their names. */
#pragma once

#include "design/draft.h"

typedef enum SiteKind {
    SITE_LOCK,     /* a call that takes a lock */
    SITE_SPINLOCK, /* a call that takes a bit of a word, which its caller then clears */
    SITE_ATOMIC,
    SITE_WAIT,
    SITE_PAUSE, /* a fence or a timed sleep */
    SITE_WAITING_CALL,
    SITE_RELEASE,
    SITE_CLEARING_CALL, /* it changes a word, perhaps to release a spinlock */
    SITE_OTHER_CALL
} SiteKind;

typedef struct SyncSite {
    SiteKind kind;
    const char *routine;
    Block *block;
    Node *node;
    const char *action; /* the step, or the routine that is called */
    const char *field;  /* or the parameter that stands for it; "" if there is none */
    bool is_parameter;
    bool is_handed_on; /* some routine both takes and releases that lock through a parameter */
    bool is_reached;
    bool is_of_patch;
    bool is_bypassed; /* a patch's wrap does not always call its routine */
} SyncSite;

typedef VEC(SyncSite) SyncSites;

/* They point into the draft. Only a draft that has been compiled knows which are reached. */
SyncSites sites_of(Arena *arena, const Draft *draft);

/* Those of the base that the patched draft has lost, and has not written again elsewhere. */
SyncSites sites_removed(Arena *arena, const Draft *base, const Draft *patched);

/* "LWLockAcquire(ProcArrayLock) in GetSnapshotData" */
const char *site_in_words(Arena *arena, const SyncSite *site);

bool site_is_at(const SyncSite *site, Origin origin);
