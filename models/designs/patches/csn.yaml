title: A snapshot is a commit sequence number, taken with no lock and no scan
fate: never merged; forks such as PolarDB and openGauss have it
source: procarray.c and csnlog.c of PolarDB for PostgreSQL, after Heikki Linnakangas's proposal

parameters:
  log_pages: 128                  # of the log that are cached; assumed, as for CLOG
constants:
  CSNS_PER_PAGE: 1024

structs:
  CsnVariables: {size: 16}
  CsnLog: {size: 8, count: 16384}
  CsnPageNumbers: {size: 4, count: log_pages}
  CsnLruCounts: {size: 4, count: log_pages}
  CsnLruClock: {size: 8}
fields:
  nextCommitSeqNo: {in: CsnVariables, offset: 0, size: 8, orders_commits: true}
  oldestActiveXid: {in: CsnVariables, offset: 8, initial: 3}
  csnLog: {in: CsnLog, offset: 0, size: 8}
  csnPage: {in: CsnPageNumbers, offset: 0}
  csnLastUse: {in: CsnLruCounts, offset: 0, racy: true}
  csnClock: {in: CsnLruClock, offset: 0, initial: 1, racy: true}
  csnNewestPage: {in: CsnLruClock, offset: 4}
  CSNLogControlLock: {in: MainLWLocks, offset: 14 * LWLOCK_STRIDE, wait_event: LWLock/CSNLogControl}

routines:
  # The log holds each ended XID's own number, so that an entry from a lap before does not count.
  CSNLogSetCSN: |
    LWLockAcquire(CSNLogControlLock, SHARED)
    write csnLog[my_xid], -1      # committing
    fetch_add nextCommitSeqNo, 1
    write csnLog[my_xid], my_xid
    LWLockRelease(CSNLogControlLock)

  # The oldest transaction moves the marker on, and looks again in case the next has just ended.
  AdvanceOldestActiveXid: |
    oldest = read oldestActiveXid
    next = oldest
    while oldest == my_xid or next != oldest:
      ended = read csnLog[next]
      if ended >= next:
        next = next + 1
      elif next == oldest:
        break
      else:
        found = cas oldestActiveXid, oldest, next
        ended = read csnLog[next]
        if found != oldest or ended < next:
          break
        oldest = next
        next = next + 1

  CSNLogGetCSN(asked): |
    page = (asked + XID_ORIGIN) / CSNS_PER_PAGE
    missed = SimpleLruReadPage(CSNLogControlLock, csnPage, csnLastUse, csnClock, csnNewestPage, 0, log_pages, page, SHARED)
    read csnLog[asked + XID_ORIGIN]
    work slru_access
    LWLockRelease(CSNLogControlLock)
    count csn_log_hits, not missed
    count csn_log_reads, missed

replace:
  GetSnapshotData: |
    oldest = read oldestActiveXid
    if not xmin_is_set:
      SetXmin
      fence
      oldest = read oldestActiveXid
    read nextCommitSeqNo
    completed = read latestCompletedXid
    snapshot.xmax = completed + 1
    snapshot.span = max(snapshot.xmax - oldest, 0)

  # The snapshot lists nothing, so each XID between its xmin and xmax is looked up, as the xmin of
  # one version and the xmax of another. In return it never overflows.
  XidInMVCCSnapshot(versions): |
    left = versions
    while left > 0:
      age = random snapshot.span + setting.xmin_age
      CSNLogGetCSN(snapshot.xmax - 1 - age)
      CSNLogGetCSN(snapshot.xmax - 1 - age)
      left = left - 1

  EndXid: |
    CSNLogSetCSN
    LWLockAcquire(ProcArrayLock, SHARED)
    ClearXid(me)
    LWLockRelease(ProcArrayLock)
    AdvanceOldestActiveXid

  AdvanceLatestCompletedXid: |
    old = read latestCompletedXid
    while old < xact.ending:
      found = cas latestCompletedXid, old, xact.ending
      if found == old:
        break
      old = found

wrap:
  # A subxid never holds the marker back, since its parent is older.
  AssignSubTransactionId: |
    inner
    write csnLog[xact.latest], xact.latest
