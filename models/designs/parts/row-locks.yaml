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
      heap.is_locked = false

  heap_lock_tuple: |
    if heap.page and not synchronous_commit:
      left = row.unhinted_versions
      while left > 1:             # heap_update has looked the last one up
        LookUpCommit(my_xid - left)
        left = left - 1
    LockHeapPage
    xmax = ClaimRow(relation.row_lock)
    if xmax and not relation.skips_locked:
      WaitForRow(xmax)
    elif xmax:
      return
    if row.sharers:
      MultiXactIdExpand(row.sharers)

  # It fails on NOWAIT, a broken constraint, or a change that a repeatable read has not seen.
  ClaimRow(mode): |
    xmax = claim_row mode, my_xid
    if xmax == NOBODY:
      ereport
    return xmax

  # The tuple lock keeps waiters in order: its holder sleeps on the XID, and the rest behind it.
  # But it is a lock on one version. Once the row is updated, they all follow the new version
  # without it, sleep on the next holder's XID, and are all woken by each commit.
  WaitForRow(first_xmax): |
    count row_waits
    xmax = first_xmax
    version = row.version
    tuple = 0
    has_tuple_lock = false
    has_followed = false
    sees_it_taken = false
    while xmax:
      if not sees_it_taken:
        UnlockHeapPage
        if not (has_tuple_lock or row.is_shared_by_me):     # a sharer would queue behind its own waiters
          tuple = row.key + version
          LockAcquire(TupleLock, tuple, relation.row_lock)
          has_tuple_lock = true
      XactLockTableWait(xmax)
      if row.version != version:
        if has_tuple_lock:
          LockRelease(TupleLock, tuple)
        has_tuple_lock = false
        has_followed = true
        if heap.page and not repeatable:
          FollowVersions(version)
        version = row.version
      # A follower needs no exclusive lock on the page to see that the newest version is taken.
      sees_it_taken = has_followed and row.sharers
      if not sees_it_taken:
        LockHeapPage
      awaited = xmax
      xmax = ClaimRow(relation.row_lock)
      if sees_it_taken and not xmax:
        LockHeapPage
      elif xmax == awaited:       # its lock is gone, and yet it has not ended
        if not sees_it_taken:
          UnlockHeapPage
        sees_it_taken = true
        nap TransactionIdLock, 1ms
    if has_tuple_lock:
      LockRelease(TupleLock, tuple)
    if has_followed and (relation.updates or relation.deletes):
      EvalPlanQual

  # heapam_tuple_lock fetches the version that it waited for, and then each later one.
  FollowVersions(first): |
    version = first
    hinted = row.version
    if not synchronous_commit:
      hinted = hinted - row.unhinted_versions
    while version <= row.version:
      ReadPinnedBuffer(heap.page)
      LockBuffer(heap.page, SHARED)
      work tuple_check
      if version > hinted and not synchronous_commit:
        LookUpCommit(my_xid - 1 - version % CLOG_XACTS_PER_LINE)
      UnlockBuffer(heap.page)
      version = version + 1

  # Until the hint bit may be set, each visitor looks the commit up again, and asks whether it may.
  # Any XID that is as recent will do.
  LookUpCommit(recent): |
    if recent != clog.known:
      TransactionIdIsInProgress
    clog.asked = recent
    TransactionIdGetStatus
    XLogNeedsFlush

  # An insert looks for its key in the index, and waits for whoever is changing a row that has it.
  # True if the row is new.
  CheckUniqueKey: |
    while true:
      if row.exists:
        _bt_getroot
        DescendBelowRoot(0)
        page = heap_page 0
        ReadBuffer(page, HEAP_PAGE, false)
      if relation.updates or not row.exists:
        AssignXids
      is_new = not row.exists
      xmax = ClaimRow(false)
      if not xmax:
        return is_new
      count row_waits
      XactLockTableWait(xmax)

  # The newest version is locked, and the statement's condition is checked on it again.
  EvalPlanQual: |
    XLogRecord(54)
    UnlockHeapPage
    work recheck_row
    LockHeapPage

  XactLockTableWait(xmax): |
    work await_transaction
    LockAcquire(TransactionIdLock, xmax, SHARED)
    LockRelease(TransactionIdLock, xmax)
    work await_transaction
    TransactionIdIsInProgress
