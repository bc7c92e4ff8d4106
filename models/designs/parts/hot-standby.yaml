kind: part
title: A hot standby's replay, and the snapshots that it gives its readers
source: procarray.c, xact.c, standby.c and xlogrecovery.c, 13 to 18

constants:
  RECORD_PAGE: 1
  RECORD_ASSIGNMENT: 2
  RECORD_END: 3                   # a commit or an abort
  KAX_COMPRESS_FREQUENCY: 128
  XIDS_PER_LINE: 16

# The array holds the primary's running XIDs in order, with holes where some have ended.
structs:
  KnownAssignedXidsArray: {size: 4, count: 65536}
  StandbyArrayState: {size: 64}
  XLogRecoveryCtl: {size: 64}

fields:
  KnownAssignedXids: {in: KnownAssignedXidsArray, offset: 0}
  knownAssignedExtent: {in: StandbyArrayState, offset: 0}     # from tail to head, holes included
  oldestKnownXid: {in: StandbyArrayState, offset: 4}
  lastOverflowedXid: {in: StandbyArrayState, offset: 8}
  known_assigned_xids_lck: {in: StandbyArrayState, offset: 12, wait_event: SpinDelay/known_assigned_xids_lck}
  replayCompletionCount: {beside: latestCompletedXid, initial: 1}
  recoveryInfoLock: {in: XLogRecoveryCtl, offset: 0, wait_event: SpinDelay/XLogRecoveryCtl}

private: [replay.observed, replay.extent, replay.ends, snapshot.completions]

processes:
  startup: StartupXLOG

routines:
  StartupXLOG: |
    while setting.in_recovery:
      type = receive_wal
      if type:
        ApplyWalRecord(type)

  ApplyWalRecord(type): |
    count replayed_records
    work redo_record
    if record.newest_xid > replay.observed:
      RecordKnownAssignedTransactionIds
    if type == RECORD_PAGE:
      RedoPage(record.value)
    elif type == RECORD_ASSIGNMENT:
      ProcArrayApplyXidAssignment
    else:
      xact_redo_commit
    SpinLockAcquire(recoveryInfoLock)
    write recoveryInfoLock, 0

  RedoPage(page): |
    ReadBufferExtended(page)
    LockBuffer(page, EXCLUSIVE)
    work page_change
    MarkBufferDirty(page)
    UnlockBuffer(page)
    ReleaseBuffer(page)

  # XIDs that were never seen in a record are taken to be running too.
  RecordKnownAssignedTransactionIds: |
    KnownAssignedXidsAdd(record.newest_xid - replay.observed)
    replay.observed = record.newest_xid
    LWLockAcquire(XidGenLock, EXCLUSIVE)
    write nextXid, replay.observed + 1
    LWLockRelease(XidGenLock)

  KnownAssignedXidsAdd(added): |
    replay.extent = replay.extent + added
    write KnownAssignedXids[replay.extent - 1], 1
    if KNOWN_XIDS_HAVE_SPINLOCK:
      SpinLockAcquire(known_assigned_xids_lck)
    write knownAssignedExtent, replay.extent
    if KNOWN_XIDS_HAVE_SPINLOCK:
      write known_assigned_xids_lck, 0

  # The subxids leave the array, so from now on only pg_subtrans knows that they are running.
  ProcArrayApplyXidAssignment: |
    left = PGPROC_MAX_CACHED_SUBXIDS
    while left > 0:
      SubTransAccess(replay.observed, EXCLUSIVE)
      left = left - 1
    LWLockAcquire(ProcArrayLock, EXCLUSIVE)
    KnownAssignedXidsRemoveTree
    write lastOverflowedXid, replay.observed
    LWLockRelease(ProcArrayLock)

  xact_redo_commit: |
    ChooseClogBank(replay.observed)
    LWLockAcquire(CLogControlLock, EXCLUSIVE)
    SetClogStatus
    LWLockRelease(CLogControlLock)
    ExpireTreeKnownAssignedTransactionIds

  ExpireTreeKnownAssignedTransactionIds: |
    LWLockAcquire(ProcArrayLock, EXCLUSIVE)
    KnownAssignedXidsRemoveTree
    write oldestKnownXid, record.oldest_xid
    latest = read latestCompletedXid
    write latestCompletedXid, max(latest, record.value)
    completions = read replayCompletionCount
    write replayCompletionCount, completions + 1
    LWLockRelease(ProcArrayLock)

  # The tail moves up to the oldest XID that is left.
  KnownAssignedXidsRemoveTree: |
    position = random replay.extent
    write KnownAssignedXids[position], 1
    if record.oldest_xid:
      replay.extent = min(replay.extent, replay.observed - record.oldest_xid + 1)
    else:
      replay.extent = 0
    replay.ends = replay.ends + 1
    if replay.ends % KAX_COMPRESS_FREQUENCY == 0 and replay.extent >= 2 * record.running:
      KnownAssignedXidsCompress
    write knownAssignedExtent, replay.extent

  KnownAssignedXidsCompress: |
    search KnownAssignedXids[0], replay.extent, NOBODY
    replay.extent = record.running
    position = 0
    while position < replay.extent:
      write KnownAssignedXids[position], 1
      position = position + XIDS_PER_LINE

  GetStandbySnapshot: |
    LWLockAcquire(ProcArrayLock, SHARED)
    completions = read replayCompletionCount
    if completions != snapshot.completions or not SNAPSHOTS_ARE_REUSED:
      snapshot.completions = completions
      completed = read latestCompletedXid
      snapshot.xmax = completed + 1
      oldest = read oldestKnownXid
      snapshot.span = 0
      if oldest:
        snapshot.span = max(snapshot.xmax - oldest, 0)
      KnownAssignedXidsGetAndSetXmin
    SetXmin
    LWLockRelease(ProcArrayLock)

  # One assignment record overflows every snapshot until all older transactions have ended.
  KnownAssignedXidsGetAndSetXmin: |
    if KNOWN_XIDS_HAVE_SPINLOCK:
      SpinLockAcquire(known_assigned_xids_lck)
    extent = read knownAssignedExtent
    if KNOWN_XIDS_HAVE_SPINLOCK:
      write known_assigned_xids_lck, 0
    search KnownAssignedXids[0], extent, NOBODY
    last = read lastOverflowedXid
    snapshot.is_overflowed = last and snapshot.xmax - snapshot.span <= last

# The first is the standby's. The others are the primary's, and only tell the simulator what it logs.
wrap:
  GetSnapshotData: |
    if setting.in_recovery:
      GetStandbySnapshot
    else:
      inner

  MarkBufferDirty(page): |
    inner
    if not relation.is_unlogged:
      ship RECORD_PAGE, page

  AssignTransactionId: |
    inner
    ship_running 1

  # The 64th subxid is logged, which is one before the primary's own cache overflows.
  AssignSubTransactionId: |
    inner
    ship_running 1 + subxact.assigned % PGPROC_MAX_CACHED_SUBXIDS
    if subxact.assigned % PGPROC_MAX_CACHED_SUBXIDS == 0:
      ship RECORD_ASSIGNMENT, 0

  FinishTransaction: |
    if my_xid:
      ship_running 0
      ship RECORD_END, xact.latest
      send_wal
    inner
