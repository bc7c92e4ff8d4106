kind: part
title: XIDs, CLOG and the order of a commit
source: xact.c, varsup.c and clog.c, 2011 to 18

structs:
  LockManagerLocks: {size: LWLOCK_STRIDE, count: 16}
  LockTables: {size: 128, count: 16}
  ClogBuffer: {size: 256}

fields:
  XidGenLock: {in: MainLWLocks, offset: 3 * LWLOCK_STRIDE, wait_event: LWLock/XidGen}
  CLogControlLock: {in: MainLWLocks, offset: 11 * LWLOCK_STRIDE, wait_event: LWLock/XactSLRU}
  MultiXactGenLock: {in: MainLWLocks, offset: 13 * LWLOCK_STRIDE, wait_event: LWLock/MultiXactGen}
  LockManagerLock: {in: LockManagerLocks, offset: 0, wait_event: LWLock/LockManager}
  lockTable: {in: LockTables, offset: 0}
  clogPageDirty: {in: ClogBuffer, offset: 0}
  clogStatus: {in: ClogBuffer, offset: 128}

private: [my_xid, has_updated]
inlined: [SetClogStatus, FinishTransaction]

routines:
  AssignTransactionId: |
    LWLockAcquire(XidGenLock, EXCLUSIVE)
    my_xid = read nextXid
    write nextXid, my_xid + 1
    PublishXid(my_xid)
    LWLockRelease(XidGenLock)
    XactLockTable

  # Takes or drops the heavyweight lock on one's own XID.
  XactLockTable: |
    LWLockAcquire(LockManagerLock[my_xid], EXCLUSIVE)
    read lockTable[my_xid]
    work lock_table
    write lockTable[my_xid], my_xid
    LWLockRelease(LockManagerLock[my_xid])

  Commit: |
    if my_xid:
      work commit_record
      XLogInsert
      if synchronous_commit:
        XLogFlush
      else:
        XLogSetAsyncXactLSN
    FinishTransaction

  Abort: |
    if my_xid:
      work commit_record
      XLogInsert
      XLogSetAsyncXactLSN
    FinishTransaction

  FinishTransaction: |
    if my_xid:
      TransactionIdSetPageStatus
    ProcArrayEndTransaction
    if my_xid:
      XactLockTable
      unlock_rows
    work end_transaction
    AtEOXact_Snapshot
    my_xid = 0
    has_updated = false
    has_snapshot = false
    xmin_is_set = false

  AtEOXact_Snapshot: |
    write xmin, 0

  TransactionIdSetPageStatus: |
    LWLockAcquire(CLogControlLock, EXCLUSIVE)
    SetClogStatus
    LWLockRelease(CLogControlLock)

  SetClogStatus: |
    bits = read clogStatus
    work clog_update
    write clogStatus, bits + 1
    write clogPageDirty, true

  TransactionIdGetStatus: |
    LWLockAcquire(CLogControlLock, SHARED)
    read clogPageDirty
    work clog_update
    LWLockRelease(CLogControlLock)
