kind: part
title: Eight WAL insertion locks, and a spinlock to reserve space (9.4)
source: xlog.c, commit 9a20a9b21b; xlog.c and lwlock.c, 13 and 15

structs:
  WALInsertLocks: {size: 128, count: 8}
place:
  WALInsertLock: {in: WALInsertLocks, offset: 0}
fields:
  insertpos_lck: {in: XLogCtl, offset: 0, wait_event: SpinDelay/insertpos_lck}
private: [insert_locks_skipped]
inlined: [ClearInsertingAt]

routines:
  # A variable beside the lock says how far its holder has got. The lock's wait-list bit guards it.
  ClearInsertingAt(lock): |
    SpinLockAcquire(lock)
    fetch_and lock, ~MUTEX

  LWLockWaitForVar(lock): |
    state = read lock
    if state & WRITER:
      taken = LWLockAcquireOrWait(lock)
      if taken:
        LWLockRelease(lock)

replace:
  XLogInsert: |
    slot = me + insert_locks_skipped
    waited = LWLockAcquire(WALInsertLock[slot], EXCLUSIVE)
    if waited:
      insert_locks_skipped = insert_locks_skipped + 1
    SpinLockAcquire(insertpos_lck)
    ReserveWal
    write insertpos_lck, 0
    CopyWalRecord
    ClearInsertingAt(WALInsertLock[slot])
    LWLockRelease(WALInsertLock[slot])

  # This is the price of more insertion locks: each flush looks at all of them.
  WaitXLogInsertionsToFinish(upto): |
    SpinLockAcquire(insertpos_lck)
    read insertPosition
    write insertpos_lck, 0
    left = length WALInsertLock
    while left > 0:
      left = left - 1
      LWLockWaitForVar(WALInsertLock[left])
      work visit_insert_lock
