title: A standby's snapshot is a position in the WAL, and a log says where each XID committed
fate: proposed for 18, and not merged
source: the idea of Heikki Linnakangas's "CSN snapshots in hot standby" (2024), as recalled
requires: [hot-standby]

parameters:
  log_pages: 32                   # of the log that are cached; assumed, as for pg_subtrans through 16
constants:
  POSITIONS_PER_PAGE: 1024

structs:
  CommitLogLock: {size: 128}
  CommitLogPageNumbers: {size: 4, count: log_pages}
  CommitLogLruCounts: {size: 4, count: log_pages}
  CommitLogLruClock: {size: 8}
fields:
  commitLogLock: {in: CommitLogLock, offset: 0, wait_event: LWLock/CSNLogSLRU}
  commitLogPage: {in: CommitLogPageNumbers, offset: 0}
  commitLogLastUse: {in: CommitLogLruCounts, offset: 0, racy: true}
  commitLogClock: {in: CommitLogLruClock, offset: 0, initial: 1, racy: true}
  commitLogNewestPage: {in: CommitLogLruClock, offset: 4}

routines:
  AccessCommitLog(asked, mode): |
    page = (asked + XID_ORIGIN) / POSITIONS_PER_PAGE
    SimpleLruReadPage(commitLogLock, commitLogPage, commitLogLastUse, commitLogClock, commitLogNewestPage, 0, log_pages, page, mode)
    work slru_access
    LWLockRelease(commitLogLock)

# There is no array of running XIDs, so nothing can overflow.
replace:
  KnownAssignedXidsAdd(added): ""
  KnownAssignedXidsRemoveTree: ""
  KnownAssignedXidsGetAndSetXmin: ""
  ProcArrayApplyXidAssignment: ""

wrap:
  xact_redo_commit: |
    AccessCommitLog(record.value, EXCLUSIVE)
    inner

  # In return every recent XID is looked up, with or without savepoints. The snapshot remembers the
  # answer, so a version's xmin and the xmax of the one before cost one look-up.
  XidInMVCCSnapshot(versions): |
    if not setting.in_recovery:
      inner
      return
    left = versions
    while left > 0:
      age = random snapshot.span + setting.xmin_age
      AccessCommitLog(snapshot.xmax - 1 - age, SHARED)
      left = left - 1
