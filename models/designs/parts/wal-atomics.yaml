kind: part
title: WAL's progress is kept in atomics, and a flush skips a wait that is known to pass (17)
source: xlog.c and lwlock.c, 17

fields:
  logInsertResult: {beside: flushedPosition, size: 8}

replace:
  ClearInsertingAt(lock): |
    fetch_add lock, 0             # one exchange, on the lock's line

  XLogNeedsFlush: |
    read flushedPosition

  IsFlushed: |
    flushed = read flushedPosition
    if flushed >= my_lsn:
      return true
    SpinLockAcquire(info_lck)
    write info_lck, 0
    return false

  XLogSetAsyncXactLSN: |
    SpinLockAcquire(info_lck)
    latest = read asyncXactLSN
    if latest < my_lsn:
      write asyncXactLSN, my_lsn
    write info_lck, 0
    if latest < my_lsn:
      flushed = read flushedPosition
      WakeWalWriter(my_lsn / XLOG_BLCKSZ - flushed / XLOG_BLCKSZ)

wrap:
  WaitXLogInsertionsToFinish(upto): |
    finished = fetch_add logInsertResult, 0
    wal.unfinished = 0
    if finished < upto:
      reserved = read insertPosition
      inner
      if wal.unfinished:
        reserved = min(reserved, wal.unfinished)
      cas logInsertResult, finished, reserved
