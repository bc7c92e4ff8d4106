kind: part
title: WAL insertion under one lock, and flushes that queue for another
source: xlog.c at f158536; the offsets in XLogCtl are those of 15 to 18

constants:
  XLOG_BLCKSZ: 8192
  WAL_BUFFER_BYTES: 16 << 20

structs:
  XLogCtl: {size: 512}
  WalBuffers: {size: 64, count: 256}
  WalBufferMapping: {size: 192}

# Positions count bytes.
fields:
  WALInsertLock: {in: MainLWLocks, offset: 7 * LWLOCK_STRIDE, wait_event: LWLock/WALInsert}
  WALWriteLock: {in: MainLWLocks, offset: 8 * LWLOCK_STRIDE, wait_event: LWLock/WALWrite}
  WALBufMappingLock: {in: WalBufferMapping, offset: 0, wait_event: LWLock/WALBufMapping}
  initializedUpTo: {in: WalBufferMapping, offset: 128, size: 8, initial: WAL_BUFFER_BYTES}
  insertPosition: {in: XLogCtl, offset: 8, size: 8}
  asyncXactLSN: {in: XLogCtl, offset: 216, size: 8}
  flushedPosition: {in: XLogCtl, offset: 280, size: 8}
  writtenPosition: {beside: flushedPosition, size: 8}
  info_lck: {in: XLogCtl, offset: 448, wait_event: SpinDelay/info_lck}
  walBuffer: {in: WalBuffers, offset: 0}

# The end of this backend's last record, and that record's size.
private: [my_lsn, wal.size]
inlined: [ReserveWal, CopyWalRecord, IsFlushed, XLogRecord, WritePages, WakeWalWriter, WalSndWakeup]

routines:
  XLogRecord(bytes): |
    wal.size = (bytes + 7) & ~7
    count wal_records
    count wal_bytes, wal.size
    XLogInsert

  XLogInsert: |
    LWLockAcquire(WALInsertLock, EXCLUSIVE)
    ReserveWal
    CopyWalRecord
    LWLockRelease(WALInsertLock)

  ReserveWal: |
    position = read insertPosition
    my_lsn = position + max(wal.size, 32)
    write insertPosition, my_lsn

  # Neighbouring records share the line on which one ends and the next begins.
  CopyWalRecord: |
    if my_lsn % XLOG_BLCKSZ < wal.size:
      CrossWalPage
    work wal_copy, 1 + wal.size / 1024
    write walBuffer[my_lsn / 64], 1

  # Whoever begins a page asks for the one before to be written, and prepares it if nobody has.
  CrossWalPage: |
    prepared = read initializedUpTo
    if prepared < my_lsn:
      AdvanceXLInsertBuffer(my_lsn)
    SpinLockAcquire(info_lck)
    write info_lck, 0

  AdvanceXLInsertBuffer(upto): |
    LWLockAcquire(WALBufMappingLock, EXCLUSIVE)
    while true:
      prepared = read initializedUpTo
      if prepared >= upto:
        break
      written = read writtenPosition
      flushed = read flushedPosition
      if prepared - max(written, flushed) < WAL_BUFFER_BYTES:
        work wal_zero_page
        write initializedUpTo, prepared + XLOG_BLCKSZ
      else:                       # the page that it is to reuse has not been written yet
        LWLockRelease(WALBufMappingLock)
        count wal_buffers_full
        LWLockAcquire(WALWriteLock, EXCLUSIVE)
        WritePages(prepared + XLOG_BLCKSZ - WAL_BUFFER_BYTES)
        LWLockRelease(WALWriteLock)
        LWLockAcquire(WALBufMappingLock, EXCLUSIVE)
    LWLockRelease(WALBufMappingLock)

  # To the kernel, with WALWriteLock held.
  WritePages(upto): |
    written = read writtenPosition
    if written < upto:
      work wal_write_page, (upto - 1) / XLOG_BLCKSZ - written / XLOG_BLCKSZ + 1
      write writtenPosition, upto

  XLogFlush: |
    done = IsFlushed()
    if not done:
      LWLockAcquire(WALWriteLock, EXCLUSIVE)
      XLogWrite
      LWLockRelease(WALWriteLock)

  XLogNeedsFlush: |
    SpinLockAcquire(info_lck)
    read flushedPosition
    write info_lck, 0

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
      WritePages(inserted)
      count wal_syncs, setting.fsync
      if setting.checkpoints:
        disk_write inserted - flushed
      flush
      SpinLockAcquire(info_lck)
      write flushedPosition, inserted
      write info_lck, 0

  XLogSetAsyncXactLSN: |
    SpinLockAcquire(info_lck)
    flushed = read flushedPosition
    latest = read asyncXactLSN
    write asyncXactLSN, max(latest, my_lsn)
    write info_lck, 0
    WakeWalWriter(my_lsn / XLOG_BLCKSZ - flushed / XLOG_BLCKSZ)

  # Later releases fill these in.
  WakeWalWriter(unflushed_pages): ""
  WaitXLogInsertionsToFinish(upto): ""
  WalSndWakeup: ""

wrap:
  ReserveWal: |
    inner
    unique WAL_position, my_lsn
