kind: part
title: Advisory locks, which always use the shared table and its fair queue
source: lockfuncs.c and lock.c, 13 and 18; counted with breakpoints

private: [advisory.holds_some]

routines:
  pg_advisory_lock: |
    tag = advisory.key / 2
    if advisory.unlocks:
      LockRelease(AdvisoryLock, tag)
      return
    if not advisory.for_session:
      held = tally lock.advisory, tag, 0
      if held:
        return
    count advisory_locks
    granted = true
    if advisory.tries:
      granted = ConditionalLockAcquire(AdvisoryLock, tag, advisory.mode)
    else:
      LockAcquire(AdvisoryLock, tag, advisory.mode)
    if granted and not advisory.for_session:
      tally lock.advisory, tag, 1
      advisory.holds_some = true

  # A commit makes one pass for each lock method, so it takes the lock's partition twice.
  ReleaseAdvisoryLocks: |
    while advisory.holds_some:
      tag = take lock.advisory
      advisory.holds_some = tag != NOBODY
      if advisory.holds_some:
        LockWaiterCount(AdvisoryLock, tag)
        LockRelease(AdvisoryLock, tag)
