kind: part
title: Testing the recent versions of a row against the snapshot
source: heapam_visibility.c and snapmgr.c, 13 to 18; tqual.c through 9.5

constants:
  XIDS_PER_COMPARISON: 1

# The XIDs between the snapshot's xmin and xmax, how many of them it lists, and whether one overflowed.
private: [snapshot.xmax, snapshot.span, snapshot.running, snapshot.is_overflowed]
inlined: [TestUnhintedTuple]

routines:
  # A version older than the snapshot's xmin is decided at once. A newer one's XID is tested twice:
  # as its own xmin, and as the xmax of the version before.
  HeapTupleSatisfiesMVCC: |
    versions = recent_versions snapshot.span + setting.xmin_age
    if versions and not scan.has_tested:
      scan.has_tested = true      # these are of all the rows that the statement reads
      count recent_row_versions, versions
      work tuple_check, versions
      TestUnhintedTuple
      XidInMVCCSnapshot(versions)

  TestUnhintedTuple: |
    TransactionIdIsInProgress

  # An XID that has ended is compared with every running one. A hot row's waiters make both many.
  # An overflowed snapshot lists no subxids, so it has to find each XID's top-level transaction.
  XidInMVCCSnapshot(versions): |
    work search_entry, 2 * versions * snapshot.running / XIDS_PER_COMPARISON
    left = versions * snapshot.is_overflowed
    while left > 0:
      age = random snapshot.span + setting.xmin_age
      depth = row.writer_depth
      SubTransGetTopmostTransaction(snapshot.xmax - 1 - age, depth)
      SubTransGetTopmostTransaction(snapshot.xmax - 1 - age, depth)
      left = left - 1
