kind: part
title: Waiting for a row that another transaction holds
source: heapam.c, heapam_handler.c and lmgr.c, 13 and 18; the order of waiters was measured

fields:
  TupleLock: {in: LockTypes, wait_event: Lock/tuple}

inlined: [LockHeapPage, UnlockHeapPage]

routines:
  LockHeapPage: |
    if heap.page:
      LockBuffer(heap.page, EXCLUSIVE)
      heap.is_locked = true

  UnlockHeapPage: |
    if heap.page:
      UnlockBuffer(heap.page)

  heap_lock_tuple: |
    LockHeapPage
    xmax = claim_row relation.row_lock, my_xid
    if xmax and not relation.skips_locked:
      WaitForRow(xmax)
    if relation.row_lock == SHARED and row.sharers:
      MultiXactIdExpand(row.sharers)

  # The tuple lock keeps waiters in order: its holder sleeps on the XID, and the rest behind it.
  # But it is a lock on one version. Once the row is updated, they all follow the new version
  # without it, sleep on the next holder's XID, and are all woken by each commit.
  WaitForRow(first_xmax): |
    count row_waits
    xmax = first_xmax
    version = row.version
    tuple = row.key + version
    UnlockHeapPage
    has_tuple_lock = not row.is_shared_by_me      # or it would queue behind those who wait for it
    if has_tuple_lock:
      LockAcquire(TupleLock, tuple, relation.row_lock)
    while xmax:
      XactLockTableWait(xmax)
      if has_tuple_lock and row.version != version:
        LockRelease(TupleLock, tuple)
        has_tuple_lock = false
      LockHeapPage
      awaited = xmax
      xmax = claim_row relation.row_lock, my_xid
      if xmax:
        UnlockHeapPage
      if xmax == awaited:         # its lock is gone, and yet it has not ended
        nap TransactionIdLock, 1ms
    if has_tuple_lock:
      LockRelease(TupleLock, tuple)
    elif relation.updates or relation.deletes:
      EvalPlanQual

  # The newest version is locked, and the statement's condition is checked on it again.
  EvalPlanQual: |
    XLogRecord(54)
    UnlockHeapPage
    work recheck_row
    LockHeapPage

  XactLockTableWait(xmax): |
    LockAcquire(TransactionIdLock, xmax, SHARED)
    LockRelease(TransactionIdLock, xmax)
    TransactionIdIsInProgress
