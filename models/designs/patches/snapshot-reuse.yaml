title: A backend keeps its snapshot while no XID has ended
fate: shipped in 14
source: procarray.c and transam.h, 14 and 15

constants:
  SNAPSHOTS_ARE_REUSED: true
resize:
  TransamVariables: {size: 72}
# A patch such as csn ends XIDs side by side and never reads this. Where a lost update matters, it
# shows as a stale snapshot.
fields:
  xactCompletionCount: {in: TransamVariables, offset: 56, size: 8, initial: 1, racy: true}
private: [seen]

wrap:
  BuildSnapshot: |
    now = read xactCompletionCount
    if now != seen:
      inner
      seen = now
  ClearXid(backend): |
    inner
    count = read xactCompletionCount
    write xactCompletionCount, count + 1
