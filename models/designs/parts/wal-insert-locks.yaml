kind: part
title: Eight WAL insertion locks, and a spinlock to reserve space (9.4)
source: xlog.c, commit 9a20a9b21b

structs:
  WALInsertLocks: {size: 128, count: 8}
place:
  WALInsertLock: {in: WALInsertLocks, offset: 0}
fields:
  insertpos_lck: {in: XLogCtl, offset: 0, wait_event: SpinDelay/insertpos_lck}
private: [insert_locks_skipped]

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
    LWLockRelease(WALInsertLock[slot])
