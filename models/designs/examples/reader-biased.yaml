title: A reader of ProcArrayLock takes one of several locks, and a writer takes them all
parameters:
  locks: 16
structs:
  ReaderLocks: {size: 128, count: locks}
fields:
  readerLock: {in: ReaderLocks, offset: 0, wait_event: LWLock/ProcArray}
private: [is_reader]

# Which lock a caller means is known when the design is loaded, so all others stay as they are.
wrap:
  LWLockAcquire(lock, mode): |
    if lock == ProcArrayLock and mode == SHARED:
      is_reader = true
      waited = inner(readerLock[me], SHARED)
      return waited
    waited = inner
    if lock == ProcArrayLock:
      ShutOutReaders
    return waited

  LWLockConditionalAcquire(lock, mode): |
    taken = inner
    if lock == ProcArrayLock:
      if taken:
        ShutOutReaders
    return taken

  LWLockRelease(lock): |
    if lock == ProcArrayLock:
      if is_reader:
        is_reader = false
        inner(readerLock[me])
        return
      left = locks
      while left > 0:
        left = left - 1
        inner(readerLock[left])
    inner

routines:
  ShutOutReaders: |
    next = 0
    while next < locks:
      LWLockAcquire(readerLock[next], EXCLUSIVE)
      next = next + 1
