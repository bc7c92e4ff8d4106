title: Take a shared LWLock by fetch-and-add, which never has to retry
requires: [atomic-lwlocks]
parameters:
  peek: 0                         # 1: read first, so as not to disturb a writer

wrap:
  LWLockAttemptLock(lock, mode): |
    if mode != SHARED:
      taken = inner
      return taken
    if peek:
      state = read lock
      if state & WRITER:
        return false
    state = fetch_add lock, 1
    if not state & WRITER:
      acquired lock, SHARED
      return true
    # Back out. The writer may have left meanwhile and, seeing our count, woken nobody.
    state = fetch_add lock, -1
    if (state - 1) & (HAS_WAITERS | WAKING | HOLDERS) == HAS_WAITERS:
      LWLockWakeup(lock)
    return false
