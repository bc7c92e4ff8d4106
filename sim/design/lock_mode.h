/* The modes of PostgreSQL's locks, and which of them conflict. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/*
 * An LWLock is taken SHARED or EXCLUSIVE. For a heavyweight lock those two are ShareLock and
 * ExclusiveLock. A row is locked ACCESS_SHARE by FOR KEY SHARE, SHARED by FOR SHARE, EXCLUSIVE by
 * FOR NO KEY UPDATE and ACCESS_EXCLUSIVE by FOR UPDATE, which conflict in the same way.
 */
typedef enum LockMode {
    LOCK_NONE,
    LOCK_SHARED,
    LOCK_EXCLUSIVE,
    LOCK_UNTIL_FREE,
    LOCK_ACCESS_SHARE,
    LOCK_ROW_SHARE,
    LOCK_ROW_EXCLUSIVE,
    LOCK_SHARE_UPDATE_EXCLUSIVE,
    LOCK_SHARE_ROW_EXCLUSIVE,
    LOCK_ACCESS_EXCLUSIVE,
    LOCK_MODE_COUNT
} LockMode;

/* A bit for each mode. */
typedef uint32_t LockModes;

#define ANY_LOCK_MODE UINT32_MAX

static inline LockModes lock_mode_bit(LockMode mode) {
    return UINT32_C(1) << mode;
}

/* For each mode of a heavyweight lock, those that it conflicts with, and its name in pg_locks. */
extern const LockModes LOCK_CONFLICTS[LOCK_MODE_COUNT];
extern const char *const LOCK_MODE_NAMES[LOCK_MODE_COUNT];

static inline bool lock_conflicts(LockMode mode, LockModes others) {
    return (LOCK_CONFLICTS[mode] & others) != 0;
}
