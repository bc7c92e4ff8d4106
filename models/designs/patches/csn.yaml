title: A snapshot is a commit sequence number, taken with no lock and no scan
fate: never merged; forks such as PolarDB and openGauss have it
source: procarray.c and csnlog.c of PolarDB for PostgreSQL, after Heikki Linnakangas's proposal

structs:
  CsnVariables: {size: 16}
  CsnLog: {size: 8, count: 2048}
fields:
  nextCommitSeqNo: {in: CsnVariables, offset: 0, size: 8, orders_commits: true}
  oldestActiveXid: {in: CsnVariables, offset: 8, initial: 3}
  csnLog: {in: CsnLog, offset: 0, size: 8}
  CSNLogControlLock: {in: MainLWLocks, offset: 14 * LWLOCK_STRIDE, wait_event: LWLock/CSNLogControl}

routines:
  # The log holds each ended XID's own number, so that an entry from a lap before does not count.
  CSNLogSetCSN: |
    LWLockAcquire(CSNLogControlLock, SHARED)
    write csnLog[my_xid], -1      # committing
    fetch_add nextCommitSeqNo, 1
    write csnLog[my_xid], my_xid
    LWLockRelease(CSNLogControlLock)

  AdvanceOldestActiveXid: |
    oldest = read oldestActiveXid
    if oldest == my_xid:
      next = oldest
      while true:
        ended = read csnLog[next]
        if ended < next:
          break
        next = next + 1
      cas oldestActiveXid, oldest, next

replace:
  GetSnapshotData: |
    read oldestActiveXid
    if not xmin_is_set:
      SetXmin
      fence
      read oldestActiveXid
    read nextCommitSeqNo
    read latestCompletedXid

  EndXid: |
    CSNLogSetCSN
    LWLockAcquire(ProcArrayLock, SHARED)
    ClearXid(me)
    LWLockRelease(ProcArrayLock)
    AdvanceOldestActiveXid

  AdvanceLatestCompletedXid: |
    old = read latestCompletedXid
    while old < my_xid:
      found = cas latestCompletedXid, old, my_xid
      if found == old:
        break
      old = found

wrap:
  # What a snapshot no longer lists, a reader of a recent row version has to look up.
  TransactionIdGetStatus: |
    inner
    LWLockAcquire(CSNLogControlLock, SHARED)
    back = random 64
    read csnLog[max(my_xid - back, 0)]
    LWLockRelease(CSNLogControlLock)
