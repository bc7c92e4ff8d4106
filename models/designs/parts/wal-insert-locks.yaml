kind: part
title: Eight WAL insertion locks, and a spinlock to reserve space (9.4)
source: xlog.c, commit 9a20a9b21b; xlog.c and lwlock.c, 13 and 15

structs:
  WALInsertLocks: {size: 128, count: 8}
place:
  WALInsertLock: {in: WALInsertLocks, offset: 0}
fields:
  insertpos_lck: {in: XLogCtl, offset: 0, wait_event: SpinDelay/insertpos_lck}
  insertingAt: {in: WALInsertLocks, offset: 16, size: 8}
constants:
  INSERTION_POLL: 5us             # assumed: about the time of a wake-up
private: [insert_locks_skipped, wal.slot]
inlined: [NoteFinished, ClearInsertingAt, ReserveXLogInsertLocation, GetXLogInsertRecPtr]

routines:
  ReserveXLogInsertLocation: |
    SpinLockAcquire(insertpos_lck)
    ReserveWal
    write insertpos_lck, 0

  GetXLogInsertRecPtr: |
    SpinLockAcquire(insertpos_lck)
    read insertPosition
    write insertpos_lck, 0

  # A variable beside the lock says how far its holder has got. The lock's wait-list bit guards it.
  ClearInsertingAt(lock): |
    SpinLockAcquire(lock)
    fetch_and lock, ~MUTEX

  NoteFinished(lock): |
    write lock.finished, my_lsn

  # A wake-up may come late, from the holder before. PostgreSQL then waits until it sees the lock
  # free; here it is enough that another record has been finished.
  LWLockWaitForVar(lock): |
    state = read lock
    if state & WRITER:
      before = read lock.finished
      while true:
        taken = LWLockAcquireOrWait(lock)
        if taken:
          LWLockRelease(lock)
          return
        finished = read lock.finished
        if finished != before:
          return

replace:
  XLogInsert: |
    slot = me + insert_locks_skipped
    waited = LWLockAcquire(WALInsertLock[slot], EXCLUSIVE)
    if waited:
      insert_locks_skipped = insert_locks_skipped + 1
    wal.slot = slot
    ReserveXLogInsertLocation
    CopyWalRecord
    ClearInsertingAt(WALInsertLock[slot])
    NoteFinished(WALInsertLock[slot])
    LWLockRelease(WALInsertLock[slot])

  WALInsertLockUpdateInsertingAt(position): |
    exchange insertingAt[wal.slot], position

  # This is the price of more insertion locks: each flush looks at all of them.
  WaitXLogInsertionsToFinish(upto): |
    GetXLogInsertRecPtr
    wal.unfinished = 0
    left = length WALInsertLock
    while left > 0:
      left = left - 1
      reached = read insertingAt[left]
      if reached < upto:
        LWLockWaitForVar(WALInsertLock[left])
      else:
        state = read WALInsertLock[left]
        if state & WRITER and (reached < wal.unfinished or not wal.unfinished):
          wal.unfinished = reached
      work visit_insert_lock

  # Those that it waits for may need its own progress in turn, so it cannot wait until they let go.
  WaitForOlderInsertions(upto): |
    GetXLogInsertRecPtr
    left = length WALInsertLock
    while left > 0:
      state = read WALInsertLock[left - 1]
      reached = read insertingAt[left - 1]
      work visit_insert_lock
      if state & WRITER and reached < upto:
        nap WALInsertLock[left - 1], INSERTION_POLL
      else:
        left = left - 1
