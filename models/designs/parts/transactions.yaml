kind: part
title: XIDs, and the order of a commit
source: xact.c and varsup.c, 2011 to 18
stack: [lock-manager, table-locks, advisory-locks, notify, slru, clog, subtransactions, multixact]

fields:
  XidGenLock: {in: MainLWLocks, offset: 3 * LWLOCK_STRIDE, wait_event: LWLock/XidGen}
  SyncRepQueue: {in: LockTypes, wait_event: IPC/SyncRep}
  delayChkpt: {beside: vacuumFlags}

# xact.latest is the newest XID of the transaction and its subtransactions, and xact.locked the one
# that it holds a lock on. xact.began_at is my_lsn as the last transaction left it.
private: [my_xid, has_updated, xact.latest, xact.locked, xact.began_at]
inlined: [FinishTransaction, ResourceOwnerRelease, SyncRepWaitForLSN]

routines:
  AssignTransactionId: |
    LWLockAcquire(XidGenLock, EXCLUSIVE)
    my_xid = read nextXid
    write nextXid, my_xid + 1
    PublishXid(my_xid)
    LWLockRelease(XidGenLock)
    xact.latest = my_xid
    XactLockTable

  # The simulator calls it for txid_current() and pg_current_xact_id().
  GetTopTransactionId: |
    if not my_xid:
      AssignTransactionId

  # Takes or drops the heavyweight lock on one's own XID, on which those who want its rows sleep.
  XactLockTable: |
    if xact.locked:
      LockRelease(TransactionIdLock, xact.locked)
      xact.locked = 0
    else:
      LockAcquire(TransactionIdLock, my_xid, EXCLUSIVE)
      xact.locked = my_xid

  # With nothing logged before it, as for an unlogged table, a commit record need not be flushed.
  Commit: |
    has_logged = my_lsn != xact.began_at
    if my_xid:
      work commit_record
      write delayChkpt, true
      XLogRecord(34 + 4 * subxact.live)
      if synchronous_commit and has_logged:
        XLogFlush
        AwaitStandby
      else:
        XLogSetAsyncXactLSN
    elif has_logged:
      XLogSetAsyncXactLSN
    FinishTransaction

  # The transaction still counts as running, so its rows stay locked.
  AwaitStandby: |
    delay = standby.delay
    if delay:
      nap SyncRepQueue, delay

  Abort: |
    if my_xid:
      work commit_record
      XLogRecord(34 + 4 * subxact.live)
      XLogSetAsyncXactLSN
    FinishTransaction

  FinishTransaction: |
    if my_xid:
      ChooseClogBank(my_xid)
      TransactionIdSetPageStatus
      write delayChkpt, false
      SyncRepWaitForLSN
    ProcArrayEndTransaction
    if my_xid:
      unlock_rows
      XactLockTable
    work end_transaction
    AtEOXact_Snapshot
    my_xid = 0
    has_updated = false
    has_snapshot = false
    xmin_is_set = false

  SyncRepWaitForLSN: ""

  AtEOXact_Snapshot: |
    write xmin, 0

  ResourceOwnerRelease: |
    if subxact.assigned:
      CommitSubTransactions(0)
      if subxact.has_overflowed:
        write overflowed, 0
      subxact.live = 0
      subxact.assigned = 0
      subxact.has_overflowed = false
    UnlockTables
    lock.has_tables = false
    LockReleaseAll
    ReleaseAdvisoryLocks
    if notify.holds_lock:
      AtCommit_Notify
    notify.is_pending = false
    xact.began_at = my_lsn

# These are wraps so that they still hold for a patch that replaces the routine.
wrap:
  Commit: |
    if notify.is_pending:
      PreCommit_Notify
    inner
    ResourceOwnerRelease
  Abort: |
    AbortStatement
    inner
    unlock_rows                   # it may have waited for one without an XID
    ResourceOwnerRelease
  AssignTransactionId: |
    inner
    unique XID, my_xid
