kind: part
title: LWLocks taken by compare-and-swap (9.5)
source: lwlock.c, 9.5 and 10; the walk in LWLockDequeueSelf is in 13 until 13.14

constants:
  HAS_WAITERS: 1 << 30

inlined: [WalkWaiters, LWLockWaitListLock, LWLockWaitListUnlock, LWLockSetFlagsAndUnlock]

routines:
  LWLockWaitListLock(lock): |
    SpinLockAcquire(lock)

  LWLockWaitListUnlock(lock): |
    fetch_and lock, ~MUTEX

  # One swap sets the flags and unlocks the wait list.
  LWLockSetFlagsAndUnlock(lock, flags): |
    old = read lock
    while true:
      found = cas lock, old, old & ~(HAS_WAITERS | WAKING | MUTEX) | flags
      if found == old:
        break
      old = found

  # The queue is a list through the waiters' PGPROCs, so each step waits for the one before it.
  WalkWaiters(lock): |
    waiter = next_waiter lock, NOBODY
    while waiter != NOBODY:
      read lwWaiting[waiter]
      work follow_link
      waiter = next_waiter lock, waiter

  FindSelfInQueue(lock): |
    WalkWaiters(lock)

  LWLockDequeueSelf(lock): |
    LWLockWaitListLock(lock)
    FindSelfInQueue(lock)
    was_queued = dequeue lock
    anyone = first_waiter lock
    if not anyone:
      fetch_and lock, ~HAS_WAITERS
    LWLockWaitListUnlock(lock)
    if not was_queued:            # someone picked us, and that wake-up must be absorbed
      fetch_and lock, ~WAKING
      sleep lock

  LWLockWakeup(lock): |
    LWLockWaitListLock(lock)
    flags = LWLockPickWaiters(lock)
    anyone = first_waiter lock
    if anyone:
      flags = flags | HAS_WAITERS
    LWLockSetFlagsAndUnlock(lock, flags)
    WakePicked

replace:
  # It swaps even when the lock is not free, and readers make each other retry.
  LWLockAttemptLock(lock, mode): |
    old = read lock
    while true:
      if old & (WRITER | READERS * (mode == EXCLUSIVE)):
        found = cas lock, old, old
        if found == old:
          return false
      else:
        found = cas lock, old, old + max(1, WRITER * (mode == EXCLUSIVE))
        if found == old:
          acquired lock, mode
          return true
      old = found

  LWLockTakeOrQueue(lock, mode, wait_mode, woken): |
    if woken:
      fetch_and lock, ~WAKING
    taken = LWLockAttemptLock(lock, mode)
    if taken:
      return true
    LWLockWaitListLock(lock)
    fetch_or lock, HAS_WAITERS
    LWLockQueueSelf(lock, wait_mode)
    LWLockWaitListUnlock(lock)
    taken = LWLockAttemptLock(lock, mode)
    if taken:
      LWLockDequeueSelf(lock)
    return taken

  LWLockRelease(lock): |
    mode = released lock
    if mode == SHARED:
      state = fetch_add lock, -1
      state = state - 1
    else:
      state = fetch_add lock, -WRITER
      state = state - WRITER
    if state & (HAS_WAITERS | WAKING | HOLDERS) == HAS_WAITERS:
      LWLockWakeup(lock)

  PickSharedWaiters(lock): |
    WalkWaiters(lock)
    pick_all lock, SHARED
