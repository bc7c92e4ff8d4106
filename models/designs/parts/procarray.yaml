kind: part
title: The process array as it was in November 2011
source: procarray.c and proc.h at f158536; offsets rebuilt from the declarations

# For the parts that a scenario may add: connections and hot-standby.
constants:
  XIDS_ARE_DENSE: false
  SNAPSHOTS_ARE_REUSED: false
  KNOWN_XIDS_HAVE_SPINLOCK: true

structs:
  PGPROC: {size: 752, count: backends}
  ProcArraySlots: {size: 8, count: backends}
  TransamVariables: {size: 40}

fields:
  pgprocnos: {in: ProcArraySlots, offset: 0, constant: true}
  lxid: {in: PGPROC, offset: 40}
  xid: {in: PGPROC, offset: 44}
  xmin: {in: PGPROC, offset: 48}
  vacuumFlags: {in: PGPROC, offset: 69, size: 1}
  lwWaiting: {in: PGPROC, offset: 71, size: 1}
  nxids: {in: PGPROC, offset: 404, size: 1}
  nextXid: {in: TransamVariables, offset: 8, initial: 3}
  latestCompletedXid: {in: TransamVariables, offset: 36}
  ProcArrayLock: {in: MainLWLocks, offset: 4 * LWLOCK_STRIDE, wait_event: LWLock/ProcArray}

scans:
  ProcArray:
    reads: [pgprocnos, vacuumFlags, xmin, xid, nxids]
    running: xid
    per_entry: scan_entry
    per_running: list_xid

# The newest XID of the transaction that is being ended.
private: [xact.ending]
inlined: [BuildSnapshot, SetXmin, PublishXid, EndXid, ClearXid, AdvanceLatestCompletedXid]

routines:
  GetSnapshotData: |
    LWLockAcquire(ProcArrayLock, SHARED)
    BuildSnapshot
    SetXmin
    LWLockRelease(ProcArrayLock)

  BuildSnapshot: |
    completed = read latestCompletedXid
    oldest = scan ProcArray
    oldest_overflowed = lowest overflowed
    snapshot.xmax = completed + 1
    snapshot.span = 0
    if oldest:
      snapshot.span = max(snapshot.xmax - oldest, 0)
    snapshot.is_overflowed = oldest_overflowed and oldest_overflowed < snapshot.xmax

  SetXmin: |
    if not xmin_is_set:
      write xmin, 1
      xmin_is_set = true

  PublishXid(new_xid): |
    write xid, new_xid

  ProcArrayEndTransaction: |
    if my_xid:
      xact.ending = xact.latest
      EndXid
    else:
      write lxid, 0
      write xmin, 0
      write vacuumFlags, 0

  EndXid: |
    LWLockAcquire(ProcArrayLock, EXCLUSIVE)
    ClearXid(me)
    LWLockRelease(ProcArrayLock)

  ClearXid(backend): |
    write xid[backend], 0
    write lxid[backend], 0
    write xmin[backend], 0
    write vacuumFlags[backend], 0
    write nxids[backend], 0
    AdvanceLatestCompletedXid

  AdvanceLatestCompletedXid: |
    latest = read latestCompletedXid
    if latest < xact.ending:
      write latestCompletedXid, xact.ending

  # An XID that has ended matches no entry, so asking for it costs the whole scan.
  TransactionIdIsInProgress: |
    LWLockAcquire(ProcArrayLock, SHARED)
    read latestCompletedXid
    walk ProcArray
    LWLockRelease(ProcArrayLock)
