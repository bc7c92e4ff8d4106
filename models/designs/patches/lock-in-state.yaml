title: A buffer's content lock lies in its state word, with the pins
fate: shipped in 19
source: >-
  commits dac328c8a68 and fcb9c977aa; BufferDesc, the BufferLock functions and their wait events were read in copies of 19's
  buf_internals.h and bufmgr.c
requires: [atomic-pins]

# Pins and lockers now make each other's swaps fail. The header's lock guards the wait list, so a
# backend that queues holds up pins too.
place:
  rootContentLock: {word: rootPins, wait_event: Buffer/BufferExclusive, shared_wait_event: Buffer/BufferShared}
  otherContentLock: {word: otherPins, wait_event: Buffer/BufferExclusive, shared_wait_event: Buffer/BufferShared}

constants:
  LOCKED_HEADER_MAY_CHANGE: true
  OTHER_HALF: 1 << 32         # the lock sees the header's bits this much higher

inlined: [BufferLockAttempt, BufferLockQueueSelf, BufferLockSubtract]

routines:
  BufferLockAcquire(lock, header, mode): |
    while true:
      taken = BufferLockAttempt(lock, mode)
      if taken:
        return
      BufferLockQueueSelf(lock, header, mode)
      taken = BufferLockAttempt(lock, mode)
      if taken:
        BufferLockDequeueSelf(lock, header)
        return
      sleep lock, mode
      read lwWaiting
      fetch_and lock, ~WAKING

  # It swaps even when the lock is not free.
  BufferLockAttempt(lock, mode): |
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

  BufferLockQueueSelf(lock, header, mode): |
    state = LockBufHdr(header)
    fetch_or lock, HAS_WAITERS
    LWLockQueueSelf(lock, mode)
    UnlockBufHdr(header, state)

  BufferLockDequeueSelf(lock, header): |
    state = LockBufHdr(header)
    was_queued = dequeue lock
    anyone = first_waiter lock
    if not anyone:
      fetch_and lock, ~HAS_WAITERS
    UnlockBufHdr(header, state)
    if not was_queued:            # someone picked us, and that wake-up must be absorbed
      fetch_and lock, ~WAKING
      sleep lock

  BufferLockUnlock(lock, header): |
    BufferLockSubtract(lock, header, 0)

  # Releases the lock, and in the same subtraction whatever `more` stands for.
  BufferLockSubtract(lock, header, more): |
    mode = released lock
    if mode == SHARED:
      amount = 1 + more
    else:
      amount = WRITER + more
    state = fetch_add lock, -amount
    if (state - amount) & (HAS_WAITERS | WAKING | HOLDERS) == HAS_WAITERS:
      BufferLockWakeup(lock, header)

  BufferLockWakeup(lock, header): |
    LockBufHdr(header)
    flags = LWLockPickWaiters(lock)
    anyone = first_waiter lock
    if anyone:
      flags = flags | HAS_WAITERS
    old = read lock
    while true:
      found = cas lock, old, old & ~(HAS_WAITERS | WAKING | MUTEX * OTHER_HALF) | flags
      if found == old:
        break
      old = found
    WakePicked

  BufferLockConditional(lock, mode): |
    taken = BufferLockAttempt(lock, mode)
    return taken

replace:
  LockContent(lock, header, mode): |
    BufferLockAcquire(lock, header, mode)

  TryLockContent(lock, mode): |
    taken = BufferLockConditional(lock, mode)
    return taken

  UnlockContent(lock, header): |
    BufferLockUnlock(lock, header)
