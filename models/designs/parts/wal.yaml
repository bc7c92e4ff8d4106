kind: part
title: WAL insertion under one lock, and flushes that queue for another
source: xlog.c at f158536

structs:
  XLogCtl: {size: 512}
  WalBuffers: {size: 64, count: 256}

fields:
  WALInsertLock: {in: MainLWLocks, offset: 7 * LWLOCK_STRIDE, wait_event: LWLock/WALInsert}
  WALWriteLock: {in: MainLWLocks, offset: 8 * LWLOCK_STRIDE, wait_event: LWLock/WALWrite}
  insertPosition: {in: XLogCtl, offset: 8, size: 8}
  info_lck: {in: XLogCtl, offset: 256, wait_event: SpinDelay/info_lck}
  flushedPosition: {in: XLogCtl, offset: 264, size: 8}
  asyncXactLSN: {in: XLogCtl, offset: 272, size: 8}
  walBuffer: {in: WalBuffers, offset: 0}

private: [my_lsn]
inlined: [ReserveWal, CopyWalRecord, IsFlushed]

routines:
  XLogInsert: |
    LWLockAcquire(WALInsertLock, EXCLUSIVE)
    ReserveWal
    CopyWalRecord
    LWLockRelease(WALInsertLock)

  # Positions count records.
  ReserveWal: |
    position = read insertPosition
    my_lsn = position + 1
    write insertPosition, my_lsn

  CopyWalRecord: |
    work wal_copy
    write walBuffer[my_lsn], 1

  XLogFlush: |
    done = IsFlushed()
    if not done:
      LWLockAcquire(WALWriteLock, EXCLUSIVE)
      XLogWrite
      LWLockRelease(WALWriteLock)

  IsFlushed: |
    SpinLockAcquire(info_lck)
    flushed = read flushedPosition
    write info_lck, 0
    return flushed >= my_lsn

  # Everything inserted so far goes out together: that is group commit.
  XLogWrite: |
    flushed = read flushedPosition
    if flushed < my_lsn:
      inserted = read insertPosition
      flush
      SpinLockAcquire(info_lck)
      write flushedPosition, inserted
      write info_lck, 0

  XLogSetAsyncXactLSN: |
    SpinLockAcquire(info_lck)
    write asyncXactLSN, my_lsn
    write info_lck, 0
