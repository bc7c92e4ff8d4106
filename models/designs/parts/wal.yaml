kind: part
title: WAL insertion under one lock, and flushes that queue for another
source: xlog.c at f158536; the offsets in XLogCtl are those of 15 to 18

constants:
  XLOG_BLCKSZ: 8192
  WAL_SEGMENT_BYTES: 16 << 20
  SMALL_RECORD_BYTES: 1024        # flush_time covers the writing of records up to this size
  TIMER_SLACK: 50us               # Linux lets a short sleep end this much later

structs:
  XLogCtl: {size: 512}
  WalBuffers: {size: 64, count: 256}
  WalBufferMapping: {size: 192}

# Positions count bytes. The buffers are ready up to recycledUpTo plus their size.
fields:
  WALInsertLock: {in: MainLWLocks, offset: 7 * LWLOCK_STRIDE, wait_event: LWLock/WALInsert}
  WALWriteLock: {in: MainLWLocks, offset: 8 * LWLOCK_STRIDE, wait_event: LWLock/WALWrite}
  WALBufMappingLock: {in: WalBufferMapping, offset: 0, wait_event: LWLock/WALBufMapping}
  recycledUpTo: {in: WalBufferMapping, offset: 128, size: 8}
  insertPosition: {in: XLogCtl, offset: 8, size: 8}
  asyncXactLSN: {in: XLogCtl, offset: 216, size: 8}
  flushedPosition: {in: XLogCtl, offset: 280, size: 8}
  writtenPosition: {beside: flushedPosition, size: 8}
  info_lck: {in: XLogCtl, offset: 448, wait_event: SpinDelay/info_lck}
  walBuffer: {in: WalBuffers, offset: 0}
  waitLock: {beside: lwWaiting, size: 1}
  CommitDelay: {in: LockTypes, wait_event: Timeout/CommitDelay}

# The end of this backend's last record, and that record's size; how far it knows the buffers to be
# ready; and how far a long record had got that its flush did not wait for.
private: [my_lsn, wal.size, wal.ready, wal.unfinished]
inlined: [ReserveWal, CopyWalRecord, CopyToWalPage, WalBufferBytes, IsFlushed, XLogRecord, XLogPage, WritePages, WakeWalWriter, WalSndWakeup]

routines:
  XLogRecord(bytes): |
    wal.size = (bytes + 7) & ~7
    count wal_records
    count wal_bytes, wal.size
    if wal.size > SMALL_RECORD_BYTES:
      work wal_checksum, wal.size / 1024
    XLogInsert

  # A change to a page of the current table, or of one of its indexes.
  XLogPage(bytes): |
    if not relation.is_unlogged:
      XLogRecord(bytes)

  pg_logical_emit_message: |
    left = rows
    while left > 0:
      if statement.calls == CALL_TRANSACTIONAL_MESSAGE:
        GetTopTransactionId
      XLogRecord(54 + min(max(statement.argument, 0), 1 << 30))
      if statement.calls == CALL_FLUSHED_MESSAGE:
        XLogFlush
      left = left - 1

  XLogInsert: |
    LWLockAcquire(WALInsertLock, EXCLUSIVE)
    ReserveWal
    CopyWalRecord
    LWLockRelease(WALInsertLock)

  ReserveWal: |
    position = read insertPosition
    my_lsn = position + max(wal.size, 32)
    write insertPosition, my_lsn

  # Only a record's first and last lines are shared with its neighbours. The rest cost private time.
  CopyWalRecord: |
    position = my_lsn - wal.size
    while my_lsn - position > XLOG_BLCKSZ - position % XLOG_BLCKSZ:
      room = XLOG_BLCKSZ - position % XLOG_BLCKSZ
      CopyToWalPage(position, room)
      position = position + room
    CopyToWalPage(position, my_lsn - position)
    if my_lsn % XLOG_BLCKSZ < wal.size:       # it asks for the pages before to be written
      SpinLockAcquire(info_lck)
      write info_lck, 0
    if wal.size >= 128:
      write walBuffer[(my_lsn - wal.size) / 64], 1
      if wal.size > SMALL_RECORD_BYTES and not setting.checkpoints:
        disk_write wal.size
    write walBuffer[my_lsn / 64], 1

  CopyToWalPage(position, bytes): |
    if position + bytes > wal.ready:
      GetXLogBuffer(position)
    work wal_copy, 1 + bytes / 1024

  GetXLogBuffer(position): |
    size = WalBufferBytes()
    recycled = read recycledUpTo
    if recycled + size <= position:
      WALInsertLockUpdateInsertingAt(position)
      AdvanceXLInsertBuffer(position + 1 - size)
    wal.ready = max(recycled + size, position - position % XLOG_BLCKSZ + XLOG_BLCKSZ)

  WalBufferBytes: |
    if setting.wal_buffers >= 0:
      return max(setting.wal_buffers, 4) * XLOG_BLCKSZ
    return min(max(setting.shared_buffers / 32, 8) * XLOG_BLCKSZ, WAL_SEGMENT_BYTES)

  # Makes the buffers of all WAL before that position ready for new pages.
  AdvanceXLInsertBuffer(upto): |
    LWLockAcquire(WALBufMappingLock, EXCLUSIVE)
    while true:
      recycled = read recycledUpTo
      if recycled >= upto:
        break
      written = read writtenPosition
      flushed = read flushedPosition
      if max(written, flushed) >= recycled + XLOG_BLCKSZ:
        work wal_zero_page
        write recycledUpTo, recycled + XLOG_BLCKSZ
      else:
        LWLockRelease(WALBufMappingLock)
        WriteOldestWalPage(recycled + XLOG_BLCKSZ)
        LWLockAcquire(WALBufMappingLock, EXCLUSIVE)
    LWLockRelease(WALBufMappingLock)

  # The buffers are full, so an inserter writes one page, and syncs the segment if that ends it.
  WriteOldestWalPage(upto): |
    WaitForOlderInsertions(upto)
    LWLockAcquire(WALWriteLock, EXCLUSIVE)
    written = read writtenPosition
    if written < upto:
      count wal_buffers_full
      WritePages(upto)
      if upto % WAL_SEGMENT_BYTES == 0:
        SyncWal(upto)
    LWLockRelease(WALWriteLock)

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
    if setting.commit_delay and setting.fsync:
      DelayCommit
    flushed = read flushedPosition
    if flushed < my_lsn:
      inserted = read insertPosition
      if wal.unfinished:
        inserted = max(min(inserted, wal.unfinished), my_lsn)
      WritePages(inserted)
      SyncWal(inserted)

  SyncWal(upto): |
    count wal_syncs, setting.fsync
    if setting.checkpoints:
      flushed = read flushedPosition
      disk_write upto - flushed
    flush
    SpinLockAcquire(info_lck)
    write flushedPosition, upto
    write info_lck, 0

  # The flusher sleeps with WALWriteLock held, so that more commits can join its flush.
  DelayCommit: |
    flushed = read flushedPosition
    if flushed < my_lsn:
      has_siblings = MinimumActiveBackends(setting.commit_siblings)
      if has_siblings:
        count commit_delays
        nap CommitDelay, setting.commit_delay + TIMER_SLACK

  # Whether so many others have an XID, and wait for no heavyweight lock.
  MinimumActiveBackends(least): |
    wanted = least
    left = length xid
    other = 0
    while wanted > 0 and other < left:
      running = read xid[other]
      work scan_entry
      if running and other != me:
        is_blocked = read waitLock[other]
        wanted = wanted - (not is_blocked)
      other = other + 1
    return wanted == 0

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
  WaitForOlderInsertions(upto): ""
  WALInsertLockUpdateInsertingAt(position): ""
  WalSndWakeup: ""

wrap:
  ReserveWal: |
    inner
    unique WAL_position, my_lsn
