kind: part
title: An asynchronous commit wakes the WAL writer whenever a whole page is unflushed (9.2)
source: walwriter.c, xlog.c and latch.c, 13 to 18; that it came with 9.2 is recalled

constants:
  LATCH_CLEAR: 0
  LATCH_SET: 1
  LATCH_SLEEPING: 2
  WAL_WRITER_FLUSH_AFTER: 0       # pages; before 9.6 every round syncs
  WAL_WRITER_WAKE_AFTER: 1
  LATCH_ALWAYS_SIGNALS: true

structs:
  WalWriterProc: {size: 64}

fields:
  walwriterLatch: {in: WalWriterProc, offset: 36, wait_event: Activity/WalWriterMain}
  walwriterNumber: {in: WalWriterProc, offset: 44}

processes:
  walwriter: WalWriterMain

routines:
  # Its timeout of 200 ms is longer than most runs, and is left out.
  WalWriterMain: |
    write walwriterNumber, me
    while true:
      state = cas walwriterLatch, LATCH_CLEAR, LATCH_SLEEPING
      if state == LATCH_CLEAR:
        sleep walwriterLatch
        work latch_wait
      exchange walwriterLatch, LATCH_CLEAR
      XLogBackgroundFlush

  # It writes whole pages, but waits for the insertions even when there is nothing to write.
  XLogBackgroundFlush: |
    SpinLockAcquire(info_lck)
    flushed = read flushedPosition
    latest = read asyncXactLSN
    write info_lck, 0
    upto = latest - latest % XLOG_BLCKSZ
    if upto <= flushed:
      return
    WaitXLogInsertionsToFinish(upto)
    LWLockAcquire(WALWriteLock, EXCLUSIVE)
    WritePages(upto)
    if upto / XLOG_BLCKSZ - flushed / XLOG_BLCKSZ >= WAL_WRITER_FLUSH_AFTER:
      flushed = read flushedPosition
      if flushed < upto:
        SyncWal(upto)
    LWLockRelease(WALWriteLock)
    AdvanceXLInsertBuffer(upto)

  SetLatch: |
    fence
    state = read walwriterLatch
    if state == LATCH_SET:
      return
    state = exchange walwriterLatch, LATCH_SET
    if state == LATCH_SLEEPING or (state == LATCH_CLEAR and LATCH_ALWAYS_SIGNALS):
      work latch_set
    if state == LATCH_SLEEPING:
      count wal_writer_wakeups
      writer = read walwriterNumber
      wake writer

replace:
  WakeWalWriter(unflushed_pages): |
    if unflushed_pages >= WAL_WRITER_WAKE_AFTER:
      SetLatch
