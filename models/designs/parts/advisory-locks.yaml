kind: part
title: Advisory locks, which always use the shared table and its fair queue
source: lockfuncs.c and lock.c, 13 and 18; counted with breakpoints

constants:
  ADVISORY_HOLDS: 1 << 56
  DEEPEST_SAVEPOINT: 63

# A hold is a lock's tag with its mode. Those taken inside savepoints are also listed by their depth, the deepest first.
sets: [advisory.by_depth]
private: [advisory.holds_some]
inlined: [ListAdvisoryHold]

routines:
  pg_advisory_lock: |
    tag = advisory.key % (ADVISORY_HOLDS / 2)
    hold = 2 * tag + (advisory.mode == EXCLUSIVE)
    if advisory.unlocks:
      LockRelease(AdvisoryLock, tag)
      return
    if not advisory.for_session:
      held = tally lock.advisory, hold, 0
      if held:
        return
    count advisory_locks
    granted = true
    if advisory.tries:
      granted = ConditionalLockAcquire(AdvisoryLock, tag, advisory.mode)
    else:
      LockAcquire(AdvisoryLock, tag, advisory.mode)
    if granted and not advisory.for_session:
      tally lock.advisory, hold, 1
      advisory.holds_some = true
      ListAdvisoryHold(hold, savepoint.depth)

  ListAdvisoryHold(hold, depth): |
    if depth:
      tally advisory.by_depth, (DEEPEST_SAVEPOINT - min(depth, DEEPEST_SAVEPOINT)) * ADVISORY_HOLDS + hold, 1

  # RELEASE passes a savepoint's locks on to the one around it, and ROLLBACK TO gives them up.
  EndAdvisoryLocksOfSavepoint: |
    while advisory.holds_some:
      entry = take advisory.by_depth
      if entry == NOBODY:
        return
      hold = entry % ADVISORY_HOLDS
      if DEEPEST_SAVEPOINT - entry / ADVISORY_HOLDS < savepoint.depth + savepoint.releases:
        tally advisory.by_depth, entry, 1
        return
      if savepoint.releases:
        ListAdvisoryHold(hold, savepoint.depth)
      else:
        LockRelease(AdvisoryLock, hold / 2)
        tally lock.advisory, hold, -1

  # A commit makes one pass for each lock method, so it takes the lock's partition twice.
  ReleaseAdvisoryLocks: |
    while advisory.holds_some:
      hold = take lock.advisory
      advisory.holds_some = hold != NOBODY
      if advisory.holds_some:
        LockWaiterCount(AdvisoryLock, hold / 2)
        LockRelease(AdvisoryLock, hold / 2)
