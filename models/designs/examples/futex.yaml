title: A backend that finds an LWLock's wait list locked sleeps on a futex, and not for a millisecond
requires: [wal-atomics]
parameters:
  spins: 100                      # before it sleeps
  system_call: {value: 300ns, range: [100ns, 1us]}

replace:
  LWLockWaitListLock(lock): |
    left = spins
    while true:
      state = fetch_or lock, MUTEX
      if not state & MUTEX:
        return
      while state & MUTEX and left > 0:
        turns = spin_on lock, state, left
        left = left - turns
        state = read lock
      if state & MUTEX:
        FutexWait(lock)

wrap:
  LWLockWaitListUnlock(lock): |
    inner
    FutexWake(lock)

  LWLockSetFlagsAndUnlock(lock, flags): |
    inner
    FutexWake(lock)

# lock.futex is a second queue for each lock. A backend may be in it and in the lock's own at once.
routines:
  # The kernel looks at the word again once the caller is queued, so no wake-up is lost.
  FutexWait(lock): |
    work system_call
    enqueue lock.futex, EXCLUSIVE
    state = read lock
    left_queue = false
    if not state & MUTEX:
      left_queue = dequeue lock.futex
    if not left_queue:
      count futex_sleeps
      sleep lock.futex

  FutexWake(lock): |
    anyone = first_waiter lock.futex
    if anyone:
      pick lock.futex
      sleeper = next_picked
      work system_call
      wake sleeper
