#include "design/lock_mode.h"

#define MODE(name) (UINT32_C(1) << LOCK_##name)
#define WRITERS_BARRED (MODE(SHARE_ROW_EXCLUSIVE) | MODE(EXCLUSIVE) | MODE(ACCESS_EXCLUSIVE))
#define ABOVE_ROW_SHARE                                                                            \
    (MODE(ROW_EXCLUSIVE) | MODE(SHARE_UPDATE_EXCLUSIVE) | MODE(SHARED) | WRITERS_BARRED)

const LockModes LOCK_CONFLICTS[] = {
    [LOCK_ACCESS_SHARE] = MODE(ACCESS_EXCLUSIVE),
    [LOCK_ROW_SHARE] = MODE(EXCLUSIVE) | MODE(ACCESS_EXCLUSIVE),
    [LOCK_ROW_EXCLUSIVE] = MODE(SHARED) | WRITERS_BARRED,
    [LOCK_SHARE_UPDATE_EXCLUSIVE] = ABOVE_ROW_SHARE & ~MODE(ROW_EXCLUSIVE),
    [LOCK_SHARED] = ABOVE_ROW_SHARE & ~MODE(SHARED),
    [LOCK_SHARE_ROW_EXCLUSIVE] = ABOVE_ROW_SHARE,
    [LOCK_EXCLUSIVE] = ABOVE_ROW_SHARE | MODE(ROW_SHARE),
    [LOCK_ACCESS_EXCLUSIVE] = ABOVE_ROW_SHARE | MODE(ROW_SHARE) | MODE(ACCESS_SHARE)};

const char *const LOCK_MODE_NAMES[] = {[LOCK_ACCESS_SHARE] = "AccessShareLock",
                                       [LOCK_ROW_SHARE] = "RowShareLock",
                                       [LOCK_ROW_EXCLUSIVE] = "RowExclusiveLock",
                                       [LOCK_SHARE_UPDATE_EXCLUSIVE] = "ShareUpdateExclusiveLock",
                                       [LOCK_SHARED] = "ShareLock",
                                       [LOCK_SHARE_ROW_EXCLUSIVE] = "ShareRowExclusiveLock",
                                       [LOCK_EXCLUSIVE] = "ExclusiveLock",
                                       [LOCK_ACCESS_EXCLUSIVE] = "AccessExclusiveLock"};
