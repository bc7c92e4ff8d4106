kind: part
title: LWLocks guarded by a spinlock, as through 9.4
source: lwlock.c, 2011 and 9.4
stack: [condition-variables]

constants:
  LWLOCK_STRIDE: 32
  WRITER: 1 << 24
  READERS: WRITER - 1
  HOLDERS: WRITER | READERS
  WAKING: 1 << 28             # a woken waiter has yet to run; the inverse of releaseOK

structs:
  MainLWLocks: {size: 16 * LWLOCK_STRIDE}

inlined: [LWLockAttemptLock, LWLockTakeOrQueue, LWLockQueueSelf, LWLockPickWaiters, PickSharedWaiters,
          WakePicked]

routines:
  # True if it had to wait. A woken waiter is not handed the lock: it tries again.
  LWLockAcquire(lock, mode): |
    woken = 0
    while true:
      taken = LWLockTakeOrQueue(lock, mode, mode, woken)
      if taken:
        return woken
      sleep lock
      read lwWaiting
      woken = WAKING

  # True if it got the lock; otherwise it has waited until the lock was free.
  LWLockAcquireOrWait(lock): |
    taken = LWLockTakeOrQueue(lock, EXCLUSIVE, UNTIL_FREE, 0)
    if not taken:
      sleep lock
      read lwWaiting
    return taken

  LWLockConditionalAcquire(lock, mode): |
    taken = LWLockAttemptLock(lock, mode)
    return taken

  # A reader passes queued writers: only a holder stops it.
  LWLockAttemptLock(lock, mode): |
    state = SpinLockAcquire(lock)
    if state & (WRITER | READERS * (mode == EXCLUSIVE)):
      write lock, state
      return false
    acquired lock, mode
    write lock, state + max(1, WRITER * (mode == EXCLUSIVE))
    return true

  LWLockTakeOrQueue(lock, mode, wait_mode, woken): |
    state = SpinLockAcquire(lock)
    state = state & ~woken
    if state & (WRITER | READERS * (mode == EXCLUSIVE)):
      LWLockQueueSelf(lock, wait_mode)
      write lock, state
      return false
    acquired lock, mode
    write lock, state + max(1, WRITER * (mode == EXCLUSIVE))
    return true

  LWLockQueueSelf(lock, wait_mode): |
    write lwWaiting, true
    if wait_mode == UNTIL_FREE:
      enqueue_first lock, wait_mode
    else:
      tail = last_waiter_on lock
      if tail != NOBODY:
        write lwWaiting[tail], true     # its link, on the same line
      enqueue lock, wait_mode

  LWLockRelease(lock): |
    state = SpinLockAcquire(lock)
    mode = released lock
    if mode == SHARED:
      state = state - 1
    else:
      state = state - WRITER
    anyone = first_waiter lock
    if anyone and not state & (HOLDERS | WAKING):
      waking = LWLockPickWaiters(lock)
      write lock, state | waking
      WakePicked
    else:
      write lock, state

  # Returns WAKING if one of the picked will come for the lock.
  LWLockPickWaiters(lock): |
    while true:
      mode = first_waiter lock
      if not mode:
        return 0
      head = next_waiter lock, NOBODY
      read lwWaiting[head]
      pick lock
      if mode == SHARED:
        PickSharedWaiters(lock)
      if mode != UNTIL_FREE:
        return WAKING

  PickSharedWaiters(lock): |
    while true:
      mode = first_waiter lock
      if mode != SHARED:
        break
      head = next_waiter lock, NOBODY
      read lwWaiting[head]
      pick lock

  WakePicked: |
    while true:
      waiter = next_picked
      if waiter == NOBODY:
        break
      write lwWaiting[waiter], false
      wake waiter
