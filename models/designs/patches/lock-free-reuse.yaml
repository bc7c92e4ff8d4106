title: Check for snapshot reuse without taking ProcArrayLock
fate: never merged
source: 14's reuse check, with the store-fence-reread that the CSN designs use for xmin
requires: [snapshot-reuse]

wrap:
  GetSnapshotData: |
    count = read xactCompletionCount
    if count == seen and not xmin_is_set:
      SetXmin
      fence                       # or a commit and a prune could pass between the check and the store
      count = read xactCompletionCount
    if count != seen:
      inner
