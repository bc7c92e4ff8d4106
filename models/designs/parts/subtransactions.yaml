kind: part
title: Subtransactions, their XIDs, and pg_subtrans
source: xact.c, varsup.c, subtrans.c and procarray.c, 13 to 18; counted with breakpoints

constants:
  PGPROC_MAX_CACHED_SUBXIDS: 64
  SUBTRANS_XACTS_PER_PAGE: 2048

structs:
  SubtransLocks: {size: 128, count: MAX_SLRU_PAGES / SLRU_BANK_SIZE}
  SubtransControl: {size: 8}
  SubtransPageNumbers: {size: 4, count: MAX_SLRU_PAGES}
  SubtransLruCounts: {size: 4, count: MAX_SLRU_PAGES}
  SubtransLruClocks: {size: 4, count: MAX_SLRU_PAGES / SLRU_BANK_SIZE}

fields:
  SubtransLock: {in: SubtransLocks, offset: 0, wait_event: LWLock/SubtransSLRU}
  subtransNewestPage: {in: SubtransControl, offset: 0}
  subtransPage: {in: SubtransPageNumbers, offset: 0, wait_event: LWLock/SubtransBuffer}
  subtransLastUse: {in: SubtransLruCounts, offset: 0, racy: true}
  subtransClock: {in: SubtransLruClocks, offset: 0, initial: 1, racy: true}
  overflowed: {beside: nxids}     # the transaction's XID, once its subxids have overflowed

# How many levels of savepoints have an XID; and how many subxids there are, and have been.
# subxact.current is the innermost one, and those around it are in subxact.parents.
sets: [subxact.parents]
private: [subxact.current, subxact.levels, subxact.live, subxact.assigned, subxact.has_overflowed]

routines:
  # The first write inside a savepoint gives an XID to it, and first to those around it.
  AssignSubTransactionId: |
    count subxids
    subxact.levels = subxact.levels + 1
    subxact.live = subxact.live + 1
    subxact.assigned = subxact.assigned + 1
    LWLockAcquire(XidGenLock, EXCLUSIVE)
    xact.latest = read nextXid
    write nextXid, xact.latest + 1
    tally subxact.parents, XID_ORIGIN - subxact.current, 1
    subxact.current = xact.latest
    use_xid subxact.current
    if subxact.live <= PGPROC_MAX_CACHED_SUBXIDS:
      write nxids, subxact.live
    else:
      write overflowed, my_xid
      subxact.has_overflowed = true
    LWLockRelease(XidGenLock)
    SubTransAccess(xact.latest, EXCLUSIVE)        # SubTransSetParent
    LockAcquire(TransactionIdLock, subxact.current, EXCLUSIVE)
    if subxact.assigned % PGPROC_MAX_CACHED_SUBXIDS == 0:
      XLogRecord(32 + 4 * PGPROC_MAX_CACHED_SUBXIDS)      # the assignment record, for standbys

  # A released subxid stays among the cached ones.
  CommitSubTransactions(depth): |
    while subxact.levels > depth:
      LockRelease(TransactionIdLock, subxact.current)
      parent = take subxact.parents
      subxact.current = XID_ORIGIN - parent
      use_xid subxact.current
      subxact.levels = subxact.levels - 1

  # One that is rolled back leaves them, but an overflow lasts until the transaction ends.
  AbortSubTransactions(depth): |
    while subxact.levels > depth:
      XLogRecord(34)
      XLogSetAsyncXactLSN
      ChooseClogBank(xact.latest)
      TransactionIdSetPageStatus
      subxact.live = subxact.live - 1
      XidCacheRemoveRunningXids
      CommitSubTransactions(subxact.levels - 1)

  XidCacheRemoveRunningXids: |
    LWLockAcquire(ProcArrayLock, EXCLUSIVE)
    write nxids, min(subxact.live, PGPROC_MAX_CACHED_SUBXIDS)
    xact.ending = xact.latest
    AdvanceLatestCompletedXid
    LWLockRelease(ProcArrayLock)

  SubTransAccess(asked, mode): |
    page = (asked + XID_ORIGIN) / SUBTRANS_XACTS_PER_PAGE
    banks = SlruBanks(setting.subtransaction_buffers)
    bank = page % banks
    slots = SlruSlots(32)
    missed = SimpleLruReadPage(SubtransLock[bank], subtransPage, subtransLastUse, subtransClock[bank], subtransNewestPage, bank * slots, slots, page, mode)
    work slru_access
    LWLockRelease(SubtransLock[bank])
    count subtrans_hits, not missed
    count subtrans_reads, missed

  # One access for a top-level XID, and one more for each level of savepoints. Nothing is cached.
  SubTransGetTopmostTransaction(asked, depth): |
    left = depth
    while left >= 0:
      SubTransAccess(asked, SHARED)
      left = left - 1
